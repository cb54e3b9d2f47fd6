import type { PigRules } from './settings.js';

/** What brought a position about. `pool` is the pool reached, lost or banked. */
export type Happening =
  | { type: 'round' }
  | { type: 'roll' | 'bust'; seat: number; face: number; pool: number }
  | { type: 'hold' | 'skip' | 'leave'; seat: number; pool: number };

/** All there is to know of a match at one moment. */
export interface Position extends PigRules {
  /** Counts from 1. Past `rounds` it is the deciding round. */
  round: number;
  roundsWon: readonly number[];
  /** The seats that have left the match. */
  gone: readonly number[];
  /** The seats that play this round: all that remain, or in a deciding round those who drew. */
  contenders: readonly number[];
  scores: readonly number[];
  /** The seat on turn, and once the round is over its winner. */
  seat: number;
  pool: number;
  /** The table's turns this round and this turn's rolls, both from 0. */
  turnNumber: number;
  rollNumber: number;
  last: Happening;
}

export const scoreOf = ({ scores, seat }: Position): number => scores[seat] ?? 0;

export const holdingWins = (position: Position): boolean =>
  scoreOf(position) + position.pool >= position.goal;

/** The opponent of the seat on turn who has the highest score. */
export function rivalOf({ contenders, scores, seat }: Position): { seat: number; score: number } {
  return contenders
    .filter((other) => other !== seat)
    .map((other) => ({ seat: other, score: scores[other] ?? 0 }))
    .reduce((leader, other) => (other.score > leader.score ? other : leader), {
      seat,
      score: -Infinity,
    });
}

/** The seats, of those that remain, that have won the most rounds. */
export function leadersOf({ roundsWon, gone }: Position): number[] {
  const counted = roundsWon.map((won, seat) => (gone.includes(seat) ? -1 : won));
  const most = Math.max(...counted);
  return counted.flatMap((won, seat) => (won === most ? [seat] : []));
}

/** The first contender at or after `seat`, going round the table. */
export const contenderFrom = (contenders: readonly number[], seat: number): number =>
  contenders.find((contender) => contender >= seat) ?? Math.min(...contenders);
