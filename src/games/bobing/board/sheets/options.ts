import { css, html } from 'lit';
import { state } from 'lit/decorators.js';
import { tidy } from '../../../../common/text.js';
import { define } from '../../../../ui/define.js';
import { onEnter, onValue } from '../../../../ui/input.js';
import { newNameFault } from '../../../../ui/name-field.js';
import { fields, toggle } from '../../../../ui/theme/fields.js';
import { baseMessages } from '../../../../ui/messages/index.js';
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
  @state() private seated?: number | string;

  protected draw(props: BobingProps) {
    const { header, step, canCall, rules } = props;
    const messages = this.messages().options;
    const playing = !step.standing.winners;
    return html`
      ${
        !props.realDice && props.players.some(({ mine }) => mine)
          ? toggle({
              label: messages.autoThrow,
              hint: messages.autoThrowHint,
              on: props.autoRoll,
              onChange: (on) => props.request.setAutoRoll(on),
            })
          : undefined
      }
      ${toggle({
        label: messages.ordinals,
        hint: messages.ordinalsHint,
        on: props.ordinals,
        onChange: (on) => this.preferences.choose('ordinals', on),
      })}
      ${playing && canCall && !header.shared ? this.#latecomer(props) : undefined}
      ${playing && canCall && rules.mode === 'prizes' ? this.#ending(props) : undefined}
      ${playing && canCall && rules.mode === 'prizes' && !props.realDice && !step.standing.quick ? this.#quickFinish(props) : undefined}
      ${props.realDice && !props.bigScreen ? html`<p class="hint keys">${messages.keys}</p>` : undefined}
    `;
  }

  /** In a room, latecomers are seated from the list of its people. */
  #latecomer(props: BobingProps) {
    const messages = this.messages().options;
    const seat = () => this.#seat(props);
    return html`
      <details>
        <summary>${messages.latecomer}</summary>
        <div class="stack">
          <div class="entry">
            <label class="field">
              ${messages.name}
              <input autocomplete="off" aria-describedby="seating" @keydown=${onEnter(seat)} />
            </label>
            <button class="button" @click=${seat}>${messages.seat}</button>
          </div>
          <p id="seating" class="hint" role="status">${this.#seatedNote(props)}</p>
        </div>
      </details>
    `;
  }

  #seat({ request, players }: BobingProps): void {
    const field = this.renderRoot.querySelector<HTMLInputElement>('.field input');
    if (!field) return;
    const others = players.filter(({ left }) => !left);
    this.seated = newNameFault(field.value, others, this.language);
    if (this.seated) return;
    const seat = request.addSeat(tidy(field.value));
    if (typeof seat === 'number') field.value = '';
    this.seated = typeof seat === 'number' ? seat : baseMessages.in(this.language).refusals[seat];
  }

  #seatedNote(props: BobingProps) {
    const { seated } = this;
    const messages = this.messages().options;
    if (props.step.state.phase === 'lastLap') return messages.noSeating;
    if (typeof seated === 'string') return seated;
    return seated !== undefined && seated < props.players.length
      ? messages.seated(who(props, seated).name)
      : undefined;
  }

  #quickFinish(props: BobingProps) {
    const messages = this.messages().options;
    const finish = () => {
      props.request.call('quick');
      this.dispatchEvent(new Event('done', { bubbles: true }));
    };
    return html`
      <details>
        <summary>${this.names().quick}</summary>
        <div class="stack">
          <p class="hint">${messages.quickHint}</p>
          <dicebowl-bobing-confirm
            label=${messages.quickFinish}
            question=${messages.confirmQuick}
            answer=${messages.yesQuick}
            @confirm=${finish}
          ></dicebowl-bobing-confirm>
        </div>
      </details>
    `;
  }

  #ending(props: BobingProps) {
    const messages = this.messages().options;
    // Nothing extends the last lap.
    const choices = props.step.state.phase === 'lastLap' ? [0] : LAPS_TO_END;
    const laps = choices.includes(this.laps) ? this.laps : 0;
    return html`
      <details>
        <summary>${messages.end}</summary>
        <div class="stack">
          <p class="hint">${messages.endHint}</p>
          <label class="field">
            ${messages.when}
            <select @change=${onValue((chosen) => (this.laps = Number(chosen)))}>
              ${choices.map(
                (count) =>
                  html`<option value=${count} .selected=${count === laps}>
                    ${count ? messages.after(count) : messages.now}
                  </option>`,
              )}
            </select>
          </label>
          <dicebowl-bobing-confirm
            label=${messages.endGame}
            question=${messages.confirmEnd(laps)}
            answer=${messages.yesEnd}
            @confirm=${() => props.request.call('end', laps || undefined)}
          ></dicebowl-bobing-confirm>
          <p><strong>${countdown(props)}</strong></p>
        </div>
      </details>
    `;
  }
}

define('dicebowl-bobing-options', BobingOptions);
