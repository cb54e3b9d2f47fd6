import type { BobingRules, BobingState } from '../rules/index.js';
import type { Judgement } from '../rules/judge.js';
import { takesAll, total, type Outcome } from '../rules/prizes.js';
import type { Tier } from '../rules/ranks.js';
import type { Cue } from '../../../ui/sound/cue.js';
import { who, type BoardProps } from '../../../table/board/props.js';
import { bobingMessages, type BobingMessages } from '../messages/index.js';

export type BobingProps = BoardProps<BobingRules, BobingState>;

export function messagesOf({
  language,
  ordinals,
}: Pick<BobingProps, 'language' | 'ordinals'>): BobingMessages {
  const messages = bobingMessages.in(language);
  return ordinals ? { ...messages, ...messages.ordinal } : messages;
}

/** The organiser's name for a tier's prize, or else the tier's own. */
export const prizeName = (props: BobingProps, tier: Tier): string =>
  props.rules.prizeNames[tier]?.trim() || messagesOf(props).tiers[tier];

/** "JinShi · SiJin", or "No reward". */
export const resultName = ({ tier, rank }: Judgement, names: BobingMessages['hanzi']): string =>
  tier ? `${names.tiers[tier]} · ${names.ranks[rank]}` : names.ranks[rank];

/** The same for a throw at the table, which a die out of the bowl makes void. */
export const verdict = (outcome: Outcome, messages: BobingMessages): string =>
  outcome.out ? messages.out : resultName(outcome, messages);

/** What a throw did to the prizes, a sentence to each thing. `state` is the one that it led to. */
export function consequences(props: BobingProps, { last, claims, rules }: BobingState): string[] {
  const messages = messagesOf(props);
  const at = (seat: number) => who(props, seat);
  if (last?.out && rules.outMissesTurn) return [messages.misses(at(last.seat))];
  if (!last || rules.mode === 'free') return [];
  if (takesAll(last, rules)) return [messages.takesAll(at(last.seat))];

  const told = last.transfers.flatMap(({ tier, from, to }) => {
    if (from !== null) return messages.takes(at(to), messages.tiers[tier], at(from));
    return tier === 'zhuangyuan' ? messages.holds(at(to)) : [];
  });
  if (last.tier === 'zhuangyuan' && claims[0] && told.length === 0) {
    told.push(messages.keeps(at(claims[0].seat)));
  }
  const won = last.transfers.filter(({ tier, from }) => tier !== 'zhuangyuan' && from === null);
  if (won.length > 0) {
    told.push(
      messages.wins(at(last.seat), won.map(({ tier }) => prizeName(props, tier)).join(' + ')),
    );
  }
  return [...told, ...last.empty.map((tier) => messages.noneLeft(messages.tiers[tier]))];
}

/** How near the end is, once that is worth saying. */
export function countdown(props: BobingProps): string | undefined {
  const { phase, limit, turn, left, tallies, gone, missing, overtime } = props.step.state;
  const seats = tallies.length;
  const messages = messagesOf(props);
  if (props.step.standing.quick) return messages.quick;
  if (phase === 'lastLap' && limit) {
    const ahead = Array.from(
      { length: (limit.from - turn + seats) % seats || seats },
      (_, n) => (turn + n) % seats,
    );
    return messages.lastLap(ahead.filter((seat) => ![...gone, ...missing].includes(seat)).length);
  }
  if (phase !== 'prizes') return undefined;
  if (limit) return messages.lapsLeft(limit.laps);
  return overtime || total(left) === 0 ? messages.untilZhuangyuan : undefined;
}

export function headline(props: BobingProps): string {
  const winner = props.step.standing.winners?.[0];
  const messages = messagesOf(props);
  return winner === undefined ? messages.noChampion : messages.champion(who(props, winner));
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
