import { css, html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { seatNames } from '../../../client/names.js';

import { pathOf, presenceOf } from '../../../room/presence.js';
import type { Request } from '../../../room/requests.js';
import { canRun, type Member } from '../../../room/roster.js';
import { define } from '../../../ui/define.js';
import { avatar } from '../../../ui/theme/avatar.js';
import { controls } from '../../../ui/theme/controls.js';
import { fields, toggle } from '../../../ui/theme/fields.js';
import { baseMessages } from '../../../ui/messages/index.js';
import '../invitation/invitation.js';
import '../lobby/add-seat.js';
import {
  confirmedButton,
  lendingButtons,
  lentTag,
  requestButton,
  type PeopleProps,
} from './buttons.js';
import { extraSeats, ownSeat } from './extra-seats.js';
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

  /** What waits to be confirmed: a removal, or the return to the lobby. */
  @state() private confirming?: string;

  protected draw(room: RoomProps) {
    const roster = room.roster;
    if (!roster) return nothing;
    const { language, confirming } = this;
    const confirm = (key: string | undefined) => (this.confirming = key);
    const props = { room, roster, language, messages: this.messages(), confirming, confirm };
    const { people, invite } = props.messages;
    return html`
      <div class="stack">
        ${this.refusal(room)}
        <ul>
          ${repeat(
            roster.members,
            ({ id }) => id,
            (member) => html`<li>${this.#member(props, member)}</li>`,
          )}
          ${extraSeats(props)}
        </ul>
        ${roster.locked && !room.hasControls ? html`<p class="hint">${people.locked}</p>` : nothing}
        ${
          room.me === roster.creator && room.me !== roster.owner
            ? requestButton(props, people.reclaim, { type: 'reclaim' })
            : nothing
        }
        <div>
          ${room.options.screen ? '' : html`<dicebowl-add-seat .room=${room}></dicebowl-add-seat><dicebowl-myself .room=${room}></dicebowl-myself>`}
          <details>
            <summary>${invite.title}</summary>
            <dicebowl-invitation .room=${room}></dicebowl-invitation>
          </details>
        </div>
        ${room.hasControls && !room.options.managed ? this.#hosting(props) : nothing}
      </div>
    `;
  }

  #member(props: PeopleProps, member: Member) {
    const { room, roster, messages } = props;
    const { id, screen } = member;
    const name = memberNames(roster).get(id) ?? '';
    const seats = currentSeats(room);
    const seat = ownSeat(seats, member);
    const seated = seats.some((one) => one.member === id && !one.left);
    const role = !seated && (screen ? messages.people.screen : messages.people.watcher);
    const lent = lentTag(props, seats[seat]);
    const path = pathOf(room, id);
    const person = html`
      ${avatar({ seat: seat < 0 ? seats.length + roster.members.indexOf(member) : seat, name })}
      <span class="who">
        <span class="clip" dir="auto">${name}</span>
        ${memberTags(room, id, this.language, [role, lent, path !== undefined && messages.people.paths[path]])}
      </span>
    `;
    const own = id === room.me;
    // Readers can do one thing in their own row: have their seat back.
    if (own ? !lent : !room.hasControls) return html`<div class="person">${person}</div>`;
    const actions = own ? lendingButtons(props, seat, name) : this.#actions(props, member, name);
    return html`
      <details>
        <summary class="person">${person}</summary>
        <div class="row">${actions}</div>
      </details>
    `;
  }

  #actions(props: PeopleProps, member: Member, name: string) {
    const { room, roster, messages } = props;
    const { people } = messages;
    const { id } = member;
    const playing = room.match && !room.match.finished ? room.match.seats : [];
    const owns = room.me === roster.owner;
    const mayRemove = id !== roster.owner && (owns || presenceOf(room, id) !== 'away');
    const removal = { type: 'remove', member: id, forfeit: false } as const;
    const hasPrizes = room.match?.forfeits && playing.some((seat) => seat.member === id);
    const forfeit = hasPrizes
      ? requestButton(props, people.forfeit, { ...removal, forfeit: true })
      : nothing;
    const remove = mayRemove
      ? confirmedButton(props, {
          key: id,
          label: people.remove,
          question: people.confirmRemove(name),
          request: removal,
          otherwise: forfeit,
        })
      : nothing;
    // One template for both states, so that the focus stays on Remove.
    const row = (others?: unknown) => html`${others}${remove}`;
    if (this.confirming === id) return row();
    const names = seatNames(playing, baseMessages.in(this.language));
    const canPlay = presenceOf(room, id) !== 'away' && !member.screen;
    const seats = playing.map(({ member: holder, left }, seat) => {
      const seatName = names[seat] ?? '';
      if (left) return nothing;
      if (seat === ownSeat(playing, member)) return lendingButtons(props, seat, seatName);
      return canPlay && holder && presenceOf(room, holder) === 'away'
        ? requestButton(props, people.giveSeat(seatName), { type: 'give-seat', seat, member: id })
        : nothing;
    });
    return row([
      seats,
      watchers(room, roster).includes(member)
        ? requestButton(props, people.seat, { type: 'seat-member', member: id })
        : nothing,
      owns && canPlay && canRun(member)
        ? requestButton(props, people.handOver, { type: 'hand-over', member: id })
        : nothing,
    ]);
  }

  #hosting(props: PeopleProps) {
    const { match, ask } = props.room;
    const { locked } = props.roster;
    const { people } = props.messages;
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
                  ? requestButton(props, people.toLobby, toLobby)
                  : confirmedButton(props, {
                      key: 'lobby',
                      label: people.toLobby,
                      question: people.confirmLobby,
                      request: toLobby,
                    })
              }
            </div>`
          : nothing
      }
    `;
  }
}

define('dicebowl-people', People);
