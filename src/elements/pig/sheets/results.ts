import { html, nothing } from 'lit';
import { define } from '../../base/define.js';
import { styled } from '../../base/styled.js';
import { who } from '../../game/scene.js';
import { controls } from '../../theme/controls.js';
import { piggyBank } from '../art.js';
import { coins, coinStyles } from '../coins.js';
import '../log/log.js';
import '../review/review.js';
import type { PigScene } from '../scene.js';
import { PigSheet } from './sheet.js';
import { resultsStyles, tallyStyles } from './styles.js';
import { tally } from './tally.js';

/** @internal */
export class PigResults extends PigSheet {
  static override styles = [controls, coinStyles, tallyStyles, resultsStyles];

  protected draw(scene: PigScene) {
    const words = this.words();
    const { state, standing } = scene.step;
    const drawn = state.matches('drawn');
    const [leader = 0] = standing.winners ?? [];
    const best = [...state.context.roundsWon].sort((a, b) => b - a);
    return html`
      <div class="results" ${styled({ '--tempo': scene.tempo })}>
        <div class="stack">
          <div class="hero">
            <div class="portrait" aria-hidden="true">
              ${piggyBank(drawn ? 'keen' : 'crowned')}<b>${best[0]}–${best[1]}</b>
              ${!drawn && scene.fresh ? coins(32) : nothing}
            </div>
            <h2>${drawn ? words.even : words.congratulate(who(scene, leader))}</h2>
            ${
              drawn && scene.canCall
                ? html`<button
                    class="button gold"
                    @click=${() => scene.request.call('deciding-round')}
                  >
                    ${words.decide}
                  </button>`
                : nothing
            }
          </div>
          <div class="card">${tally(scene)}</div>
        </div>
        <div class="stack">
          ${scene.players.length === 2 ? html`<dicebowl-pig-review class="card" .scene=${scene}></dicebowl-pig-review>` : nothing}
          <dicebowl-pig-log long .scene=${scene}></dicebowl-pig-log>
        </div>
      </div>
    `;
  }
}

define('dicebowl-pig-results', PigResults);
