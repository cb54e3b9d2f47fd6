import { html } from 'lit';
import { seatNames } from '../../client/names.js';
import { distinct } from '../../common/text.js';
import type { Seat } from '../../match/entries.js';
import { lineUp } from '../../room/line-up.js';
import { presenceOf } from '../../room/presence.js';
import { hasChat, wouldPlay, type Member, type Roster } from '../../room/roster.js';
import type { Language } from '../../common/language.js';
import { baseMessages } from '../../ui/messages/index.js';
import type { RoomProps } from './props.js';
import { roomMessages } from './messages/index.js';

/** Each member's name by their id, numbered where two are alike. */
export function memberNames({ members }: Roster): Map<string, string> {
  const names = distinct(members.map(({ name }) => name));
  return new Map(members.map(({ id }, index) => [id, names[index] ?? '']));
}

/** The seats of the match in progress, or else of the next one. */
export const currentSeats = ({ match, roster }: RoomProps): readonly Seat[] =>
  match && !match.finished ? match.seats : (roster?.seats ?? []);

/** Those who are here, would play, and have no seat in this match or the next. */
export const watchers = (room: RoomProps, roster: Roster): Member[] =>
  roster.members.filter(
    (one) =>
      wouldPlay(roster, one) &&
      presenceOf(room, one.id) !== 'away' &&
      ![...roster.seats, ...currentSeats(room)].some(({ member }) => member === one.id),
  );

/** Whether there are no chat and no cheers, by the page's choice or the room's. */
export const isQuiet = ({ options, roster }: RoomProps): boolean =>
  Boolean(options.noChat) || !roster || !hasChat(roster);

/** The people who would have no seat in a match begun now. */
export function leftOut(room: RoomProps, roster: Roster, language: Language): string[] {
  const away = ({ member }: Seat) => member !== undefined && presenceOf(room, member) === 'away';
  const waiting = watchers({ ...room, match: undefined }, roster);
  const seats = lineUp(roster, away, waiting);
  const unseated = waiting.filter(({ id }) => !seats.some(({ member }) => member === id));
  const all = [...roster.seats, ...unseated.map(({ id, name }) => ({ name, member: id }))];
  return seatNames(all, baseMessages.in(language)).filter((_, index) => {
    const seat = roster.seats[index];
    return !seat || away(seat);
  });
}

/** A member's connection, in words and as a dot, and then what else is true of them. */
export function memberTags(
  room: RoomProps,
  id: string,
  language: Language,
  more: (string | false)[] = [],
) {
  const presence = presenceOf(room, id);
  const { people } = roomMessages.in(language);
  const tags = [
    id === room.attendance.runner && people.host,
    id === room.me && people.you,
    ...more,
  ];
  const said = tags.filter(Boolean);
  if (presence !== 'here' || said.length === 0)
    said.push(baseMessages.in(language).presence[presence]);
  return html`<span class="hint tags ${presence}">${said.join(' · ')}</span>`;
}
