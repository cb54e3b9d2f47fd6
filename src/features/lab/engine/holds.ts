import { GOAL } from '../../../games/pig/rules/settings.js';
import type { PigStrategy } from '../../../games/pig/rules/strategies.js';

export const SCORE_STEP = 5;
const goal = GOAL.usual;
const SCORES = Array.from({ length: goal / SCORE_STEP }, (_, index) => index * SCORE_STEP);

/** What a roll that is no 1 adds on average. */
const USUAL_ROLL = 4;

/**
 * The smallest pool at which a strategy holds, or the goal if none is below it, by its own score and
 * then its opponent's, in steps.
 */
export type Holds = number[][];

export function holdsOf(strategy: PigStrategy): Holds {
  const firstHold = (score: number, opponentScore: number) => {
    // A round's turns score about 8 points each.
    const turnNumber = Math.round((score + opponentScore) / 8);
    let pool = 0;
    for (; pool < goal; pool += pool === 0 ? 2 : 1) {
      const rollNumber = pool && Math.max(1, Math.floor(pool / USUAL_ROLL));
      if (!strategy({ turnNumber, rollNumber, pool, score, opponentScore, goal })) break;
    }
    return pool;
  };
  return SCORES.map((score) => SCORES.map((opponentScore) => firstHold(score, opponentScore)));
}
