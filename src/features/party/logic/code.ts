import { addressOf } from '../../../net/address.js';
import type { Address } from '../../../net/network.js';
import { MAX_TABLES } from './limits.js';

export { MAX_TABLES };

/** The final is played and reported as a table, under this number. */
export const FINAL = 0;

export const tableCode = (party: string, table: number): string =>
  `${party}-${table === FINAL ? 'FINAL' : table}`;

/** Where the organiser is found. */
export const partyAddress = (code: string): Address => addressOf('organiser', code);

/** Reads a party's code, and the table that a room's code or a link's path names after it. */
export function readPartyCode(text: string): { code: string; table?: number } | undefined {
  const [, code, table] =
    /^(P(?:-\w{4}){3})(?!\w)(?:[-/](FINAL|[1-9]\d*))?/.exec(text.trim().toUpperCase()) ?? [];
  if (!code) return undefined;
  if (table === 'FINAL') return { code, table: FINAL };
  return { code, table: Number(table) <= MAX_TABLES ? Number(table) : undefined };
}
