import { html } from 'lit';
import { PIG_LEVELS } from '../../rules/settings.js';
import { define } from '../../../../ui/define.js';
import { face, faceStyles } from '../../../../ui/die/face.js';
import { controls } from '../../../../ui/theme/controls.js';
import { levelName } from '../../../../table/board/info.js';
import { piggyBank } from '../../../../ui/theme/pig-art.js';
import { info } from '../../info.js';
import type { PigProps } from '../props.js';
import { PigSheet } from './sheet.js';
import { rulesStyles } from './styles.js';

const rule = (picture: unknown, [title, text]: string[], faces: number[] = []) => html`
  <div class="rule">
    ${picture}
    <div>
      <h3>${title} <span aria-hidden="true">${faces.map((pips) => face(pips))}</span></h3>
      <p>${text}</p>
    </div>
  </div>
`;

export class PigRulesSheet extends PigSheet {
  static override styles = [controls, faceStyles, rulesStyles];

  protected draw(props: PigProps) {
    const messages = this.messages();
    const { goal, rounds } = props.rules;
    const levels = {
      ...messages.levels,
      ...(props.players.length > 2 && { optimal: messages.againstSeveral }),
    };
    return html`
      <div class="stack">
        <p>${messages.aim(goal)}</p>
        ${rule(piggyBank('keen'), messages.rollRule, [2, 3, 4, 5, 6])}
        ${rule(piggyBank('sad'), messages.bustRule, [1])}
        ${rule(piggyBank('glad'), messages.holdRule)}
        <section>
          <h3>${messages.match}</h3>
          <p>${messages.winning(goal)} ${messages.matchRule(rounds)}</p>
        </section>
        <section>
          <h3>${messages.computers}</h3>
          <dl>
            ${PIG_LEVELS.map(
              (level) =>
                html`<dt>${levelName(info, props.language, level, props.players.length)}</dt>
                  <dd>${levels[level]}</dd>`,
            )}
          </dl>
        </section>
      </div>
    `;
  }
}

define('dicebowl-pig-rules', PigRulesSheet);
