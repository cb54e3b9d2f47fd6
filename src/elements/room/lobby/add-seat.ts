import { css, html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { games } from '../../../games/index.js';
import { onValue, onEnter } from '../../base/input.js';
import { levelName } from '../../game/levels.js';
import { define } from '../../base/define.js';
import { findListing } from '../../listings.js';
import { controls } from '../../theme/controls.js';
import { fields } from '../../theme/fields.js';
import { computerIcon } from '../../theme/icons.js';
import { RoomPart } from '../part.js';
import type { RoomSession } from '../session.js';

const styles = css`
  .line {
    display: flex;
    align-items: end;
    gap: 0.5em;
    padding-bottom: 0.7em;
  }
  .line > :first-child {
    flex: 1 0 auto;
  }
  .line > label:first-child {
    flex: 1;
  }
`;

/**
 * Seats another person on this device or, for the host, a computer.
 *
 * @internal
 */
export class AddSeat extends RoomPart {
  static override styles = [controls, fields, styles];

  @state() private name = '';
  @state() private level?: string;

  protected draw(session: RoomSession) {
    const { room } = session;
    const listing = room?.roster && findListing(room.roster.game);
    if (!room?.roster || !listing) return nothing;
    const game = games[listing.id];
    const limit = room.isHost ? game.seats.max : room.roster.capacity;
    const seats = room.roster.seats.length;
    if (seats >= limit) return nothing;

    const { add } = this.words();
    const wanted = this.level ?? session.options.level;
    const chosen = game.levels.find((level) => level === wanted) ?? game.defaultLevel;
    const addComputer = () => session.ask((room) => room.addSeat({ name: '', level: chosen }));
    const addPerson = () => {
      if (session.ask((room) => room.addSeat({ name: this.name }))) this.name = '';
    };
    const levels = html`
      <select aria-label=${add.level} @change=${onValue((level) => (this.level = level))}>
        ${game.levels.map(
          (level) =>
            html`<option value=${level} .selected=${level === chosen}>
              ${levelName(listing, this.language, level, seats + 1)}
            </option>`,
        )}
      </select>
    `;
    return html`
      ${
        room.isHost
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
              .value=${live(this.name)}
              @input=${onValue((name) => (this.name = name))}
              @keydown=${onEnter(addPerson)}
            />
          </label>
          <button class="button gold" @click=${addPerson}>${add.submit}</button>
        </div>
      </details>
    `;
  }
}

define('dicebowl-add-seat', AddSeat);
