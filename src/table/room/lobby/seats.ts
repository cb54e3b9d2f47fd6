import { html, nothing } from 'lit';
import { levelName, type GameInfo } from '../../board/info.js';
import { seatNames } from '../../../client/names.js';
import { outlines } from '../../../games/outlines.js';
import type { Roster } from '../../../room/roster.js';
import type { Language } from '../../../common/language.js';
import { avatar } from '../../../ui/theme/avatar.js';
import { closeIcon, minusIcon, personIcon, plusIcon, upIcon } from '../../../ui/theme/icons.js';
import { baseMessages } from '../../../ui/messages/index.js';
import { memberNames, memberTags, watchers } from '../members.js';
import type { RoomProps } from '../props.js';
import type { RoomMessages } from '../messages/index.js';

export interface LobbyProps {
  room: RoomProps;
  roster: Roster;
  info: GameInfo;
  language: Language;
  messages: RoomMessages;
}

/** Who sits at the next match, the seats still free, and who watches. */
export function seatList(
  { room, roster, info, language, messages }: LobbyProps,
  moveUp: (seat: number) => void,
) {
  const names = seatNames(roster.seats, baseMessages.in(language));
  const members = memberNames(roster);
  const free = roster.capacity - roster.seats.length;

  const seats = roster.seats.map(({ member, level }, seat) => {
    const name = names[seat] ?? '';
    // A teacher has no seat, so every seat on their device is a pupil's.
    const leads = outlines[info.id].led && member === roster.owner;
    const first = !leads && roster.seats.findIndex((other) => other.member === member) === seat;
    const shared = member && !first && messages.people.with(members.get(member) ?? '');
    const note =
      shared ||
      (level &&
        outlines[info.id].levels.length > 1 &&
        levelName(info, language, level, names.length));
    const removable = (room.hasControls || member === room.me) && !(member === room.me && first);
    return html`<li class="person">
      ${avatar({ seat, name, computer: !member })}
      <span class="who">
        <span class="clip" dir="auto">${name}</span>
        ${
          member && first
            ? memberTags(room, member, language)
            : html`<span class="hint clip">${note || nothing}</span>`
        }
      </span>
      ${
        room.hasControls && seat > 0 && !outlines[info.id].led
          ? html`<button
              class="icon-button"
              data-seat=${seat}
              aria-label=${messages.lobby.moveUp(name)}
              @click=${() => moveUp(seat)}
            >
              ${upIcon()}
            </button>`
          : nothing
      }
      ${
        removable
          ? html`<button
              class="icon-button"
              aria-label=${messages.lobby.unseat(name)}
              @click=${() => room.request({ type: 'remove-seat', seat })}
            >
              ${closeIcon()}
            </button>`
          : nothing
      }
    </li>`;
  });

  const watching = watchers(room, roster).map(
    ({ id }) =>
      html`<li class="person">
        <span class="vacant">${personIcon()}</span>
        <span class="who">
          <span class="clip" dir="auto">${members.get(id)}</span>
          ${memberTags(room, id, language, [messages.people.watcher])}
        </span>
        ${
          room.hasControls && roster.seats.length < outlines[info.id].seats.max
            ? html`<button
                class="button gold small"
                aria-label=${messages.people.seatFor(members.get(id) ?? '')}
                @click=${() => room.request({ type: 'seat-member', member: id })}
              >
                ${messages.people.seat}
              </button>`
            : nothing
        }
      </li>`,
  );

  return html`<ul class="seats">
    ${seats}
    ${
      free > 0 && !roster.grows
        ? html`<li class="person">
            <span class="vacant"></span><span class="hint">${messages.lobby.free(free)}</span>
          </li>`
        : nothing
    }
    ${watching}
  </ul>`;
}

/** How many seats are taken and, where the table does not just grow, of how many. */
export function seatCount(props: LobbyProps, resize: (capacity: number) => void) {
  const { room, roster, info, messages } = props;
  const { min, max } = outlines[info.id].seats;
  const step = (label: string, icon: unknown, capacity: number, look = 'icon-button') => {
    const allowed = capacity >= Math.max(min, roster.seats.length) && capacity <= max;
    if (!room.hasControls) return nothing;
    return html`<button
      class=${look}
      aria-label=${label}
      aria-disabled=${!allowed}
      @click=${() => allowed && resize(capacity)}
    >
      ${icon}
    </button>`;
  };

  return html`<div class="count" role="group" aria-label=${messages.lobby.seats}>
    ${roster.grows ? nothing : step(messages.lobby.fewerSeats, minusIcon(), roster.capacity - 1)}
    <output>${roster.seats.length}${roster.grows ? nothing : ` / ${roster.capacity}`}</output>
    ${roster.grows ? step(messages.lobby.limit, messages.lobby.limit, roster.capacity, 'button small') : step(messages.lobby.moreSeats, plusIcon(), roster.capacity + 1)}
  </div>`;
}
