import { and, assertEvent, assign, setup } from 'xstate';
import type { Leaving, Roll } from '../../../match/game.js';

import type { Outcome, Prizes, Tally } from './prizes.js';
import {
  award,
  credit,
  EMPTY_TALLY,
  outcomeOf,
  shareOut,
  takesAll,
  withdraw,
  total,
} from './prizes.js';
import { MAX_LAPS, MAX_SEATS, type BobingRules } from './settings.js';

export interface BobingContext extends Prizes {
  rules: BobingRules;
  turn: number;
  /** The seats that have left, which the bowl passes by. */
  gone: readonly number[];
  /** The seats that miss their next turn, for a die out of the bowl. */
  missing: readonly number[];
  /** Laps still to play, this one included. One ends whenever the bowl comes back to `from`. */
  limit: { laps: number; from: number } | null;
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
  | Leaving
  | { type: 'end'; value?: number };

const lapsAsked = (event: BobingEvent) => (event.type === 'end' && event.value) || 0;

/** The seats still at the table, from the one on turn. */
const seatsFromTurn = ({ tallies, turn, gone }: BobingContext) =>
  tallies.map((_, n) => (turn + n) % tallies.length).filter((seat) => !gone.includes(seat));

export const bobingMachine = setup({
  types: {
    context: {} as BobingContext,
    events: {} as BobingEvent,
    input: {} as { rules: BobingRules; seats: number },
  },
  guards: {
    playingForPrizes: ({ context }) => context.rules.mode === 'prizes',
    roomAtTheTable: ({ context }) => context.tallies.length - context.gone.length < MAX_SEATS,
    leavesNobody: ({ context }) => context.gone.length + 1 === context.tallies.length,
    isOnTurn: ({ context, event }) => event.type === 'leave' && event.seat === context.turn,
    atOnce: ({ event }) => lapsAsked(event) === 0,
    afterSomeLaps: ({ event }) => lapsAsked(event) <= MAX_LAPS,
    lastAwaitedPrizeWon: ({ context: { left, overtime, claims } }) =>
      (overtime === true || total(left) === 0) && claims.length > 0,
    oneLapLeft: ({ context }) => (context.limit?.laps ?? Infinity) <= 1,
    everyoneHasThrown: ({ context }) => context.limit?.laps === 0,
    limitReachedWithNoHolder: ({ context: { limit, rules, claims } }) =>
      limit?.laps === 0 && rules.untilZhuangyuan === true && claims.length === 0,
    timeLeft: ({ context }) => (context.minutes ?? 0) > 0,
    lastMinute: ({ context }) => context.minutes === 1,
    canHurry: ({ context }) => !context.quick && context.rules.dice !== 'real',
    anyToShare: ({ context }) =>
      context.rules.mode === 'prizes' &&
      total(context.left) > 0 &&
      seatsFromTurn(context).length > 0,
    wonOutright: ({ context: { last, rules, claims } }) =>
      (last !== null && takesAll(last, rules)) || (rules.firstWins === true && claims.length > 0),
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
    passBowl: assign(({ context: { turn, tallies, limit, gone, missing, rules }, event }) => {
      if (event.type === 'roll' && event.out && rules.outMissesTurn) missing = [...missing, turn];
      for (;;) {
        turn = (turn + 1) % tallies.length;
        if (limit?.from === turn) limit = { ...limit, laps: Math.max(0, limit.laps - 1) };
        if (missing.includes(turn)) missing = missing.filter((seat) => seat !== turn);
        else if (!gone.includes(turn)) return { turn, limit, missing };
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
      overtime: false,
    }),
    beginOvertime: assign({ limit: null, overtime: true }),
    countMinute: assign({ minutes: ({ context }) => (context.minutes ?? 1) - 1 }),
    hurry: assign({ quick: true }),
    shareLeftovers: assign(({ context }) => shareOut(context, seatsFromTurn(context))),
    beginLastLap: assign({ limit: ({ context }) => ({ laps: 1, from: context.turn }) }),
    crownHolder: assign({
      tallies: ({ context: { tallies, claims } }) =>
        credit(tallies, claims[0]?.seat ?? null, 'zhuangyuan'),
    }),
  },
}).createMachine({
  id: 'bobing',
  context: ({ input: { rules, seats } }) => ({
    rules,
    turn: 0,
    gone: [],
    missing: [],
    limit: rules.mode === 'prizes' && rules.laps ? { laps: rules.laps, from: 0 } : null,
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
          { guard: 'atOnce', target: 'over' },
          { guard: 'afterSomeLaps', actions: 'limitLaps' },
        ],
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
        { guard: 'lastAwaitedPrizeWon', actions: 'beginLastLap', target: 'lastLap' },
        { guard: 'oneLapLeft', target: 'lastLap' },
      ],
    },
    // No call extends this lap, and nobody is seated during it.
    lastLap: {
      on: {
        roll: { actions: ['awardPrizes', 'passBowl'] },
        skip: { actions: 'passBowl' },
        end: { guard: 'atOnce', target: 'over' },
        quick: { guard: 'canHurry', actions: 'hurry' },
        minute: [
          { guard: and(['lastMinute', 'canHurry']), actions: ['countMinute', 'hurry'] },
          { guard: 'timeLeft', actions: 'countMinute' },
        ],
      },
      always: [
        { guard: 'wonOutright', target: 'over' },
        { guard: 'limitReachedWithNoHolder', actions: 'beginOvertime', target: 'prizes' },
        { guard: 'everyoneHasThrown', target: 'over' },
      ],
    },
    over: {
      entry: 'crownHolder',
      on: { leave: undefined, share: { guard: 'anyToShare', actions: 'shareLeftovers' } },
    },
  },
});

export interface BobingState extends BobingContext {
  phase: 'freePlay' | 'prizes' | 'lastLap' | 'over';
}
