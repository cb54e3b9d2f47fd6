import { after, type Clock } from '../common/clock.js';
import { randomHex } from '../common/hash.js';
import { preload } from '../common/loader.js';
import { memberId, type Identity } from '../match/identity.js';
import type { Match } from '../match/match.js';
import { faultOf, type StorageFault } from './cell.js';
import type { Database } from './database.js';
import type { Batch } from './formats.js';
import { journal } from './formats.js';

/** A batch goes to the database after this long, or as soon as its journal has this many entries. */
const BATCH_MS = 500;
const BATCH_SIZE = 16;
/** A longer tail is a log being fetched, whose host has it too. Journalling it would be quadratic. */
const JOURNAL_SIZE = 200;
const RETRY_MS = 10_000;

export interface MatchWriterOptions {
  clock: Clock;
  identity: Identity;
  slot: string;
  /** Where the match was read from, and how long it was then. */
  stored?: { key: string; length: number };
  /** Told after each write, with nothing once saving works. */
  report(fault: StorageFault | undefined): void;
}

/**
 * Saves one match as it grows, behind the play. Where this device makes the rolls, each entry goes
 * to the journal before anyone else hears of it, so a reload never buys a second throw. A guest's
 * entries are its host's already, and are journalled only when the table closes.
 */
export class MatchWriter {
  /** Where to look for the match afterwards, in order. */
  readonly keys: [fork: string, key: string];
  readonly #journal;
  readonly #me: string;
  readonly #unwatch: () => void;
  /** Entries that the database is known to hold, or undefined while it holds not even the header. */
  #saved?: number;
  #database?: Promise<Database>;
  #writing = Promise.resolve();
  #cancel?: () => void;
  /** Set while the database's code cannot be fetched, when the journal must hold everything. */
  #stranded = false;
  #early = false;
  #journalFault?: StorageFault;
  #databaseFault?: StorageFault;

  constructor(
    readonly match: Match,
    private readonly options: MatchWriterOptions,
  ) {
    const writer = randomHex(12);
    this.keys = [`${match.header.id}-${writer}`, options.stored?.key ?? match.header.id];
    this.#journal = journal(writer);
    this.#me = memberId(options.identity);
    this.#saved = options.stored?.length;
    this.#unwatch = match.appended.subscribe(() => this.#journalNew());
    this.#journalNew();
  }

  /** Saves the match even if nobody moves in it. */
  keepEarly(): void {
    this.#early = true;
    this.#journalNew();
  }

  /** Resolves once the database has all that it will get. */
  async close(): Promise<void> {
    this.#unwatch();
    // A page that is closing may not live to see the database answer.
    this.#writeJournal();
    await this.#flush();
    this.#cancel?.();
    await this.#disconnect();
  }

  /** A local match in which nobody has moved or sat down is seldom worth a row. */
  get #due(): boolean {
    const { match } = this;
    const { plays, seats } = match.last;
    const touched = plays > 0 || seats.length > match.header.seats.length;
    return this.#saved !== match.length && (match.shared || touched || this.#early);
  }

  get #unsaved(): number {
    return this.match.length - (this.#saved ?? 0);
  }

  #journalNew(): void {
    if (!this.#due) return;
    const guest = this.match.shared && this.match.last.host?.member !== this.#me;
    const begun = this.match.last.plays > 0;
    if (!guest || !begun || this.#stranded || this.#databaseFault) this.#writeJournal();
    // Until the first roll the journal is enough, and the database's code can wait.
    if (!begun) return;
    if (!guest && this.#unsaved === BATCH_SIZE && !this.#databaseFault) void this.#flush();
    else this.#flushAfter(BATCH_MS);
  }

  #writeJournal(): void {
    if (!this.#due || (this.#unsaved > JOURNAL_SIZE && !this.#stranded)) return;
    this.#journalFault = this.#journal.write(this.#batch());
    this.options.report(this.#databaseFault ?? this.#journalFault);
  }

  #flushAfter(ms: number): void {
    this.#cancel ??= after(this.options.clock, ms, () => void this.#flush());
  }

  #flush(): Promise<void> {
    this.#cancel?.();
    this.#cancel = undefined;
    return (this.#writing = this.#writing.then(() => this.#commit()));
  }

  async #commit(): Promise<void> {
    if (!this.#due) return;
    const code = await preload(() => import('./database.js'));
    this.#stranded = !code;
    if (!code) {
      this.#writeJournal();
      this.#flushAfter(RETRY_MS);
      return;
    }
    try {
      const database = await (this.#database ??= code.Database.open(this.options.clock));
      const batch = this.#batch();
      const { length } = batch.summary;
      // The match may have been deleted in another tab while it was played in this one.
      const key =
        (await database.commit(batch)) ??
        (await database.commit({
          ...batch,
          from: 0,
          entries: this.match.entries.slice(0, length),
        }));
      this.#databaseFault = key ? undefined : 'unreadable';
      if (key) this.#saved = length;
      if (!this.#due) this.#journal.clear();
    } catch (error) {
      this.#databaseFault = faultOf(error);
      await this.#disconnect();
      this.#flushAfter(RETRY_MS);
    }
    this.options.report(this.#databaseFault ?? this.#journalFault);
  }

  async #disconnect(): Promise<void> {
    const database = this.#database;
    this.#database = undefined;
    (await database?.catch(() => undefined))?.close();
  }

  #batch(): Batch {
    const { match, options } = this;
    const { seats, rolls, standing } = match.last;
    const [fork, key] = this.keys;
    const from = this.#saved ?? 0;
    return {
      summary: {
        version: 2,
        key,
        slot: options.slot,
        header: match.header,
        identity: options.identity,
        length: match.length,
        savedAt: options.clock.now(),
        seats: [...seats],
        rolls,
        listed: standing.listed,
        scores: [...standing.scores],
        winners: standing.winners && [...standing.winners],
      },
      fork,
      from,
      entries: match.entries.slice(from),
    };
  }
}
