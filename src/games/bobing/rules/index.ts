import type { Game } from '../../../match/game.js';
import { advance, begin } from '../../machine.js';
import { bobingMachine, type BobingEvent, type BobingState } from './machine.js';
import { total } from './prizes.js';
import { outline, type BobingRules, type BobingSettings } from './settings.js';
import { worth } from './values.js';

export { compareThrows, judgeThrow, type Judgement } from './judge.js';
export type { Rank, RuleSet, Tier } from './ranks.js';
export type { HouseRules } from './settings.js';
export type { BobingRules, BobingSettings, BobingState };

const bobing: Game<BobingSettings, BobingRules, BobingState> = {
  ...outline,
  start: (rules, seats) => begin(bobingMachine, { rules, seats }),
  // The machine has no transition for any other event, and so refuses it.
  next: (state, event) => advance(bobingMachine, state, event as BobingEvent),
  standing({ phase, turn, tallies, claims, quick, last, minutes, throws, rules }) {
    const over = phase === 'over';
    return {
      turn: over ? null : turn,
      scores: tallies.map(total),
      forfeits: rules.mode === 'prizes',
      listed: throws,
      leader: claims[0]?.seat,
      winners: over ? claims.slice(0, 1).map(({ seat }) => seat) : null,
      // The clock starts with the first throw.
      ...(minutes && throws > 0 && !quick && !over && { timed: true }),
      ...(quick &&
        !over && {
          quick: last?.transfers.length || last?.tier === 'zhuangyuan' ? 'shown' : 'unshown',
        }),
    };
  },
  winnings: ({ rules, tallies }) =>
    rules.mode === 'free'
      ? []
      : tallies.map((tally) => ({ prizes: total(tally), worth: worth(tally, rules.prizeValues) })),
};

export default bobing;
