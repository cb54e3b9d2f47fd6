import type { PigStrategy } from './strategies.js';

/** A pool less likely than this is taken never to be reached, so that every turn has an end. */
const NEGLIGIBLE = 1e-16;

/** How a strategy plays a turn from one pair of scores. */
export interface Turn {
  /** The chance of banking each number of points but 0. */
  readonly banks: readonly { points: number; chance: number }[];
  /** `rolls[rollNumber][pool]`, or `rolls[0][pool]` where rolls are not counted. */
  readonly rolls: readonly (readonly boolean[])[];
}

/**
 * Every turn of a strategy whose choice depends on nothing but the scores, the pool and, with
 * `countsRolls`, the number of rolls. Each is worked out when it is first wanted.
 */
export class Turns {
  readonly #byScores: (Turn | undefined)[];
  /** Most pairs of scores are played alike, and share one `Turn`. */
  readonly #byAnswers = new Map<string, Turn>();

  constructor(
    private readonly strategy: PigStrategy,
    readonly goal: number,
    private readonly countsRolls = false,
  ) {
    this.#byScores = Array<undefined>(goal * goal).fill(undefined);
  }

  at(score: number, opponentScore: number): Turn {
    return (this.#byScores[score * this.goal + opponentScore] ??= this.#walk(score, opponentScore));
  }

  /** The same strategy, answered from the turns. */
  readonly lookUp: PigStrategy = ({ score, opponentScore, rollNumber, pool }) =>
    this.at(score, opponentScore).rolls[this.countsRolls ? rollNumber : 0]?.[pool] ?? false;

  #walk(score: number, opponentScore: number): Turn {
    const { goal, strategy, countsRolls } = this;
    const banked = new Map<number, number>();
    const rolls: boolean[][] = [];
    let answers = '';
    // The chance of reaching each pool with so many rolls.
    for (let reached = [1], rollNumber = 0; reached.length > 0; rollNumber++) {
      const next: number[] = countsRolls ? [] : reached;
      const row: boolean[] = [];
      for (let pool = 0; pool < reached.length; pool++) {
        const chance = reached[pool] ?? 0;
        if (chance < NEGLIGIBLE) continue;
        row[pool] = strategy({ turnNumber: 0, rollNumber, pool, score, opponentScore, goal });
        answers += row[pool] ? 'r' : 'h';
        if (row[pool]) {
          for (let to = pool + 2; to <= pool + 6; to++) next[to] = (next[to] ?? 0) + chance / 6;
        } else if (pool > 0) banked.set(pool, (banked.get(pool) ?? 0) + chance);
      }
      rolls.push(row);
      reached = countsRolls ? next : [];
    }
    const turn = this.#byAnswers.get(answers) ?? {
      banks: Array.from(banked, ([points, chance]) => ({ points, chance })),
      rolls,
    };
    this.#byAnswers.set(answers, turn);
    return turn;
  }
}
