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

/** An assessment's chances in whole percent. Luck takes up the rounding, so that they add up. */
export function figuresOf(assessment: Assessment) {
  const whole = (chance: number) => Math.round(100 * chance);
  const opening = whole(assessment.opening);
  const own = whole(assessment.ownMistakes);
  const theirs = whole(assessment.theirMistakes);
  const result = whole(assessment.result);
  return { opening, luck: result - opening + own - theirs, own, theirs, result };
}

/** What may be said of the figures. Each sign is 1 for the seat, -1 for its opponent, 0 for neither. */
export interface Verdict {
  /** Whom the dice favoured. */
  luck: number;
  /** Whose mistakes cost less. */
  skill: number;
  /** Whether that player was also right more often, and so can be said to have chosen better. */
  clear: boolean;
  /** The percentage of what parted the two that was luck, where both luck and skill parted them. */
  luckShare?: number;
}

/** Percentage points by which the two must differ for one to be called ahead. */
const MARGIN = { luck: 5, cost: 3, accuracy: 5 };

const lead = (difference: number, margin: number) =>
  Math.abs(difference) < margin ? 0 : Math.sign(difference);

/** Goes by the figures as they are shown, so that it never contradicts them. */
export function verdictOf(ours: Assessment, rivals: Assessment): Verdict {
  const figures = figuresOf(ours);
  const edge = figures.theirs - figures.own;
  const luck = lead(figures.luck, MARGIN.luck);
  const skill = lead(edge, MARGIN.cost);
  const accuracy = (accuracyOf(ours) ?? 100) - (accuracyOf(rivals) ?? 100);
  const share = Math.abs(figures.luck) / (Math.abs(figures.luck) + Math.abs(edge));
  return {
    luck,
    skill,
    clear: skill !== 0 && skill === lead(accuracy, MARGIN.accuracy),
    luckShare: luck && skill ? Math.round(100 * share) : undefined,
  };
}
