import type { Tally } from '../../../games/bobing/rules/prizes.js';
import { TIERS, type Tier } from '../../../games/bobing/rules/ranks.js';
import { worth } from '../../../games/bobing/rules/values.js';
import { FINAL } from './code.js';
import { settingsFor, type Plan } from './plan.js';
import type { Result } from './result.js';
import { numbersOf } from './standings.js';

/** Some prizes of one tier. `value` is that of one, where the organiser gave it. */
export interface Item {
  tier: Tier;
  name: string | undefined;
  count: number;
  value: number | undefined;
  total: number | undefined;
}

export interface Sum {
  count: number;
  total: number | undefined;
}

/** What one table's people are owed, and what is left over. */
export interface Account {
  table: number;
  result: Result | undefined;
  /** Those who won something. */
  people: { name: string; items: Item[] }[];
  unclaimed: Item[];
}

/** It is added up in hundredths, as `worth` is. */
export function sumOf(items: readonly Sum[]): Sum {
  const cents = items.reduce((sum, { total = 0 }) => sum + Math.round(100 * total), 0);
  return {
    count: items.reduce((sum, { count }) => sum + count, 0),
    total: items.some(({ total }) => total !== undefined) ? cents / 100 : undefined,
  };
}

export const wonAt = ({ people }: Account): Item[] => people.flatMap(({ items }) => items);

/** Every table's account, and once it is called the final's, at the plan's names and values. */
export function accountsOf(plan: Plan, resultAt: (table: number) => Result | undefined): Account[] {
  return [...numbersOf(plan), ...(plan.finalists.length > 0 ? [FINAL] : [])].map((table) => {
    const { prizeNames, prizeValues } = settingsFor(plan, table);
    const itemsIn = (tally: Tally): Item[] =>
      TIERS.filter((tier) => tally[tier] > 0).map((tier) => {
        const [count, value] = [tally[tier], prizeValues?.[tier]];
        const total = value === undefined ? undefined : worth({ [tier]: count }, prizeValues);
        return { tier, name: prizeNames?.[tier], count, value, total };
      });
    const result = resultAt(table);
    const people = (result?.players ?? [])
      .map(({ name, tally }) => ({ name, items: itemsIn(tally) }))
      .filter(({ items }) => items.length > 0);
    return { table, result, people, unclaimed: result ? itemsIn(result.unclaimed) : [] };
  });
}
