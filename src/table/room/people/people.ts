import { css, html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { seatNames } from '../../../client/names.js';

import { presenceOf } from '../../../room/presence.js';
import type { Request } from '../../../room/requests.js';
import { canRun, type Member, type Roster } from '../../../room/roster.js';
import { define } from '../../../ui/define.js';
import { avatar } from '../../../ui/theme/avatar.js';
import { controls } from '../../../ui/theme/controls.js';
import { fields, toggle } from '../../../ui/theme/fields.js';
import { baseMessages } from '../../../ui/messages/index.js';
import '../invitation/invitation.js';
import '../lobby/add-seat.js';
import './myself.js';
import { currentSeats, memberNames, memberTags, watchers } from '../members.js';
import { RoomPart } from '../part.js';
import type { RoomProps } from '../props.js';
import { rosterStyles } from '../styles.js';

const styles = css`
  li details {
    border: 0;
  }
  .row {
    padding-bottom: 0.7em;
  }
  .row p {
    width: 100%;
    overflow-wrap: anywhere;
  }
`;

/** Who is in the room, and all that its host can do about them. */
export class People extends RoomPart {
  static override styles = [controls, fields, rosterStyles, styles];

  /** What waits to be confirmed: a member's removal, by their id, or `lobby`. */
  @state() private confirming?: string;

  protected draw(room: RoomProps) {
    const roster = room.roster;
    if (!roster) return nothing;
    const { people, invite } = this.messages();
    return html`
      <div class="stack">
        ${this.refusal(room)}
        <ul>
          ${repeat(
            roster.members,
            ({ id }) => id,
            (member) => html`<li>${this.#member(room, roster, member)}</li>`,
          )}
        </ul>
        ${
          room.me === roster.creator && room.me !== roster.owner
            ? this.#button(people.reclaim, { type: 'reclaim' })
            : nothing
        }
        <div>
          ${room.options.screen ? '' : html`<dicebowl-add-seat .room=${room}></dicebowl-add-seat><dicebowl-myself .room=${room}></dicebowl-myself>`}
          <details>
            <summary>${invite.title}</summary>
            <dicebowl-invitation .room=${room}></dicebowl-invitation>
          </details>
        </div>
        ${room.hasControls && !room.options.managed ? this.#hosting(room, roster) : nothing}
      </div>
    `;
  }

  #member(room: RoomProps, roster: Roster, member: Member) {
    const messages = this.messages();
    const { id, screen } = member;
    const name = memberNames(roster).get(id) ?? '';
    const seats = currentSeats(room);
    const seat = seats.findIndex((seat) => seat.member === id);
    const role = seat < 0 && (screen ? messages.people.screen : messages.people.watcher);
    const { passed, level } = seats[seat] ?? {};
    const lent = passed ? messages.people.skipped : level !== undefined && messages.people.stoodIn;
    const person = html`
      ${avatar({ seat: seat < 0 ? seats.length + roster.members.indexOf(member) : seat, name })}
      <span class="who">
        <span class="clip" dir="auto">${name}</span>
        ${memberTags(room, id, this.language, [role, lent])}
      </span>
    `;
    if (!room.hasControls || id === room.me) return html`<div class="person">${person}</div>`;
    return html`
      <details>
        <summary class="person">${person}</summary>
        <div class="row">${this.#actions(room, roster, member, name)}</div>
      </details>
    `;
  }

  #actions(room: RoomProps, roster: Roster, member: Member, name: string) {
    const messages = this.messages();
    const { people } = messages;
    const { id } = member;
    const playing = room.match && !room.match.finished ? room.match.seats : [];
    const owns = room.me === roster.owner;
    const mayRemove = id !== roster.owner && (owns || presenceOf(room, id) !== 'away');
    const removal = { type: 'remove', member: id, forfeit: false } as const;
    const hasPrizes = room.match?.game.forfeits && playing.some((seat) => seat.member === id);
    const forfeit = hasPrizes
      ? this.#button(people.forfeit, { ...removal, forfeit: true })
      : nothing;
    const remove = mayRemove
      ? this.#confirmed(id, people.remove, people.confirmRemove(name), removal, forfeit)
      : nothing;
    // One template for both states, so that the focus stays on Remove.
    const row = (others?: unknown) => html`${others}${remove}`;
    if (this.confirming === id) return row();
    const names = seatNames(playing, baseMessages.in(this.language));
    const canPlay = presenceOf(room, id) !== 'away' && !member.screen;
    const seats = playing.map(({ member: holder, level, passed, left }, seat) => {
      const seatName = names[seat] ?? '';
      if (left) return nothing;
      if (holder === id && !level) {
        const first = playing.findIndex((other) => other.member === id) === seat;
        return [
          first && !passed ? this.#button(messages.passOver, { type: 'pass-over', seat }) : nothing,
          room.match?.realDice
            ? nothing
            : this.#button(messages.standInFor(seatName), { type: 'stand-in', seat }),
        ];
      }
      return canPlay && holder && presenceOf(room, holder) === 'away'
        ? this.#button(people.giveSeat(seatName), { type: 'give-seat', seat, member: id })
        : nothing;
    });
    return row([
      seats,
      watchers(room, roster).includes(member)
        ? this.#button(people.seat, { type: 'seat-member', member: id })
        : nothing,
      owns && canPlay && canRun(member)
        ? this.#button(people.handOver, { type: 'hand-over', member: id })
        : nothing,
    ]);
  }

  #hosting({ match, ask }: RoomProps, { locked }: Roster) {
    const { people } = this.messages();
    const toLobby: Request = { type: 'to-lobby' };
    return html`
      ${toggle({
        label: people.lock,
        hint: people.lockHint,
        on: locked,
        onChange: (locked) => void ask((table) => table.setup({ locked })),
      })}
      ${
        match
          ? html`<div class="row">
              ${
                match.finished
                  ? this.#button(people.toLobby, toLobby)
                  : this.#confirmed('lobby', people.toLobby, people.confirmLobby, toLobby)
              }
            </div>`
          : nothing
      }
    `;
  }

  #button(label: string, request: Request) {
    return html`<button class="button small" @click=${() => this.room?.request(request)}>
      ${label}
    </button>`;
  }

  /** A button that asks its question at the first press, and acts at the second. */
  #confirmed(key: string, label: string, question: string, request: Request, otherwise?: unknown) {
    const asking = this.confirming === key;
    const press = () => {
      this.confirming = asking ? undefined : key;
      if (asking) this.room?.request(request);
    };
    return html`
      ${asking ? html`<p role="alert">${question}</p>` : nothing}
      <button class="button small ${asking ? 'primary' : 'danger'}" @click=${press}>
        ${label}
      </button>
      ${
        asking
          ? html`${otherwise}<button
                class="button small"
                @click=${() => (this.confirming = undefined)}
              >
                ${this.messages().cancel}
              </button>`
          : nothing
      }
    `;
  }
}

define('dicebowl-people', People);
