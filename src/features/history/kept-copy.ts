import type { Clock } from '../../common/clock.js';
import type { Match } from '../../match/match.js';
import { Database } from '../../storage/database.js';
import type { Summary } from '../../storage/formats.js';

/**
 * The kept match that has all of a record's play, and perhaps more. One that was deleted is brought
 * back. Undefined where the record is new to this device, or storage fails.
 */
export function restoreCopy(clock: Clock, record: Match): Promise<Summary | undefined> {
  return Database.use(clock, async (database) => {
    const { summaries, deleted } = await database.list();
    for (const summary of [...summaries, ...deleted]) {
      const { key, header } = summary;
      if (header.id !== record.header.id) continue;
      if (!(await database.beginsWith(key, record.header, record.entries))) continue;
      await database.markDeleted(key, undefined);
      return summary;
    }
    return undefined;
  }).catch(() => undefined);
}
