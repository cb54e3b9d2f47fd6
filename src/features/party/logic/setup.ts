import * as v from 'valibot';
import { line, MAX_NAME, MAX_TITLE } from '../../../common/text.js';
import { MAX_SEATS, settingsSchema } from '../../../games/bobing/rules/settings.js';
import type { BobingSettings } from '../../../games/bobing/rules/settings.js';
import { count, id } from '../../../match/entries.js';
import { list } from '../../../room/roster.js';
import { FINAL, MAX_TABLES } from './code.js';

export const tableNumber = v.pipe(count, v.maxValue(MAX_TABLES));
export const name = line(MAX_NAME);

/** What the organiser chooses beforehand, but for the guest list. */
export const setupSchema = v.object({
  title: line(MAX_TITLE),
  tables: v.pipe(tableNumber, v.minValue(1)),
  seats: v.pipe(count, v.minValue(1), v.maxValue(MAX_SEATS)),
  settings: settingsSchema,
  /** The final's own: its prize, and whether the first ZhuangYuan wins. */
  final: settingsSchema,
  /** The tables that throw real dice. */
  real: list(tableNumber, MAX_TABLES + 1),
  /** Whether guests' phones are given the prizes' values. */
  showValues: v.optional(v.boolean()),
});
export type Setup = v.InferOutput<typeof setupSchema>;

export const FIRST_SETUP: Setup = {
  title: '',
  tables: 12,
  seats: 10,
  settings: {},
  final: {},
  real: [],
};

/** Who is expected at each table, from table 1. */
export const guestListSchema = list(list(name, MAX_SEATS), MAX_TABLES);

export type PartySetup = Setup & { guests: string[][] };

/** A finalist enters the final as the `member` that their phone was at their table. */
export const finalistSchema = v.strictObject({ table: tableNumber, name, member: v.optional(id) });
export type Finalist = v.InferOutput<typeof finalistSchema>;

export const numbersOf = ({ tables }: Pick<Setup, 'tables'>): number[] =>
  Array.from({ length: tables }, (_, index) => index + 1);

export function settingsFor(setup: Setup, table: number): BobingSettings {
  const { rules, houseRules, pool = 'full' } = setup.settings;
  const own: BobingSettings =
    table === FINAL
      ? { rules, houseRules, ...setup.final, pool: 'final', needsWinner: true }
      : { ...setup.settings, pool };
  return { ...own, mode: 'prizes', dice: setup.real.includes(table) ? 'real' : undefined };
}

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

export const isSameName = (a: string, b: string): boolean =>
  a.normalize('NFKC').toLowerCase() === b.normalize('NFKC').toLowerCase();

/** Which of the listed names these people bear, by index. Each person takes one of two equal names. */
export function takenOf(listed: readonly string[], people: readonly string[]): number[] {
  const taken: number[] = [];
  for (const name of people) {
    const index = listed.findIndex((other, at) => !taken.includes(at) && isSameName(other, name));
    if (index >= 0) taken.push(index);
  }
  return taken;
}
