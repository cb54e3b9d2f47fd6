import { rivalOf, scoreOf, type Position } from './position.js';
import type { Odds, Worth } from './solver.js';

/** A choice that perfect play would not have made, and the chance of winning that it gave up. */
export interface Slip {
  /** The position in which it was made, and that position's index in its round's `chances`. */
  position: Position;
  index: number;
  move: keyof Worth;
  worth: Worth;
  cost: number;
}

export interface RoundReview {
  round: number;
  seats: readonly number[];
  /** The chance that `seats[0]` wins the round: at its start, then after each roll and hold. */
  chances: number[];
  slips: Slip[];
  /** How much of the change in that chance came from the dice, or from the host's skips. */
  luck: number;
  /** How many decisions each seat made. A turn's first roll is too plain to count as one. */
  decisions: number[];
  /** False where the round is under way, or ended with a player's leaving. */
  finished: boolean;
}

/** What rolling and holding are worth to the seat on turn. */
export const worthOf = (position: Position, odds: Odds): Worth =>
  odds.worth(scoreOf(position), rivalOf(position).score, position.pool);

/** The chance that `seat` wins a round of two, if both play perfectly from here. */
export function chanceOf(seat: number, position: Position, odds: Odds): number {
  const { roll, hold } = worthOf(position, odds);
  const chance = Math.max(roll, hold);
  return seat === position.seat ? chance : 1 - chance;
}

function slipBetween(position: Position, { last }: Position, odds: Odds) {
  // A skip is the host's doing, not the player's.
  if (last.type === 'skip') return undefined;
  const move: keyof Worth = last.type === 'hold' ? 'hold' : 'roll';
  const worth = worthOf(position, odds);
  const cost = Math.max(worth.roll, worth.hold) - worth[move];
  return cost > 0 ? { position, move, worth, cost } : undefined;
}

/** Reviews a two-player match from its positions in order. A repeated position is passed over. */
export function reviewMatch(positions: Iterable<Position>, odds: Odds): RoundReview[] {
  const rounds: RoundReview[] = [];
  let before: Position | undefined;
  for (const position of positions) {
    if (position === before || position.last.type === 'leave') continue;
    const { round, contenders: seats } = position;
    const chance = chanceOf(Math.min(...seats), position, odds);
    const review = rounds.at(-1);
    if (before && review?.round === round) {
      const slip = slipBetween(before, position, odds);
      if (slip) review.slips.push({ ...slip, index: review.chances.length - 1 });
      const { seat, pool } = before;
      const chosen = position.last.type !== 'skip' && (pool > 0 || slip !== undefined);
      if (chosen) review.decisions[seat] = (review.decisions[seat] ?? 0) + 1;
      const given = (slip?.cost ?? 0) * (seat === seats[0] ? 1 : -1);
      review.luck += chance - (review.chances.at(-1) ?? 0) + given;
      review.finished = scoreOf(position) >= position.goal;
      review.chances.push(chance);
    } else {
      const decisions = position.scores.map(() => 0);
      rounds.push({
        round,
        seats,
        chances: [chance],
        slips: [],
        luck: 0,
        decisions,
        finished: false,
      });
    }
    before = position;
  }
  return rounds;
}

export const costliest = (slips: readonly Slip[], count: number): Slip[] =>
  [...slips].sort((a, b) => b.cost - a.cost).slice(0, count);
