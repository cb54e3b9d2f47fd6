import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { utf8 } from '../../../common/hash.js';
import { count } from '../../../match/entries.js';
import { FIRST_PLAN, setupSchema, type Plan } from './plan.js';

/*
 * The organiser's link carries the set-up, for a device that no table has called yet. It is in hex,
 * which no chat app takes for the end of a link. The guest list would make it too long.
 */

const linkedSchema = v.object({
  version: v.literal(1),
  revision: count,
  ...v.omit(setupSchema, ['guests']).entries,
});

export const writeSetup = (plan: Plan): string =>
  bytesToHex(utf8(JSON.stringify(v.parse(linkedSchema, { ...plan, version: 1 }))));

/** The whole plan that it was taken from outranks this one. Undefined where the text was cut short. */
export function readSetup(text: string): Plan | undefined {
  if (!/^([0-9a-f]{2})+$/.test(text)) return undefined;
  const json = new TextDecoder().decode(hexToBytes(text));
  const reading = v.safeParse(v.pipe(v.string(), v.parseJson(), linkedSchema), json);
  if (!reading.success) return undefined;
  const { version, revision, ...setup } = reading.output;
  return { ...FIRST_PLAN, ...setup, revision: Math.max(0, revision - 1) };
}
