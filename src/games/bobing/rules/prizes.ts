import type { Leaving } from '../../../match/game.js';
import { compareThrows, countOf, judge, type Dice, type Judgement } from './judge.js';
import { byKey, LESSER_TIERS, TIERS, type LesserTier, type Tier } from './ranks.js';
import type { BobingRules, Pool } from './settings.js';

/** A count for each tier: of prizes won or, in free play, of winning throws. */
export type Tally = Record<Tier, number>;

/** A seat's claim to the ZhuangYuan. */
export interface Claim {
  seat: number;
  dice: Dice;
}

/** Prizes on the move. `from` is the seat that loses them, or null for the pool. */
export interface Transfer {
  tier: Tier;
  count: number;
  from: number | null;
  to: number;
}

/** A throw and all that came of it. At a real bowl, one that won nothing may have no `dice`. */
export interface Outcome extends Judgement, Claim {
  /** The faces that made the result. */
  scoring: Dice;
  /** Set where a die left a real bowl. */
  out?: true;
  transfers: readonly Transfer[];
  /** The tiers that it would have drawn on, had they not been empty. */
  empty: readonly LesserTier[];
}

/** Who has what. */
export interface Prizes {
  left: Pool;
  /** By seat. The ZhuangYuan counts here only once the game is over. */
  tallies: readonly Tally[];
  /** One claim a seat at most, the strongest and then the earliest first: that one holds it. */
  claims: readonly Claim[];
  /** Who has each BangYan that can be chased, in the order in which they got them. */
  bangyans: readonly number[];
}

export const EMPTY_TALLY: Tally = byKey(TIERS, () => 0);

export const total = (counts: Partial<Tally>): number =>
  TIERS.reduce((sum, tier) => sum + (counts[tier] ?? 0), 0);

export const credit = (tallies: readonly Tally[], seat: number | null, tier: Tier, count = 1) =>
  tallies.map((tally, at) => (at === seat ? { ...tally, [tier]: tally[tier] + count } : tally));

/** A throw's outcome where there are no prizes. */
export function outcomeOf({ seat, dice }: Claim, rules: BobingRules): Outcome {
  const { rank, tier, pattern } = judge(dice, rules.rules, rules.houseRules);
  return { seat, dice, rank, tier, scoring: pattern, transfers: [], empty: [] };
}

/** The prize that a throw's 4s take on the side, under `combinedPrizes`. */
export function sidePrize(rank: string, dice: Dice, rules: BobingRules): LesserTier | undefined {
  if (!rules.houseRules.combinedPrizes || !['sijin', 'wuzidengke'].includes(rank)) return undefined;
  return ([undefined, 'xiucai', 'juren'] as const)[countOf(dice, 4)];
}

export const takesAll = ({ rank }: Judgement, rules: BobingRules): boolean =>
  rules.houseRules.takeAll && rank === 'liubeihong';

/** Judges a throw and hands out what it wins. */
export function award(before: Prizes, claim: Claim, rules: BobingRules) {
  const outcome = outcomeOf(claim, rules);
  const { seat, tier } = outcome;
  const sweep = takesAll(outcome, rules);
  const side = sidePrize(outcome.rank, claim.dice, rules);
  const transfers: Transfer[] = [];
  const empty: LesserTier[] = [];

  let { claims } = before;
  if (tier === 'zhuangyuan') claims = sweep ? [claim] : contest(claims, claim, rules);
  const from = before.claims[0]?.seat ?? null;
  const to = claims[0]?.seat ?? null;
  if (to !== null && to !== from) transfers.push({ tier: 'zhuangyuan', count: 1, from, to });

  for (const lesser of LESSER_TIERS.filter((each) => sweep || each === tier || each === side)) {
    const left = before.left[lesser];
    const chased =
      outcome.rank === 'duitang' && rules.houseRules.chase
        ? before.bangyans.findLast((holder) => holder !== seat)
        : undefined;
    if (left > 0) transfers.push({ tier: lesser, count: sweep ? left : 1, from: null, to: seat });
    else if (chased !== undefined)
      transfers.push({ tier: lesser, count: 1, from: chased, to: seat });
    else if (!sweep) empty.push(lesser);
  }

  const scoring = side ? [...outcome.scoring, 4] : outcome.scoring;
  const { left, tallies, bangyans } = transfers.reduce(pay, before);
  return { left, tallies, bangyans, claims, last: { ...outcome, scoring, transfers, empty } };
}

/** Who leaves keeps what they won, safe from a chase, or else forfeits it all. */
export function withdraw(
  { left, tallies, claims, bangyans }: Prizes,
  { seat, forfeit }: Leaving,
): Prizes {
  const kept = { left, tallies, claims, bangyans: bangyans.filter((holder) => holder !== seat) };
  if (!forfeit) return kept;
  return {
    ...kept,
    left: byKey(LESSER_TIERS, (tier) => left[tier] + (tallies[seat]?.[tier] ?? 0)),
    tallies: tallies.map((tally, at) => (at === seat ? EMPTY_TALLY : tally)),
    claims: claims.filter((claim) => claim.seat !== seat),
  };
}

/**
 * Hands out what is left, the best first, each to whoever then has fewest prizes. A tie goes to the
 * earlier of `seats`. `shared` is each seat's part of it.
 */
export function shareOut({ left, tallies }: Prizes, seats: readonly number[]) {
  let shared = tallies.map(() => EMPTY_TALLY);
  const held = (seat: number) => total(tallies[seat] ?? {});
  for (const tier of LESSER_TIERS.flatMap((each) => Array<Tier>(left[each]).fill(each))) {
    const seat = seats.reduce((poorest, other) => (held(other) < held(poorest) ? other : poorest));
    tallies = credit(tallies, seat, tier);
    shared = credit(shared, seat, tier);
  }
  return { left: byKey(LESSER_TIERS, () => 0), tallies, shared };
}

/** The prizes as they were before `shareOut`. */
export const takeBackShares = ({
  left,
  tallies,
  shared = [],
}: Prizes & { shared?: readonly Tally[] }) => ({
  left: byKey(LESSER_TIERS, (tier) => shared.reduce((sum, part) => sum + part[tier], left[tier])),
  tallies: tallies.map((tally, seat) =>
    byKey(TIERS, (tier) => tally[tier] - (shared[seat]?.[tier] ?? 0)),
  ),
});

function contest(claims: readonly Claim[], claim: Claim, { houseRules }: BobingRules) {
  const lead = (a: Claim, b: Claim) => compareThrows(a.dice, b.dice, houseRules);
  const own = claims.find(({ seat }) => seat === claim.seat);
  if (own && !houseRules.latestCounts && lead(claim, own) <= 0) return claims;
  // Sorting is stable, so a tie stays with whoever threw first.
  return [...claims.filter((other) => other !== own), claim].sort((a, b) => lead(b, a));
}

function pay(prizes: Prizes, { tier, count, from, to }: Transfer): Prizes {
  if (tier === 'zhuangyuan') return prizes;
  const { left, tallies, bangyans } = prizes;
  const lost = from === null ? -1 : bangyans.lastIndexOf(from);
  return {
    ...prizes,
    left: from === null ? { ...left, [tier]: left[tier] - count } : left,
    tallies: credit(credit(tallies, from, tier, -count), to, tier, count),
    bangyans:
      tier === 'bangyan'
        ? [...bangyans.filter((_, at) => at !== lost), ...Array<number>(count).fill(to)]
        : bangyans,
  };
}
