import type { Seat } from '../table/entries.js';
import type { Refusal } from '../table/intents.js';
import type { Match } from '../table/match.js';
import type { Attendance } from './messages.js';
import type { Door } from './network.js';
import type { Roster } from './roster.js';
import type { Failure, RoomOptions, Unfairness } from './types.js';

/** How a spell as host or as guest ends. */
export type Ending =
  | { as: 'failed'; failure: Failure }
  /** `claimIn` is how long the next host is given before this device tries for the address. */
  | { as: 'guest'; claimIn: number }
  | { as: 'host'; recovery: Recovery };

/** Whose logs a new host waits for, and how long. `resume` waits for a tap. */
export interface Recovery {
  expected: readonly string[];
  wait: number | 'resume';
}

/** This device's copy of the room. It outlives each spell as guest or host, which works on it. */
export interface Replica {
  readonly options: RoomOptions;
  readonly me: string;
  /** When this tab began to take part. */
  readonly visit: number;
  readonly door: Door;
  roster: Roster | undefined;
  match: Match | undefined;
  attendance: Attendance;
  /** When this device was last in the live room. */
  seenAt: number;
  setAside?: Match;
  unfair?: Unfairness;
  changed(): void;
  /** The log is current again, so a pending intent can be sent anew. */
  caughtUp(): void;
  heard(member: string, text: string): void;
  refused(code: Refusal): void;
  end(ending: Ending): void;
}

/** The seats that count now: the match's, or in the lobby the roster's. */
const seatsOf = ({ roster, match }: Pick<Replica, 'roster' | 'match'>): readonly Seat[] =>
  match?.last.seats ?? roster?.seats ?? [];

/** The members who have a seat in this match or the next, in seat order. */
export function seatedMembers(replica: Pick<Replica, 'roster' | 'match'>): string[] {
  const seats = [...seatsOf(replica), ...(replica.roster?.seats ?? [])];
  const ids = new Set(seats.flatMap((seat) => seat.member ?? []));
  return [...ids].filter((id) => replica.roster?.members.some((member) => member.id === id));
}

export const gameOf = ({ roster, match }: Pick<Replica, 'roster' | 'match'>): string | undefined =>
  match?.game.id ?? roster?.game;

export const nameOf = (roster: Roster | undefined, member: string | undefined): string =>
  roster?.members.find(({ id }) => id === member)?.name ?? '';
