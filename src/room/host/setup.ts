import * as v from 'valibot';
import { takesComputers } from '../../match/game.js';
import type { Seat } from '../../match/entries.js';
import { derive, type Identity } from '../../match/identity.js';
import { Refused } from '../../match/intents.js';
import { Match } from '../../match/match.js';
import type { RoomContext } from '../context.js';
import { withResult } from '../tally.js';
import { cutTo, lineUp } from '../line-up.js';
import { leaveBehind } from '../progress.js';
import {
  DEFAULT_CAPACITY,
  isLed,
  wouldPlay,
  type Member,
  type Roster,
  type Setup,
} from '../roster.js';
import { withChanged } from './members.js';
import { watchers } from './seats.js';
import { decided, gameFor, isEmpty, type Change, type Table } from './table.js';

/* What the room plays, and the start and end of its matches. */

export function newRoster({ me, options }: RoomContext): Roster {
  const empty: Roster = {
    id: derive(options.identity, 'room', options.clock.now()).slice(0, 20),
    term: 0,
    version: 0,
    host: me,
    creator: me,
    owner: me,
    members: [],
    removed: [],
    forfeited: [],
    exited: [],
    locked: false,
    admits: options.gated ? 'pass' : 'code',
    game: options.setup.game,
    settings: {},
    capacity: DEFAULT_CAPACITY,
    grows: options.grows ?? false,
    seats: [],
    asks: [],
    aids: [],
    match: null,
    sitting: 0,
    decided: { locked: 0, owner: 0, setup: 0, match: 0 },
    past: [],
    forgotten: 0,
  };
  return withSetup(empty, options.setup, []);
}

/** Applies the host's choices. Seats that they add go to those `waiting`, in order. */
function withSetup(roster: Roster, changes: Partial<Setup>, waiting: Member[]): Roster {
  const game = gameFor(changes.game ?? roster.game);
  const switched = game.id !== roster.game;
  const settings = v.safeParse(
    game.settings,
    changes.settings ?? (switched ? {} : roster.settings),
  );
  const wanted = changes.capacity ?? roster.capacity;
  if (!settings.success || !Number.isInteger(wanted)) throw new Refused('bad-setting');

  // Whoever comes to lead a game gives up their seat.
  const leads = switched && game.led !== undefined;
  const computers = takesComputers(game, settings.output);
  const kept = roster.seats.filter(({ member }) =>
    member ? !leads || member !== roster.owner : computers,
  );
  const seats = cutTo(kept, game.seats.max).map((seat) =>
    seat.level && !game.levels.includes(seat.level) ? { ...seat, level: game.defaultLevel } : seat,
  );
  const capacity = Math.min(Math.max(wanted, seats.length, game.seats.min), game.seats.max);
  const grows = roster.grows && changes.capacity === undefined;
  const room =
    grows && switched
      ? game.seats.max - seats.length
      : capacity - Math.max(roster.capacity, seats.length);
  const next = waiting.filter((member) => wouldPlay({ ...roster, game: game.id }, member));
  seats.push(...next.slice(0, Math.max(0, room)).map(({ id, name }) => ({ name, member: id })));
  return {
    ...roster,
    game: game.id,
    settings: settings.output,
    capacity: Math.max(capacity, seats.length),
    grows,
    seats,
    aids: changes.aids ?? (switched ? [] : roster.aids),
    locked: changes.locked ?? roster.locked,
    ...(changes.evening && { evening: changes.evening }),
  };
}

export function setup(table: Table, changes: Partial<Setup>): Roster {
  const { locked, ...others } = changes;
  let roster = withSetup(table.roster, changes, watchers(table));
  // An owner who no longer leads plays again.
  if (isLed(table.roster) && !isLed(roster))
    roster = withChanged(roster, roster.owner, { owed: true });
  if (locked !== undefined) roster = decided(roster, 'locked', table.now);
  return Object.keys(others).length > 0 ? decided(roster, 'setup', table.now) : roster;
}

/** The roster of a room that goes on to this match, or with none to its lobby. */
export const withMatch = (roster: Roster, match: Match | undefined, now: number): Roster => ({
  ...decided(roster, 'match', now),
  match: match?.header.id ?? null,
  sitting: roster.sitting + 1,
  chosen: undefined,
});

/** The roster of a room that is done with its match. */
function finishedWith(roster: Roster, match: Match | undefined): Roster {
  const tally = match && withResult(roster.tally, match, roster.members);
  return leaveBehind({ ...roster, ...(tally && { tally }) }, match);
}

export function start(table: Table, identity: Identity, given?: Seat[]): Change {
  const { roster, now } = table;
  const game = gameFor(roster.game);
  const planned = given ?? lineUp(roster, (seat) => isEmpty(table, seat), watchers(table));
  const seats = given ?? planned.filter((seat) => !isEmpty(table, seat));
  if (seats.length < game.seats.min) throw new Refused('too-few-players');
  const startedAt = Math.round(now);
  const id = derive(identity, 'match', roster.id, roster.version, startedAt).slice(0, 20);
  const title = roster.evening?.title;
  const header = { id, startedAt, shared: true, seats, ...(title && { title }) };
  const match = Match.create(game, roster.settings, header);
  return {
    match,
    roster: withMatch(finishedWith({ ...roster, seats: planned }, table.match), match, now),
  };
}

export const resume = ({ roster, now }: Table, match: Match): Change => ({
  match,
  roster: withMatch(roster, match, now),
});

export const toLobby = ({ roster, match, now }: Table): Change => ({
  match: null,
  roster: withMatch(finishedWith(roster, match), undefined, now),
});
