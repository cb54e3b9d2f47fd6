import * as v from 'valibot';
import { commitment, count, id, secret } from '../../../match/entries.js';
import { PROTOCOL } from '../../../room/messages.js';
import { message } from '../../../room/requests.js';
import { list, MAX_MEMBERS } from '../../../room/roster.js';
import { FAULTS, logSchema } from './games.js';
import { newsSchema } from './news.js';
import { orderSchema } from './orders.js';
import { name, tableNumber } from './setup.js';

/** What a table's log does not say. `term` is that of its room's host. */
const reportSchema = v.strictObject({
  term: count,
  /** The game whose log follows. */
  match: v.optional(id),
  /** Set by a real bowl. It `asks` to go on with the game that another phone has kept. */
  bowl: v.optional(v.strictObject({ keeper: id, round: v.optional(count), asks: v.boolean() })),
  lobby: v.boolean(),
  paused: v.boolean(),
  seats: list(v.strictObject({ name, member: v.optional(id), here: v.boolean() }), MAX_MEMBERS),
  /** Those who are here and have no seat. */
  standing: list(v.strictObject({ name, member: id }), MAX_MEMBERS),
});
export type Report = v.InferOutput<typeof reportSchema>;

/** What a table is to do now. It holds only while the call lasts, so no old one is ever obeyed. */
const instructionSchema = v.variant('type', [
  message('none', {}),
  message('start', {}),
  // `counts` is false while the game waits for the organiser's answer.
  message('play', { match: id, orders: v.array(orderSchema), counts: v.boolean() }),
  // Gives up that game, or with none a request to go on with another phone's.
  message('leave', { match: v.optional(id) }),
  message('resume', { log: logSchema }),
]);
export type Instruction = v.InferOutput<typeof instructionSchema>;

export const callerMessage = v.variant('type', [
  // With no table, the caller only watches. It gives back what it holds for a new device.
  message('hello', {
    protocol: v.literal(PROTOCOL),
    table: v.optional(tableNumber),
    backups: list(v.string(), 2),
  }),
  message('backup', { backup: v.string() }),
  message('report', { report: reportSchema }),
  // More of the log. A `header` begins it afresh.
  message('log', { header: v.optional(v.unknown()), from: count, entries: v.array(v.unknown()) }),
  // From a page that has the secret: it asks who holds the address, and may `take` the party over.
  message('organiser', { proof: secret, page: secret, take: v.boolean(), backup: v.string() }),
]);
export type CallerMessage = v.InferOutput<typeof callerMessage>;

export const organiserMessage = v.variant('type', [
  // Says how much of the table's log, and which guest list, need not be sent.
  message('welcome', {
    known: v.optional(v.strictObject({ length: count, seal: commitment })),
    guestsRevision: count,
  }),
  message('news', { news: newsSchema }),
  message('instruction', { instruction: instructionSchema }),
  message('refused', { fault: v.picklist(FAULTS) }),
  // The caller has had the news, and must make way for others.
  message('busy', {}),
  // As a room's: the same in every version of the protocol.
  message('rejected', { failure: v.literal('version') }),
  // For another organiser's page: whether the party stays here, and else all that this page has.
  message('holder', { stays: v.boolean(), backup: v.optional(v.string()) }),
]);
export type OrganiserMessage = v.InferOutput<typeof organiserMessage>;
