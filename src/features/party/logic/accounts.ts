import type { Tally } from '../../../games/bobing/rules/prizes.js';
import { TIERS, type Tier } from '../../../games/bobing/rules/ranks.js';
import { worth } from '../../../games/bobing/rules/values.js';
import type { Ledger } from './ledger.js';
import type { Result } from './result.js';
import { settingsFor } from './setup.js';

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
  /** Whether the game was accepted with other counts or rules than the set-up's. */
  differs: boolean;
  /** Set where the table has a game or a change that does not count: not yet, or by decision. */
  disputed: 'waiting' | 'declined' | undefined;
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
export function accountsOf(ledger: Ledger): Account[] {
  const { plan } = ledger;
  return ledger.numbers.map((table) => {
    const { prizeNames, prizeValues } = settingsFor(plan, table);
    const itemsIn = (tally: Tally): Item[] =>
      TIERS.filter((tier) => tally[tier] > 0).map((tier) => {
        const [count, value] = [tally[tier], prizeValues?.[tier]];
        const total = value === undefined ? undefined : worth({ [tier]: count }, prizeValues);
        return { tier, name: prizeNames?.[tier], count, value, total };
      });
    const result = ledger.counted(table);
    const people = (result?.players ?? [])
      .map(({ name, tally }) => ({ name, items: itemsIn(tally) }))
      .filter(({ items }) => items.length > 0);
    const declined = ledger.hasChanged(table) ? 'declined' : undefined;
    return {
      table,
      result,
      people,
      unclaimed: result ? itemsIn(result.unclaimed) : [],
      differs: result !== undefined && ledger.differencesOf(result).length > 0,
      disputed: ledger.questionsAt(table).length > 0 ? 'waiting' : declined,
    };
  });
}

/** Who has how many more of which prize than before. A loss is negative. */
export function changesBetween(before: Result | undefined, after: Result) {
  const names = [
    ...new Set([before, after].flatMap((one) => one?.players.map(({ name }) => name) ?? [])),
  ];
  const held = (result: Result | undefined, name: string, tier: Tier) =>
    result?.players.find((player) => player.name === name)?.tally[tier] ?? 0;
  return names
    .flatMap((name) =>
      TIERS.map((tier) => ({
        name,
        tier,
        count: held(after, name, tier) - held(before, name, tier),
      })),
    )
    .filter(({ count }) => count !== 0);
}
