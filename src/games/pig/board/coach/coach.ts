import { css, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { chanceOf, worthOf } from '../../rules/review.js';
import type { Odds } from '../../rules/solver.js';
import { define } from '../../../../ui/define.js';
import { controls } from '../../../../ui/theme/controls.js';
import { checkIcon } from '../../../../ui/theme/icons.js';
import { who } from '../../../../table/board/props.js';
import { percent } from '../percent.js';
import type { PigProps } from '../props.js';
import { PigSheet } from '../sheets/sheet.js';

const styles = css`
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5em;
    min-height: 3.4em;
    margin-bottom: 0.4em;
    padding: 0.2em 0.3em 0.2em 0.8em;
    border: 1px solid var(--db-line);
    border-radius: 1em;
    background: var(--db-surface);
    font-size: 0.8125em;
    font-variant-numeric: tabular-nums;
  }
  p {
    display: flex;
    align-items: baseline;
    flex-wrap: wrap;
    gap: 0 0.6em;
  }
  b {
    font-size: 1.15em;
  }
  .worth {
    color: var(--db-muted);
  }
  .worth[data-idle] {
    visibility: hidden;
  }
  .best {
    color: var(--db-good);
    font-weight: 700;
  }
  @container (max-width: 17em) {
    section {
      grid-template-columns: minmax(0, 1fr);
      padding: calc(0.5 * var(--db-em));
    }
  }
`;

/** The chance of winning now and, on request, what rolling and holding are each worth. */
export class PigCoach extends PigSheet {
  static override styles = [controls, styles];

  @property({ attribute: false }) odds?: Odds;
  @state() private hinting = false;

  protected draw(props: PigProps) {
    const { odds } = this;
    if (!odds) return nothing;
    const messages = this.messages();
    const position = props.step.state;
    // One player's chance throughout, where this device has just one, so that it reads as a trend.
    const [mine, ...others] = props.players.filter((player) => player.mine);
    const seat = mine && others.length === 0 ? mine.seat : position.seat;
    return html`
      <section aria-label=${messages.coach}>
        <div>
          <p class="chance">
            <span class="clip">${messages.chance(who(props, seat))}</span>
            <b>${percent(chanceOf(seat, position, odds))}</b>
          </p>
          ${this.hinting ? this.#hint(props, odds) : nothing}
        </div>
        ${
          props.bigScreen
            ? nothing
            : html`<button
                class="button ${this.hinting ? 'gold' : ''}"
                aria-expanded=${this.hinting}
                @click=${() => (this.hinting = !this.hinting)}
              >
                ${messages.hint}
              </button>`
        }
      </section>
    `;
  }

  #hint(props: PigProps, odds: Odds) {
    const position = props.step.state;
    const worth = worthOf(position, odds);
    const best = worth.roll > worth.hold ? 'roll' : 'hold';
    const mark = html`<span role="img" aria-label=${this.messages().better}>${checkIcon()}</span>`;
    return html`
      <p class="worth" ?data-idle=${props.step.standing.turn === null}>
        <bdi class="clip">${who(props, position.seat).name}</bdi>
        ${(['roll', 'hold'] as const).map(
          (move) =>
            html`<span class=${move === best ? 'best' : ''}
              >${move === best ? mark : nothing}${this.tableMessages()[move]}
              ${percent(worth[move])}</span
            >`,
        )}
      </p>
    `;
  }
}

define('dicebowl-pig-coach', PigCoach);
