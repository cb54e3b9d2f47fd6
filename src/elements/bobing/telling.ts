import type { BobingRules, BobingState } from '../../games/bobing/index.js';
import type { Judgement } from '../../games/bobing/judge.js';
import { takesAll, total, type Outcome } from '../../games/bobing/prizes.js';
import type { Tier } from '../../games/bobing/ranks.js';
import { who, type Scene } from '../game/scene.js';
import type { Cue } from '../sound/cue.js';
import { bobingWords, type BobingWords } from './words/index.js';

export type BobingScene = Scene<BobingRules, BobingState>;

export const wordsOf = (scene: BobingScene): BobingWords => bobingWords.in(scene.language);

/** The organiser's name for a tier's prize, or else the tier's own. */
export const prizeName = (scene: BobingScene, tier: Tier): string =>
  scene.rules.prizeNames[tier]?.trim() || wordsOf(scene).tiers[tier];

/** "JinShi · SiJin", or "No reward". */
export const resultName = ({ tier, rank }: Judgement, names: BobingWords['hanzi']): string =>
  tier ? `${names.tiers[tier]} · ${names.ranks[rank]}` : names.ranks[rank];

/** What a throw did to the prizes, a sentence to each thing. `state` is the one that it led to. */
export function consequences(scene: BobingScene, { context }: BobingState): string[] {
  const { last, claims, rules } = context;
  if (!last || rules.mode === 'free') return [];
  const words = wordsOf(scene);
  const at = (seat: number) => who(scene, seat);
  if (takesAll(last, rules)) return [words.takesAll(at(last.seat))];

  const told = last.transfers.flatMap(({ tier, from, to }) => {
    if (from !== null) return words.takes(at(to), words.tiers[tier], at(from));
    return tier === 'zhuangyuan' ? words.holds(at(to)) : [];
  });
  if (last.tier === 'zhuangyuan' && claims[0] && told.length === 0) {
    told.push(words.keeps(at(claims[0].seat)));
  }
  const won = last.transfers.filter(({ tier, from }) => tier !== 'zhuangyuan' && from === null);
  if (won.length > 0) {
    told.push(words.wins(at(last.seat), won.map(({ tier }) => prizeName(scene, tier)).join(' + ')));
  }
  return [...told, ...last.empty.map((tier) => words.noneLeft(words.tiers[tier]))];
}

/** How near the end is, once that is worth saying. */
export function countdown(scene: BobingScene): string | undefined {
  const { value, context } = scene.step.state;
  const { limit, turn, left } = context;
  const seats = context.tallies.length;
  const words = wordsOf(scene);
  if (value === 'lastLap' && limit)
    return words.lastLap((limit.from - turn + seats) % seats || seats);
  if (value !== 'prizes') return undefined;
  if (limit) return words.lapsLeft(limit.laps);
  return total(left) === 0 ? words.untilZhuangyuan : undefined;
}

export function headline(scene: BobingScene): string {
  const winner = scene.step.standing.winners?.[0];
  const words = wordsOf(scene);
  return winner === undefined ? words.noChampion : words.champion(who(scene, winner));
}

export type Cheer = Extract<Cue, 'small' | 'good' | 'grand'>;

/** The celebration that a throw deserves. One that takes nothing from the pool gets less. */
export function cheerFor(
  { tier, transfers, empty }: Outcome,
  rules: BobingRules,
): Cheer | undefined {
  if (!tier || (empty.length > 0 && transfers.length === 0 && tier !== 'zhuangyuan'))
    return undefined;
  if (tier === 'juren' || tier === 'xiucai') return 'small';
  const crowned = transfers.some((moved) => moved.tier === 'zhuangyuan');
  return crowned || (tier === 'zhuangyuan' && rules.mode === 'free') ? 'grand' : 'good';
}
