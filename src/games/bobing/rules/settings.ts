import * as v from 'valibot';
import type { GameOutline } from '../../../match/game.js';
import { byKey, LESSER_TIERS, RULE_SETS, TIERS, type LesserTier } from './ranks.js';

export const MAX_SEATS = 30;
export const MAX_PRIZES = 200;
export const MAX_PRIZE_NAME = 24;
export const MAX_LAPS = 99;
export const MAX_MINUTES = 180;
export const MAX_PRIZE_VALUE = 1_000_000_000;

export const MODES = ['prizes', 'free'] as const;

export const DICE = ['fair', 'real'] as const;

/** The house rules that every match's header names, on or off. */
const STATED_RULES = [
  'combinedPrizes',
  'latestCounts',
  'sixesFirst',
  'faceFirst',
  'chase',
  'takeAll',
] as const;
/** Those that it names only when they are on, so that a header without them keeps its digest. */
const OPTIONAL_RULES = ['twoTriples', 'fourAlikeFirst'] as const;
export const HOUSE_RULES = [...STATED_RULES, ...OPTIONAL_RULES] as const;
export type HouseRule = (typeof HOUSE_RULES)[number];
export type HouseRules = Record<(typeof STATED_RULES)[number], boolean> &
  Partial<Record<HouseRule, boolean>>;

/** The prizes beside the ZhuangYuan, of which every pool has exactly one. */
export type Pool = Record<LesserTier, number>;

export const POOL_NAMES = ['full', 'short', 'final'] as const;
export const POOLS: Record<(typeof POOL_NAMES)[number], Pool> = {
  full: { bangyan: 2, tanhua: 4, jinshi: 8, juren: 16, xiucai: 32 },
  short: { bangyan: 1, tanhua: 1, jinshi: 2, juren: 4, xiucai: 8 },
  final: { bangyan: 0, tanhua: 0, jinshi: 0, juren: 0, xiucai: 0 },
};

const between = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const prizeName = v.pipe(
  v.string(),
  v.check(
    (name) => Array.from(name).length <= MAX_PRIZE_NAME && !/[\p{Cc}\p{Bidi_C}]/u.test(name),
    `A prize's name is one line of at most ${MAX_PRIZE_NAME} characters`,
  ),
);

const pool = v.strictObject(byKey(LESSER_TIERS, () => between(0, MAX_PRIZES)));
/** A tier that is left out keeps its default. The one ZhuangYuan may be listed with the others. */
const chosenPool = v.strictObject({
  zhuangyuan: v.optional(v.literal(1)),
  ...v.partial(pool).entries,
});
const prizeNames = v.strictObject(byKey(TIERS, () => v.optional(prizeName)));
const prizeValue = v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_PRIZE_VALUE));
/** What one prize of each tier is worth, in whatever money the table uses. */
const prizeValues = v.optional(v.strictObject(byKey(TIERS, () => v.optional(prizeValue))));
const laps = between(1, MAX_LAPS);
const flag = v.optional(v.boolean());
const on = v.optional(v.literal(true));

export const settingsSchema = v.strictObject({
  rules: v.optional(v.picklist(RULE_SETS)),
  mode: v.optional(v.picklist(MODES)),
  pool: v.optional(v.union([v.picklist(POOL_NAMES), chosenPool])),
  prizeNames: v.optional(prizeNames),
  houseRules: v.optional(v.strictObject(byKey(HOUSE_RULES, () => flag))),
  laps: v.optional(laps),
  prizeValues,
  dice: v.optional(v.picklist(DICE)),
  /** At a real bowl, whoever throws a die out of it misses their next turn. */
  outMissesTurn: flag,
  /** With no holder at the limit on laps, play goes on until there is one. */
  untilZhuangyuan: flag,
  /** With only the ZhuangYuan in the pool, the first one thrown ends the game. */
  firstWins: flag,
  /** No ending leaves it without a holder: ended at once with none, the next ZhuangYuan wins. */
  needsWinner: flag,
  minutes: v.optional(between(1, MAX_MINUTES)),
  redPackets: flag,
});
export type BobingSettings = v.InferOutput<typeof settingsSchema>;

export const rulesSchema = v.strictObject({
  rules: v.picklist(RULE_SETS),
  mode: v.picklist(MODES),
  pool,
  prizeNames,
  houseRules: v.strictObject({
    ...byKey(STATED_RULES, () => v.boolean()),
    ...byKey(OPTIONAL_RULES, () => on),
  }),
  laps: v.nullable(laps),
  prizeValues,
  dice: v.optional(v.literal('real')),
  outMissesTurn: on,
  untilZhuangyuan: on,
  firstWins: on,
  needsWinner: on,
  minutes: v.optional(between(1, MAX_MINUTES)),
  redPackets: on,
});
export type BobingRules = v.InferOutput<typeof rulesSchema>;

/** Those of the switches that are on. */
const switchedOn = <Key extends string>(
  keys: readonly Key[],
  given: Partial<Record<Key, unknown>> = {},
) =>
  byKey(
    keys.filter((key) => given[key]),
    () => true,
  ) as Partial<Record<Key, true>>;

export function settle(settings: BobingSettings, table: { computers: number }): BobingRules {
  const usual = table.computers > 0 ? 'short' : 'full';
  const { rules = 'traditional', pool: chosen = usual } = settings;
  const { houseRules, prizeValues = {}, dice } = settings;
  const pool =
    typeof chosen === 'string'
      ? POOLS[chosen]
      : byKey(LESSER_TIERS, (tier) => chosen[tier] ?? POOLS[usual][tier]);
  return {
    rules,
    // The simple rules' SiJin is too rare to clear a pool.
    mode: settings.mode ?? (rules === 'simple' ? 'free' : 'prizes'),
    pool,
    prizeNames: (settings.redPackets ? undefined : settings.prizeNames) ?? {},
    houseRules: {
      ...byKey(STATED_RULES, (rule) => houseRules?.[rule] ?? false),
      ...switchedOn(OPTIONAL_RULES, houseRules),
    },
    laps: settings.laps ?? null,
    ...(TIERS.some((tier) => prizeValues[tier] !== undefined) && { prizeValues }),
    ...(dice === 'real' && { dice, ...switchedOn(['outMissesTurn'], settings) }),
    ...(settings.minutes && { minutes: settings.minutes }),
    ...switchedOn(['redPackets', 'untilZhuangyuan', 'needsWinner'], settings),
    ...(LESSER_TIERS.every((tier) => !pool[tier]) && switchedOn(['firstWins'], settings)),
  };
}

export const outline: GameOutline<BobingSettings, BobingRules> = {
  id: 'bobing',
  dice: 6,
  seats: { min: 1, max: MAX_SEATS, local: 4 },
  // A throw leaves nothing to decide, so one level serves.
  levels: ['normal'],
  defaultLevel: 'normal',
  moves: [],
  calls: ['skip', 'clear', 'end', 'quick', 'share', 'laps', 'reopen', 'slow', 'unshare'],
  settings: settingsSchema,
  rules: rulesSchema,
  settle,
  hasRealDice: (rules) => rules.dice === 'real',
};
