import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { count } from '../../../match/entries.js';
import { classId } from './classes.js';

const rankingSchema = v.object({
  version: v.literal(1),
  id: v.string(),
  classId,
  at: count,
  /** Best first. */
  standings: v.array(v.object({ name: v.string(), wins: count, games: count })),
});
/** The outcome of one of the lab's round robins. */
export type Ranking = v.InferOutput<typeof rankingSchema>;

/** A class of 40 has some 500 kB of details to a ranking, too much for web storage or for a list. */
interface Stores extends DBSchema {
  rankings: { key: string; value: unknown };
  details: { key: string; value: unknown };
}

/** Rejects where storage is blocked or full. */
async function use<Result>(work: (database: IDBPDatabase<Stores>) => Promise<Result>) {
  const database = await openDB<Stores>('dicebowl-classes', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('rankings');
      fresh.createObjectStore('details');
    },
  });
  return work(database).finally(() => database.close());
}

/** Newest first. */
export const rankingsOf = (id: string): Promise<Ranking[]> =>
  use(async (database) =>
    (await database.getAll('rankings'))
      .filter((row) => v.is(rankingSchema, row))
      .filter(({ classId }) => classId === id)
      .sort((a, b) => b.at - a.at),
  );

/** What the lab kept beside a ranking, which is the lab's to read. */
export const detailsOf = (id: string): Promise<unknown> =>
  use((database) => database.get('details', id));

export const keepRanking = (ranking: Ranking, details: unknown): Promise<unknown> =>
  use((database) => {
    const transaction = database.transaction(['rankings', 'details'], 'readwrite');
    return Promise.all([
      transaction.objectStore('rankings').put(ranking, ranking.id),
      transaction.objectStore('details').put(details, ranking.id),
      transaction.done,
    ]);
  });

export const deleteRanking = (id: string): Promise<void> =>
  use(async (database) => {
    await database.delete('details', id);
    await database.delete('rankings', id);
  });
