import { assertEvent, assign, fromCallback, setup, type EventObject } from 'xstate';
import type { Link } from '../../../net/network.js';

/** What the machine has done for it. Each returns what ends it. */
export interface LinkPorts {
  /** Calls the organiser, and answers with `linked` or `lost`. */
  dial(): () => void;
  /** Greets the organiser, and answers with `welcomed` and in the end with `lost`. */
  talk(link: Link): () => void;
}

export type LinkEvent = { type: 'linked'; link: Link } | { type: 'welcomed' | 'busy' | 'lost' };

const MAX_REST_MS = 3000;
/** Hundreds of guests may be choosing their names at once, and must not all keep calling. */
const BUSY_MS = 30_000;

/** A call to the organiser, which is made again for as long as it is wanted. */
export const linkMachine = setup({
  types: {
    context: {} as { ports: LinkPorts; failures: number },
    events: {} as LinkEvent,
    input: {} as LinkPorts,
  },
  actors: {
    task: fromCallback<EventObject, () => () => void>(({ input: begin }) => begin()),
  },
  delays: { rest: ({ context }) => Math.min(125 * 2 ** context.failures, MAX_REST_MS) },
}).createMachine({
  id: 'link',
  context: ({ input }) => ({ ports: input, failures: 0 }),
  initial: 'calling',
  states: {
    calling: {
      invoke: { src: 'task', input: ({ context }) => context.ports.dial },
      on: { linked: 'talking', lost: 'resting' },
    },
    talking: {
      invoke: {
        src: 'task',
        input: ({ context, event }) => {
          assertEvent(event, 'linked');
          return () => context.ports.talk(event.link);
        },
      },
      on: { welcomed: { actions: assign({ failures: 0 }) }, busy: 'makingWay', lost: 'resting' },
    },
    makingWay: { after: { [BUSY_MS]: 'calling' } },
    resting: {
      entry: assign({ failures: ({ context }) => context.failures + 1 }),
      after: { rest: 'calling' },
    },
  },
});
