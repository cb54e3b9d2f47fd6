import { checkAnswer, checkGoal, checkStrategies, Deadlock } from './checks.js';
import { GOAL } from './settings.js';
import type { PigSituation, PigStrategy } from './strategies.js';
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

const refusal = (what: string) =>
  new TypeError(`pigWinChance cannot evaluate a strategy that ${what}: use simulatePig`);

/** Pools stay far below this, as even a strategy that always rolls is followed only so far. */
const POOLS = 4096;

/**
 * A strategy that throws unless its answers follow from the scores and the pool alone. It sees every
 * field that is read. What it cannot see is chance or memory, so each question is asked again later.
 */
function checked(strategy: PigStrategy, goal: number) {
  /** Each question, packed into a number, and its answer. */
  const [questions, answers]: [number[], boolean[]] = [[], []];
  let forbidden: string | undefined;
  const watcher: ProxyHandler<PigSituation> = {
    get(situation, field) {
      if (field === 'pool' || field === 'score' || field === 'opponentScore' || field === 'goal')
        return situation[field];
      if (typeof field === 'string') forbidden ??= field;
      return Reflect.get(situation, field) as unknown;
    },
  };

  function ask(question: number): boolean {
    const scores = Math.floor(question / POOLS);
    const [pool, score, opponentScore] = [
      question % POOLS,
      Math.floor(scores / goal),
      scores % goal,
    ];
    const situation = { turnNumber: 0, rollNumber: 0, pool, score, opponentScore, goal };
    const answer = strategy(new Proxy(situation, watcher));
    if (forbidden) throw refusal(`reads ${forbidden}`);
    return checkAnswer(answer);
  }

  function askAgain(at: number): void {
    if (ask(questions[at] ?? 0) !== answers[at]) throw refusal('answers one question in two ways');
  }

  const turns = new Turns(({ pool, score, opponentScore }) => {
    const question = (score * goal + opponentScore) * POOLS + pool;
    const answer = ask(question);
    questions.push(question);
    // Going back half-way at every step finds most such strategies within a few questions.
    askAgain(answers.push(answer) >> 1);
    return answer;
  }, goal);
  return { turns, askAllAgain: () => questions.forEach((_, at) => askAgain(at)) };
}

/**
 * The exact chance that `a`, starting, beats `b` in one round. Both may read only `pool`, `score`,
 * `opponentScore` and `goal`, and must answer a question the same way each time.
 */
export function pigWinChance(a: PigStrategy, b: PigStrategy, goal: number = GOAL.usual): number {
  checkStrategies({ a, b });
  checkGoal(goal);
  const [ours, theirs] = [checked(a, goal), checked(b, goal)];
  const [chance] = exactChances(ours.turns, theirs.turns);
  ours.askAllAgain();
  theirs.askAllAgain();
  return chance;
}
