import { assign, fromCallback, setup, type EventObject } from 'xstate';

/** `moved` is for good: another page runs the party now. */
export type Reach = 'connecting' | 'open' | 'broker' | 'moved' | 'no-webrtc';

/** What the machine has done for it. */
export interface AddressPorts {
  /**
   * Calls whoever holds the address, to `take` the party over or only to see who it is. Answers with
   * one of the events but `held`, and returns what cancels the call.
   */
  ask(take: boolean): () => void;
  /** Answers with `held` or `lost`. */
  claim(): void;
  hasCallers(): boolean;
}

export interface AddressEvent {
  type: 'free' | 'held' | 'lost' | 'moved' | 'no-webrtc';
}

interface Context {
  ports: AddressPorts;
  reach: Reach;
  /** A page takes the party over when it is opened, and never again by itself. */
  take: boolean;
}

const RETRY_MS = 2000;
/** The broker does not tell a holder that was put out, so one whom nobody calls checks this often. */
const CHECK_MS = 30_000;

/** How an organiser's page comes to hold the party's address, and keeps it. */
export const addressMachine = setup({
  types: { context: {} as Context, events: {} as AddressEvent, input: {} as AddressPorts },
  actors: {
    ask: fromCallback<EventObject, Context>(({ input }) => input.ports.ask(input.take)),
  },
  guards: {
    hasCallers: ({ context }) => context.ports.hasCallers(),
  },
  actions: { claim: ({ context }) => context.ports.claim() },
}).createMachine({
  id: 'address',
  context: ({ input }) => ({ ports: input, reach: 'connecting', take: true }),
  initial: 'asking',
  on: { held: '.holding', lost: '.waiting', moved: '.moved' },
  states: {
    asking: {
      invoke: { src: 'ask', input: ({ context }) => context },
      on: { free: 'claiming', 'no-webrtc': 'unsupported' },
    },
    claiming: { entry: 'claim' },
    holding: {
      entry: assign({ reach: 'open', take: false }),
      after: {
        [CHECK_MS]: [
          { guard: 'hasCallers', target: 'holding', reenter: true },
          { target: 'asking' },
        ],
      },
    },
    waiting: { entry: assign({ reach: 'broker' }), after: { [RETRY_MS]: 'asking' } },
    moved: { type: 'final', entry: assign({ reach: 'moved' }) },
    unsupported: { type: 'final', entry: assign({ reach: 'no-webrtc' }) },
  },
});
