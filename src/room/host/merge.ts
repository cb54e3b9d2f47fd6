import { betterTally } from '../tally.js';
import { withPast } from '../progress.js';
import { isGone, memberIn, type Roster } from '../roster.js';
import { joined, withChanged, withoutMember, withRoom } from './members.js';
import { gameFor, type Table } from './table.js';

/**
 * Our roster with what another copy of the room knows. Removals, exits, members and keys add up; of the
 * lock, the owner and the set-up, the later decision wins. Which match is played is left as it is.
 */
export function mergeRosters(table: Table, theirs: Roster): Roster {
  const ours = table.roster;
  const later = (what: keyof Roster['decided']) =>
    theirs.decided[what] > ours.decided[what] ? theirs : ours;
  const setup = later('setup');
  const other = setup === ours ? theirs : ours;
  const { max } = gameFor(setup.game).seats;
  const arrivals = other.seats.filter(({ member }) => member && !memberIn(setup, member));
  const limit = setup.grows ? max : setup.capacity;

  let roster: Roster = {
    ...withPast(ours, theirs.past),
    term: Math.max(ours.term, theirs.term),
    sitting: Math.max(ours.sitting, theirs.sitting),
    forgotten: Math.max(ours.forgotten, theirs.forgotten),
    removed: joined(ours.removed, theirs.removed),
    forfeited: joined(ours.forfeited, theirs.forfeited),
    exited: joined(ours.exited, theirs.exited),
    locked: later('locked').locked,
    owner: later('owner').owner,
    game: setup.game,
    settings: setup.settings,
    aids: setup.aids,
    evening: setup.evening,
    tally: betterTally(ours.tally, theirs.tally),
    grows: setup.grows,
    asks: setup.asks,
    chosen: ours.chosen ?? (theirs.sitting < ours.sitting ? undefined : theirs.chosen),
    seats: [...setup.seats, ...arrivals],
    decided: {
      ...ours.decided,
      locked: later('locked').decided.locked,
      owner: later('owner').decided.owner,
      setup: setup.decided.setup,
    },
  };
  for (const member of theirs.members) {
    const room =
      memberIn(roster, member.id) || isGone(roster, member.id)
        ? undefined
        : withRoom({ ...table, roster });
    if (room) roster = { ...room, members: [...room.members, member] };
    const known = memberIn(roster, member.id);
    if (member.key && known && !known.key)
      roster = withChanged(roster, member.id, { key: member.key });
  }
  for (const { id } of [...ours.members, ...theirs.members]) {
    if (isGone(roster, id) || !memberIn(roster, id)) roster = withoutMember(roster, id);
  }
  const seats = roster.seats.slice(0, limit);
  return { ...roster, seats, capacity: Math.max(setup.capacity, seats.length) };
}
