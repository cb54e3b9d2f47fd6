import * as v from 'valibot';
import { count, headerSchema, hex, seatSchema } from '../match/entries.js';
import { Cell } from './cell.js';

export const DATABASE = 'dicebowl';

export const identitySchema = v.union([
  v.object({ key: hex(64), seed: hex(64) }),
  v.object({ secret: hex(32), seed: hex(64) }),
]);

/** A match's row in the database: all that a list shows, and all but the entries to resume it. */
export const summarySchema = v.object({
  /** In version 1 no identity had a key. */
  version: v.picklist([1, 2]),
  key: v.string(),
  /** Where it is played: a game's `save-key`, a route of the site, or a room. */
  slot: v.string(),
  header: headerSchema,
  identity: identitySchema,
  length: count,
  savedAt: count,
  seats: v.array(seatSchema),
  rolls: count,
  /** The rolls since the scoreboard was last cleared, in a game where it can be. */
  listed: v.optional(count),
  scores: v.array(v.number()),
  winners: v.nullable(v.array(count)),
  /** Set while its deletion can be undone. Playing on in another tab clears it. */
  deletedAt: v.optional(count),
});
export type Summary = v.InferOutput<typeof summarySchema>;

/** The end of a log, from index `from`, on its way to the database. */
export const batchSchema = v.object({
  summary: summarySchema,
  /** The key to take if the log under `summary.key` has gone another way. */
  fork: v.string(),
  from: count,
  entries: v.array(v.unknown()),
});
export type Batch = v.InferOutput<typeof batchSchema>;

/** Where a match is kept: under the first of these keys that exists. */
export const keysSchema = v.array(v.string());

/** Holds what one writer has not yet committed. Being in `localStorage`, it is written at once. */
export const journal = (writer: string): Cell<Batch> => new Cell(`journal:${writer}`, batchSchema);

export const journals = (): Cell<Batch>[] => Cell.under('journal:', batchSchema);
