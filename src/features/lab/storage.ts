import * as v from 'valibot';
import { line } from '../../common/text.js';
import { count, hex } from '../../match/entries.js';
import { Cell } from '../../storage/cell.js';

export const MAX_SOURCE = 10_000;
/** A strategy's name, which may be two pupils' full names. */
export const MAX_TITLE = 60;
export const MAX_SEED = 40;
export const LIMITS = { hold: 100, rolls: 25 } as const;
export const GAME_COUNTS = [100, 1000, 10_000, 100_000] as const;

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
  /** Empty where it goes by what it does. */
  name: line(MAX_TITLE),
  addedAt: count,
  definition: definitionSchema,
});
export type SavedStrategy = v.InferOutput<typeof strategySchema>;

const settingsSchema = v.object({
  games: v.picklist(GAME_COUNTS),
  seed: v.pipe(v.string(), v.maxLength(MAX_SEED)),
  /** The ids of the strategies, and the levels, that sit the round robin out. */
  leftOut: v.array(v.string()),
});
export type LabSettings = v.InferOutput<typeof settingsSchema>;

/** A cell each, so that two tabs, or one damaged value, leave the others alone. */
export const strategyCell = (id: string) => new Cell(`lab:strategy:${id}`, strategySchema);
export const strategyCells = () => Cell.under('lab:strategy:', strategySchema);
export const labSettings = new Cell('lab:settings', settingsSchema);
