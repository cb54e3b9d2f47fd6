import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { MAX_RECORD_BYTES, checkRecord, verdictOn } from '../match/record-reader.js';
import { shortSeal } from '../match/step.js';

const UNREADABLE: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'This user may not read the file.',
};

/** `reason` says why the record is sound, or why not. */
export async function verifyFile(path: string): Promise<{ ok: boolean; reason: string }> {
  try {
    // One byte past the limit, without loading a file of any size.
    const file = await buffer(createReadStream(path, { end: MAX_RECORD_BYTES }));
    const reading = checkRecord(file);
    const verdict = verdictOn(reading);
    if (!verdict.ok) return verdict;
    const seal =
      reading.ok && reading.sealed
        ? `Seal: ${shortSeal(reading.match.seal)}`
        : 'This version 1 record has no seal, so a change to its moves or seats may go unnoticed.';
    return {
      ok: true,
      reason: `OK. Every entry follows the rules and every roll fits its commitment.\n${seal}`,
    };
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return { ok: false, reason: UNREADABLE[code] ?? message };
  }
}
