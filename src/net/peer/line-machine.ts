import { assign, fromCallback, fromPromise, setup, type EventObject } from 'xstate';
import type { Relays } from '../discovery.js';
import type { DialFailure } from '../network.js';

/** Both calls answer with events, and return what cancels them. */
export interface LinePorts {
  webRtc: boolean;
  pause(): Promise<void>;
  relays(): Promise<Relays>;
  latency(): number;
  callByRelay(): () => void;
  callDirectly(): () => void;
  /** Tells whoever is dialling, who has then stopped. */
  fail(reason: DialFailure): void;
  /** Hands over the link that has opened. */
  deliver(): void;
  end(): void;
}

export type LineEvent =
  | { type: 'dial'; patience: number }
  | { type: 'cancel' | 'opened' }
  // From the relay.
  | { type: 'held' | 'vacant' | 'relay lost' }
  // From the direct call.
  | { type: 'ringing' | 'routing' | 'broker' | 'no-route' };

interface Context {
  ports: LinePorts;
  /** Set while somebody is dialling. */
  patience?: number;
  /** Whether the call has got through to the broker, and no holder has answered. */
  ringing: boolean;
}

/** WebRTC does not wait longer than this to hear whether there is a relay. */
const ASKING_MS = 4000;
/** A holder who does not answer by the relay may be of an older version, or cut off from it. */
const RELAY_FIRST_MS = 1500;
/** Longer than anyone rests between dials, and shorter than a host waits for a caller's first word. */
const STANDING_MS = 6000;

/**
 * A call to one address. It stands from one dial to the next while nobody answers, so that a long
 * wait takes no more sockets than a short one.
 */
export const lineMachine = setup({
  types: { input: {} as LinePorts, context: {} as Context, events: {} as LineEvent },
  actors: {
    pause: fromPromise(({ input }: { input: LinePorts }) => input.pause()),
    ask: fromPromise(({ input }: { input: LinePorts }) => input.relays()),
    relay: fromCallback<EventObject, LinePorts>(({ input }) => input.callByRelay()),
    direct: fromCallback<EventObject, LinePorts>(({ input }) => input.callDirectly()),
  },
  guards: {
    webRtc: ({ context }) => context.ports.webRtc,
    dialling: ({ context }) => context.patience !== undefined,
    timed: ({ context }) => context.patience !== undefined && context.ringing,
  },
  actions: {
    fail: ({ context }, reason: DialFailure) => context.ports.fail(reason),
    deliver: ({ context }) => context.ports.deliver(),
    ring: assign({ ringing: true }),
  },
  delays: {
    patience: ({ context }) => (context.patience ?? 0) + 2 * context.ports.latency(),
    relayFirst: ({ context }) => RELAY_FIRST_MS + context.ports.latency(),
  },
}).createMachine({
  id: 'line',
  context: ({ input }) => ({ ports: input, ringing: false }),
  initial: 'calling',
  on: { cancel: '.ended' },
  states: {
    calling: {
      type: 'parallel',
      on: {
        opened: [
          { guard: 'dialling', target: 'ended', actions: 'deliver' },
          { target: 'answered' },
        ],
        ringing: { actions: 'ring' },
        routing: { actions: assign({ ringing: false }) },
        broker: { target: 'ended', actions: { type: 'fail', params: 'broker' } },
        'no-route': { target: 'ended', actions: { type: 'fail', params: 'no-route' } },
      },
      states: {
        dial: {
          initial: 'resting',
          on: {
            dial: {
              target: '.waiting',
              actions: assign({ patience: ({ event }) => event.patience }),
            },
          },
          states: {
            resting: { after: { [STANDING_MS]: '#line.ended' } },
            waiting: { always: { guard: 'timed', target: 'timed' } },
            timed: {
              always: { guard: ({ context }) => !context.ringing, target: 'waiting' },
              after: {
                patience: {
                  target: 'resting',
                  actions: [assign({ patience: undefined }), { type: 'fail', params: 'not-open' }],
                },
              },
            },
          },
        },
        call: {
          initial: 'pausing',
          states: {
            pausing: {
              invoke: { src: 'pause', input: ({ context }) => context.ports, onDone: 'asking' },
            },
            asking: {
              invoke: {
                src: 'ask',
                input: ({ context }) => context.ports,
                onDone: [
                  { guard: ({ event }) => event.output === 'yes', target: 'relayed' },
                  { guard: 'webRtc', target: 'direct' },
                  {
                    target: '#line.ended',
                    actions: {
                      type: 'fail',
                      params: ({ event }) => (event.output === 'no' ? 'no-webrtc' : 'broker'),
                    },
                  },
                ],
              },
              after: { [ASKING_MS]: { guard: 'webRtc', target: 'direct' } },
            },
            relayed: {
              invoke: { src: 'relay', input: ({ context }) => context.ports },
              on: {
                vacant: { target: '.vacant', actions: 'ring' },
                'relay lost': [
                  {
                    guard: 'webRtc',
                    target: 'direct.meanwhile',
                    actions: assign({ ringing: false }),
                  },
                  { target: '#line.ended', actions: { type: 'fail', params: 'broker' } },
                ],
              },
              initial: 'vacant',
              states: {
                vacant: { on: { held: { target: 'held', actions: 'ring' } } },
                held: { after: { relayFirst: { guard: 'webRtc', target: 'both' } } },
                both: { invoke: { src: 'direct', input: ({ context }) => context.ports } },
              },
            },
            direct: {
              invoke: { src: 'direct', input: ({ context }) => context.ports },
              initial: 'only',
              states: {
                only: {},
                // The relay may be back by the next dial.
                meanwhile: {
                  always: {
                    guard: ({ context }) => context.patience === undefined,
                    target: '#line.ended',
                  },
                },
              },
            },
          },
        },
      },
    },
    answered: {
      initial: 'unclaimed',
      states: {
        unclaimed: { on: { dial: 'claimed' }, after: { [STANDING_MS]: '#line.ended' } },
        // No event fires before the call that asked for it has returned.
        claimed: { after: { 0: { target: '#line.ended', actions: 'deliver' } } },
      },
    },
    ended: { type: 'final', entry: ({ context }) => context.ports.end() },
  },
});
