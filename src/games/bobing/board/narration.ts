import type { Player, Step } from '../../../client/snapshot.js';
import type { BobingRules, BobingState } from '../rules/index.js';
import type { Judgement } from '../rules/judge.js';
import { takesAll, total, type Outcome } from '../rules/prizes.js';
import type { Tier } from '../rules/ranks.js';
import type { Pool } from '../rules/settings.js';
import { worth } from '../rules/values.js';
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

/** What a red packet of this tier holds, where the prizes are red packets. */
export const packetOf = ({ rules }: BobingProps, tier: Tier): number | undefined =>
  (rules.redPackets && rules.prizeValues?.[tier]) || undefined;

/** A red packet's amount, the organiser's name for a tier's prize, or else the tier's own. */
export function prizeName(props: BobingProps, tier: Tier): string {
  const messages = messagesOf(props);
  const packet = packetOf(props, tier);
  if (packet) return messages.amount(packet);
  return props.rules.prizeNames[tier]?.trim() || messages.tiers[tier];
}

/** What a seat's prizes are worth together, or 0 where they have no values. */
export const worthAt = ({ rules, step }: BobingProps, seat: number): number =>
  rules.mode === 'prizes' ? worth(step.state.tallies[seat] ?? {}, rules.prizeValues) : 0;

/** A seat's winnings as one figure: their worth where they have any, and else their number. */
export function totalAt(props: BobingProps, { seat, score }: Player): string {
  const money = worthAt(props, seat);
  return money ? messagesOf(props).amount(money) : String(score);
}

export function seatingOf({ players }: BobingProps) {
  const playing = players.filter(({ left, passed }) => !left && !passed);
  return {
    seats: Math.max(playing.length, 1),
    computers: playing.filter(({ computer }) => computer).length,
  };
}

/** Whether a throw would have won, had its prize not run out. */
export const cameTooLate = ({ tier, transfers, empty }: Outcome): boolean =>
  tier !== 'zhuangyuan' && empty.length > 0 && transfers.length === 0;

/** Whether a step's throw was made in its player's place: once, or while a computer stood in. */
export function isThrownFor({ entry, seats }: Step): boolean {
  if (entry?.type !== 'roll') return false;
  const { member, level } = seats[entry.seat ?? -1] ?? {};
  return entry.proxy ?? (member !== undefined && level !== undefined);
}

/** Whether the small prizes have gone, after which few throws win and the table offers an ending. */
export function isDragging({ step: { state } }: BobingProps): boolean {
  const small = ({ xiucai, juren }: Pool) => xiucai + juren;
  const going = state.phase === 'prizes' && !state.quick;
  return going && small(state.rules.pool) > 0 && small(state.left) === 0;
}

/** The seats that throw after the one on turn, in order, for one lap. */
function seatsToCome({ step: { state }, players }: BobingProps): number[] {
  const { turn, limit, missing, phase } = state;
  const stepsTo = (seat: number) => (seat - turn + players.length) % players.length;
  const end = (phase === 'lastLap' && limit && stepsTo(limit.from)) || players.length;
  return players
    .filter(({ seat, left, passed }) => !left && !passed && !missing.includes(seat))
    .map(({ seat }) => seat)
    .filter((seat) => seat !== turn && stepsTo(seat) < end)
    .sort((a, b) => stepsTo(a) - stepsTo(b));
}

/** How soon the reader's turn comes or, where several share the device, who is next. */
export function turnToCome(props: BobingProps): string | undefined {
  const { players, step } = props;
  const { turn, quick } = step.standing;
  if (turn === null || quick) return undefined;
  const messages = messagesOf(props);
  const coming = seatsToCome(props);
  const isOwn = (seat: number) => players[seat]?.mine === true && !players[seat].computer;
  const [next] = coming;
  if (isOwn(turn))
    return next !== undefined && isOwn(next) ? messages.next(who(props, next).name) : undefined;
  const before = coming.findIndex(isOwn);
  return before < 0 ? undefined : messages.turnIn(before + 1);
}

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
    const named = won.map(({ tier }) => {
      const packet = packetOf(props, tier);
      return packet ? messages.packet(packet) : prizeName(props, tier);
    });
    told.push(messages.wins(at(last.seat), named.join(' + ')));
  }
  return [...told, ...last.empty.map((tier) => messages.noneLeft(messages.tiers[tier]))];
}

/** How near the end is, once that is worth saying. */
export function countdown(props: BobingProps): string | undefined {
  const { phase, limit, turn, left, tallies, gone, missing, overtime, minutes, cut } =
    props.step.state;
  const seats = tallies.length;
  const messages = messagesOf(props);
  if (props.step.standing.quick) return messages.quick;
  if (cut && phase !== 'over') return messages.untilZhuangyuan;
  if (phase === 'lastLap' && limit) {
    const ahead = Array.from(
      { length: (limit.from - turn + seats) % seats || seats },
      (_, n) => (turn + n) % seats,
    );
    return messages.lastLap(ahead.filter((seat) => ![...gone, ...missing].includes(seat)).length);
  }
  if (phase !== 'prizes') return undefined;
  const limits = [limit && messages.lapsLeft(limit.laps), minutes && messages.minutesLeft(minutes)];
  if (limits.some(Boolean)) return limits.filter(Boolean).join(' · ');
  return overtime || total(left) === 0 ? messages.untilZhuangyuan : undefined;
}

export function headline(props: BobingProps): string {
  const winner = props.step.standing.winners?.[0];
  const messages = messagesOf(props);
  return winner === undefined ? messages.noChampion : messages.champion(who(props, winner));
}

export type Cheer = Extract<Cue, 'small' | 'good' | 'grand'>;

/** The celebration that a throw deserves. One that takes nothing from the pool gets less. */
export function cheerFor(outcome: Outcome, rules: BobingRules): Cheer | undefined {
  const { tier, transfers } = outcome;
  if (!tier || cameTooLate(outcome)) return undefined;
  if (tier === 'juren' || tier === 'xiucai') return 'small';
  const crowned = transfers.some((moved) => moved.tier === 'zhuangyuan');
  return crowned || (tier === 'zhuangyuan' && rules.mode === 'free') ? 'grand' : 'good';
}
