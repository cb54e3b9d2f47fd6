import * as v from 'valibot';
import type { GameOutline } from '../../../match/game.js';

export const VARIANTS = ['greedy', 'skunk'] as const;
export type Variant = (typeof VARIANTS)[number];

export const ROUNDS = { min: 1, max: 10, usual: 5 } as const;
export const FACES = { min: 1, max: 6 } as const;

const within = ({ min, max }: { min: number; max: number }) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const fields = v.strictObject({
  rules: v.picklist(VARIANTS),
  rounds: within(ROUNDS),
  bust: within(FACES),
});
export type GreedyRules = v.InferOutput<typeof fields>;

export const settingsSchema = v.partial(fields);
export type GreedySettings = v.InferOutput<typeof settingsSchema>;

/** SKUNK has a round for each of its letters, and always busts on a 1. */
export const settle = ({
  rules = 'greedy',
  rounds = ROUNDS.usual,
  bust = 1,
}: GreedySettings): GreedyRules =>
  rules === 'skunk' ? { rules, rounds: ROUNDS.usual, bust: 1 } : { rules, rounds, bust };

export const rulesSchema = v.pipe(
  fields,
  v.check((rules) => rules.rounds === settle(rules).rounds && rules.bust === settle(rules).bust),
);

export const outline: GameOutline<GreedySettings, GreedyRules> = {
  id: 'greedy-pig',
  dice: 1,
  seats: { min: 0, max: 40, local: 0 },
  levels: [],
  defaultLevel: '',
  moves: ['hold'],
  calls: ['skip', 'next-round'],
  led: { whenAway: 'hold' },
  settings: settingsSchema,
  rules: rulesSchema,
  settle,
};
