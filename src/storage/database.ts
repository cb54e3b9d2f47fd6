import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { after, type Clock } from '../common/clock.js';
import { DATABASE, journals, summarySchema, type Batch, type Summary } from './formats.js';

interface Stores extends DBSchema {
  matches: { key: string; value: unknown };
  entries: { key: [match: string, index: number]; value: unknown };
}

export interface Listing {
  summaries: Summary[];
  deleted: Summary[];
  unreadable: number;
}

/** Some browsers never answer an `open`, and a game must not wait for ever on its save. */
const PATIENCE_MS = 4000;

const span = (key: string, from = 0, to = Infinity) =>
  IDBKeyRange.bound([key, from], [key, to], false, true);

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Matches in IndexedDB: a summary each, and a row for every entry. Stored logs only ever grow. */
export class Database {
  private constructor(private readonly db: IDBPDatabase<Stores>) {}

  /** Opens it, takes in what closed tabs left in their journals, does the work and closes it. */
  static async use<Result>(clock: Clock, work: (database: Database) => Promise<Result>) {
    const database = await Database.open(clock);
    try {
      await database.#sweep();
      return await work(database);
    } finally {
      database.close();
    }
  }

  static open(clock: Clock): Promise<Database> {
    return new Promise((resolve, reject) => {
      const opening = openDB<Stores>(DATABASE, 1, {
        upgrade(db) {
          db.createObjectStore('matches');
          db.createObjectStore('entries');
        },
        blocking: () => void opening.then((db) => db.close()),
      });
      const cancel = after(clock, PATIENCE_MS, () => reject(new Error('IndexedDB is silent')));
      void opening.then((db) => resolve(new Database(db)), reject).finally(cancel);
    });
  }

  /** Newest first. `unreadable` counts the matches that are damaged or from a newer version. */
  async list(): Promise<Listing> {
    const rows = await this.db.getAll('matches');
    const all = rows.filter((row) => v.is(summarySchema, row));
    all.sort((a, b) => b.savedAt - a.savedAt);
    return {
      summaries: all.filter(({ deletedAt }) => deletedAt === undefined),
      deleted: all.filter(({ deletedAt }) => deletedAt !== undefined),
      unreadable: rows.length - all.length,
    };
  }

  /** The first of `keys` that exists. */
  async read(
    keys: readonly string[],
  ): Promise<{ summary: Summary; entries: unknown[] } | 'unreadable' | undefined> {
    const transaction = this.db.transaction(['matches', 'entries']);
    for (const key of keys) {
      const summary = await transaction.objectStore('matches').get(key);
      if (summary === undefined) continue;
      if (!v.is(summarySchema, summary)) return 'unreadable';
      if (summary.deletedAt !== undefined) continue;
      const entries = await transaction.objectStore('entries').getAll(span(key));
      return entries.length === summary.length ? { summary, entries } : 'unreadable';
    }
    return undefined;
  }

  /** Whether the match under that key, deleted or not, has this header and begins with these entries. */
  async beginsWith(key: string, header: unknown, entries: readonly unknown[]): Promise<boolean> {
    const summary = await this.db.get('matches', key);
    const log = await this.db.getAll('entries', span(key));
    return (
      v.is(summarySchema, summary) &&
      same(summary.header, header) &&
      entries.every((entry, index) => same(entry, log[index]))
    );
  }

  /**
   * Appends what is new in a batch where the stored log agrees with the rest, and otherwise forks,
   * so that no writer overwrites another and a batch may be committed twice. Answers with the key
   * used, or with nothing where the log's beginning is not there to build on.
   */
  async commit({ summary, fork, from, entries }: Batch): Promise<string | undefined> {
    const transaction = this.db.transaction(['matches', 'entries'], 'readwrite');
    const [matches, log] = [transaction.objectStore('matches'), transaction.objectStore('entries')];

    const write = async (): Promise<string | undefined> => {
      // A fork that exists is this writer's own, whatever has since become of the original.
      const key = (await matches.getKey(fork)) ?? summary.key;
      const stored = await matches.get(key);
      const readable = v.is(summarySchema, stored);
      const length = readable ? stored.length : 0;
      if (length < from) return undefined;
      const overlap = entries.length ? await log.getAll(span(key, from, summary.length)) : [];
      const agrees =
        (stored === undefined || (readable && same(stored.header, summary.header))) &&
        overlap.length === Math.min(length, summary.length) - from &&
        overlap.every((entry, index) => same(entry, entries[index]));
      if (agrees && stored !== undefined && length >= summary.length) return key;
      if (!agrees && key === fork) return undefined;

      const target = agrees ? key : fork;
      const start = agrees ? length : 0;
      const beginning = start < from ? await log.getAll(span(key, 0, from)) : [];
      const fresh = [...beginning, ...entries.slice(Math.max(0, start - from))];
      await Promise.all([
        ...fresh.map((entry, index) => log.put(entry, [target, start + index])),
        matches.put({ ...summary, key: target }, target),
      ]);
      return target;
    };
    const [key] = await Promise.all([write(), transaction.done]);
    return key;
  }

  /** Hides a match as deleted at that time, or with no time brings it back. */
  async markDeleted(key: string, deletedAt: number | undefined): Promise<void> {
    const { store, done } = this.db.transaction('matches', 'readwrite');
    const summary = await store.get(key);
    await Promise.all([
      v.is(summarySchema, summary) && store.put({ ...summary, deletedAt }, key),
      done,
    ]);
  }

  /** Erases the matches that were deleted before that time. */
  async eraseDeleted(before: number): Promise<void> {
    for (const { key, deletedAt = before } of (await this.list()).deleted)
      if (deletedAt < before) await this.delete(key);
  }

  async delete(key: string): Promise<void> {
    const transaction = this.db.transaction(['matches', 'entries'], 'readwrite');
    await Promise.all([
      transaction.objectStore('matches').delete(key),
      transaction.objectStore('entries').delete(span(key)),
      transaction.done,
    ]);
  }

  close(): void {
    this.db.close();
  }

  /** A journal may be a live tab's, so one that has grown meanwhile is left for its writer. */
  async #sweep(): Promise<void> {
    for (const cell of journals()) {
      const batch = cell.read();
      if (!batch) continue;
      try {
        await this.commit(batch);
        if (cell.read()?.summary.length === batch.summary.length) cell.clear();
      } catch {
        // A full disk keeps the journal for another day, and what is stored can still be read.
      }
    }
  }
}
