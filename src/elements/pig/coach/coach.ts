import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { chanceOf, worthOf } from '../../../games/pig/review.js';
import type { Odds } from '../../../games/pig/solver.js';
import { define } from '../../base/define.js';
import { who } from '../../game/scene.js';
import { controls } from '../../theme/controls.js';
import { checkIcon } from '../../theme/icons.js';
import { percent } from '../percent.js';
import type { PigScene } from '../scene.js';
import { PigSheet } from '../sheets/sheet.js';
import { styles } from './styles.js';

/**
 * The chance of winning now and, on request, what rolling and holding are each worth.
 *
 * @internal
 */
export class PigCoach extends PigSheet {
  static override styles = [controls, styles];

  @property({ attribute: false }) odds?: Odds;
  @state() private hinting = false;

  protected draw(scene: PigScene) {
    const { odds } = this;
    if (!odds) return nothing;
    const words = this.words();
    const position = scene.step.state.context;
    // One player's chance throughout, where this device has just one, so that it reads as a trend.
    const [mine, ...others] = scene.players.filter((player) => player.mine);
    const seat = mine && others.length === 0 ? mine.seat : position.seat;
    return html`
      <section aria-label=${words.coach}>
        <div>
          <p class="chance">
            <span class="clip">${words.chance(who(scene, seat))}</span>
            <b>${percent(chanceOf(seat, position, odds))}</b>
          </p>
          ${this.hinting ? this.#hint(scene, odds) : nothing}
        </div>
        ${
          scene.bigScreen
            ? nothing
            : html`<button
                class="button ${this.hinting ? 'gold' : ''}"
                aria-expanded=${this.hinting}
                @click=${() => (this.hinting = !this.hinting)}
              >
                ${words.hint}
              </button>`
        }
      </section>
    `;
  }

  #hint(scene: PigScene, odds: Odds) {
    const position = scene.step.state.context;
    const worth = worthOf(position, odds);
    const best = worth.roll > worth.hold ? 'roll' : 'hold';
    const mark = html`<span role="img" aria-label=${this.words().better}>${checkIcon()}</span>`;
    return html`
      <p class="worth" ?data-idle=${scene.step.standing.turn === null}>
        <bdi class="clip">${who(scene, position.seat).name}</bdi>
        ${(['roll', 'hold'] as const).map(
          (move) =>
            html`<span class=${move === best ? 'best' : ''}
              >${move === best ? mark : nothing}${this.tableWords()[move]}
              ${percent(worth[move])}</span
            >`,
        )}
      </p>
    `;
  }
}

define('dicebowl-pig-coach', PigCoach);
