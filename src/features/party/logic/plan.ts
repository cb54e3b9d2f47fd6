import * as v from 'valibot';
import { line, MAX_NAME } from '../../../common/text.js';
import {
  MAX_SEATS,
  settingsSchema,
  settle,
  type BobingSettings,
} from '../../../games/bobing/rules/settings.js';
import { count, id, word } from '../../../match/entries.js';
import { list } from '../../../room/roster.js';
import { FINAL, MAX_TABLES } from './code.js';

export const MAX_TITLE = 40;
export const MAX_MOVES = 100;
export const MAX_CALLS = 20;
export const MAX_DROPPED = 100;
/** In characters of JSON. A plan must fit into one message, also with every quotation mark escaped. */
export const MAX_PLAN = 38_000;

export const tableNumber = v.pipe(count, v.maxValue(MAX_TABLES));
export const name = line(MAX_NAME);
const tableNumbers = list(tableNumber, MAX_TABLES + 1);

/** What the organiser chooses beforehand. */
export const setupSchema = v.strictObject({
  title: line(MAX_TITLE),
  tables: v.pipe(tableNumber, v.minValue(1)),
  seats: v.pipe(count, v.minValue(1), v.maxValue(MAX_SEATS)),
  settings: settingsSchema,
  /** The final's own: its prize, and whether the first ZhuangYuan wins. */
  final: settingsSchema,
  /** The tables that throw real dice. */
  real: tableNumbers,
  /** Who is expected at each table, from table 1. */
  guests: list(list(name, MAX_SEATS), MAX_TABLES),
});
export type PartySetup = v.InferOutput<typeof setupSchema>;

/** A finalist's ticket is the secret behind `member`, with which their device played at the table. */
const finalistSchema = v.strictObject({ table: tableNumber, name, member: v.optional(id) });
export type Finalist = v.InferOutput<typeof finalistSchema>;

/** All that the organiser has decided. Every guest keeps a copy, to give back to a new device. */
export const planSchema = v.strictObject({
  ...setupSchema.entries,
  /** When it was last changed. */
  revision: count,
  /** The furthest that the party has come: 1 once started, 2 once the final was called. */
  reached: count,
  /** The tables that have been told to start. */
  started: tableNumbers,
  /** What every match is to have in its log. */
  calls: list(v.strictObject({ call: word, value: v.optional(count) }), MAX_CALLS),
  moves: list(v.strictObject({ member: id, to: tableNumber }), MAX_MOVES),
  /** The matches that do not count. */
  dropped: list(id, MAX_DROPPED),
  /** Who goes to the final from a table with no ZhuangYuan. */
  named: list(v.strictObject({ table: tableNumber, seat: count }), MAX_TABLES),
  /** Empty until the final is called. */
  finalists: list(finalistSchema, MAX_TABLES),
});
export type Plan = v.InferOutput<typeof planSchema>;

export const FIRST_PLAN: Plan = {
  revision: 0,
  reached: 0,
  title: '',
  tables: 12,
  seats: 10,
  settings: {},
  final: {},
  real: [],
  guests: [],
  started: [],
  calls: [],
  moves: [],
  dropped: [],
  named: [],
  finalists: [],
};

/** A party under way outranks whatever was set up on a device that had not heard of it. */
export const outranks = (plan: Plan, other: Plan): boolean =>
  (plan.reached - other.reached || plan.revision - other.revision) > 0;

/** The plan with these changes made now. */
export function revise(plan: Plan, changes: Partial<Plan>, now: number): Plan {
  const next = { ...plan, ...changes };
  const reached = next.finalists.length > 0 ? 2 : Math.sign(next.started.length);
  return {
    ...next,
    reached: Math.max(plan.reached, reached),
    revision: Math.max(plan.revision + 1, Math.round(now)),
  };
}

export const hasTable = (plan: Plan, table: number): boolean => table <= plan.tables;

export function settingsFor(plan: Plan, table: number): BobingSettings {
  const { rules, houseRules, pool = 'full' } = plan.settings;
  const own: BobingSettings =
    table === FINAL
      ? { rules, houseRules, ...plan.final, pool: 'final' }
      : { ...plan.settings, pool };
  return { ...own, mode: 'prizes', dice: plan.real.includes(table) ? 'real' : undefined };
}

/** All that decides who wins what. The prizes' names and values do not. */
export const rulesOf = ({ settings }: Plan) =>
  settle(
    { ...settings, mode: 'prizes', dice: 'real', prizeNames: {}, prizeValues: {} },
    { computers: 0 },
  );

/** Who sits where: at the table that the list gives, and else at the first with a free seat. */
export function seatGuests(list: readonly { name: string; table?: number }[], seats: number) {
  const tables: (string[] | undefined)[] = [];
  for (const { name, table } of list) if (table) (tables[table - 1] ??= []).push(name);
  let next = 0;
  for (const { name } of list.filter(({ table }) => !table)) {
    while ((tables[next]?.length ?? 0) >= seats) next++;
    (tables[next] ??= []).push(name);
  }
  return Array.from(tables, (names) => names ?? []);
}

/** The names that a table begins with, where one device keeps the score for all. */
export const namesAt = (plan: Plan, table: number): string[] =>
  table === FINAL ? plan.finalists.map(({ name }) => name) : (plan.guests[table - 1] ?? []);
