import { html } from 'lit';
import * as v from 'valibot';
import type { Primer } from '../../../../table/board/info.js';
import { sheetMessages } from '../../messages/index.js';
import { GOAL, settingsSchema } from '../../rules/settings.js';

export const primer: Primer = ({ settings }, language) => {
  const { aim, rollRule, bustRule, holdRule } = sheetMessages.in(language);
  const { goal = GOAL.usual } = v.parse(settingsSchema, settings);
  return html`
    <p>${aim(goal)}</p>
    ${[rollRule, bustRule, holdRule].map(([move, effect]) => html`<p><b>${move}</b> <span class="hint">${effect}</span></p>`)}
  `;
};
