import * as v from 'valibot';
import { bytes, called, commitment, count, id, thrown, word } from './entries.js';

/** What a device asks of the authority. `at` is the `plays` of the step that it answers. */
export const intentSchema = v.variant('type', [
  v.strictObject({
    type: v.literal('roll'),
    match: id,
    at: count,
    commit: commitment,
    bytes,
    again: v.optional(v.literal(true)),
    // Names the seat on turn, where the roll is asked for in its player's place.
    seat: v.optional(count),
  }),
  // Where several are deciding, a move names its seat.
  v.strictObject({
    type: v.literal('move'),
    match: id,
    at: count,
    move: word,
    bytes,
    seat: v.optional(count),
  }),
  v.strictObject({ type: v.literal('entered'), match: id, at: count, ...thrown }),
  v.strictObject({ type: v.literal('undo'), match: id, at: count }),
  v.strictObject({
    type: v.literal('call'),
    match: id,
    at: v.optional(count),
    ...called,
  }),
]);
export type Intent = v.InferOutput<typeof intentSchema>;

export const REFUSALS = [
  'not-your-turn',
  'not-host',
  'not-playing',
  'too-few-players',
  'stale',
  'match-full',
  'table-full',
  'bad-name',
  'blank-name',
  'bad-setting',
  'bad-dice',
  'chat-too-long',
  'chat-too-fast',
] as const;
export type Refusal = (typeof REFUSALS)[number];

/** An action that was turned down. The elements put `code` into the reader's language. */
export class Refused extends Error {
  constructor(
    readonly code: Refusal,
    message: string = code,
  ) {
    super(message);
  }
}

/** The code of a refusal. Any other error is a bug, and is thrown on. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof Refused) return error.code;
  throw error;
}
