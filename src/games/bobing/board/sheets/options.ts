import { css, html } from 'lit';
import { state } from 'lit/decorators.js';
import type { Refusal } from '../../../../client/snapshot.js';
import { tidy } from '../../../../common/text.js';
import { define } from '../../../../ui/define.js';
import { onEnter, onValue } from '../../../../ui/input.js';
import { fields, toggle } from '../../../../ui/theme/fields.js';
import { baseWords } from '../../../../ui/messages/index.js';
import { who } from '../../../../table/board/props.js';
import { countdown, type BobingProps } from '../narration.js';
import './confirm.js';
import { BobingSheet } from './sheet.js';

const LAPS_TO_END = [0, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20];

const styles = css`
  details .stack {
    gap: 0.6em;
    padding-bottom: 0.8em;
  }

  .toggle {
    margin-bottom: 0.6em;
  }
  @media (hover: none) {
    .keys {
      display: none;
    }
  }
`;

/** What can be changed in the middle of a game: auto-throw, the prizes' names, a latecomer, the endings. */
export class BobingOptions extends BobingSheet {
  static override styles = [BobingSheet.styles, fields, styles];

  @state() private laps = 0;
  /** What came of the last try at seating someone: their seat, or the reason why not. */
  @state() private seated?: number | Refusal;

  protected draw(props: BobingProps) {
    const { header, step, canCall, rules } = props;
    const words = this.words().options;
    const playing = !step.standing.winners;
    return html`
      ${
        !props.realDice && props.players.some(({ mine }) => mine)
          ? toggle({
              label: words.autoThrow,
              hint: words.autoThrowHint,
              on: props.autoRoll,
              onChange: (on) => props.request.setAutoRoll(on),
            })
          : undefined
      }
      ${toggle({
        label: words.ordinals,
        hint: words.ordinalsHint,
        on: props.ordinals,
        onChange: (on) => this.preferences.choose('ordinals', on),
      })}
      ${playing && canCall && !header.shared ? this.#latecomer(props) : undefined}
      ${playing && canCall && rules.mode === 'prizes' ? this.#ending(props) : undefined}
      ${playing && canCall && rules.mode === 'prizes' && !props.realDice && !step.standing.quick ? this.#quickFinish(props) : undefined}
      ${props.realDice && !props.bigScreen ? html`<p class="hint keys">${words.keys}</p>` : undefined}
    `;
  }

  /** In a room, latecomers are seated from the list of its people. */
  #latecomer(props: BobingProps) {
    const words = this.words().options;
    const seat = () => this.#seat(props);
    return html`
      <details>
        <summary>${words.latecomer}</summary>
        <div class="stack">
          <div class="entry">
            <label class="field">
              ${words.name}
              <input autocomplete="off" aria-describedby="seating" @keydown=${onEnter(seat)} />
            </label>
            <button class="button" @click=${seat}>${words.seat}</button>
          </div>
          <p id="seating" class="hint" role="status">${this.#seatedNote(props)}</p>
        </div>
      </details>
    `;
  }

  #seat({ request }: BobingProps): void {
    const field = this.renderRoot.querySelector<HTMLInputElement>('.field input');
    if (!field) return;
    this.seated = request.addSeat(tidy(field.value));
    if (typeof this.seated === 'number') field.value = '';
  }

  #seatedNote(props: BobingProps) {
    const { seated } = this;
    const words = this.words().options;
    if (props.step.state.phase === 'lastLap') return words.noSeating;
    if (typeof seated === 'string') return baseWords.in(this.language).refusals[seated];
    return seated !== undefined && seated < props.players.length
      ? words.seated(who(props, seated).name)
      : undefined;
  }

  #quickFinish(props: BobingProps) {
    const words = this.words().options;
    const finish = () => {
      props.request.call('quick');
      this.dispatchEvent(new Event('done', { bubbles: true }));
    };
    return html`
      <details>
        <summary>${this.names().quick}</summary>
        <div class="stack">
          <p class="hint">${words.quickHint}</p>
          <dicebowl-bobing-confirm
            label=${words.quickFinish}
            question=${words.confirmQuick}
            answer=${words.yesQuick}
            @confirm=${finish}
          ></dicebowl-bobing-confirm>
        </div>
      </details>
    `;
  }

  #ending(props: BobingProps) {
    const words = this.words().options;
    // Nothing extends the last lap.
    const choices = props.step.state.phase === 'lastLap' ? [0] : LAPS_TO_END;
    const laps = choices.includes(this.laps) ? this.laps : 0;
    return html`
      <details>
        <summary>${words.end}</summary>
        <div class="stack">
          <p class="hint">${words.endHint}</p>
          <label class="field">
            ${words.when}
            <select @change=${onValue((chosen) => (this.laps = Number(chosen)))}>
              ${choices.map(
                (count) =>
                  html`<option value=${count} .selected=${count === laps}>
                    ${count ? words.after(count) : words.now}
                  </option>`,
              )}
            </select>
          </label>
          <dicebowl-bobing-confirm
            label=${words.endGame}
            question=${words.confirmEnd(laps)}
            answer=${words.yesEnd}
            @confirm=${() => props.request.call('end', laps || undefined)}
          ></dicebowl-bobing-confirm>
          <p><strong>${countdown(props)}</strong></p>
        </div>
      </details>
    `;
  }
}

define('dicebowl-bobing-options', BobingOptions);
