import type { BobingRules, BobingState } from '../rules/index.js';
import type { Judgement } from '../rules/judge.js';
import { takesAll, total, type Outcome } from '../rules/prizes.js';
import type { Tier } from '../rules/ranks.js';
import type { Cue } from '../../../ui/sound/cue.js';
import { who, type BoardProps } from '../../../table/board/props.js';
import { bobingWords, type BobingWords } from '../messages/index.js';

export type BobingProps = BoardProps<BobingRules, BobingState>;

export function wordsOf({
  language,
  ordinals,
}: Pick<BobingProps, 'language' | 'ordinals'>): BobingWords {
  const words = bobingWords.in(language);
  return ordinals ? { ...words, ...words.ordinal } : words;
}

/** The organiser's name for a tier's prize, or else the tier's own. */
export const prizeName = (props: BobingProps, tier: Tier): string =>
  props.rules.prizeNames[tier]?.trim() || wordsOf(props).tiers[tier];

/** "JinShi · SiJin", or "No reward". */
export const resultName = ({ tier, rank }: Judgement, names: BobingWords['hanzi']): string =>
  tier ? `${names.tiers[tier]} · ${names.ranks[rank]}` : names.ranks[rank];

/** The same for a throw at the table, which a die out of the bowl makes void. */
export const verdict = (outcome: Outcome, words: BobingWords): string =>
  outcome.out ? words.out : resultName(outcome, words);

/** What a throw did to the prizes, a sentence to each thing. `state` is the one that it led to. */
export function consequences(props: BobingProps, { last, claims, rules }: BobingState): string[] {
  const words = wordsOf(props);
  const at = (seat: number) => who(props, seat);
  if (last?.out && rules.outMissesTurn) return [words.misses(at(last.seat))];
  if (!last || rules.mode === 'free') return [];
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
    told.push(words.wins(at(last.seat), won.map(({ tier }) => prizeName(props, tier)).join(' + ')));
  }
  return [...told, ...last.empty.map((tier) => words.noneLeft(words.tiers[tier]))];
}

/** How near the end is, once that is worth saying. */
export function countdown(props: BobingProps): string | undefined {
  const { phase, limit, turn, left, tallies, gone, missing, overtime } = props.step.state;
  const seats = tallies.length;
  const words = wordsOf(props);
  if (props.step.standing.quick) return words.quick;
  if (phase === 'lastLap' && limit) {
    const ahead = Array.from(
      { length: (limit.from - turn + seats) % seats || seats },
      (_, n) => (turn + n) % seats,
    );
    return words.lastLap(ahead.filter((seat) => ![...gone, ...missing].includes(seat)).length);
  }
  if (phase !== 'prizes') return undefined;
  if (limit) return words.lapsLeft(limit.laps);
  return overtime || total(left) === 0 ? words.untilZhuangyuan : undefined;
}

export function headline(props: BobingProps): string {
  const winner = props.step.standing.winners?.[0];
  const words = wordsOf(props);
  return winner === undefined ? words.noChampion : words.champion(who(props, winner));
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
