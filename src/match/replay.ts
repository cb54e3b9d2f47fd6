import * as v from 'valibot';
import { findGame } from '../games/rules.js';
import { Match } from './match.js';
import type { Flaw } from './step.js';

/** `entry` is the index in `entries`, from 0, of the first one that is wrong. */
export type Replay =
  | { ok: true; match: Match }
  | { ok: false; fault: 'header'; entry?: undefined }
  | { ok: false; fault: Flaw; entry: number };

const named = v.object({ game: v.string() });

/** An empty match, or undefined where the header is not one of a game that we know. */
export function openMatch(header: unknown): Match | undefined {
  const game = v.is(named, header) ? findGame(header.game) : undefined;
  return game && Match.open(game, header);
}

/** Replays a header and its entries. It yields its progress, from 0 to 1, so a page can breathe. */
export function* replay(header: unknown, entries: readonly unknown[]): Generator<number, Replay> {
  const match = openMatch(header);
  if (!match) return { ok: false, fault: 'header' };
  for (const [entry, input] of entries.entries()) {
    const fault = match.append(input);
    if (fault) return { ok: false, fault, entry };
    if (entry % 50 === 49) yield entry / entries.length;
  }
  return { ok: true, match };
}
