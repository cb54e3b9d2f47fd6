import { assign, createActor, fromPromise, setup, waitFor } from 'xstate';
import { backOff } from '../back-off.js';
import type { Route } from '../route.js';
import { fetchServers, fixedServers } from './ice.js';

/** A TURN server's credentials are short-lived, and a host answers calls all evening. */
const REFRESH_MS = 10 * 60_000;
/** A service that has failed before holds a call up for no longer than this. */
const RETRY_PATIENCE_MS = 1500;

interface Input {
  url: string;
  take(issued: RTCIceServer[]): void;
}

const issuingMachine = setup({
  types: {
    input: {} as Input,
    context: {} as Input & { failures: number },
    events: {} as { type: 'wanted' },
  },
  actors: {
    fetch: fromPromise(async ({ input }: { input: Input }) => {
      const issued = await fetchServers(input.url);
      if (issued) input.take(issued);
      return issued !== undefined;
    }),
  },
  delays: { rest: ({ context }) => backOff(context.failures, 2000, 60_000) },
}).createMachine({
  id: 'ICE servers',
  context: ({ input }) => ({ ...input, failures: 0 }),
  initial: 'fetching',
  states: {
    fetching: {
      invoke: {
        src: 'fetch',
        input: ({ context }) => context,
        onDone: [{ guard: ({ event }) => event.output, target: 'fresh' }, { target: 'failed' }],
      },
      initial: 'awaited',
      states: {
        awaited: {
          tags: 'awaited',
          after: {
            [RETRY_PATIENCE_MS]: { guard: ({ context }) => context.failures > 0, target: 'late' },
          },
        },
        late: {},
      },
    },
    fresh: { entry: assign({ failures: 0 }), after: { [REFRESH_MS]: 'fetching' } },
    failed: {
      entry: assign({ failures: ({ context }) => context.failures + 1 }),
      on: { wanted: 'fetching' },
      after: { rest: 'fetching' },
    },
  },
});

/** A route's STUN and TURN servers, kept fresh where a URL issues them. */
export class IceServers {
  /** PeerJS reads this one object at each new connection, so fresh credentials reach them all. */
  readonly config: RTCConfiguration;
  /** Resolves once the first answer, or the lack of one, is known. */
  readonly first: Promise<void>;
  readonly #issuing;

  constructor(route: Route) {
    const { iceServersUrl: url } = route;
    const fixed = fixedServers(route);
    this.config = { iceServers: fixed };
    const take = (issued: RTCIceServer[]) => (this.config.iceServers = [...fixed, ...issued]);
    this.#issuing = url ? createActor(issuingMachine, { input: { url, take } }).start() : undefined;
    this.first = this.ready();
  }

  /** Resolves when `config` is as good as it will soon be. After a failure it asks again at once. */
  async ready(): Promise<void> {
    if (this.#issuing?.getSnapshot().status !== 'active') return;
    this.#issuing.send({ type: 'wanted' });
    // It rejects when closed.
    await waitFor(this.#issuing, (state) => !state.hasTag('awaited')).catch(() => undefined);
  }

  close(): void {
    this.#issuing?.stop();
  }
}
