import { and, assertEvent, assign, not, setup } from 'xstate';
import type { Leaving, Roll } from '../../../match/game.js';

import type { Outcome, Prizes, Tally } from './prizes.js';
import {
  award,
  credit,
  EMPTY_TALLY,
  outcomeOf,
  shareOut,
  takeBackShares,
  takesAll,
  withdraw,
  total,
} from './prizes.js';
import { outline, MAX_LAPS, MAX_SEATS, type BobingRules } from './settings.js';

/** Laps still to play, this one included. One ends whenever the bowl comes back to `from`. */
type Limit = { laps: number; from: number } | null;

export interface BobingContext extends Prizes {
  rules: BobingRules;
  turn: number;
  /** The seats that have left, which the bowl passes by. */
  gone: readonly number[];
  /** The seats that miss their next turn, for a die out of the bowl. */
  missing: readonly number[];
  limit: Limit;
  /** While the host's call for last laps is in force, how the game would stand without it. */
  uncalled?: { limit: Limit; overtime?: boolean };
  /** Set once the host has ended the game: the phase in which it was. */
  cut?: 'prizes' | 'lastLap';
  /** Throws since the scoreboard was last cleared, and the latest of them. */
  throws: number;
  last: Outcome | null;
  /** Set while play goes on past the limit, until a ZhuangYuan is thrown. */
  overtime?: boolean;
  /** In a timed game, the minutes of play that are left. */
  minutes?: number;
  /** Set once a quick finish has begun. */
  quick?: boolean;
  /** By seat, the part of `tallies` that was handed out after the end. */
  shared?: readonly Tally[];
}

export type BobingEvent =
  | Roll
  | { type: 'skip' | 'seat' | 'minute' | 'clear' | 'quick' | 'share' }
  /** These take back an end at once, a quick finish and a sharing out. */
  | { type: 'reopen' | 'slow' | 'unshare' }
  /** Calls for last laps or changes their number. With no `value`, it takes the call back. */
  | { type: 'laps'; value?: number }
  | Leaving
  | { type: 'end'; value?: number };

const lapsAsked = (event: BobingEvent) => ('value' in event && event.value) || 0;

const passing = (limit: Limit, seat: number): Limit =>
  limit?.from === seat ? { ...limit, laps: Math.max(0, limit.laps - 1) } : limit;

const isWonOutright = ({ last, rules, claims, cut }: BobingContext) =>
  (last !== null && takesAll(last, rules)) ||
  ((rules.firstWins ?? cut) !== undefined && claims.length > 0);

/** The seats still at the table, from the one on turn. */
const seatsFromTurn = ({ tallies, turn, gone }: BobingContext) =>
  tallies.map((_, n) => (turn + n) % tallies.length).filter((seat) => !gone.includes(seat));

/** For the start that XState makes aside at each step: see `advance`. */
const NO_MATCH = { rules: outline.settle({}, { seats: 0, computers: 0 }), seats: 0 };

export const bobingMachine = setup({
  types: {
    context: {} as BobingContext,
    events: {} as BobingEvent,
    input: {} as { rules: BobingRules; seats: number } | undefined,
  },
  guards: {
    playingForPrizes: ({ context }) => context.rules.mode === 'prizes',
    roomAtTheTable: ({ context }) => context.tallies.length - context.gone.length < MAX_SEATS,
    leavesNobody: ({ context }) => context.gone.length + 1 === context.tallies.length,
    isOnTurn: ({ context, event }) => event.type === 'leave' && event.seat === context.turn,
    atOnce: ({ event }) => lapsAsked(event) === 0,
    afterSomeLaps: ({ event }) => lapsAsked(event) > 0 && lapsAsked(event) <= MAX_LAPS,
    lapsWereCalled: ({ context }) => context.uncalled !== undefined,
    lapsRanOut: ({ context }) => !context.cut && !isWonOutright(context),
    wasCut: ({ context }) => context.cut !== undefined,
    wasCutInLastLap: ({ context }) => context.cut === 'lastLap',
    lacksWinner: ({ context }) => context.rules.needsWinner === true && context.claims.length === 0,
    anyoneSeated: ({ context }) => seatsFromTurn(context).length > 0,
    isHurried: ({ context }) => context.quick === true,
    wasShared: ({ context }) => context.shared !== undefined,
    lastAwaitedPrizeWon: ({ context: { left, overtime, claims } }) =>
      (overtime === true || total(left) === 0) && claims.length > 0,
    oneLapLeft: ({ context }) => (context.limit?.laps ?? Infinity) <= 1,
    everyoneHasThrown: ({ context }) => context.limit?.laps === 0,
    limitReachedWithNoHolder: ({ context: { limit, rules, claims } }) =>
      limit?.laps === 0 &&
      (rules.untilZhuangyuan ?? rules.needsWinner) === true &&
      claims.length === 0,
    timeLeft: ({ context }) => (context.minutes ?? 0) > 0,
    lastMinute: ({ context }) => context.minutes === 1,
    canHurry: ({ context }) => !context.quick && context.rules.dice !== 'real',
    anyToShare: ({ context }) =>
      context.rules.mode === 'prizes' &&
      total(context.left) > 0 &&
      seatsFromTurn(context).length > 0,
    wonOutright: ({ context }) => isWonOutright(context),
  },
  actions: {
    tallyThrow: assign(({ context: { turn, rules, tallies, throws }, event }) => {
      assertEvent(event, 'roll');
      const last = { ...outcomeOf({ seat: turn, dice: event.dice }, rules), out: event.out };
      return {
        last,
        throws: throws + 1,
        tallies: last.tier ? credit(tallies, turn, last.tier) : tallies,
      };
    }),
    awardPrizes: assign(({ context, event }) => {
      assertEvent(event, 'roll');
      const { turn, rules, throws } = context;
      const { last, ...prizes } = award(context, { seat: turn, dice: event.dice }, rules);
      return { ...prizes, last: { ...last, out: event.out }, throws: throws + 1 };
    }),
    passBowl: assign(({ context, event }) => {
      const { tallies, gone, rules } = context;
      let { turn, limit, uncalled, missing } = context;
      if (event.type === 'roll' && event.out && rules.outMissesTurn) missing = [...missing, turn];
      for (;;) {
        turn = (turn + 1) % tallies.length;
        limit = passing(limit, turn);
        uncalled &&= { ...uncalled, limit: passing(uncalled.limit, turn) };
        if (missing.includes(turn)) missing = missing.filter((seat) => seat !== turn);
        else if (!gone.includes(turn)) return { turn, limit, uncalled, missing };
      }
    }),
    unseat: assign(({ context, event }) => {
      assertEvent(event, 'leave');
      return { ...withdraw(context, event), gone: [...context.gone, event.seat] };
    }),
    seatLatecomer: assign({ tallies: ({ context }) => [...context.tallies, EMPTY_TALLY] }),
    clearScoreboard: assign({
      tallies: ({ context }) => context.tallies.map(() => EMPTY_TALLY),
      throws: 0,
      last: null,
    }),
    limitLaps: assign({
      limit: ({ context, event }) => ({ laps: lapsAsked(event), from: context.turn }),
      uncalled: ({ context: { uncalled, limit, overtime } }) => uncalled ?? { limit, overtime },
      overtime: false,
    }),
    takeBackLaps: assign(({ context }) => ({ ...context.uncalled, uncalled: undefined })),
    cut: assign((_, cut: BobingContext['cut']) => ({ cut })),
    uncut: assign({ cut: undefined }),
    slowDown: assign({ quick: undefined }),
    unshare: assign(({ context }) => ({ ...takeBackShares(context), shared: undefined })),
    beginOvertime: assign({
      limit: null,
      overtime: true,
      cut: ({ context }) => context.cut && 'prizes',
    }),
    countMinute: assign({ minutes: ({ context }) => (context.minutes ?? 1) - 1 }),
    hurry: assign({ quick: true }),
    shareLeftovers: assign(({ context }) => shareOut(context, seatsFromTurn(context))),
    beginLastLap: assign({
      limit: ({ context }) => ({ laps: 1, from: context.turn }),
      // Unless the call brought this lap about, there is nothing left of it to take back.
      uncalled: ({ context: { overtime, left, uncalled } }) =>
        overtime && total(left) > 0 ? uncalled : undefined,
    }),
    crownHolder: assign({
      tallies: ({ context: { tallies, claims } }) =>
        credit(tallies, claims[0]?.seat ?? null, 'zhuangyuan'),
    }),
    uncrown: assign({
      tallies: ({ context }) => context.tallies.map((tally) => ({ ...tally, zhuangyuan: 0 })),
    }),
  },
}).createMachine({
  id: 'bobing',
  context: ({ input: { rules, seats } = NO_MATCH }) => ({
    rules,
    turn: 0,
    gone: [],
    missing: [],
    limit: rules.mode === 'prizes' && rules.laps ? { laps: rules.laps, from: 0 } : null,
    minutes: rules.mode === 'prizes' ? rules.minutes : undefined,
    throws: 0,
    last: null,
    left: rules.pool,
    tallies: Array.from({ length: seats }, () => EMPTY_TALLY),
    claims: [],
    bangyans: [],
  }),
  initial: 'opening',
  on: {
    leave: [
      { guard: 'leavesNobody', actions: 'unseat', target: '.over' },
      { guard: 'isOnTurn', actions: ['unseat', 'passBowl'] },
      { actions: 'unseat' },
    ],
  },
  states: {
    opening: {
      always: [{ guard: 'playingForPrizes', target: 'prizes' }, { target: 'freePlay' }],
    },
    freePlay: {
      on: {
        roll: { actions: ['tallyThrow', 'passBowl'] },
        skip: { actions: 'passBowl' },
        seat: { guard: 'roomAtTheTable', actions: 'seatLatecomer' },
        clear: { actions: 'clearScoreboard' },
      },
    },
    prizes: {
      on: {
        roll: { actions: ['awardPrizes', 'passBowl'] },
        skip: { actions: 'passBowl' },
        seat: { guard: 'roomAtTheTable', actions: 'seatLatecomer' },
        end: [
          { guard: and(['atOnce', not('wasCut')]), actions: { type: 'cut', params: 'prizes' } },
          { guard: 'afterSomeLaps', actions: 'limitLaps' },
        ],
        laps: [
          { guard: 'afterSomeLaps', actions: 'limitLaps' },
          { guard: and(['atOnce', 'lapsWereCalled']), actions: 'takeBackLaps' },
        ],
        reopen: { guard: 'wasCut', actions: 'uncut' },
        slow: { guard: 'isHurried', actions: 'slowDown' },
        quick: { guard: 'canHurry', actions: 'hurry' },
        minute: [
          { guard: and(['lastMinute', 'canHurry']), actions: ['countMinute', 'hurry'] },
          // Real dice cannot be hurried.
          { guard: 'lastMinute', actions: ['countMinute', 'beginLastLap'] },
          { guard: 'timeLeft', actions: 'countMinute' },
        ],
      },
      always: [
        { guard: 'wonOutright', target: 'over' },
        { guard: and(['wasCut', not('lacksWinner')]), target: 'over' },
        { guard: 'lastAwaitedPrizeWon', actions: 'beginLastLap', target: 'lastLap' },
        { guard: 'oneLapLeft', target: 'lastLap' },
      ],
    },
    // Nobody is seated during this lap. It can be put off only where the host called for it.
    lastLap: {
      on: {
        roll: { actions: ['awardPrizes', 'passBowl'] },
        skip: { actions: 'passBowl' },
        end: { guard: and(['atOnce', not('wasCut')]), actions: { type: 'cut', params: 'lastLap' } },
        laps: [
          {
            guard: and(['afterSomeLaps', 'lapsWereCalled']),
            actions: 'limitLaps',
            target: 'prizes',
          },
          { guard: and(['atOnce', 'lapsWereCalled']), actions: 'takeBackLaps', target: 'prizes' },
        ],
        reopen: { guard: 'wasCut', actions: 'uncut' },
        slow: { guard: 'isHurried', actions: 'slowDown' },
        quick: { guard: 'canHurry', actions: 'hurry' },
        minute: [
          { guard: and(['lastMinute', 'canHurry']), actions: ['countMinute', 'hurry'] },
          { guard: 'timeLeft', actions: 'countMinute' },
        ],
      },
      always: [
        { guard: 'wonOutright', target: 'over' },
        { guard: and(['wasCut', not('lacksWinner')]), target: 'over' },
        { guard: 'limitReachedWithNoHolder', actions: 'beginOvertime', target: 'prizes' },
        { guard: 'everyoneHasThrown', target: 'over' },
      ],
    },
    over: {
      entry: 'crownHolder',
      exit: ['unshare', 'uncrown'],
      on: {
        leave: undefined,
        share: { guard: 'anyToShare', actions: 'shareLeftovers' },
        unshare: { guard: 'wasShared', actions: 'unshare' },
        reopen: [
          { guard: and(['wasCutInLastLap', 'anyoneSeated']), actions: 'uncut', target: 'lastLap' },
          { guard: and(['wasCut', 'anyoneSeated']), actions: 'uncut', target: 'prizes' },
        ],
        laps: {
          guard: and(['atOnce', 'lapsWereCalled', 'lapsRanOut', 'anyoneSeated']),
          actions: 'takeBackLaps',
          target: 'prizes',
        },
      },
    },
  },
});

export interface BobingState extends BobingContext {
  phase: 'freePlay' | 'prizes' | 'lastLap' | 'over';
}
