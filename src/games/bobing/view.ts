import type { RollDetail, View } from '../../table/element/view.js';
import type { BobingRules, BobingState } from './rules/index.js';
import { EMPTY_TALLY, type Tally } from './rules/prizes.js';
import type { Rank, Tier } from './rules/ranks.js';

declare module '../../table/element/view.js' {
  interface View {
    /** In BoBing, by tier. The ZhuangYuan is counted here until the end. Free play has none. */
    prizesLeft?: Record<Tier, number>;
    /** In BoBing: the seat that holds the ZhuangYuan, or null. */
    holder?: number | null;
  }
  interface PlayerView {
    /** In BoBing, by tier: prizes won, or winning throws in free play. They add up to `score`. */
    prizes?: Record<Tier, number>;
  }
  interface RollDetail {
    /** In BoBing, as `judgeThrow` names it. */
    rank?: Rank;
    /** In BoBing: the tier of each prize that the throw took. The ZhuangYuan may yet be taken away. */
    won?: Tier[];
  }
}

/** The element's signature names this, and so brings the fields above into the package's types. */
export type PrizeView = Required<Pick<View, 'prizesLeft' | 'holder' | 'players'>>;

function prizesLeft(rules: BobingRules | undefined, state: BobingState | undefined): Tally {
  if (rules?.mode !== 'prizes') return { ...EMPTY_TALLY };
  const awarded = state?.tallies.some(({ zhuangyuan }) => zhuangyuan > 0);
  return { zhuangyuan: awarded ? 0 : 1, ...(state?.left ?? rules.pool) };
}

/** BoBing's part of the public view. A lobby has rules, and no state yet. */
export const prizeView = (
  { players }: View,
  state?: BobingState,
  rules?: BobingRules,
): PrizeView => ({
  prizesLeft: prizesLeft(rules, state),
  holder: state?.claims[0]?.seat ?? null,
  players: players.map((player, seat) => ({
    ...player,
    prizes: { ...(state?.tallies[seat] ?? EMPTY_TALLY) },
  })),
});

/** BoBing's part of `dicebowl-roll`. A throw can also send the ZhuangYuan to another seat. */
export const throwDetail = ({ last }: BobingState): Partial<RollDetail> => ({
  rank: last?.rank ?? 'none',
  won: (last?.transfers ?? [])
    .filter(({ to }) => to === last?.seat)
    .flatMap(({ tier, count }) => Array<Tier>(count).fill(tier)),
});
