import { seededRandom } from './seeded.js';
import type { Odds, Worth } from './solver.js';

export type Move = keyof Worth;

/** A position in a round of two, seen by the player on turn. */
export interface Puzzle {
  score: number;
  opponentScore: number;
  pool: number;
  worth: Worth;
  /** The chance that is left after a 1. */
  bust: number;
  answer: Move;
}

/** How much better the answer is than the other move: from plain to fine, but never a toss-up. */
const MARGINS = [
  [0.02, 0.05],
  [0.012, 0.03],
  [0.008, 0.02],
  [0.005, 0.012],
  [0.003, 0.008],
] as const;

/** The puzzles of a day, such as `2026-09-25`. They follow from the day and the goal alone. */
export function puzzlesOf(day: string, odds: Odds): Puzzle[] {
  const random = seededRandom(`puzzles ${day}`);
  const below = (limit: number) => Math.floor(limit * random());
  const anyScore = () => {
    const score = below(odds.goal);
    // Nobody can score 1.
    return score === 1 ? 0 : score;
  };
  return MARGINS.map(([least, most], index) => {
    const answer: Move = random() < 0.5 ? 'roll' : 'hold';
    // "Hold at 20" fails the third and the fifth, so that no rule of thumb solves a day.
    const surprising = index > 0 && index % 2 === 0;
    for (;;) {
      const [score, opponentScore, pool] = [anyScore(), anyScore(), 12 + below(31)];
      if (score + pool >= odds.goal) continue;
      if (surprising && pool < 20 === (answer === 'roll')) continue;
      const worth = odds.worth(score, opponentScore, pool);
      const margin = (worth.roll - worth.hold) * (answer === 'roll' ? 1 : -1);
      if (margin < least || margin > most) continue;
      const bust = odds.worth(score, opponentScore, 0).hold;
      return { score, opponentScore, pool, worth, bust, answer };
    }
  });
}

/** What about the position most explains its answer. */
export function reasonFor({ score, opponentScore, pool, answer }: Puzzle, goal: number) {
  const lead = score - opponentScore;
  if (answer === 'hold') {
    if (pool < 20) return goal - score - pool <= 35 ? 'withinReach' : 'guardLead';
    return lead < -15 ? 'enoughThoughBehind' : 'enough';
  }
  if (goal - score - pool <= 10) return 'nearGoal';
  if (goal - opponentScore <= 30) return 'lastChance';
  if (pool < 20) return 'smallPool';
  return lead < -8 ? 'behind' : 'pressOn';
}
