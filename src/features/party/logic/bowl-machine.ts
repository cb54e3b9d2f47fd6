import { assertEvent, fromPromise, setup } from 'xstate';
import type { Match } from '../../../match/match.js';

/** A match to play, or the id of one that this device has saved. */
export type Opening = Match | string;

/** What the machine has done for it. */
export interface BowlPorts {
  /** Answers whether there was such a match. It needs no network. */
  open(opening: Opening): Promise<boolean>;
  /** Closes the match, and forgets that it was this device's. */
  giveUp(): void;
}

export type BowlEvent = { type: 'open'; opening: Opening } | { type: 'ask' | 'leave' };

/** A phone at a real bowl: it keeps the score, or asks to go on with another phone's, or does neither. */
export const bowlMachine = setup({
  types: { context: {} as BowlPorts, events: {} as BowlEvent, input: {} as BowlPorts },
  actors: {
    open: fromPromise<boolean, { ports: BowlPorts; opening: Opening }>(({ input }) =>
      input.ports.open(input.opening),
    ),
  },
  actions: { giveUp: ({ context }) => context.giveUp() },
}).createMachine({
  id: 'bowl',
  context: ({ input }) => input,
  initial: 'idle',
  states: {
    idle: { on: { open: 'opening', ask: 'asking' } },
    asking: { on: { open: 'opening', leave: 'idle' } },
    opening: {
      invoke: {
        src: 'open',
        input: ({ context, event }) => {
          assertEvent(event, 'open');
          return { ports: context, opening: event.opening };
        },
        onDone: [{ guard: ({ event }) => event.output, target: 'keeping' }, { target: 'idle' }],
        onError: 'idle',
      },
    },
    keeping: { exit: 'giveUp', on: { open: 'opening', ask: 'asking', leave: 'idle' } },
  },
});
