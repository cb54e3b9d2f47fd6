import * as v from 'valibot';
import { line, MAX_NAME, MAX_TITLE } from '../common/text.js';
import { count, word } from '../match/entries.js';

/** What the host calls the evening, and when it is to begin. */
export const eveningSchema = v.strictObject({
  title: v.optional(line(MAX_TITLE)),
  at: v.optional(v.pipe(count, v.maxValue(8.64e15))),
});
export type Evening = v.InferOutput<typeof eveningSchema>;

export const occasionSchema = v.object({
  ...eveningSchema.entries,
  host: line(MAX_NAME),
  game: word,
});

/**
 * Who invites, to what and when. It travels in the link, since the host may not have the room open
 * yet, and tells a stranger nothing.
 */
export type Occasion = v.InferOutput<typeof occasionSchema>;
