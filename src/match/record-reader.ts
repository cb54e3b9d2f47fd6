import * as v from 'valibot';
import { isEqual } from '../common/equal.js';
import { faces } from './dice.js';
import { commitment, count, MAX_ENTRIES } from './entries.js';
import { FORMAT, RECORD_VERSION } from './record.js';
import { openMatch, replay, type Replay } from './replay.js';
import type { Flaw } from './step.js';

export const MAX_RECORD_BYTES = 32 * 1024 * 1024;

/** Parsed, a value takes many times the memory of its text. The longest match has some 700,000. */
const MAX_VALUES = 1_000_000;

export type RecordFault =
  | 'empty'
  | 'too-large'
  | 'encoding'
  | 'not-json'
  | 'cut-short'
  | 'damaged'
  | 'foreign'
  | 'newer'
  | 'header'
  | 'seal';

/** A version 1 record is not `sealed`. `detail` is what the JSON parser said. */
export type Reading =
  | (Extract<Replay, { ok: true }> & { sealed: boolean })
  | Extract<Replay, { entry: number }>
  | { ok: false; fault: RecordFault; entry?: undefined; detail?: string };

const envelope = v.object({ format: v.literal(FORMAT), version: v.pipe(count, v.minValue(1)) });
const log = { match: v.unknown(), length: count, entries: v.array(v.unknown()) };
const body = v.variant('version', [
  v.object({ version: v.literal(1), ...log, seal: v.optional(v.unknown()) }),
  v.strictObject({ format: v.string(), version: v.picklist([2, 3]), ...log, seal: commitment }),
]);

/** Reads a record's file, which is UTF-8. */
export function* readRecordBytes(file: Uint8Array): Generator<number, Reading> {
  if (file.length > MAX_RECORD_BYTES) return { ok: false, fault: 'too-large' };
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(file);
  } catch {
    return { ok: false, fault: 'encoding' };
  }
  return yield* readRecord(text);
}

/** Parses and replays a record, yielding its progress as `replay` does. */
export function* readRecord(text: string): Generator<number, Reading> {
  if (isTooLarge(text)) return { ok: false, fault: 'too-large' };
  // Trimming also drops a byte order mark.
  const source = text.trim();
  if (!source) return { ok: false, fault: 'empty' };
  let json: unknown;
  try {
    json = JSON.parse(source);
  } catch (error) {
    return { ok: false, fault: 'not-json', detail: (error as SyntaxError).message };
  }
  if (!v.is(envelope, json)) return { ok: false, fault: 'foreign' };
  if (json.version > RECORD_VERSION) return { ok: false, fault: 'newer' };
  if (!v.is(body, json)) return { ok: false, fault: 'damaged' };
  const reading = yield* replay(json.match, json.entries);
  if (!reading.ok)
    return reading.fault === 'dice' && hasOtherHeader(json)
      ? { ok: false, fault: 'seal' }
      : reading;
  const { match } = reading;
  if (json.length !== match.length)
    return { ok: false, fault: json.length > match.length ? 'cut-short' : 'damaged' };
  const sealed = json.version !== 1;
  // The seal covers names as they come out of the schema, so they must have gone in the same.
  const intact = sealed
    ? json.seal === match.seal && isEqual([json.match, json.entries], [match.header, match.entries])
    : json.seal === undefined && match.header.version === undefined;
  return intact ? { ...reading, sealed } : { ok: false, fault: 'seal' };
}

const roll = v.object({
  type: v.literal('roll'),
  dice: v.pipe(v.array(v.number()), v.maxLength(6)),
  secret: v.string(),
  bytes: v.string(),
});

/** Enough rolls to tell one that was changed from a header that was. */
const ROLLS_TRIED = 50;

/** Every roll follows from the header, so when a name or a rule is changed most rolls stop fitting. */
function hasOtherHeader(record: { match: unknown; entries: unknown[] }): boolean {
  const match = openMatch(record.match)?.digest ?? '';
  const rolls = record.entries.filter((entry) => v.is(roll, entry)).slice(0, ROLLS_TRIED);
  const wrong = rolls.filter(
    ({ dice, secret, bytes }, number) =>
      !isEqual(dice, faces(dice.length, { match, number, secret, bytes })),
  );
  return wrong.length * 2 > rolls.length;
}

function isTooLarge(text: string): boolean {
  if (text.length > MAX_RECORD_BYTES) return true;
  const beforeValue = /[{[,]/g;
  for (let values = 0; beforeValue.test(text); values++) if (values > MAX_VALUES) return true;
  return new TextEncoder().encode(text).length > MAX_RECORD_BYTES;
}

const REASONS: Record<RecordFault | Flaw, string> = {
  empty: 'The file is empty.',
  'too-large': 'The file is too large: a record is at most 32 MB and 50,000 entries.',
  'not-json': 'The file is not JSON:',
  encoding:
    'The file is not UTF-8 text. If it is a record, it was changed by being saved in another encoding.',
  seal: 'The file was changed after it was written: it was edited, or saved in another encoding.',
  'cut-short': 'The record is cut short: its end is missing.',
  damaged: 'The file was changed or damaged: it is not laid out as Dicebowl wrote it.',
  foreign: 'This is not a Dicebowl record.',
  newer: 'The record is from a newer version of Dicebowl. Update to open it.',
  header: 'The file was changed after it was written: its game, rules or seats are not valid.',
  malformed: 'is not a valid entry.',
  'too-long': `is past the limit of ${MAX_ENTRIES} entries.`,
  turn: 'is for a seat that was not on turn.',
  rules: 'is not allowed by the rules at that point.',
  secret: 'does not fit the host’s commitment.',
  dice: 'shows dice that its secret and bytes do not give.',
  witness: 'breaks the order of a witnessed roll.',
};

export type Verdict = { ok: true } | { ok: false; reason: string; entry?: number };

/** Reads a record's text or file in one go. */
export function checkRecord(record: string | Uint8Array): Reading {
  const reader = typeof record === 'string' ? readRecord(record) : readRecordBytes(record);
  let turn = reader.next();
  while (!turn.done) turn = reader.next();
  return turn.value;
}

export function verdictOn(reading: Reading): Verdict {
  if (reading.ok) return { ok: true };
  const reason = REASONS[reading.fault];
  if (reading.entry !== undefined)
    return {
      ok: false,
      reason: `The file was changed after it was written. Entry ${reading.entry} ${reason}`,
      entry: reading.entry,
    };
  return { ok: false, reason: reading.detail ? `${reason} ${reading.detail}` : reason };
}

/** Replays a record and names the first entry that is wrong. Never throws. */
export const verifyRecord = (text: string): Verdict =>
  typeof text === 'string'
    ? verdictOn(checkRecord(text))
    : { ok: false, reason: 'A record must be given as text.' };
