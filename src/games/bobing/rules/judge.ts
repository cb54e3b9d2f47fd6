import { NO_REWARD, RANKS, RULE_SETS } from './ranks.js';
import type { Pattern, Rank, RuleSet, Tier } from './ranks.js';
import type { HouseRules } from './settings.js';

export type Dice = readonly number[];

export interface Judgement {
  rank: Rank;
  tier: Tier | null;
}

export const countOf = (dice: Dice, face: number): number =>
  dice.filter((die) => die === face).length;

/** Judges dice that are known to be sound, and says which of them made the result. */
export function judge(
  dice: Dice,
  rules: RuleSet,
  houseRules: Partial<HouseRules> = {},
): Judgement & { pattern: Pattern } {
  const fits = (pattern: Pattern) =>
    pattern.every((face) => countOf(dice, face) === countOf(pattern, face));
  const {
    rank,
    tier,
    [rules]: patterns,
  } = ranksInOrder(houseRules).find((row) => row[rules].some(fits)) ?? NO_REWARD;
  return { rank, tier, pattern: patterns.find(fits) ?? [] };
}

const isFace = (die: unknown) => [1, 2, 3, 4, 5, 6].some((face) => face === die);

/** Names a throw's rank and tier. Throws on anything but an array of six integers from 1 to 6. */
export function judgeThrow(
  dice: Dice,
  rules: RuleSet = 'traditional',
  houseRules: Partial<HouseRules> = {},
): Judgement {
  // Array.from fills the holes of a sparse array, which `every` would pass over.
  if (!Array.isArray(dice) || dice.length !== 6 || !Array.from(dice).every(isFace)) {
    throw new TypeError('A throw is an array of six integers from 1 to 6');
  }
  if (!RULE_SETS.includes(rules)) throw new RangeError('The rules are "traditional" or "simple"');
  const { rank, tier } = judge(dice, rules, houseRules);
  return { rank, tier };
}

const FOUR_ALIKE_FIRST: Partial<Record<Rank, Tier>> = { sijin: 'tanhua', sanhong: 'jinshi' };

/** The table of ranks from the strongest down, as the house rules have it. */
export function ranksInOrder(houseRules: Partial<HouseRules>): typeof RANKS {
  const { sixesFirst, twoTriples, fourAlikeFirst } = houseRules;
  let rows = twoTriples ? RANKS : RANKS.filter(({ rank }) => rank !== 'twotriples');
  if (fourAlikeFirst)
    rows = rows.map((row) => ({ ...row, tier: FOUR_ALIKE_FIRST[row.rank] ?? row.tier }));
  if (!sixesFirst) return rows;
  const sixAlike = rows.filter(({ rank }) =>
    ['liubeihong', 'biandijin', 'liubeihei'].includes(rank),
  );
  return [...new Set([...sixAlike, ...rows])];
}

/** What decides between two ZhuangYuan throws, the weightiest first. */
function strength(dice: Dice, houseRules: Partial<HouseRules>): number[] {
  if (judgeThrow(dice).tier !== 'zhuangyuan') {
    throw new RangeError(`${dice.join(' ')} is not a ZhuangYuan throw`);
  }
  // Every ZhuangYuan of the simple rules has the same rank in the traditional ones.
  const { rank, pattern } = judge(dice, 'traditional');
  const faceCounts = rank === 'liubeihei' || (rank === 'wuzidengke' && houseRules.faceFirst);
  return [
    -ranksInOrder(houseRules).findIndex((row) => row.rank === rank),
    faceCounts ? Math.max(...pattern) : 0,
    dice.reduce((sum, die) => (pattern.includes(die) ? sum : sum + die), 0),
  ];
}

/** Positive where ZhuangYuan throw `a` beats `b`, and 0 on a tie. Throws on any other throw. */
export function compareThrows(a: Dice, b: Dice, houseRules: Partial<HouseRules> = {}): number {
  const theirs = strength(b, houseRules);
  const leads = strength(a, houseRules).map((ours, index) => ours - (theirs[index] ?? 0));
  return Math.sign(leads.find((lead) => lead !== 0) ?? 0);
}
