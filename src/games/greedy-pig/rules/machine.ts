import { assertEvent, assign, setup } from 'xstate';
import { outline, type GreedyRules } from './settings.js';

export type GreedyEvent =
  | { type: 'roll'; dice: readonly number[] }
  | { type: 'hold'; by: number }
  | { type: 'leave'; seat: number }
  | { type: 'seat' | 'skip' | 'next-round' };

interface Position extends GreedyRules {
  /** Counts from 1. */
  round: number;
  pool: number;
  /** The rolls of this round. */
  rolls: readonly (readonly number[])[];
  scores: readonly number[];
  standing: readonly number[];
  gone: readonly number[];
  /** Set from a bust until the next round: the pool, who lost it, and whether their scores went too. */
  lost: { pool: number; seats: readonly number[]; scores: boolean } | null;
}

const opening = (round: number, scores: readonly number[], gone: readonly number[]) => ({
  round,
  scores,
  gone,
  pool: 0,
  rolls: [],
  standing: [...scores.keys()].filter((seat) => !gone.includes(seat)),
  lost: null,
});

/** Who the event takes off their feet. */
function sitters({ standing }: Position, event: GreedyEvent) {
  if (event.type === 'skip') return standing;
  assertEvent(event, ['hold', 'leave']);
  return standing.filter((seat) => seat === (event.type === 'hold' ? event.by : event.seat));
}

/** For the start that XState makes aside at each step: see `advance`. */
const NO_MATCH = { ...outline.settle({}, { seats: 0, computers: 0 }), seats: 0 };

export const greedyMachine = setup({
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-assertion -- XState infers from it
  types: {} as {
    context: Position;
    events: GreedyEvent;
    input: (GreedyRules & { seats: number }) | undefined;
  },
  guards: {
    busts: ({ context, event }) => event.type === 'roll' && event.dice.includes(context.bust),
    stands: ({ context, event }) => sitters(context, event).length > 0,
    standsAlone: ({ context, event }) =>
      context.standing.length === 1 && sitters(context, event).length > 0,
    nothingRolled: ({ context }) => context.round === 1 && context.rolls.length === 0,
    roundsRemain: ({ context }) => context.round < context.rounds,
  },
  actions: {
    addToPool: assign(({ context: { pool, rolls }, event }) => {
      assertEvent(event, 'roll');
      return {
        pool: event.dice.reduce((sum, face) => sum + face, pool),
        rolls: [...rolls, event.dice],
      };
    }),
    losePool: assign(({ context: { pool, rolls, scores, standing, bust }, event }) => {
      assertEvent(event, 'roll');
      const double = event.dice.filter((face) => face === bust).length > 1;
      return {
        pool: 0,
        rolls: [...rolls, event.dice],
        scores: scores.map((score, seat) => (double && standing.includes(seat) ? 0 : score)),
        standing: [],
        lost: { pool, seats: standing, scores: double },
      };
    }),
    sitDown: assign(({ context, event }) => {
      const seats = sitters(context, event);
      return {
        scores: context.scores.map(
          (score, seat) => score + (seats.includes(seat) ? context.pool : 0),
        ),
        standing: context.standing.filter((seat) => !seats.includes(seat)),
      };
    }),
    addSeat: assign(({ context }) => ({ scores: [...context.scores, 0] })),
    standUp: assign(({ context }) => ({ standing: [...context.standing, context.scores.length] })),
    unseat: assign(({ context, event }) => {
      assertEvent(event, 'leave');
      return { gone: [...context.gone, event.seat] };
    }),
    openNextRound: assign(({ context }) =>
      opening(context.round + 1, context.scores, context.gone),
    ),
  },
}).createMachine({
  context: ({ input: { seats, ...rules } = NO_MATCH }) => ({
    ...rules,
    ...opening(1, Array<number>(seats).fill(0), []),
  }),
  initial: 'round',
  states: {
    round: {
      on: {
        roll: [{ guard: 'busts', actions: 'losePool', target: 'ended' }, { actions: 'addToPool' }],
        hold: [
          { guard: 'standsAlone', actions: 'sitDown', target: 'ended' },
          { guard: 'stands', actions: 'sitDown' },
        ],
        // Everyone sits. With no list of pupils, only the teacher can see that they have.
        skip: { actions: 'sitDown', target: 'ended' },
        seat: [{ guard: 'nothingRolled', actions: ['standUp', 'addSeat'] }, { actions: 'addSeat' }],
        leave: [
          { guard: 'standsAlone', actions: ['sitDown', 'unseat'], target: 'ended' },
          { actions: ['sitDown', 'unseat'] },
        ],
      },
    },
    ended: { always: [{ guard: 'roundsRemain', target: 'betweenRounds' }, { target: 'over' }] },
    betweenRounds: {
      on: {
        'next-round': { actions: 'openNextRound', target: 'round' },
        seat: { actions: 'addSeat' },
        leave: { actions: 'unseat' },
      },
    },
    over: { type: 'final' },
  },
});

export interface GreedyState extends Position {
  phase: 'round' | 'betweenRounds' | 'over';
}
