import * as v from 'valibot';
import { line, MAX_NAME, MAX_TITLE } from '../common/text.js';

export const MAX_ENTRIES = 50_000;

export const hex = (length: number) => v.pipe(v.string(), v.length(length), v.regex(/^[0-9a-f]*$/));
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const word = v.pipe(v.string(), v.regex(/^[a-z][a-z-]{0,23}$/));
export const id = hex(20);
export const commitment = hex(64);
export const secret = hex(32);
/** A guest's share of a roll, or its mark on a move. Empty where no guest had a part. */
export const bytes = v.union([hex(32), v.literal('')]);

/**
 * A person's seat has a `member`, whose device plays it; a computer's has a `level`. A seat with
 * both is a person's that a computer plays while they are away. An empty name is given one on
 * screen, in the reader's language. A seat is `passed` over while its person is away, and once it has
 * `left` nobody plays it again.
 */
export const seatSchema = v.pipe(
  v.strictObject({
    name: line(MAX_NAME),
    member: v.optional(id),
    level: v.optional(word),
    passed: v.optional(v.literal(true)),
    left: v.optional(v.literal(true)),
  }),
  v.check((seat) => Boolean(seat.member ?? seat.level), 'A seat needs a member or a level'),
);
export type Seat = v.InferOutput<typeof seatSchema>;

/** All that is fixed before the first entry. `shared` is true in a room. */
export const headerSchema = v.strictObject({
  id,
  game: word,
  rules: v.unknown(),
  seats: v.array(seatSchema),
  shared: v.boolean(),
  startedAt: v.pipe(count, v.maxValue(8.64e15)),
  /** Absent from a match begun in version 1. The dice depend on it, so a seal cannot be stripped. */
  version: v.optional(v.literal(2)),
  /** What its host called the evening or the class. */
  title: v.optional(line(MAX_TITLE)),
});
export type Header = v.InferOutput<typeof headerSchema>;

/** A throw of real dice. One that came to nothing may have no faces, and `out` a die left the bowl. */
export const thrown = {
  dice: v.pipe(v.array(v.picklist([1, 2, 3, 4, 5, 6])), v.maxLength(32)),
  out: v.optional(v.literal(true)),
};

/** A call of the host's. Where a room's manager asked for it, `order` is their number for it. */
export const called = { call: word, value: v.optional(count), order: v.optional(count) };

/** Null where the roll is the whole table's. */
const roller = v.nullable(count);
/** Set where someone else asked for a seat's roll. */
const proxy = v.optional(v.literal(true));

export const entrySchema = v.variant('type', [
  // A host opens with the commitment for its first roll.
  v.strictObject({ type: v.literal('host'), member: id, commit: commitment }),
  // The host's device is bound to roll for a seat, and `witness` is asked for the bytes.
  v.strictObject({ type: v.literal('rolling'), seat: roller, witness: v.nullable(id), proxy }),
  v.strictObject({
    type: v.literal('roll'),
    seat: roller,
    dice: v.pipe(v.array(count), v.maxLength(32)),
    secret,
    bytes,
    next: commitment,
    // The guest had asked an earlier host for this roll.
    again: v.optional(v.literal(true)),
    proxy,
  }),
  v.strictObject({ type: v.literal('entered'), seat: count, ...thrown }),
  // With real dice, takes back the latest throw that still stands.
  v.strictObject({ type: v.literal('undo') }),
  v.strictObject({ type: v.literal('move'), seat: count, move: word, bytes }),
  v.strictObject({ type: v.literal('call'), ...called }),
  // A minute of a timed match has gone by, on the host's clock.
  v.strictObject({ type: v.literal('minute') }),
  // Changes who plays a seat, or adds one where `seat` is the first unused index.
  v.strictObject({ type: v.literal('seat'), seat: count, to: seatSchema }),
  // Takes a seat out of the match. With `forfeit`, what it won goes back.
  v.strictObject({ type: v.literal('leave'), seat: count, forfeit: v.optional(v.literal(true)) }),
]);
export type Entry = v.InferOutput<typeof entrySchema>;
export type RollEntry = Extract<Entry, { type: 'roll' }>;
