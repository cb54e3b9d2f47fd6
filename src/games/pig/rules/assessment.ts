import type { RoundReview } from './review.js';

/**
 * Why one seat of two won what it won. The chances are averages over the finished rounds, and
 * `result - opening = luck - ownMistakes + theirMistakes`.
 */
export interface Assessment {
  opening: number;
  luck: number;
  ownMistakes: number;
  theirMistakes: number;
  /** The share of the rounds that the seat won. */
  result: number;
  /** The seat's decisions, and how many of them perfect play would have made too. */
  decisions: number;
  best: number;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Undefined where no round was played to its end. */
export function assess(reviews: readonly RoundReview[], seat: number): Assessment | undefined {
  const rounds = reviews.filter(({ finished }) => finished);
  if (rounds.length === 0) return undefined;
  const mean = (of: (round: RoundReview) => number) => sum(rounds.map(of)) / rounds.length;
  const isFirst = ({ seats }: RoundReview) => seats[0] === seat;
  const chanceAt = (index: number) => (round: RoundReview) => {
    const chance = round.chances.at(index) ?? 0;
    return isFirst(round) ? chance : 1 - chance;
  };
  const slipsIn = ({ slips }: RoundReview, own: boolean) =>
    slips.filter(({ position }) => (position.seat === seat) === own).map(({ cost }) => cost);
  const decisions = sum(rounds.map((round) => round.decisions[seat] ?? 0));
  return {
    opening: mean(chanceAt(0)),
    luck: mean((round) => (isFirst(round) ? round.luck : -round.luck)),
    ownMistakes: mean((round) => sum(slipsIn(round, true))),
    theirMistakes: mean((round) => sum(slipsIn(round, false))),
    result: mean(chanceAt(-1)),
    decisions,
    best: decisions - sum(rounds.map((round) => slipsIn(round, true).length)),
  };
}

/** In whole percent, rounded down so that only flawless play is 100. */
export const accuracyOf = ({
  best,
  decisions,
}: Pick<Assessment, 'best' | 'decisions'>): number | undefined =>
  decisions > 0 ? Math.floor((100 * best) / decisions) : undefined;

/** Mistakes that differ by less than this are called equal. */
const EQUAL_SKILL = 0.01;

/** Who chose better: 1 for the seat, -1 for its opponent, 0 for neither. */
export function skillOf({ ownMistakes, theirMistakes }: Assessment): number {
  const edge = theirMistakes - ownMistakes;
  return Math.abs(edge) < EQUAL_SKILL ? 0 : Math.sign(edge);
}

/** How many percent of all that moved the seat's chance was the dice. The rest was choices. */
export function luckShare({ luck, ownMistakes, theirMistakes }: Assessment): number {
  const all = Math.abs(luck) + ownMistakes + theirMistakes;
  return all === 0 ? 100 : Math.round((100 * Math.abs(luck)) / all);
}
