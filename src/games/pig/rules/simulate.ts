import { checkAnswer, checkGoal, checkStrategies, Deadlock, shown } from './checks.js';
import { GOAL } from './settings.js';
import { seededDie, type Seed } from './seeded.js';
import type { PigStrategy } from './strategies.js';

export interface PigSimulationOptions {
  games: number;
  goal?: number;
  seed?: Seed;
}

export interface PigSimulation {
  wins: [number, number];
  /** For each side, how many turns banked each number of points. More than the goal counts as the goal. */
  turnScores: [number[], number[]];
}

/** One turn in 10,000 reaches 200 points, so even a strategy that waits for that scores in time. */
const PATIENCE = 1_000_000;

/** Plays single rounds. `a` starts the first, and the start alternates. */
export function simulatePig(
  a: PigStrategy,
  b: PigStrategy,
  options: PigSimulationOptions,
): PigSimulation {
  const { games, goal = GOAL.usual, seed = 0 } = { ...options };
  checkStrategies({ a, b });
  checkGoal(goal);
  if (!Number.isSafeInteger(games) || games < 0) {
    throw new RangeError(`games must be a whole number from 0 up, not ${shown(games)}`);
  }
  if (typeof seed !== 'string' && typeof seed !== 'number') {
    throw new TypeError(`seed must be a number or a string, not ${shown(seed)}`);
  }
  return playGames(a, b, { games, goal, seed }, PATIENCE);
}

/** The same with no checks. It gives up after `patience` turns running in which nobody scores. */
export function playGames(
  a: PigStrategy,
  b: PigStrategy,
  { games, goal, seed }: Required<PigSimulationOptions>,
  patience: number,
): PigSimulation {
  const die = seededDie(seed);
  const side = () => ({
    score: 0,
    wins: 0,
    turnScores: Array<number>(goal + 1).fill(0),
  });
  const [first, second] = [side(), side()];

  function turn(isFirst: boolean, turnNumber: number, score: number, opponentScore: number) {
    for (let pool = 0, rollNumber = 0; ; rollNumber++) {
      // A call of its own for each side lets the compiler inline it, and build no object.
      const answer = isFirst
        ? a({ turnNumber, rollNumber, pool, score, opponentScore, goal })
        : b({ turnNumber, rollNumber, pool, score, opponentScore, goal });
      if (!checkAnswer(answer)) return pool;
      const face = die();
      if (face === 1) return 0;
      pool += face;
    }
  }

  for (let game = 0; game < games; game++) {
    first.score = second.score = 0;
    let player = game % 2 === 0 ? first : second;
    for (let turnNumber = 0, scoredAt = 0; ; turnNumber++) {
      const opponent = player === first ? second : first;
      const points = turn(player === first, turnNumber, player.score, opponent.score);
      const counted = Math.min(points, goal);
      player.turnScores[counted] = (player.turnScores[counted] ?? 0) + 1;
      if ((player.score += points) >= goal) break;
      if (points > 0) scoredAt = turnNumber;
      else if (turnNumber - scoredAt > patience) throw new Deadlock(first.score, second.score);
      player = opponent;
    }
    player.wins++;
  }
  return { wins: [first.wins, second.wins], turnScores: [first.turnScores, second.turnScores] };
}
