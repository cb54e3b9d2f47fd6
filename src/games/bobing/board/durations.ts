import type { BobingRules, BobingState } from '../rules/index.js';
import { likelyThrows } from '../rules/odds.js';
import { total } from '../rules/prizes.js';

/** A throw at normal pace, with the time that a person takes to notice their turn or to pass a real bowl. */
const SECONDS = { person: 5, computer: 2, real: 10 };
/** A quick finish shows only the throws that win, and slows down for the last few. */
const QUICK_SECONDS = { prize: 0.6, ending: 5 };
/** The last laps that the table offers come to about so many throws. */
const LAST = { throws: 30, laps: 5 };

interface Seating {
  seats: number;
  computers: number;
}

export function secondsFor(throws: number, rules: BobingRules, { seats, computers }: Seating) {
  if (rules.dice) return throws * SECONDS.real;
  const automatic = computers / Math.max(seats, 1);
  return throws * (automatic * SECONDS.computer + (1 - automatic) * SECONDS.person);
}

/** About how many seconds each way of ending takes from here. `laps` is how many last laps suit the table. */
export function endings(state: BobingState, seating: Seating) {
  const { rules, left, limit, claims, minutes = Infinity } = state;
  const seconds = (laps: number | null) => {
    const throws = likelyThrows({ ...rules, pool: left, laps }, seating.seats, claims.length > 0);
    return secondsFor(throws, rules, seating);
  };
  const laps = Math.min(Math.max(Math.round(LAST.throws / seating.seats), 1), LAST.laps);
  return {
    laps,
    quick: QUICK_SECONDS.ending + QUICK_SECONDS.prize * (total(left) + 1),
    lastLaps: Math.min(seconds(laps), minutes * 60),
    playOn: Math.min(seconds(limit?.laps ?? null), minutes * 60),
  };
}
