import type { Game } from '../../match/game.js';
import { findGame } from '../../games/rules.js';
import type { Seat } from '../../match/entries.js';
import { Refused } from '../../match/intents.js';
import type { Match } from '../../match/match.js';
import type { Roster } from '../roster.js';
import { seatsInPlay } from '../state.js';

/** What a host's decisions rest on. They are pure functions of it. */
export interface Table {
  roster: Roster;
  match: Match | undefined;
  /** The members who are connected, the host among them. */
  present: readonly string[];
  now: number;
}

/** What the host is to do. `seats` and `leaving` are for the log, by index; `match` is null for the lobby. */
export interface Change {
  roster?: Roster;
  seats?: [index: number, seat: Seat][];
  leaving?: { seat: number; forfeit: boolean };
  match?: Match | null;
}

export function gameFor(id: string): Game {
  const game = findGame(id);
  if (!game) throw new Refused('bad-setting');
  return game;
}

/** Notes that something was decided now, and in any case after the decision that it replaces. */
export const decided = (roster: Roster, what: keyof Roster['decided'], now: number): Roster => ({
  ...roster,
  decided: { ...roster.decided, [what]: Math.max(Math.round(now), roster.decided[what] + 1) },
});

export const isEmpty = ({ present }: Table, seat: Seat): boolean =>
  seat.member !== undefined && !present.includes(seat.member);

/** Whether a member is away with nothing to come back to, so that their place can go to another. */
export const isIdle = ({ roster, match, present }: Table, member: string): boolean =>
  !present.includes(member) &&
  member !== roster.owner &&
  !seatsInPlay(match).some((seat) => seat.member === member && !seat.left);
