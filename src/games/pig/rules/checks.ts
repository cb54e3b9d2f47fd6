import { GOAL } from './settings.js';

/** Neither of two strategies will ever score again. */
export class Deadlock extends RangeError {
  constructor(score: number, opponentScore: number) {
    super(`These strategies can never finish: from ${score}–${opponentScore} neither ever scores`);
  }
}

export const shown = (value: unknown): string =>
  typeof value === 'string' ? `"${value}"` : String(value);

export function checkGoal(goal: number): void {
  if (!Number.isInteger(goal) || goal < 1 || goal > GOAL.max) {
    throw new RangeError(`goal must be a whole number from 1 to ${GOAL.max}, not ${shown(goal)}`);
  }
}

export function checkStrategies(strategies: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(strategies)) {
    if (typeof value !== 'function') {
      throw new TypeError(`${name} must be a strategy function, not ${shown(value)}`);
    }
  }
}

export function checkAnswer(answer: unknown): boolean {
  if (typeof answer === 'boolean') return answer;
  throw new TypeError(`A strategy must answer true or false, not ${shown(answer)}`);
}
