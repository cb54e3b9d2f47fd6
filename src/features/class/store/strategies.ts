import * as v from 'valibot';
import { line } from '../../../common/text.js';
import { count, hex } from '../../../match/entries.js';
import { Cell } from '../../../storage/cell.js';
import { classId, FIRST_CLASS } from './classes.js';

export const MAX_SOURCE = 10_000;
/** A strategy's name may be two pupils' full names. */
export const MAX_STRATEGY_NAME = 60;
export const LIMITS = { hold: 100, rolls: 25 } as const;

const slider = <Kind extends keyof typeof LIMITS>(kind: Kind) =>
  v.object({
    kind: v.literal(kind),
    limit: v.pipe(count, v.minValue(1), v.maxValue<number, number>(LIMITS[kind])),
  });

export const definitionSchema = v.variant('kind', [
  slider('hold'),
  slider('rolls'),
  v.object({ kind: v.literal('code'), source: v.pipe(v.string(), v.maxLength(MAX_SOURCE)) }),
]);
export type OwnDefinition = v.InferOutput<typeof definitionSchema>;

const strategySchema = v.object({
  id: hex(12),
  classId,
  /** Empty where it goes by what it does. */
  name: line(MAX_STRATEGY_NAME),
  addedAt: count,
  definition: definitionSchema,
});
export type SavedStrategy = v.InferOutput<typeof strategySchema>;
export type Draft = Pick<SavedStrategy, 'name' | 'definition'>;

/** Version 1 had no classes. */
const UPGRADES = [(older: unknown) => Object.assign({ classId: FIRST_CLASS }, older)];

/** A cell each, so that two tabs, or one damaged value, leave the others alone. */
export const strategyCell = (id: string) =>
  new Cell(`lab:strategy:${id}`, strategySchema, 'localStorage', UPGRADES);

/** Those of every class, oldest first. */
export const savedStrategies = (): SavedStrategy[] =>
  Cell.under('lab:strategy:', strategySchema, UPGRADES)
    .flatMap((cell) => cell.read() ?? [])
    .sort((a, b) => a.addedAt - b.addedAt);

export const strategiesOf = (id: string) =>
  savedStrategies().filter(({ classId }) => classId === id);

/** A slider's strategy as code that plays the same. */
export function sourceOf(definition: OwnDefinition): string {
  if (definition.kind === 'code') return definition.source;
  const [field, test] =
    definition.kind === 'hold' ? ['pool', 'pool'] : ['rollNumber, pool', 'rollNumber'];
  return `function strategy({ ${field}, score, goal }) {
  if (score + pool >= goal) return false;
  return ${test} < ${definition.limit};
}
`;
}

/** A strategy as it is handed in and exported, and as the lab reads it back. */
export const toText = ({ name, definition }: Draft): string =>
  `// Dicebowl strategy: ${name}\n${sourceOf(definition).trim()}\n`;
