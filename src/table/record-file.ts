import type { Language } from '../common/language.js';
import { inSlices } from '../common/slices.js';
import type { Match } from '../match/match.js';
import { MAX_RECORD_BYTES, readRecordBytes } from '../match/record-reader.js';
import { clock } from '../ui/clock.js';
import { recordMessages } from './messages/index.js';

/** The match in a file that the reader chose, or what to tell them is wrong with it. */
export async function readRecordFile(
  file: File,
  language: Language,
  onProgress?: (done: number) => void,
): Promise<Match | string> {
  const { faults, flaws, notRead, wrongEntry } = recordMessages.in(language);
  if (file.size > MAX_RECORD_BYTES) return faults['too-large'];
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return notRead;
  const reading = await inSlices(clock, readRecordBytes(new Uint8Array(bytes)), onProgress);
  if (reading.ok) return reading.match;
  if (reading.entry !== undefined) return wrongEntry(reading.entry, flaws[reading.fault]);
  return faults[reading.fault];
}
