import * as v from 'valibot';
import { compareThrows, judge } from '../../../games/bobing/rules/judge.js';
import { count } from '../../../match/entries.js';
import { list } from '../../../room/roster.js';
import { FINAL, MAX_TABLES } from './code.js';
import type { Plan } from './plan.js';
import { leaderOf, type Result } from './result.js';
import { name, numbersOf, tableNumber, type Setup } from './setup.js';

const dice = v.pipe(v.array(v.pipe(count, v.minValue(1), v.maxValue(6))), v.length(6));
const winningDice = v.pipe(
  dice,
  v.check((faces) => judge(faces, 'traditional').tier === 'zhuangyuan'),
);

const tableSchema = v.strictObject({
  number: tableNumber,
  status: v.picklist(['lobby', 'playing', 'finished']),
  leader: v.nullable(v.strictObject({ name, dice: winningDice })),
});
export type TableStanding = v.InferOutput<typeof tableSchema>;

/** How the whole party stands, for the stage and the guests. The final's seats are the finalists'. */
export const standingsSchema = v.strictObject({
  tables: list(tableSchema, MAX_TABLES),
  final: v.optional(
    v.strictObject({
      finished: v.boolean(),
      lastLap: v.boolean(),
      rolls: count,
      turn: v.nullable(count),
      /** At a real bowl, a throw that won nothing may have no dice. */
      last: v.nullable(v.strictObject({ seat: count, dice: v.union([dice, list(count, 0)]) })),
      leader: v.nullable(v.strictObject({ seat: count, dice: winningDice })),
    }),
  ),
});
export type Standings = v.InferOutput<typeof standingsSchema>;

export const statusOf = (result: Result | undefined): TableStanding['status'] =>
  result ? (result.finished ? 'finished' : 'playing') : 'lobby';

export function standingsOf(
  plan: Plan,
  resultAt: (table: number) => Result | undefined,
): Standings {
  if (plan.finalists.length > 0) {
    const result = resultAt(FINAL);
    if (!result) return { tables: [] };
    const { finished, lastLap, rolls, turn, last, leader } = result;
    return { tables: [], final: { finished, lastLap, rolls, turn, last, leader } };
  }
  const tables = numbersOf(plan).map((number) => {
    const result = resultAt(number);
    const name = leaderOf(result)?.name;
    const leader = name && result?.leader ? { name, dice: result.leader.dice } : null;
    return { number, status: statusOf(result), leader };
  });
  return { tables };
}

/** The table whose leader has the strongest throw. */
export const bestOf = (plan: Setup, tables: readonly TableStanding[]): TableStanding | undefined =>
  tables.reduce<TableStanding | undefined>((best, table) => {
    if (!table.leader) return best;
    const lead =
      !best?.leader ||
      compareThrows(table.leader.dice, best.leader.dice, plan.settings.houseRules) > 0;
    return lead ? table : best;
  }, undefined);

/** A table whose lead a new throw has just taken. An undo that gives the lead back is no such news. */
export const newlyLed = (
  plan: Setup,
  before: readonly TableStanding[],
  tables: readonly TableStanding[],
): TableStanding | undefined =>
  tables.find(({ number, leader }) => {
    const earlier = before.find((table) => table.number === number);
    if (earlier?.status !== 'playing' || !leader) return false;
    const { houseRules } = plan.settings;
    return !earlier.leader || compareThrows(leader.dice, earlier.leader.dice, houseRules) > 0;
  });

/** A table of phones hears only of the best throw, since its host passes all on to each. */
export function briefly(plan: Setup, standings: Standings): Standings {
  const best = bestOf(plan, standings.tables);
  return { ...standings, tables: best ? [best] : [] };
}

/** Whether these are not all of the party's tables, as `briefly` leaves them. */
export const isBrief = (plan: Setup, tables: readonly TableStanding[]): boolean =>
  tables.length < plan.tables;
