import { canSeat, takesComputers } from '../../match/game.js';
import type { Seat } from '../../match/entries.js';
import { Refused } from '../../match/intents.js';
import { isLent, seatsOf } from '../hold-ups.js';
import { isLed, MAX_MEMBERS, memberIn, wouldPlay, type Member, type Roster } from '../roster.js';
import { nameOf, seatsInPlay } from '../state.js';
import { withChanged } from './members.js';
import { gameFor, isEmpty, isIdle, type Change, type Table } from './table.js';

/* Who sits where in the next match, and who plays a seat of this one. */

const hasSeat = (roster: Roster, member: string) =>
  roster.seats.some((seat) => seat.member === member);

/** The members who are here and could play, but have no seat in the next match. */
export const watchers = ({ roster, present }: Table): Member[] =>
  roster.members.filter(
    (member) =>
      wouldPlay(roster, member) && present.includes(member.id) && !hasSeat(roster, member.id),
  );

/**
 * Adds a seat, if there is room. Whoever has the controls may `grow` the table for it. At a full
 * table it takes the place of someone who is away and not playing.
 */
function withSeat(table: Table, seat: Seat, grow: boolean): Roster | undefined {
  let { roster } = table;
  const limit = grow || roster.grows ? gameFor(roster.game).seats.max : roster.capacity;
  if (roster.seats.length >= limit) {
    const idle = roster.seats.find(({ member }) => member && isIdle(table, member));
    if (!idle?.member) return undefined;
    const seats = roster.seats.filter((other) => other !== idle);
    roster = withChanged({ ...roster, seats }, idle.member, { owed: true });
  }
  const seats = [...roster.seats, seat];
  return { ...roster, seats, capacity: Math.max(roster.capacity, seats.length) };
}

/** Seats a member who is owed a seat, where there is room. Otherwise they watch. */
export function welcome(table: Table, member: Member): Roster {
  const { id, name } = member;
  const roster = withChanged(table.roster, id, { owed: undefined });
  // While a player is missing from the match, a newcomer may be that player on another browser.
  const missing = seatsInPlay(table.match).some(
    (seat) => isEmpty(table, seat) && !seat.passed && memberIn(roster, seat.member),
  );
  if (hasSeat(roster, id) || !wouldPlay(roster, member)) return roster;
  if (missing && !roster.grows && !isLed(roster)) return roster;
  const namesake = seatsInPlay(table.match).some(
    (seat) => seat.name === name && !seat.left && isEmpty(table, seat),
  );
  return (!namesake && withSeat({ ...table, roster }, { name, member: id }, false)) || roster;
}

/** Where only the table's capacity is in the way, a member's seat is asked for. */
export function add(table: Table, seat: Seat, grow: boolean): Roster {
  const { roster } = table;
  const game = gameFor(roster.game);
  if (!canSeat(game, [seat])) throw new Refused('bad-setting');
  if (seat.level && !takesComputers(game, roster.settings)) throw new Refused('bad-setting');
  const { member, name } = seat;
  if (memberIn(roster, member)?.screen) throw new Refused('not-playing');
  const seated = withSeat(table, seat, grow);
  // A new seat that bears their former name is another person's.
  if (seated && member && memberIn(roster, member)?.was === name)
    return withChanged(seated, member, { was: undefined });
  if (seated) return seated;
  if (!member || roster.seats.length >= game.seats.max) throw new Refused('table-full');
  const others = roster.asks.filter((ask) => ask.member !== member || ask.name !== name);
  return { ...roster, asks: [...others, { member, name }].slice(-MAX_MEMBERS) };
}

/** Asks for an absent player's seat. A member asks for one such seat at a time. */
export function askFor(table: Table, index: number, member: string): Roster {
  const { roster } = table;
  const seat = personAt(seatsInPlay(table.match), index);
  if (!isEmpty(table, seat)) throw new Refused('stale');
  playerIn(table, member);
  const others = roster.asks.filter((ask) => ask.member !== member || ask.seat === undefined);
  const ask = { member, name: seat.name, seat: index };
  return { ...roster, asks: [...others, ask].slice(-MAX_MEMBERS) };
}

export function answerAsk(
  table: Table,
  { member, name, seat, granted }: Roster['asks'][number] & { granted: boolean },
): Change {
  const asks = table.roster.asks.filter((ask) => ask.member !== member || ask.name !== name);
  if (asks.length === table.roster.asks.length) throw new Refused('stale');
  const answered = { ...table, roster: { ...table.roster, asks } };
  if (!granted) return { roster: answered.roster };
  if (seat === undefined) return { roster: add(answered, { name, member }, true) };
  // The seat that they were given as a newcomer goes, or they would throw twice in a lap.
  const spare = seatsInPlay(table.match).findIndex((one) => one.member === member && !one.left);
  if (spare < 0) return give(answered, seat, member);
  const freed = unseat(answered, { seat: spare, forfeit: false }, { member, runs: false });
  return {
    ...freed,
    ...give({ ...answered, roster: freed.roster ?? answered.roster }, seat, member),
  };
}

function playerIn({ roster }: Table, id: string): Member {
  const member = memberIn(roster, id);
  if (!member || member.screen) throw new Refused('stale');
  return member;
}

export function seatMember(table: Table, member: string): Roster {
  const { name } = playerIn(table, member);
  return hasSeat(table.roster, member) ? table.roster : add(table, { name, member }, true);
}

/** Frees a seat: anyone's for whoever has the controls, and else one of `member`'s own. */
export function remove({ roster }: Table, index: number, member?: string): Roster {
  const seat = roster.seats[index];
  if (!seat) throw new Refused('stale');
  if (member && seat.member !== member) throw new Refused('not-host');
  return { ...roster, seats: roster.seats.filter((other) => other !== seat) };
}

export function move({ roster }: Table, index: number, to: number): Roster {
  const seats = [...roster.seats];
  const [seat] = seats.splice(index, 1);
  if (!seat || to > seats.length) throw new Refused('stale');
  seats.splice(to, 0, seat);
  return { ...roster, seats };
}

/** Gives an absent player's seat in the match, with its score, to a member. */
export function give(table: Table, index: number, member: string): Change {
  const { roster } = table;
  const inPlay = seatsInPlay(table.match);
  const seat = inPlay[index];
  if (!seat || seat.left || !isEmpty(table, seat)) throw new Refused('stale');
  // A child's seat on a parent's phone keeps the child's name.
  const holder = nameOf(roster, seat.member);
  const { name } = playerIn(table, member);
  const given = { name: !holder || holder === seat.name ? name : seat.name, member };
  const watching = !inPlay.some((other) => other.member === member);

  const seats = roster.seats.filter((other) => !watching || other.member !== member);
  const planned = seats.findIndex(
    (other) => other.member === seat.member && other.name === seat.name,
  );
  if (planned >= 0) seats[planned] = given;
  else if (seats.length < roster.capacity) seats.push(given);
  return { roster: { ...roster, seats }, seats: [[index, given]] };
}

/** Takes a seat out of the match and the next: anyone's for the owner, and else one of the member's own. */
export function unseat(
  table: Table,
  leaving: { seat: number; forfeit: boolean },
  by: { member: string; runs: boolean },
): Change {
  const { roster, match } = table;
  const seat = seatsInPlay(match)[leaving.seat];
  if (!seat || seat.left || match?.last.rolling) throw new Refused('stale');
  // As with members, a stand-in removes nobody who is away.
  const governs = by.runs && (by.member === roster.owner || !isEmpty(table, seat));
  if (!governs && (seat.member !== by.member || leaving.forfeit)) throw new Refused('not-host');
  const planned = roster.seats.findLast(
    ({ member, name, level }) =>
      member === seat.member && name === seat.name && (member ?? level === seat.level),
  );
  return { roster: { ...roster, seats: roster.seats.filter((one) => one !== planned) }, leaving };
}

/** Lets a computer play a person's seat until they return. */
export const standIn = (table: Table, index: number): Change =>
  lend(table, index, { level: table.match?.game.defaultLevel });

/** Passes over a person's seat until they return. */
export const passOver = (table: Table, index: number): Change =>
  lend(table, index, { passed: true });

/** Where the device is gone, so is everyone who played on it. */
function lend(table: Table, index: number, how: Pick<Seat, 'level' | 'passed'>): Change {
  const seats = seatsInPlay(table.match);
  const named = personAt(seats, index);
  const others = isEmpty(table, named) ? seatsOf(seats, named.member ?? null) : [];
  const lent = new Set([named, ...others.filter((seat) => !isLent(seat))]);
  return {
    seats: [...lent].map((seat) => [
      seats.indexOf(seat),
      { name: seat.name, member: seat.member, ...how },
    ]),
  };
}

export function takeBack({ match }: Table, index: number, member: string): Change {
  const seat = personAt(seatsInPlay(match), index);
  if (seat.member !== member) throw new Refused('not-host');
  return isLent(seat) ? { seats: [[index, { name: seat.name, member }]] } : {};
}

function personAt(seats: readonly Seat[], index: number): Seat {
  const seat = seats[index];
  if (!seat?.member || seat.left) throw new Refused('stale');
  return seat;
}
