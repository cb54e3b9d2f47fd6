import * as v from 'valibot';
import { LESSER_TIERS } from '../../../games/bobing/rules/ranks.js';
import { HOUSE_RULES, settle, type BobingRules } from '../../../games/bobing/rules/settings.js';
import { settingsFor, type Setup } from './setup.js';

const SWITCHES = ['untilZhuangyuan', 'firstWins', 'outMissesTurn'] as const;
const KEYS = [...LESSER_TIERS, 'rules', 'laps', 'minutes', ...HOUSE_RULES, ...SWITCHES] as const;

/** All that decides who wins what: the prizes' counts and the rules. Names and values do not. */
export const termsSchema = v.record(
  v.picklist(KEYS),
  v.union([v.string(), v.number(), v.boolean()]),
);
export type Terms = v.InferOutput<typeof termsSchema>;

/** Switches that are off, and limits that are not set, are left out. */
export function termsOf(rules: BobingRules): Terms {
  const all: Partial<Record<string, unknown>> = { ...rules, ...rules.pool, ...rules.houseRules };
  const given = KEYS.filter((key) => all[key] === 0 || all[key]);
  return v.parse(termsSchema, Object.fromEntries(given.map((key) => [key, all[key]])));
}

/** What the set-up asks of a game at this table. */
export const termsAt = (setup: Setup, table: number, real: boolean): Terms =>
  termsOf(settle({ ...settingsFor(setup, table), dice: real ? 'real' : 'fair' }, { computers: 0 }));

export interface Difference {
  key: keyof Terms;
  played: Terms[keyof Terms];
  planned: Terms[keyof Terms];
}

export const differences = (played: Terms, planned: Terms): Difference[] =>
  KEYS.filter((key) => played[key] !== planned[key]).map((key) => ({
    key,
    played: played[key],
    planned: planned[key],
  }));
