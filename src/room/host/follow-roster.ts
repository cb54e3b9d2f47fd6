import type { Authority } from '../../match/authority.js';
import type { Seat } from '../../match/entries.js';
import type { Refusal } from '../../match/intents.js';
import { isAbsent } from '../hold-ups.js';
import { isGone, nameOn } from '../roster.js';
import { seatsInPlay } from '../state.js';
import type { Table } from './table.js';

/**
 * Brings the match's seats in line with the roster. It goes by the facts and not by events, so it is
 * right whatever happened in a pause, under another host or in another copy. `back` are the members
 * who have just returned. Answers whether it could finish, which it cannot in the middle of a roll.
 */
export function followRoster(
  table: Table,
  authority: Authority,
  back: ReadonlySet<string>,
): boolean {
  if (authority.match.last.rolling) return false;
  const seats = seatsInPlay(authority.match);
  const returned = new Set([...back].filter((member) => isAbsent(seats, member)));
  while (appendNext(table, authority, returned) === undefined);
  return true;
}

function appendNext(
  table: Table,
  authority: Authority,
  back: ReadonlySet<string>,
): Refusal | 'done' | undefined {
  const { roster } = table;
  const { match } = authority;
  const seats = seatsInPlay(match);
  for (const [index, seat] of seats.entries()) {
    const { member, level, passed, left } = seat;
    if (!member || left) continue;
    if (isGone(roster, member)) return authority.leave(index, roster.forfeited.includes(member));
    const name = nameOn(seat, roster);
    if ((level ?? passed) && back.has(member)) return authority.seat(index, { name, member });
    if (name !== seat.name) return authority.seat(index, { ...seat, name });
  }
  const owed = seats.length > 0 && roster.game === match.game.id && firstOwed(table, seats);
  // Where the game takes no latecomer now, they wait for the next match.
  if (owed && !authority.seat(seats.length, owed)) return undefined;
  return authority.skipPassed() ? undefined : 'done';
}

/** The first seat of the roster that the match lacks, and whose player is here. */
function firstOwed({ roster, present }: Table, seats: readonly Seat[]): Seat | undefined {
  const held = new Map<string | undefined, number>();
  for (const { member, left } of seats) if (!left) held.set(member, (held.get(member) ?? 0) + 1);
  return roster.seats.find(({ member }) => {
    const count = held.get(member) ?? 0;
    held.set(member, count - 1);
    return count <= 0 && (!member || present.includes(member));
  });
}
