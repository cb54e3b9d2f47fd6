import type { Match } from './match.js';

export const FORMAT = 'dicebowl-record';
export const RECORD_VERSION = 3;

/** The match, or its first `length` entries, as JSON text with one entry to a line. */
export function writeRecord(match: Match, length = match.length): string {
  const head = JSON.stringify({
    format: FORMAT,
    version: RECORD_VERSION,
    match: match.header,
    length,
    seal: match.steps[length]?.head,
  });
  const entries = match.entries.slice(0, length).map((entry) => JSON.stringify(entry));
  return `${head.slice(0, -1)},"entries":[\n${entries.join(',\n')}\n]}\n`;
}

/** A record with what its file is named after. */
export const recordFile = (match: Match, length?: number) => ({
  header: match.header,
  text: writeRecord(match, length),
});
export type RecordFile = ReturnType<typeof recordFile>;
