import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { utf8 } from '../../../common/hash.js';
import { commitment } from '../../../match/entries.js';

/** A value that anyone can read, and that an organiser knows for its own when it comes back. */
export const signedSchema = v.strictObject({ json: v.string(), mac: commitment });
export type Signed = v.InferOutput<typeof signedSchema>;

const macOf = (secret: string, json: string) => bytesToHex(hmac(sha256, utf8(secret), utf8(json)));

export function sign(secret: string, value: unknown): Signed {
  const json = JSON.stringify(value);
  return { json, mac: macOf(secret, json) };
}

export function contentOf<Value>(
  schema: v.GenericSchema<unknown, Value>,
  { json }: Signed,
): Value | undefined {
  const reading = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), json);
  return reading.success ? reading.output : undefined;
}

export const isSignedBy = (secret: string, { json, mac }: Signed): boolean =>
  macOf(secret, json) === mac;
