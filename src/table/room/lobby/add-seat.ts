import { css, html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { levelName } from '../../board/info.js';
import { takesComputers } from '../../../match/game.js';
import { outlines } from '../../../games/outlines.js';
import { define } from '../../../ui/define.js';
import { onEnter, onValue } from '../../../ui/input.js';
import { newNameFault } from '../../../ui/name-field.js';
import { PasteFold } from '../../../ui/paste-box/fold.js';
import { controls } from '../../../ui/theme/controls.js';
import { fields } from '../../../ui/theme/fields.js';
import { computerIcon } from '../../../ui/theme/icons.js';
import { allOf } from '../../../ui/messages/index.js';
import { currentSeats } from '../members.js';
import { RoomPart } from '../part.js';
import type { RoomProps } from '../props.js';

const styles = css`
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.5em;
    padding-bottom: 0.7em;
  }
  .line > :first-child {
    flex: 1 0 auto;
  }
  .line > label:first-child {
    flex: 1 1 8em;
  }
  .line > select {
    flex: 1 1 6em;
    width: 6em;
  }
`;

/** Seats another person on this device or, for the host, a computer. */
export class AddSeat extends RoomPart {
  static override styles = [controls, fields, styles];

  @state() private name = '';
  @state() private fault?: string;
  @state() private level?: string;

  readonly #paste = new PasteFold(this);

  protected draw(room: RoomProps) {
    const info = room.info;
    if (!room.roster || !info) return nothing;
    const game = outlines[info.id];
    const {
      seats: { length: seats },
      capacity,
      grows,
      asks,
    } = room.roster;
    const { add } = this.messages();
    const mustAsk = !room.hasControls && !grows && seats >= capacity && seats < game.seats.max;
    const asked = asks.filter(({ member, seat }) => member === room.me && seat === undefined);
    const wanted = this.level ?? room.options.level;
    const chosen = game.levels.find((level) => level === wanted) ?? game.defaultLevel;
    const addComputer = () => room.ask((table) => table.addSeat({ name: '', level: chosen }));
    const addPerson = () => {
      const taken = [...(room.roster?.seats ?? []), ...currentSeats(room)].filter(
        ({ left }) => !left,
      );
      this.fault = newNameFault(this.name, taken, this.language);
      if (!this.fault && room.ask((table) => table.addSeat({ name: this.name }))) this.name = '';
    };
    const addAll = (names: string[]) =>
      room.ask((table) => names.forEach((name) => table.addSeat({ name })));
    const levels = html`
      <select aria-label=${add.level} @change=${onValue((level) => (this.level = level))}>
        ${game.levels.map(
          (level) =>
            html`<option value=${level} .selected=${level === chosen}>
              ${levelName(info, this.language, level, seats + 1)}
            </option>`,
        )}
      </select>
    `;
    return html`
      ${
        room.hasControls &&
        !room.options.managed &&
        seats < game.seats.max &&
        takesComputers(game, room.roster.settings)
          ? html`<div class="line">
              <button class="button" @click=${addComputer}>${computerIcon()}${add.computer}</button>
              ${game.levels.length > 1 ? levels : nothing}
            </div>`
          : nothing
      }
      <details>
        <summary>${add.person}</summary>
        <div class="line">
          <label class="field">
            ${add.name}
            <input
              autocomplete="off"
              aria-invalid=${this.fault !== undefined}
              .value=${live(this.name)}
              @input=${onValue((name) => Object.assign(this, { name, fault: undefined }))}
              @keydown=${onEnter(addPerson)}
            />
          </label>
          <button class="button gold" @click=${addPerson}>${mustAsk ? add.ask : add.submit}</button>
        </div>
        ${this.fault && html`<p class="notice bad" role="alert">${this.fault}</p>`}
        <p class=${asked.length > 0 ? 'hint' : 'unseen'} role="status">
          ${
            asked.length > 0
              ? add.asked(
                  allOf(
                    asked.map(({ name }) => name),
                    this.language,
                  ),
                )
              : nothing
          }
        </p>
      </details>
      ${room.hasControls ? this.#paste.render(this.language, game.seats.max - seats, addAll) : nothing}
    `;
  }
}

define('dicebowl-add-seat', AddSeat);
