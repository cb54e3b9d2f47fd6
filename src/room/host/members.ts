import { faultInName } from '../../common/text.js';
import { memberId } from '../../match/identity.js';
import { Refused } from '../../match/intents.js';
import { MAX_MEMBERS, MAX_REMOVED, memberIn, type Member, type Roster } from '../roster.js';
import { seatsInPlay } from '../state.js';
import { isIdle, type Table } from './table.js';

/* Who belongs to the room. */

export const withoutMember = (roster: Roster, member: string): Roster => ({
  ...roster,
  members: roster.members.filter(({ id }) => id !== member),
  seats: roster.seats.filter((seat) => seat.member !== member),
  asks: roster.asks.filter((ask) => ask.member !== member),
});

export const withChanged = (roster: Roster, id: string, changes: Partial<Member>): Roster => ({
  ...roster,
  members: roster.members.map((member) => (member.id === id ? { ...member, ...changes } : member)),
});

/** The roster with room for one more member, if it has any. One with no seat makes way first. */
export function withRoom(table: Table): Roster | undefined {
  const { roster } = table;
  if (roster.members.length < MAX_MEMBERS) return roster;
  const idle = roster.members.filter(({ id }) => isIdle(table, id));
  const leaver = idle.find(({ id }) => !roster.seats.some((seat) => seat.member === id)) ?? idle[0];
  return leaver && withoutMember(roster, leaver.id);
}

/** The roster with this member in it, as they now describe themselves. */
export function enrol(table: Table, member: Member): Roster {
  const { id, screen, guest, screenKey } = member;
  // An id that is its key's hash needs no key beside it.
  const key = member.key && memberId({ key: member.key }) === id ? undefined : member.key;
  const known = memberIn(table.roster, id);
  const name = faultInName(member.name) ? (known?.name ?? '') : member.name;
  if (!known) {
    const roster = withRoom(table);
    const joined = { ...member, key, name, ...(!screen && { owed: true as const }) };
    return roster ? { ...roster, members: [...roster.members, joined] } : table.roster;
  }
  const same = known.guest === guest && known.screenKey === screenKey && known.key === key;
  const roster = same ? table.roster : withChanged(table.roster, id, { guest, screenKey, key });
  return name === known.name ? roster : renamed({ ...table, roster }, known, name);
}

/** Renames a member, and the seats that bore their name. Those in the match follow by `was`. */
function renamed({ roster, match }: Table, member: Member, name: string): Roster {
  const behind = seatsInPlay(match).some(
    (seat) => seat.member === member.id && seat.name === member.was,
  );
  const was = behind ? member.was : member.name;
  return {
    ...withChanged(roster, member.id, { name, was: was === name ? undefined : was }),
    seats: roster.seats.map((seat) =>
      seat.member === member.id && seat.name === member.name ? { ...seat, name } : seat,
    ),
  };
}

export const joined = (...lists: (readonly string[])[]): string[] =>
  [...new Set(lists.flat())].slice(-MAX_REMOVED);

export const exit = (roster: Roster, member: string): Roster => ({
  ...withoutMember(roster, member),
  exited: joined(roster.exited, [member]),
});

/** A stand-in removes only those who are here: its copy may be old, and itself removed in theirs. */
export function remove(
  { roster, present }: Table,
  by: string,
  member: string,
  forfeit: boolean,
): Roster {
  if (member === by || !memberIn(roster, member)) throw new Refused('stale');
  if (member === roster.owner || (by !== roster.owner && !present.includes(member)))
    throw new Refused('not-host');
  return {
    ...withoutMember(roster, member),
    removed: joined(roster.removed, [member]),
    forfeited: joined(roster.forfeited, forfeit ? [member] : []),
  };
}
