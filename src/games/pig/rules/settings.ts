import * as v from 'valibot';
import type { GameOutline } from '../../../match/game.js';

export const PIG_LEVELS = ['easy', 'normal', 'hard', 'optimal'] as const;
export type PigLevel = (typeof PIG_LEVELS)[number];

/** The level after the highest of these opponents', if all are computers and there is one. */
export function levelAbove(opponents: readonly { level?: string }[]): PigLevel | undefined {
  const ranks = opponents.map(({ level }) => PIG_LEVELS.findIndex((known) => known === level));
  return ranks.includes(-1) ? undefined : PIG_LEVELS[Math.max(...ranks) + 1];
}

export const GOAL = { min: 10, max: 200, usual: 100 } as const;
export const ROUNDS = { min: 1, max: 12 } as const;

function within(name: string, { min, max }: { min: number; max: number }) {
  const message = `${name} must be a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

export const goalSchema = within('goal', GOAL);
const roundsSchema = within('rounds', ROUNDS);

export const rulesSchema = v.strictObject({ goal: goalSchema, rounds: roundsSchema });
export type PigRules = v.InferOutput<typeof rulesSchema>;

export const settingsSchema = v.strictObject({
  goal: v.optional(goalSchema),
  rounds: v.optional(roundsSchema),
});
export type PigSettings = v.InferOutput<typeof settingsSchema>;

export const MOVES = ['hold'] as const;
export const CALLS = ['skip', 'next-round', 'deciding-round'] as const;

export const outline: GameOutline<PigSettings, PigRules> = {
  id: 'pig',
  dice: 1,
  seats: { min: 2, max: 8, local: 2 },
  levels: PIG_LEVELS,
  defaultLevel: 'normal',
  moves: MOVES,
  calls: CALLS,
  settings: settingsSchema,
  rules: rulesSchema,
  settle: ({ goal, rounds }, { seats }) => ({ goal: goal ?? GOAL.usual, rounds: rounds ?? seats }),
};
