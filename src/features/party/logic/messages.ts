import * as v from 'valibot';
import { commitment, count, id, secret } from '../../../match/entries.js';
import { PAGE, PROTOCOL } from '../../../room/messages.js';
import { message } from '../../../room/requests.js';
import { list, MAX_MEMBERS } from '../../../room/roster.js';
import { name, tableNumber } from './plan.js';
import { FAULTS } from './results.js';
import { signedSchema } from './signed.js';
import { standingsSchema } from './standings.js';

/** Either side hangs up after this many seconds without a word. */
export const SILENCE = 10;

/** What a table's log does not say. `term` is that of its room's host. */
const reportSchema = v.strictObject({
  term: count,
  /** Whether it comes from a real bowl, and not from the room of the table's phones. */
  bowl: v.boolean(),
  lobby: v.boolean(),
  paused: v.boolean(),
  seats: list(v.strictObject({ name, member: v.optional(id), here: v.boolean() }), MAX_MEMBERS),
  /** Those who are here and have no seat. */
  standing: list(v.strictObject({ name, member: id }), MAX_MEMBERS),
});
export type Report = v.InferOutput<typeof reportSchema>;

export const callerMessage = v.variant('type', [
  // With no table, the caller only watches.
  message('hello', {
    protocol: v.literal(PROTOCOL),
    table: v.optional(tableNumber),
    plan: v.optional(signedSchema),
  }),
  message('report', { report: reportSchema }),
  // A page of the log, which has `length` entries in all. A `header` begins it afresh.
  message('log', {
    header: v.optional(v.unknown()),
    from: count,
    entries: list(v.unknown(), PAGE),
    length: count,
  }),
  // From a page that has the secret: it asks who holds the address, and may `take` the party over.
  message('organiser', { proof: secret, page: secret, take: v.boolean() }),
]);
export type CallerMessage = v.InferOutput<typeof callerMessage>;

export const organiserMessage = v.variant('type', [
  // Says how much of the table's log need not be sent.
  message('welcome', { known: v.optional(v.strictObject({ length: count, seal: commitment })) }),
  message('plan', { plan: signedSchema }),
  message('standings', { standings: standingsSchema }),
  message('start', {}),
  message('refused', { fault: v.picklist(FAULTS) }),
  // For another organiser's page: a table's result, and the last word.
  message('result', { result: signedSchema }),
  message('holder', { stays: v.boolean() }),
]);
export type OrganiserMessage = v.InferOutput<typeof organiserMessage>;
