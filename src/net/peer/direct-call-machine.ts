import { assign, fromPromise, setup } from 'xstate';
import { backOff } from '../back-off.js';

export interface DirectCallPorts {
  /** Whether the holder is known to be there, so that a slow answer only means a busy one. */
  expected: boolean;
  latency(): number;
  prepare(): Promise<unknown>;
  /** Opens a new socket, and answers with `registered` or `broker`. */
  register(): void;
  /** Makes a peer connection. The call is over if it opens. */
  offer(): void;
  withdraw(): void;
  /** Sends a signal that takes no peer connection, and answers with `probed`. */
  probe(): void;
  ringing(): void;
  routing(): void;
  fail(reason: 'broker' | 'no-route'): void;
}

export interface DirectCallEvent {
  /** `expired` is the broker saying that nobody holds the address. */
  type: 'registered' | 'broker' | 'answered' | 'failed' | 'probed' | 'expired';
}

interface Context {
  ports: DirectCallPorts;
  /** Offers in a row that met with silence, as they do where the holder sleeps. */
  ignored: number;
  /** How often the broker has said that nobody is there, and how long it last took to. */
  expiries: number;
  expiryMs: number;
  /** When the first signal went out that the broker has said nothing to. */
  askedAt?: number;
}

/** How long two devices that have heard of each other may look for a route. */
const ROUTE_MS = 9000;
/** PeerServer keeps a signal to an absent id for 5 to 6 s. The public broker keeps none. */
const QUEUE_MS = 6500;
const PROMPT_MS = 1500;
/**
 * A page may have only some 500 peer connections until they are collected. So after this many
 * expiries an offer is made only where a probe has not expired. One that the broker keeps is worth more.
 */
const BLIND_OFFERS = { kept: 15, dropped: 4 };
/** A socket can die with no sign, so it is replaced after this many ignored offers. */
const OFFERS_PER_SOCKET = 6;

const keepsSignals = ({ expiryMs, ports }: Context) => expiryMs > PROMPT_MS + ports.latency();

/** A call by WebRTC. PeerJS can hang at every stage with no error, so each stage has a deadline. */
export const directCallMachine = setup({
  types: { input: {} as DirectCallPorts, context: {} as Context, events: {} as DirectCallEvent },
  actors: { prepare: fromPromise(({ input }: { input: DirectCallPorts }) => input.prepare()) },
  guards: {
    mayOfferBlindly: ({ context }) =>
      context.expiries < BLIND_OFFERS[keepsSignals(context) ? 'kept' : 'dropped'],
    doubtsSocket: ({ context }) => context.ignored % OFFERS_PER_SOCKET === 0,
  },
  actions: {
    trackAsking: assign({ askedAt: ({ context }) => context.askedAt ?? Date.now() }),
    trackExpiry: assign(({ context: { expiries, askedAt = Date.now() } }) => ({
      ignored: 0,
      expiries: expiries + 1,
      expiryMs: Date.now() - askedAt,
      askedAt: undefined,
    })),
    trackSilence: assign({ ignored: ({ context }) => context.ignored + 1 }),
    fail: ({ context }, reason: 'broker' | 'no-route') => context.ports.fail(reason),
  },
  delays: {
    // The first offer is given up soonest: whoever missed a host's last word makes it too early.
    silence: ({ context }) => {
      const least = context.ports.expected || keepsSignals(context) ? QUEUE_MS : 0;
      const ms = Math.max(least, 1000 * Math.min(context.ignored + 1, 10));
      return ms * (1 + Math.random() / 5) + 2 * context.ports.latency();
    },
    rest: ({ context }) => backOff(context.expiries, 300, keepsSignals(context) ? 300 : 4000),
    expiry: ({ context }) => Math.min(2 * context.expiryMs + 500, QUEUE_MS),
  },
}).createMachine({
  id: 'direct call',
  context: ({ input }) => ({ ports: input, ignored: 0, expiries: 0, expiryMs: 0 }),
  initial: 'preparing',
  on: {
    broker: { target: '.failed', actions: { type: 'fail', params: 'broker' } },
    failed: { target: '.failed', actions: { type: 'fail', params: 'no-route' } },
  },
  states: {
    preparing: {
      invoke: { src: 'prepare', input: ({ context }) => context.ports, onDone: 'registering' },
    },
    registering: {
      entry: ({ context }) => context.ports.register(),
      on: { registered: { target: 'offering', actions: ({ context }) => context.ports.ringing() } },
    },
    offering: {
      entry: ['trackAsking', ({ context }) => context.ports.offer()],
      exit: ({ context }) => context.ports.withdraw(),
      on: { expired: 'vacant' },
      initial: 'ringing',
      states: {
        ringing: { on: { answered: 'routing' }, after: { silence: '#ignored' } },
        routing: {
          entry: ({ context }) => context.ports.routing(),
          on: {
            expired: { target: '#vacant', actions: ({ context }) => context.ports.ringing() },
          },
          after: {
            [ROUTE_MS]: { target: '#failed', actions: { type: 'fail', params: 'no-route' } },
          },
        },
      },
    },
    ignored: {
      id: 'ignored',
      entry: 'trackSilence',
      always: [{ guard: 'doubtsSocket', target: 'registering' }, { target: 'offering' }],
    },
    vacant: {
      id: 'vacant',
      entry: 'trackExpiry',
      after: { rest: [{ guard: 'mayOfferBlindly', target: 'offering' }, { target: 'probing' }] },
    },
    probing: {
      entry: ({ context }) => context.ports.probe(),
      initial: 'asking',
      states: {
        asking: { on: { probed: 'asked' } },
        asked: {
          entry: 'trackAsking',
          on: { expired: '#vacant' },
          after: { expiry: '#direct call.offering' },
        },
      },
    },
    failed: { id: 'failed', type: 'final' },
  },
});
