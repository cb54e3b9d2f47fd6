import type { Computer } from '../../../match/game.js';
import { rivalOf, scoreOf, type Position } from './position.js';
import { PIG_LEVELS, type PigLevel } from './settings.js';
import { solvePig, solving } from './solver.js';

/** What a computer player knows. Against several, `opponentScore` is the leader's. */
export interface PigSituation {
  /** The table's turns this round, from 0. */
  turnNumber: number;
  /** This turn's rolls, from 0. */
  rollNumber: number;
  pool: number;
  score: number;
  opponentScore: number;
  goal: number;
}

/** Answers true to roll and false to hold. */
export type PigStrategy = (situation: PigSituation) => boolean;

export function situationOf(position: Position): PigSituation {
  const { turnNumber, rollNumber, pool, goal } = position;
  const opponentScore = rivalOf(position).score;
  return { turnNumber, rollNumber, pool, score: scoreOf(position), opponentScore, goal };
}

const fallsShort = ({ score, pool, goal }: PigSituation) => score + pool < goal;

export const pigStrategies: Readonly<Record<PigLevel, PigStrategy>> = {
  easy: (situation) => fallsShort(situation) && situation.pool < 10,
  normal: (situation) => fallsShort(situation) && situation.pool < 20,
  // Races once the end is near, and until then keeps pace with the opponent.
  hard(situation) {
    const { pool, score, opponentScore, goal } = situation;
    const racing = goal - Math.max(score, opponentScore) <= 29;
    return fallsShort(situation) && (racing || pool < 21 + Math.round((opponentScore - score) / 8));
  },
  optimal(situation) {
    const { pool, score, opponentScore, goal } = situation;
    return fallsShort(situation) && solvePig(goal).shouldRoll(score, opponentScore, pool);
  },
};

export const pigComputer: Computer<Position> = {
  *choose(position, name) {
    const level = PIG_LEVELS.find((known) => known === name) ?? 'normal';
    if (level === 'optimal') yield* solving(position.goal);
    return pigStrategies[level](situationOf(position)) ? 'roll' : 'hold';
  },
};
