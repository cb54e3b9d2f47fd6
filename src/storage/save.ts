import type { Clock } from '../common/clock.js';
import { Emitter } from '../common/emitter.js';
import { newIdentity, type Identity } from '../match/identity.js';
import type { Match } from '../match/match.js';
import { readAssists, writeAssists, type Assists } from './assists.js';
import { Cell, type StorageFault } from './cell.js';
import type { Database } from './database.js';
import type { Found } from './find.js';
import { isFirstVisit } from './first-visit.js';
import { keysSchema } from './formats.js';
import { MatchWriter } from './match-writer.js';

/** One table's saving: the match to carry on with, if any, and the keeping of every match after. */
export class Save {
  /** Fires when `fault` changes. */
  readonly changed = new Emitter();
  #match?: Match;
  #fault?: StorageFault;
  #writer?: MatchWriter;

  /** `remember` is told where each match will be, before the match is there. */
  constructor(
    private readonly clock: Clock,
    private readonly slot: string,
    readonly identity: Identity,
    private readonly found: Found | { match: Match; summary?: undefined; fault?: undefined },
    private readonly remember: (keys: string[]) => void,
  ) {
    this.#match = found.match;
    this.#fault = found.fault;
  }

  /** The match that was found, and later the one being kept. */
  get match(): Match | undefined {
    return this.#match;
  }

  /** `unreadable` is an older match that was left as it is. The others mean that we are not saving. */
  get fault(): StorageFault | undefined {
    return this.#fault;
  }

  get assists(): Assists | undefined {
    return this.#match && readAssists(this.#match.header.id);
  }

  /** Saves them, and with them the match as it stands, which its set-up alone would not bring back. */
  keepWith(assists: Assists): void {
    if (!this.#writer) return;
    writeAssists(this.#writer.match.header.id, assists);
    this.#writer.keepEarly();
  }

  /** For `TableOptions.keep`. */
  readonly keep = (match: Match): void => {
    if (this.#writer?.match === match) return;
    void this.#writer?.close();
    const { clock, slot, identity, found } = this;
    this.#match = match;
    this.#writer = new MatchWriter(match, {
      clock,
      slot,
      identity,
      stored: match === found.match ? found.summary : undefined,
      report: (fault) => {
        if (fault === this.#fault) return;
        this.#fault = fault;
        this.changed.emit();
      },
    });
    this.remember(this.#writer.keys);
  };

  /** The reader has gone elsewhere, so a finished match is not what this slot opens next. */
  dismiss(): void {
    if (this.#match?.finished) this.remember([]);
  }

  /** Resolves once all is written, which nobody need wait for. */
  async close(): Promise<void> {
    const writer = this.#writer;
    this.#writer = undefined;
    await writer?.close();
  }
}

/** A reload shows a finished match's results for so long. A tab left open overnight starts afresh. */
const RESULTS_MS = 3 * 60 * 60 * 1000;

/** A new match, a kept one by its key, or one read from a record. */
export type Opening = 'new' | { key: string } | { match: Match };

/**
 * Opens a slot for local play. With no `opening` it finds the match that this tab last had there,
 * and in a new tab the slot's latest match, if that is unfinished.
 */
export async function openSave(clock: Clock, slot: string, opening?: Opening): Promise<Save> {
  const pointer = new Cell(`slot:${slot}`, keysSchema, 'sessionStorage');
  const locate = async (database: Database) => {
    if (opening) return typeof opening === 'object' && 'key' in opening ? [opening.key] : [];
    const own = pointer.read();
    if (own) return own;
    const latest = (await database.list()).summaries.find((summary) => summary.slot === slot);
    return latest && !latest.winners ? [latest.key] : [];
  };
  const given = typeof opening === 'object' && 'match' in opening ? opening : undefined;
  const find = async (): Promise<Found> =>
    (await isFirstVisit(clock)) ? {} : (await import('./find.js')).findMatch(clock, locate);
  const last = given ? { ...given, summary: undefined } : await find();
  const stale =
    !opening && last.summary?.winners && clock.now() - last.summary.savedAt > RESULTS_MS;
  const found: typeof last = stale ? {} : last;
  const identity = found.summary?.identity ?? newIdentity();
  return new Save(clock, slot, identity, found, (keys) => pointer.write(keys));
}
