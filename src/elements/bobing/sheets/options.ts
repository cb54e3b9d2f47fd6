import { css, html } from 'lit';
import { state } from 'lit/decorators.js';
import { Refused, type Refusal } from '../../../table/intents.js';
import { LocalTable } from '../../../table/local-table.js';
import { lengthOf, MAX_NAME, tidy } from '../../../table/text.js';
import { define } from '../../base/define.js';
import { onEnter, onValue } from '../../base/input.js';
import { baseWords } from '../../base/words/index.js';
import { who } from '../../game/scene.js';
import { fields, toggle } from '../../theme/fields.js';
import { countdown, type BobingScene } from '../telling.js';
import './confirm.js';
import { BobingSheet } from './sheet.js';

const LAPS_TO_END = [0, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20];

const styles = css`
  details .stack {
    gap: 0.6em;
    padding-bottom: 0.8em;
  }
  .row {
    flex-wrap: nowrap;
    align-items: end;
  }
  .row .field {
    flex: 1;
  }
  .toggle {
    margin-bottom: 0.6em;
  }
`;

/**
 * What can be changed in the middle of a game: auto-throw, a latecomer, an early end.
 *
 * @internal
 */
export class BobingOptions extends BobingSheet {
  static override styles = [BobingSheet.styles, fields, styles];

  @state() private laps = 0;
  /** What came of the last try at seating someone: their seat, or the reason why not. */
  @state() private seating?: number | Refusal;

  protected draw(scene: BobingScene) {
    const { table, step, canCall, rules } = scene;
    const words = this.words().options;
    const playing = !step.standing.winners;
    return html`
      ${
        scene.players.some(({ mine }) => mine)
          ? toggle({
              label: words.autoThrow,
              hint: words.autoThrowHint,
              on: scene.autoRoll,
              onChange: (on) => scene.request.setAutoRoll(on),
            })
          : undefined
      }
      ${playing && table instanceof LocalTable && table.live ? this.#latecomer(scene, table) : undefined}
      ${playing && canCall && rules.mode === 'prizes' ? this.#ending(scene) : undefined}
    `;
  }

  /** In a room, latecomers are seated from the list of its people. */
  #latecomer(scene: BobingScene, table: LocalTable) {
    const words = this.words().options;
    const seat = () => this.#seat(table);
    return html`
      <details>
        <summary>${words.latecomer}</summary>
        <div class="stack">
          <div class="row">
            <label class="field">
              ${words.name}
              <input autocomplete="off" aria-describedby="seating" @keydown=${onEnter(seat)} />
            </label>
            <button class="button" @click=${seat}>${words.seat}</button>
          </div>
          <p id="seating" class="hint" role="status">${this.#seatingNote(scene)}</p>
        </div>
      </details>
    `;
  }

  #seat(table: LocalTable): void {
    const field = this.renderRoot.querySelector<HTMLInputElement>('.field input');
    if (!field) return;
    const name = tidy(field.value);
    const seat = table.match?.last.seats.length;
    try {
      if (lengthOf(name) > MAX_NAME) throw new Refused('bad-name');
      table.addSeat({ name });
      this.seating = seat;
      field.value = '';
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.seating = error.code;
    }
  }

  #seatingNote(scene: BobingScene) {
    const { seating } = this;
    const words = this.words().options;
    if (scene.step.state.value === 'lastLap') return words.noSeating;
    if (typeof seating === 'string') return baseWords.in(this.language).refusals[seating];
    return seating !== undefined && seating < scene.players.length
      ? words.seated(who(scene, seating).name)
      : undefined;
  }

  #ending(scene: BobingScene) {
    const words = this.words().options;
    // Nothing extends the last lap.
    const choices = scene.step.state.value === 'lastLap' ? [0] : LAPS_TO_END;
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
            @confirm=${() => scene.request.call('end', laps || undefined)}
          ></dicebowl-bobing-confirm>
          <p><strong>${countdown(scene)}</strong></p>
        </div>
      </details>
    `;
  }
}

define('dicebowl-bobing-options', BobingOptions);
