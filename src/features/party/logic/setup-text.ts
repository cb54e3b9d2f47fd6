import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { utf8 } from '../../../common/hash.js';
import { count } from '../../../match/entries.js';
import { fromJson } from './json.js';
import { NEW_PARTY, type Party } from './party.js';
import { setupSchema } from './setup.js';

/*
 * The organiser's link carries the set-up, for a device that no table has called yet. It is in hex,
 * which no chat app takes for the end of a link. The guest list would make it too long.
 */

const linkedSchema = v.object({
  version: v.picklist([1, 2]),
  revision: count,
  ...setupSchema.entries,
});

export const writeSetup = ({ setup, revision }: Party): string =>
  bytesToHex(utf8(JSON.stringify({ version: 2, revision, ...setup })));

/** Undefined where the text was cut short. */
export function readSetup(text: string): Party | undefined {
  if (!/^([0-9a-f]{2})+$/.test(text)) return undefined;
  const linked = fromJson(linkedSchema, new TextDecoder().decode(hexToBytes(text)));
  if (!linked) return undefined;
  const { version, revision, ...setup } = linked;
  return { ...NEW_PARTY, setup, revision };
}
