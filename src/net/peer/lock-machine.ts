import { assign, fromCallback, fromPromise, setup, type EventObject } from 'xstate';
import type { RegistrationEvents } from './registration.js';

/** Each port that takes a callback returns what cancels it. */
export interface LockPorts {
  /** Resolves when the broker may be asked, and to false where a holder could take no call. */
  prepare(): Promise<boolean>;
  register(token: string, on: RegistrationEvents): () => void;
  revoke(token: string, done: () => void): () => void;
  held(token: string): void;
  /** The address is no longer held, for whatever reason. */
  freed(): void;
  lost(reason: 'taken' | 'broker'): void;
}

interface Context {
  ports: LockPorts;
  token: string;
  /** The tokens that are still to be tried. */
  revoke: readonly string[];
}

type LockEvent =
  | { type: 'claim'; token: string; revoke: readonly string[] }
  | { type: 'release' | 'registered' | 'taken' | 'broker' | 'revoked' };

/** A claim on an address. Revoking comes second, as its socket would swallow the calls that wait. */
export const lockMachine = setup({
  types: { input: {} as LockPorts, context: {} as Context, events: {} as LockEvent },
  actors: {
    prepare: fromPromise(({ input }: { input: LockPorts }) => input.prepare()),
    register: fromCallback<EventObject, Context>(({ input, sendBack }) =>
      input.ports.register(input.token, {
        open: () => sendBack({ type: 'registered' }),
        lost: (type) => sendBack({ type }),
      }),
    ),
    revoke: fromCallback<EventObject, Context>(({ input, sendBack }) =>
      input.ports.revoke(input.revoke[0] ?? '', () => sendBack({ type: 'revoked' })),
    ),
  },
  guards: { mayRevoke: ({ context }) => context.revoke.length > 0 },
  actions: { lose: ({ context }, reason: 'taken' | 'broker') => context.ports.lost(reason) },
}).createMachine({
  id: 'lock',
  context: ({ input }) => ({ ports: input, token: '', revoke: [] }),
  initial: 'free',
  on: {
    claim: {
      target: '.preparing',
      actions: assign(({ event: { token, revoke } }) => ({ token, revoke })),
    },
    release: '.free',
  },
  states: {
    free: {},
    preparing: {
      invoke: {
        src: 'prepare',
        input: ({ context }) => context.ports,
        onDone: [
          { guard: ({ event }) => event.output, target: 'registering' },
          { target: 'free', actions: { type: 'lose', params: 'broker' } },
        ],
      },
    },
    registering: {
      invoke: { src: 'register', input: ({ context }) => context },
      on: {
        taken: [
          { guard: 'mayRevoke', target: 'revoking' },
          { target: 'free', actions: { type: 'lose', params: 'taken' } },
        ],
        broker: { target: 'free', actions: { type: 'lose', params: 'broker' } },
      },
      initial: 'asking',
      states: {
        asking: { on: { registered: 'held' } },
        held: {
          entry: ({ context }) => context.ports.held(context.token),
          exit: ({ context }) => context.ports.freed(),
        },
      },
    },
    revoking: {
      invoke: { src: 'revoke', input: ({ context }) => context },
      on: {
        revoked: {
          target: 'revoked',
          actions: assign({ revoke: ({ context }) => context.revoke.slice(1) }),
        },
      },
    },
    revoked: { always: [{ guard: 'mayRevoke', target: 'revoking' }, { target: 'registering' }] },
  },
});
