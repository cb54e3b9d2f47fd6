export const RULE_SETS = ['traditional', 'simple'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

/** The tiers whose prizes are won outright, from the highest. The ZhuangYuan is only held. */
export const LESSER_TIERS = ['bangyan', 'tanhua', 'jinshi', 'juren', 'xiucai'] as const;
export type LesserTier = (typeof LESSER_TIERS)[number];

export const TIERS = ['zhuangyuan', ...LESSER_TIERS] as const;
export type Tier = (typeof TIERS)[number];

/** One value for each key, in the keys' order. */
export const byKey = <Key extends string, Value>(keys: readonly Key[], make: (key: Key) => Value) =>
  Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Value>;

/** The dice that make a rank. A throw fits when it has exactly as many of each of these faces. */
export type Pattern = readonly number[];

function row<Name extends string>(
  rank: Name,
  tier: Tier | null,
  traditional: string[],
  simple = traditional,
) {
  const read = (faces: string): Pattern => Array.from(faces, Number);
  return { rank, tier, traditional: traditional.map(read), simple: simple.map(read) };
}

const TWO_TRIPLES = Array.from('123456').flatMap((low, at, faces) =>
  faces.slice(at + 1).map((high) => low.repeat(3) + high.repeat(3)),
);

export const NO_REWARD = row('none', null, ['']);

/**
 * The one table behind the judge, the odds and the rules sheet. A throw takes the first row that
 * fits, and the order is also that of strength among the ZhuangYuan's ranks. House rules
 * change it: see `ranksInOrder`.
 */
export const RANKS = [
  row('chajinhua', 'zhuangyuan', ['444411']),
  row('liubeihong', 'zhuangyuan', ['444444']),
  row('biandijin', 'zhuangyuan', ['111111'], []),
  row('liubeihei', 'zhuangyuan', ['666666', '555555', '333333', '222222'], ['666666']),
  row('wuwang', 'zhuangyuan', ['44444']),
  row('wuzidengke', 'zhuangyuan', ['66666', '55555', '33333', '22222', '11111'], ['66666']),
  row('sidianhong', 'zhuangyuan', ['4444']),
  row('duitang', 'bangyan', ['123456']),
  row('twotriples', 'bangyan', TWO_TRIPLES),
  row('sanhong', 'tanhua', ['444']),
  row('sijin', 'jinshi', ['2222', '1111', '3333', '5555', '6666'], ['2222']),
  row('erju', 'juren', ['44']),
  row('yixiu', 'xiucai', ['4']),
  NO_REWARD,
];
export type Rank = (typeof RANKS)[number]['rank'];
