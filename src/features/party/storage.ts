import * as v from 'valibot';
import { count, id } from '../../match/entries.js';
import { Cell } from '../../storage/cell.js';
import { identitySchema } from '../../storage/formats.js';
import { copySchema } from './logic/backup.js';
import { gameSchema } from './logic/games.js';
import { newsSchema } from './logic/news.js';
import { resultSchema } from './logic/result.js';
import { name, tableNumber } from './logic/setup.js';
import { firstPlanSchema, fromVersion1 } from './logic/version-1.js';

/** Its `games` are only those that have no cell of their own yet. */
const organisedSchema = v.object({
  secret: v.string(),
  usedAt: count,
  /** Set where the party came by the organiser's link, so that another device may know more. */
  linked: v.optional(v.boolean()),
  ...copySchema.entries,
});
export type Organised = v.InferOutput<typeof organisedSchema>;

function toVersion2(value: unknown): unknown {
  const first = v.looseObject({ plan: firstPlanSchema, results: v.array(resultSchema) });
  const { plan, results, ...rest } = v.parse(first, value);
  return { ...rest, ...fromVersion1(plan, results) };
}

export const organisedCell = (code: string): Cell<Organised> =>
  new Cell(`organiser:${code}`, organisedSchema, 'localStorage', [toVersion2]);

/** The parties that this device has organised, last used first. */
export const organisedParties = (): Organised[] =>
  Cell.under('organiser:', organisedSchema, [toVersion2])
    .flatMap((cell) => cell.read() ?? [])
    .sort((a, b) => b.usedAt - a.usedAt);

/** A game has a cell of its own, so that a throw at one table writes nothing of the others. */
export const gameCell = (code: string, match: string) =>
  new Cell(`party:${code}:game:${match}`, gameSchema);

export const gameCells = (code: string) => Cell.under(`party:${code}:game:`, gameSchema);

/** Deletes all that this device has stored under a party's code. */
export function deleteParty(code: string): void {
  organisedCell(code).clear();
  for (const cell of Cell.under(`party:${code}:`, v.unknown())) cell.clear();
}

/** What a guest last heard of one table, or with none of the party as a whole. */
export const newsCell = (code: string, table?: number) =>
  new Cell(`party:${code}:news:${table ?? 'all'}`, newsSchema);

/** What version 1 kept in its place: the whole plan, and the organiser's MAC. */
export const firstPlanCell = (code: string) =>
  new Cell(`party:${code}:plan`, v.object({ json: v.string(), mac: v.string() }));

const seatSchema = v.object({
  /** The table whose link the guest opened, and the one at which they sit now. */
  card: tableNumber,
  table: tableNumber,
  /** Set once they have changed tables: their name, and who they were at each earlier one. */
  name: v.optional(name),
  earlier: v.array(identitySchema),
});
export type GuestSeat = v.InferOutput<typeof seatSchema>;

/** Where a guest sits, by an element's `playerName`. */
export const seatCell = (code: string, playerName = '') =>
  new Cell(`party:${code}:seat:${playerName}`, seatSchema);

const placeSchema = v.object({
  /** Where version 1 noted that the organiser had sent this guest. */
  moved: v.optional(v.object({ table: tableNumber, name })),
  keeper: v.optional(identitySchema),
  bowl: v.optional(id),
  round: v.optional(count),
  names: v.optional(v.array(name)),
});

/** The real bowl that this phone keeps at a table. */
export const placeCell = (code: string, table: number, playerName = '') =>
  new Cell(`party:${code}:${table}:${playerName}`, placeSchema);
