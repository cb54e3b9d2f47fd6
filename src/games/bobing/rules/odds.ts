import { judge, ranksInOrder, type Dice } from './judge.js';
import { sidePrize } from './prizes.js';
import { byKey, TIERS, type Rank, type RuleSet } from './ranks.js';
import type { BobingRules, HouseRules } from './settings.js';

export const ALL_THROWS = 6 ** 6;

/** The 462 sorted throws, each with the number of orders in which it can fall. */
function* sortedThrows(dice: Dice = [], ways = 1): Generator<{ dice: Dice; ways: number }> {
  if (dice.length === 6) {
    yield { dice, ways };
    return;
  }
  for (let face = dice.at(-1) ?? 1; face <= 6; face++) {
    const alike = dice.filter((die) => die === face).length + 1;
    yield* sortedThrows([...dice, face], (ways * (dice.length + 1)) / alike);
  }
}

/** How many of all the throws have each rank. */
export function rankCounts(
  rules: RuleSet,
  houseRules: Partial<HouseRules> = {},
): Record<Rank, number> {
  const counts = byKey(
    ranksInOrder(houseRules).map(({ rank }) => rank),
    () => 0,
  );
  for (const { dice, ways } of sortedThrows()) counts[judge(dice, rules, houseRules).rank] += ways;
  return counts;
}

/** The chance of at least `count` hits where `mean` are expected. */
function poissonTail(mean: number, count: number): number {
  let tail = 1;
  let term = Math.exp(-mean);
  for (let hits = 0; hits < count; hits++) {
    tail -= term;
    term *= mean / (hits + 1);
  }
  return tail;
}

/**
 * The mean length of a prize game, in throws. Taking throws as a Poisson process makes the tiers
 * independent, so the mean wait for all of them is one integral. That is exact for the plain game,
 * and close with `combinedPrizes` or a limit on laps. A ZhuangYuan that is `held` is not waited for.
 */
export function likelyThrows(rules: BobingRules, seats: number, held = false): number {
  const chances = byKey(TIERS, () => 0);
  for (const { dice, ways } of sortedThrows()) {
    const { rank, tier } = judge(dice, rules.rules, rules.houseRules);
    for (const paid of [tier, sidePrize(rank, dice, rules)]) {
      if (paid) chances[paid] += ways / ALL_THROWS;
    }
  }
  const pool = { zhuangyuan: held ? 0 : 1, ...rules.pool };
  const beforeLastLap = ((rules.laps ?? Infinity) - (rules.firstWins ? 0 : 1)) * seats;
  let throws = rules.firstWins ? 0 : seats;
  for (let time = 0, unfinished = 1; time < beforeLastLap && unfinished > 1e-6;) {
    const span = Math.min(1 + time / 100, beforeLastLap - time);
    const middle = time + span / 2;
    const tails = TIERS.map((tier) => poissonTail(chances[tier] * middle, pool[tier]));
    unfinished = 1 - tails.reduce((all, tail) => all * tail);
    throws += unfinished * span;
    time += span;
  }
  if (rules.untilZhuangyuan && rules.laps && !held) {
    const noHolder = (1 - chances.zhuangyuan) ** (rules.laps * seats);
    throws += noHolder * (1 / chances.zhuangyuan + seats);
  }
  return Math.round(throws);
}
