import type { Seat } from '../match/entries.js';
import type { Step } from '../match/step.js';

/* Who holds a table up, and who can move it on. The host decides by these, and the banner offers by them. */

/** Whether a person's seat is passed over, or played by a computer. */
export const isLent = ({ member, level, passed }: Seat): boolean =>
  member !== undefined && (level ?? passed) !== undefined;

export const seatsOf = (seats: readonly Seat[], member: string | null): Seat[] =>
  seats.filter((seat) => seat.member === member && !seat.left);

/**
 * Whether every seat on a member's device is lent, so that any sign of life there means that they are
 * back. While one seat still plays, a touch may be a parent's and says nothing of the child.
 */
export function isAbsent(seats: readonly Seat[], member: string): boolean {
  const own = seatsOf(seats, member);
  return own.length > 0 && own.every(isLent);
}

/** Whether whoever has the controls cannot be counted on to move the table on: it may be waiting for them. */
export const isUnattended = ({ seats, standing }: Step, runner: string | null): boolean =>
  runner === null || seats[standing.turn ?? -1]?.member === runner || isAbsent(seats, runner);
