import { assign, fromPromise, setup } from 'xstate';
import type { Refusal } from '../match/intents.js';

/** `close` ends as a reload does, and `stepAway` hands hosting over at once. */
export type Ending = 'close' | 'stepAway';

/** What the machine has done for it. */
export interface SessionPorts {
  /** Fetches the room's code and our copy of it, and then calls the room, if that is still `wanted`. */
  connect(wanted: () => boolean): Promise<void>;
  /** Saves our copy of the roster, with the time. */
  save(): void;
  /** Fetches the code that a guest needs in order to take over. */
  loadHost(): void;
  disconnect(how: Ending): void;
}

type SessionEvent =
  /** Begins a try at getting in, and ends any that is under way. */
  | { type: 'open' }
  | { type: 'end'; how: Ending }
  /** We are in the room, and it may have something new to save. */
  | { type: 'inside' }
  | { type: 'outside' }
  | { type: 'refused'; refusal: Refusal };

interface Context {
  ports: SessionPorts;
  attempt: number;
  refusal?: Refusal;
}

/** A reader's time in a room: fetching its code, getting in, keeping a copy, and leaving. */
export const sessionMachine = setup({
  types: { context: {} as Context, events: {} as SessionEvent, input: {} as SessionPorts },
  actors: {
    connect: fromPromise<void, SessionPorts>(({ input, signal }) =>
      input.connect(() => !signal.aborted),
    ),
  },
  actions: {
    save: ({ context }) => context.ports.save(),
    loadHost: ({ context }) => context.ports.loadHost(),
    disconnect: ({ context, event }) =>
      context.ports.disconnect(event.type === 'end' ? event.how : 'close'),
    countAttempt: assign({ attempt: ({ context }) => context.attempt + 1 }),
  },
  delays: {
    // A crash would leave no time to note that the room was still live.
    betweenSaves: 10_000,
    // The table's own code comes first.
    untilHostCode: 1500,
    refusalShown: 5000,
  },
}).createMachine({
  id: 'session',
  context: ({ input }) => ({ ports: input, attempt: 0 }),
  type: 'parallel',
  states: {
    room: {
      initial: 'idle',
      on: { open: '.open', end: '.idle' },
      states: {
        idle: {},
        open: {
          entry: 'countAttempt',
          exit: 'disconnect',
          invoke: { src: 'connect', input: ({ context }) => context.ports },
          initial: 'arriving',
          states: {
            arriving: { on: { inside: 'admitted' } },
            admitted: {
              after: { untilHostCode: { actions: 'loadHost' } },
              initial: 'inside',
              on: { inside: '.inside', outside: '.outside' },
              states: {
                inside: {
                  entry: 'save',
                  after: { betweenSaves: { target: 'inside', reenter: true } },
                },
                outside: {},
              },
            },
          },
        },
      },
    },
    refusal: {
      initial: 'none',
      on: {
        refused: { target: '.shown', actions: assign({ refusal: ({ event }) => event.refusal }) },
      },
      states: {
        none: { entry: assign({ refusal: undefined }) },
        shown: { after: { refusalShown: 'none' } },
      },
    },
  },
});
