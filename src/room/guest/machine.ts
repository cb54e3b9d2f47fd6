import { assign, fromCallback, setup, type EventObject } from 'xstate';
import type { Trouble } from '../types.js';

/** What the machine has done for it. */
export interface GuestPorts {
  /** Calls the host, and answers with `linked` or `unanswered`. Returns what cancels the call. */
  dial(patience: number): () => void;
  /** Tries for the room's address, and answers with `held` or `denied`. */
  claim(): void;
  release(): void;
  /** How long until this device may try for the address, or undefined if it never may. */
  claimIn(): number | undefined;
}

export type GuestEvent =
  | { type: 'linked' | 'admitted' | 'duplicate' | 'waiting' | 'move' | 'held' }
  /** The host has asked for a page of our log, and will let us in when it has them all. */
  | { type: 'asked' }
  | { type: 'denied'; reason: 'taken' | 'broker' }
  /** `claimIn` has another answer. */
  | { type: 'rescheduled' }
  /** `heard` is a silent host speaking again on the old channel. */
  | { type: 'silent' | 'heard' | 'closed' }
  | { type: 'unanswered'; trouble: Trouble };

interface Context {
  ports: GuestPorts;
  /** Calls and claims since the host was last reached. */
  calls: number;
  claims: number;
  trouble?: Trouble;
  /** Whether the broker turned the last claim away, as a full one does while it still takes a call. */
  turnedAway?: boolean;
}

const GREETING_MS = 8000;
/** The first calls follow each other at once, so that one is waiting at the broker for a new host. */
const EAGER_CALLS = 8;
/** A call made before a deputy has the address would go to the silent host. */
const FIRST_CALL_MS = 300;

/** A member who does not hold the room's address: finds the host, follows it, or replaces it. */
export const guestMachine = setup({
  types: { context: {} as Context, events: {} as GuestEvent, input: {} as GuestPorts },
  actors: {
    // The first call is given up soonest: whoever missed the host's last word makes it too early.
    call: fromCallback<EventObject, Context>(({ input: { ports, calls, trouble } }) =>
      ports.dial(trouble === 'broker' ? 5000 : Math.min(1000 * calls, 5000)),
    ),
  },
  guards: {
    mayHost: ({ context }) => context.ports.claimIn() !== undefined,
    // When a broker comes back, the host must be given one whole call in which to find it first.
    brokerWasDown: ({ context }) => context.trouble === 'broker',
  },
  actions: {
    claim: ({ context }) => context.ports.claim(),
    release: ({ context }) => context.ports.release(),
    countCall: assign({
      calls: ({ context }) => (context.trouble === 'broker' ? 1 : context.calls + 1),
    }),
    countClaim: assign({ claims: ({ context }) => context.claims + 1 }),
    forgetTrouble: assign({ calls: 0, claims: 0, trouble: undefined, turnedAway: false }),
  },
  delays: {
    // A long wait backs off, but less for a member whom the next host will be waiting for.
    betweenCalls: ({ context: { calls, trouble, ports } }) => {
      if (trouble === 'broker') return 1000;
      if (calls === 0) return FIRST_CALL_MS;
      const [member, other] = trouble === 'no-route' ? [2000, 10_000] : [250, 3000];
      const limit = ports.claimIn() === undefined ? other : member;
      return Math.max(0, Math.min((calls - EAGER_CALLS) * 250, limit));
    },
    untilClaim: ({ context }) => context.ports.claimIn() ?? 0,
    betweenClaims: ({ context: { claims } }) => Math.min(150 * 2 ** claims, 3000),
  },
}).createMachine({
  id: 'guest',
  context: ({ input }) => ({ ports: input, calls: 0, claims: 0 }),
  initial: 'seeking',
  states: {
    seeking: {
      type: 'parallel',
      on: {
        linked: { target: 'greeting', actions: 'release' },
        heard: { target: 'following', actions: 'release' },
        held: 'hosting',
      },
      states: {
        host: {
          initial: 'calling',
          states: {
            calling: {
              entry: 'countCall',
              invoke: { src: 'call', input: ({ context }) => context },
              on: {
                unanswered: {
                  target: 'resting',
                  actions: assign({ trouble: ({ event }) => event.trouble }),
                },
              },
            },
            resting: { after: { betweenCalls: 'calling' } },
          },
        },
        address: {
          initial: 'waiting',
          on: { rescheduled: { actions: 'release', target: '.waiting' } },
          states: {
            waiting: { after: { untilClaim: { guard: 'mayHost', target: 'due' } } },
            due: {
              always: [{ guard: 'brokerWasDown', target: 'resting' }, { target: 'claiming' }],
            },
            claiming: {
              entry: ['countClaim', 'claim'],
              on: {
                denied: {
                  target: 'resting',
                  actions: assign({ turnedAway: ({ event }) => event.reason === 'broker' }),
                },
              },
            },
            resting: { after: { betweenClaims: 'due' } },
          },
        },
      },
    },
    greeting: {
      on: {
        asked: { target: 'greeting', reenter: true },
        admitted: 'following',
        duplicate: 'choosing',
        waiting: 'waiting',
        closed: 'seeking.host.resting',
      },
      after: { [GREETING_MS]: { target: 'seeking', actions: assign({ trouble: 'not-open' }) } },
    },
    choosing: { on: { move: 'greeting', closed: 'seeking' } },
    waiting: {
      entry: 'forgetTrouble',
      on: { admitted: 'following', duplicate: 'choosing', closed: 'seeking.host.resting' },
    },
    following: {
      entry: 'forgetTrouble',
      on: { silent: 'seeking.host.resting', closed: 'seeking' },
    },
    hosting: { type: 'final' },
  },
});
