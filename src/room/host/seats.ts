import { canSeat, takesComputers } from '../../match/game.js';
import type { Seat } from '../../match/entries.js';
import { Refused } from '../../match/intents.js';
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

export function answerAsk(
  table: Table,
  { member, name, granted }: Roster['asks'][number] & { granted: boolean },
): Roster {
  const asks = table.roster.asks.filter((ask) => ask.member !== member || ask.name !== name);
  if (asks.length === table.roster.asks.length) throw new Refused('stale');
  const roster = { ...table.roster, asks };
  return granted ? add({ ...table, roster }, { name, member }, true) : roster;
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

/** Lets a computer play a person's seat until they return. */
export function standIn({ match }: Table, index: number): Change {
  const { name, member } = personAt(seatsInPlay(match), index);
  return { seats: [[index, { name, member, level: match?.game.defaultLevel }]] };
}

/** Passes over every seat on that person's device until they return. */
export function passOver({ match }: Table, index: number): Change {
  const seats = seatsInPlay(match);
  const { member } = personAt(seats, index);
  return {
    seats: seats.flatMap<[number, Seat]>((seat, at) =>
      seat.member === member ? [[at, { name: seat.name, member, passed: true }]] : [],
    ),
  };
}

function personAt(seats: readonly Seat[], index: number): Seat {
  const seat = seats[index];
  if (!seat?.member || seat.left) throw new Refused('stale');
  return seat;
}
