import { assertEvent, assign, setup } from 'xstate';
import type { Leaving } from '../../../match/game.js';
import { contenderFrom, holdingWins, leadersOf, type Position } from './position.js';
import type { PigRules } from './settings.js';

export type PigEvent =
  | { type: 'roll'; face: number }
  | { type: 'hold' }
  | { type: 'skip' }
  | Leaving
  | { type: 'next-round' }
  | { type: 'deciding-round' };

const BUST = 1;

const add = (counts: readonly number[], seat: number, more: number) =>
  counts.map((count, index) => (index === seat ? count + more : count));

/** Starting is an advantage, so the start moves one seat each round. */
const opening = (
  round: number,
  seats: number,
  contenders: readonly number[],
): Omit<Position, keyof PigRules | 'roundsWon' | 'gone'> => ({
  round,
  contenders,
  scores: Array<number>(seats).fill(0),
  seat: contenderFrom(contenders, (round - 1) % seats),
  pool: 0,
  turnNumber: 0,
  rollNumber: 0,
  last: { type: 'round' },
});

const LAST_PLAYER_WINS = {
  guard: 'leavesOnePlayer',
  actions: ['unseat', 'abandonTurn', 'passDie'],
  target: '#pig.decided',
} as const;

/** For the start that XState makes aside at each step: see `advance`. */
const NO_MATCH = { goal: 1, rounds: 1, seats: 1 };

export const pigMachine = setup({
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-assertion -- XState infers from it
  types: {} as {
    context: Position;
    events: PigEvent;
    input: (PigRules & { seats: number }) | undefined;
  },
  guards: {
    rolledOne: ({ event }) => event.type === 'roll' && event.face === BUST,
    holdingWins: ({ context }) => holdingWins(context),
    isOnTurn: ({ context, event }) => event.type === 'leave' && event.seat === context.seat,
    leavesOnePlayer: ({ context, event }) =>
      event.type === 'leave' &&
      context.contenders.filter((seat) => seat !== event.seat).length === 1,
    roundsRemain: ({ context }) => context.round < context.rounds,
    leadIsShared: ({ context }) => leadersOf(context).length > 1,
  },
  actions: {
    addToPool: assign(({ context: { seat, pool, rollNumber }, event }) => {
      assertEvent(event, 'roll');
      const last = { type: 'roll', seat, face: event.face, pool: pool + event.face } as const;
      return { pool: last.pool, rollNumber: rollNumber + 1, last };
    }),
    losePool: assign(({ context: { seat, pool } }) => ({
      pool: 0,
      last: { type: 'bust', seat, face: BUST, pool } as const,
    })),
    bankPool: assign(({ context: { scores, seat, pool }, event }) => {
      assertEvent(event, ['hold', 'skip']);
      return { scores: add(scores, seat, pool), pool: 0, last: { type: event.type, seat, pool } };
    }),
    passDie: assign(({ context: { contenders, seat, turnNumber } }) => ({
      seat: contenderFrom(contenders, seat + 1),
      turnNumber: turnNumber + 1,
      rollNumber: 0,
    })),
    unseat: assign(({ context: { gone, contenders }, event }) => {
      assertEvent(event, 'leave');
      return {
        gone: [...gone, event.seat],
        contenders: contenders.filter((seat) => seat !== event.seat),
      };
    }),
    abandonTurn: assign(({ event }) => {
      assertEvent(event, 'leave');
      return { pool: 0, last: { type: 'leave', seat: event.seat, pool: 0 } as const };
    }),
    awardRound: assign(({ context: { roundsWon, seat } }) => ({
      roundsWon: add(roundsWon, seat, 1),
    })),
    openNextRound: assign(({ context: { round, scores, contenders } }) =>
      opening(round + 1, scores.length, contenders),
    ),
    openDecidingRound: assign(({ context }) =>
      opening(context.round + 1, context.scores.length, leadersOf(context)),
    ),
  },
}).createMachine({
  id: 'pig',
  context: ({ input: { goal, rounds, seats } = NO_MATCH }) => ({
    goal,
    rounds,
    roundsWon: Array<number>(seats).fill(0),
    gone: [],
    ...opening(1, seats, [...Array(seats).keys()]),
  }),
  initial: 'round',
  states: {
    round: {
      initial: 'turn',
      states: {
        turn: {
          on: {
            roll: [
              { guard: 'rolledOne', actions: ['losePool', 'passDie'] },
              { actions: 'addToPool' },
            ],
            hold: [
              { guard: 'holdingWins', actions: 'bankPool', target: 'won' },
              { actions: ['bankPool', 'passDie'] },
            ],
            // Skipping an absent player holds for them.
            skip: [
              { guard: 'holdingWins', actions: 'bankPool', target: 'won' },
              { actions: ['bankPool', 'passDie'] },
            ],
            leave: [
              LAST_PLAYER_WINS,
              { guard: 'isOnTurn', actions: ['unseat', 'abandonTurn', 'passDie'] },
              { actions: 'unseat' },
            ],
          },
        },
        won: { type: 'final', entry: 'awardRound' },
      },
      onDone: [
        { guard: 'roundsRemain', target: 'betweenRounds' },
        { guard: 'leadIsShared', target: 'drawn' },
        { target: 'decided' },
      ],
    },
    betweenRounds: {
      on: {
        'next-round': { actions: 'openNextRound', target: 'round' },
        leave: [LAST_PLAYER_WINS, { actions: 'unseat' }],
      },
    },
    drawn: { on: { 'deciding-round': { actions: 'openDecidingRound', target: 'round' } } },
    decided: { type: 'final' },
  },
});

export interface PigState extends Position {
  phase: 'round' | 'betweenRounds' | 'drawn' | 'decided';
}
