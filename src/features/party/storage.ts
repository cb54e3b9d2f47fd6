import * as v from 'valibot';
import { count, id } from '../../match/entries.js';
import { name, planSchema, tableNumber } from './logic/plan.js';
import { resultSchema } from './logic/result.js';
import { signedSchema } from './logic/signed.js';
import { Cell } from '../../storage/cell.js';

const organisedSchema = v.object({
  secret: v.string(),
  usedAt: count,
  plan: planSchema,
  results: v.array(resultSchema),
});
export type Organised = v.InferOutput<typeof organisedSchema>;

export const organisedCell = (code: string): Cell<Organised> =>
  new Cell(`organiser:${code}`, organisedSchema);

/** The parties that this device has organised, last used first. */
export const organisedParties = (): Organised[] =>
  Cell.under('organiser:', organisedSchema)
    .flatMap((cell) => cell.read() ?? [])
    .sort((a, b) => b.usedAt - a.usedAt);

/** The organiser's plan, as a guest last heard it. */
export const planCell = (code: string) => new Cell(`party:${code}:plan`, signedSchema);

const placeSchema = v.object({
  /** Where the organiser has sent this guest, and under which name. */
  moved: v.optional(v.object({ table: tableNumber, name })),
  /** The match of the real bowl whose score this device keeps. */
  bowl: v.optional(id),
});

export type GuestPlace = v.InferOutput<typeof placeSchema>;

/** What became of the guest who opened a table's link, by an element's `playerName`. */
export const placeCell = (code: string, table: number, playerName = '') =>
  new Cell(`party:${code}:${table}:${playerName}`, placeSchema);
