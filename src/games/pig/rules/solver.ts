import { checkGoal, shown } from './checks.js';
import { GOAL } from './settings.js';

/** Perfect play of one round between two players, seen by the one on turn. */
export interface PigSolution {
  /** The chance of winning the round, if both play perfectly from here. */
  winChance(score: number, opponentScore: number, pool: number): number;
  /** Whether rolling gives a higher chance than holding. */
  shouldRoll(score: number, opponentScore: number, pool: number): boolean;
}

/** The chance of winning after each choice. */
export interface Worth {
  roll: number;
  hold: number;
}

const TOLERANCE = 1e-13;
const HIGHEST_FACE = 6;

/**
 * Only the chance at the start of a turn is stored, for each pair of scores. Every other state
 * follows from those in one pass down the pools, since a pool never shrinks within a turn.
 */
export class Odds {
  readonly #starts: Float64Array;
  readonly #byPool: Float64Array;

  constructor(readonly goal: number) {
    this.#starts = new Float64Array(goal * goal);
    this.#byPool = new Float64Array(goal + HIGHEST_FACE + 1);
  }

  worth(score: number, opponentScore: number, pool: number): Worth {
    const { goal } = this;
    if (opponentScore >= goal) return { roll: 0, hold: 0 };
    if (score >= goal) return { roll: 1, hold: 1 };
    const bust = this.#afterPassing(score, opponentScore);
    if (score + pool >= goal) return { roll: (bust + 5) / 6, hold: 1 };
    return {
      roll: this.#rolling(score, opponentScore, pool, bust),
      hold: this.#afterPassing(score + pool, opponentScore),
    };
  }

  /**
   * Solves two scores for either player on turn, given every pair with a higher sum. Each chance
   * depends on the other through a bust, so this is value iteration, hastened by secant steps.
   */
  solvePair(a: number, b: number): void {
    const starts = this.#starts;
    const errorOf = (guess: number) => {
      const theirs = (starts[b * this.goal + a] = this.#rolling(b, a, 0, 1 - guess));
      const ours = (starts[a * this.goal + b] = this.#rolling(a, b, 0, 1 - theirs));
      return ours - guess;
    };
    let guess = 0.5;
    let error = errorOf(guess);
    let step = error;
    while (Math.abs(error) > TOLERANCE) {
      guess += step;
      const before = error;
      error = errorOf(guess);
      step *= error / (before - error);
    }
  }

  #afterPassing(score: number, opponentScore: number): number {
    return 1 - (this.#starts[opponentScore * this.goal + score] ?? 0);
  }

  /** The chance after rolling at `pool` and playing on perfectly, where a 1 leaves `bust`. */
  #rolling(score: number, opponentScore: number, pool: number, bust: number): number {
    const needed = this.goal - score;
    const chances = this.#byPool.fill(1, needed, needed + HIGHEST_FACE);
    for (let at = needed - 1; ; at--) {
      let sum = bust;
      for (let face = 2; face <= HIGHEST_FACE; face++) sum += chances[at + face] ?? 1;
      if (at === pool) return sum / 6;
      chances[at] = Math.max(sum / 6, this.#afterPassing(score + at, opponentScore));
    }
  }
}

const solved = new Map<number, Odds>();

/** The odds for a goal, if they have been solved already. */
export const knownOdds = (goal: number): Odds | undefined => solved.get(goal);

const unfinished = new Map<number, Generator<number, Odds>>();

/** Yields its progress from 0 to 1, so a page can breathe. Callers for one goal share the work. */
export function* solving(goal: number): Generator<number, Odds> {
  for (;;) {
    const known = solved.get(goal);
    if (known) return known;
    const work = unfinished.get(goal) ?? solve(goal);
    unfinished.set(goal, work);
    const slice = work.next();
    if (slice.done) solved.set(goal, slice.value);
    else yield slice.value;
  }
}

/** Solves in order of falling score sum. */
function* solve(goal: number): Generator<number, Odds> {
  const odds = new Odds(goal);
  const work = (goal * goal * (goal + 1)) / 2;
  let done = 0;
  for (let sum = 2 * (goal - 1); sum >= 0; sum--) {
    for (let low = Math.max(0, sum - goal + 1); 2 * low <= sum; low++) {
      odds.solvePair(low, sum - low);
      done += 2 * low === sum ? goal - low : 2 * goal - sum;
      yield done / work;
    }
  }
  return odds;
}

function checkPoints(points: Record<string, number>): void {
  for (const [name, value] of Object.entries(points)) {
    if (!Number.isInteger(value) || value < 0) {
      throw new RangeError(`${name} must be a whole number from 0 up, not ${shown(value)}`);
    }
  }
}

/** Solves two-player Pig at once, and remembers the answer. Throws on a goal outside 1 to 200. */
export function solvePig(goal: number = GOAL.usual): PigSolution {
  checkGoal(goal);
  const solver = solving(goal);
  let slice = solver.next();
  while (!slice.done) slice = solver.next();
  const odds = slice.value;

  const worth = (score: number, opponentScore: number, pool: number) => {
    checkPoints({ score, opponentScore, pool });
    return odds.worth(score, opponentScore, pool);
  };
  return {
    winChance(score, opponentScore, pool) {
      const { roll, hold } = worth(score, opponentScore, pool);
      return Math.max(roll, hold);
    },
    shouldRoll(score, opponentScore, pool) {
      const { roll, hold } = worth(score, opponentScore, pool);
      return roll > hold;
    },
  };
}
