import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { managedNonce } from '@noble/ciphers/utils.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { hash, utf8 } from '../../../common/hash.js';
import { gameSchema } from './games.js';
import { fromJson } from './json.js';
import { partySchema } from './party.js';
import { partyCode } from './secret.js';

/** All that an organiser's device has of a party, or the part of that which another device holds for it. */
export const copySchema = v.object({ party: partySchema, games: v.array(gameSchema) });
export type PartyCopy = v.InferOutput<typeof copySchema>;

const VERSION = 2;
const FORMAT = 'dicebowl-party';

const cipher = (secret: string) => managedNonce(xchacha20poly1305)(hash('backup', secret));

/** A copy that only the party's secret can read, and that nobody without it can make. */
export const encrypt = (secret: string, copy: PartyCopy): string =>
  bytesToHex(cipher(secret).encrypt(utf8(JSON.stringify({ version: VERSION, ...copy }))));

/** Undefined where the text was changed, or made under another secret. */
export function decrypt(secret: string, backup: string): PartyCopy | undefined {
  try {
    const text = new TextDecoder().decode(cipher(secret).decrypt(hexToBytes(backup)));
    return fromJson(copySchema, text);
  } catch {
    return undefined;
  }
}

export const writeCopyFile = (secret: string, copy: PartyCopy): string =>
  JSON.stringify({
    format: FORMAT,
    version: VERSION,
    code: partyCode(secret),
    backup: encrypt(secret, copy),
  });

export const MAX_COPY_BYTES = 32 * 1024 * 1024;

export type CopyFault = 'too-large' | 'foreign' | 'newer' | 'other-party' | 'damaged';

const fileSchema = v.looseObject({ format: v.literal(FORMAT), version: v.number() });

export function readCopyFile(secret: string, text: string): PartyCopy | CopyFault {
  const file = fromJson(fileSchema, text);
  if (!file) return text.includes(`"${FORMAT}"`) ? 'damaged' : 'foreign';
  const { version, code, backup } = file;
  if (version > VERSION) return 'newer';
  if (code !== partyCode(secret)) return 'other-party';
  return decrypt(secret, String(backup)) ?? 'damaged';
}
