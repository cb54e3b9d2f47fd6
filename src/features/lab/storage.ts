import * as v from 'valibot';
import { Cell } from '../../storage/cell.js';

export const MAX_SEED = 40;
export const GAME_COUNTS = [100, 1000, 10_000, 100_000] as const;

const settingsSchema = v.object({
  games: v.picklist(GAME_COUNTS),
  seed: v.pipe(v.string(), v.maxLength(MAX_SEED)),
  /** The ids of the strategies, and the levels, that sit the round robin out. */
  leftOut: v.array(v.string()),
});
export type LabSettings = v.InferOutput<typeof settingsSchema>;

export const labSettings = new Cell('lab:settings', settingsSchema);
