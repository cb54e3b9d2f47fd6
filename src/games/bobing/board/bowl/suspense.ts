import type { Step } from '../../../../client/snapshot.js';
import type { BobingState } from '../../rules/index.js';
import { judge, type Dice } from '../../rules/judge.js';
import type { RuleSet } from '../../rules/ranks.js';

/** Whether a sixth die can still make or change a high rank, with these five down, that has a prize to win. */
export function hangsOnLastDie(five: Dice, rules: RuleSet, bangyan = true): boolean {
  const ends = [1, 2, 3, 4, 5, 6].map((face) => judge([...five, face], rules));
  const isHigh = ends.some(({ tier }) => tier === 'zhuangyuan' || (bangyan && tier === 'bangyan'));
  return isHigh && new Set(ends.map(({ rank }) => rank)).size > 1;
}

/**
 * The die of a throw that spins on, if one does. The log's hash says which die is last, and only
 * the other five say whether it spins: so every screen agrees, and a spin gives nothing away.
 */
export function spinner({ dice, head, state }: Step<BobingState>): number | undefined {
  const last = parseInt(head.slice(0, 6), 16) % dice.length;
  const five = dice.filter((_, die) => die !== last);
  const { rules, left } = state;
  const justWon = state.last?.transfers.some(({ tier }) => tier === 'bangyan') ?? false;
  const bangyan = rules.mode === 'free' || rules.houseRules.chase || left.bangyan > 0 || justWon;
  return hangsOnLastDie(five, rules.rules, bangyan) ? last : undefined;
}
