import { checkAnswer, checkGoal, checkStrategies, Deadlock } from './checks.js';
import { GOAL } from './settings.js';
import type { PigStrategy } from './strategies.js';
import { Turns } from './turns.js';

/** The chance that `a` beats `b` where it starts, and where `b` does. */
export function exactChances(a: Turns, b: Turns): [starting: number, second: number] {
  const { goal } = a;
  /** The chance that `a` wins from a pair of scores, on its own turn and on its opponent's. */
  const ours = new Float64Array(goal * goal).fill(NaN);
  const theirs = new Float64Array(goal * goal);

  function solve(score: number, opponentScore: number): number {
    const at = score * goal + opponentScore;
    if (!Number.isNaN(ours[at])) return at;
    // For each side's turn: the chance that it scores, and that it scores and `a` goes on to win.
    let [weScore, weScoreAndWin, theyScore, theyScoreAndWeWin] = [0, 0, 0, 0];
    for (const { points, chance } of a.at(score, opponentScore).banks) {
      const after = score + points >= goal ? 1 : theirs[solve(score + points, opponentScore)];
      weScore += chance;
      weScoreAndWin += chance * (after ?? 0);
    }
    for (const { points, chance } of b.at(opponentScore, score).banks) {
      const after = opponentScore + points >= goal ? 0 : ours[solve(score, opponentScore + points)];
      theyScore += chance;
      theyScoreAndWeWin += chance * (after ?? 0);
    }
    // A turn that scores nothing hands the same scores over, so the two chances solve each other.
    const someoneScores = weScore + theyScore - weScore * theyScore;
    if (someoneScores === 0) throw new Deadlock(score, opponentScore);
    ours[at] = (weScoreAndWin + (1 - weScore) * theyScoreAndWeWin) / someoneScores;
    theirs[at] = (theyScoreAndWeWin + (1 - theyScore) * weScoreAndWin) / someoneScores;
    return at;
  }

  solve(0, 0);
  return [ours[0] ?? 0, theirs[0] ?? 0];
}

/** Refuses a strategy whose answer is seen to change with the number of turns or rolls. */
const uncounting =
  (strategy: PigStrategy): PigStrategy =>
  (situation) => {
    let looked = false;
    const look = () => ((looked = true), 0);
    const answer = checkAnswer(
      strategy({
        ...situation,
        get turnNumber() {
          return look();
        },
        get rollNumber() {
          return look();
        },
      }),
    );
    const differs = (count: number) =>
      strategy({ ...situation, turnNumber: count, rollNumber: count }) !== answer;
    if (looked && [1, 1000].some(differs)) {
      throw new TypeError(
        'pigWinChance cannot evaluate a strategy that reads turnNumber or rollNumber: use simulatePig',
      );
    }
    return answer;
  };

/**
 * The exact chance that `a`, starting, beats `b` in one round. Both may read only `pool`, `score`,
 * `opponentScore` and `goal`.
 */
export function pigWinChance(a: PigStrategy, b: PigStrategy, goal: number = GOAL.usual): number {
  checkStrategies({ a, b });
  checkGoal(goal);
  return exactChances(new Turns(uncounting(a), goal), new Turns(uncounting(b), goal))[0];
}
