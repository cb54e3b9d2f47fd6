import { html, type TemplateResult } from 'lit';
import { progressOf } from './odds.js';
import type { PigProps } from './props.js';
import { pigMessages } from '../messages/index.js';

/** How far the solver has got. */
export const solvingNote = ({ language, rules }: PigProps): TemplateResult => html`
  <label class="solving hint">
    ${pigMessages.in(language).solving}
    <progress value=${progressOf(rules.goal)}></progress>
  </label>
`;
