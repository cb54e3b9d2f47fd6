import * as v from 'valibot';
import { MAX_LAPS } from '../../../games/bobing/rules/settings.js';
import { commitment, count, id } from '../../../match/entries.js';
import { finalistSchema, name, tableNumber } from './setup.js';

/** A table that a decision concerns. It may name the game there, and the point which that had reached. */
const targetSchema = v.strictObject({
  table: tableNumber,
  match: v.optional(id),
  length: v.optional(count),
  seal: v.optional(commitment),
});
export type Target = v.InferOutput<typeof targetSchema>;

/** A way to finish early. A number is that many more laps. */
export const endingSchema = v.union([
  v.picklist(['now', 'quick', 'share']),
  v.pipe(count, v.minValue(1), v.maxValue(MAX_LAPS)),
]);
export type Ending = v.InferOutput<typeof endingSchema>;

const decision = <const Type extends string, Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
) =>
  v.strictObject({
    type: v.literal(type),
    /** When it was made. It rises through the log, and tells each decision from every other. */
    at: count,
    targets: v.array(targetSchema),
    /** The games that it sets aside. */
    voids: v.array(id),
    ...fields,
  });

export const decisionSchema = v.variant('type', [
  decision('start', {}),
  // A target with no game is a table that has been started, and has yet to report.
  decision('finish', { how: endingSchema }),
  // The table waits to be started again.
  decision('void', {}),
  // The answers to a question: this game counts, as far as it has come, or it does not.
  decision('accept', {}),
  decision('decline', {}),
  // Another phone keeps the score of a real bowl's game.
  decision('keeper', { member: id }),
  // From the first target to the second.
  decision('move', { member: id, name }),
  // Who goes to the final from a table with no ZhuangYuan. With no seat, nobody does.
  decision('send', { seat: v.optional(count), name: v.optional(name) }),
  decision('final', { finalists: v.array(finalistSchema) }),
  decision('call-off', {}),
  decision('close', {}),
  decision('reset', {}),
  decision('undo', { of: count }),
]);
export type Decision = v.InferOutput<typeof decisionSchema>;

/** A decision that has yet to be given its time. */
export type Draft = Decision extends infer Each
  ? Each extends Decision
    ? Omit<Each, 'at' | 'targets' | 'voids'> & Partial<Pick<Each, 'targets' | 'voids'>>
    : never
  : never;

export const concernsAll = ({ type }: Decision): boolean =>
  ['final', 'call-off', 'close', 'reset'].includes(type);

export const concerns = (decision: Decision, table: number): boolean =>
  concernsAll(decision) || decision.targets.some((target) => target.table === table);

/** When each decision that was taken back was taken back, by its own time. */
export const undoTimes = (log: readonly Decision[]): Map<number, number> =>
  new Map(log.flatMap((entry) => (entry.type === 'undo' ? [[entry.of, entry.at] as const] : [])));

/** The decisions that have not been taken back. */
export function standing(log: readonly Decision[]): Decision[] {
  const undone = undoTimes(log);
  return log.filter(({ type, at }) => type !== 'undo' && !undone.has(at));
}

/** Whether the later decision was made in the light of the earlier, and so must be taken back first. */
export function restsOn(later: Decision, earlier: Decision): boolean {
  const kinds = [later.type, earlier.type];
  if (later.type === 'keeper' || kinds.every((type) => type === 'finish')) return false;
  if (earlier.type === 'close' && ['accept', 'decline'].includes(later.type)) return false;
  if (kinds.includes('move') && later.type !== earlier.type) return false;
  return concernsAll(later) || later.targets.some(({ table }) => concerns(earlier, table));
}

/** All that either log has. Each may have only some of a decision's tables. */
export function mergeLogs(ours: readonly Decision[], theirs: readonly Decision[]): Decision[] {
  const merged = new Map(ours.map((decision) => [decision.at, decision]));
  for (const decision of theirs) {
    const known = merged.get(decision.at) ?? decision;
    const more = decision.targets.filter(
      ({ table }) => !known.targets.some((target) => target.table === table),
    );
    const voids = [...new Set([...known.voids, ...decision.voids])];
    merged.set(decision.at, { ...known, targets: [...known.targets, ...more], voids });
  }
  return [...merged.values()].sort((a, b) => a.at - b.at);
}

/** The part of a log that bears on one table and its games. It does not grow with the other tables. */
export function logFor(log: readonly Decision[], table: number, games: readonly string[]) {
  const kept = log.filter((entry) => entry.type === 'start' || concerns(entry, table));
  const undos = log.filter(
    (entry) => entry.type === 'undo' && kept.some(({ at }) => at === entry.of),
  );
  return [...kept, ...undos].map((entry) => ({
    ...entry,
    targets: entry.targets.filter((target) => entry.type === 'move' || target.table === table),
    voids: entry.voids.filter((match) => games.includes(match)),
  }));
}
