import { assign, fromCallback, setup, type EventObject } from 'xstate';
import type { Path } from '../network.js';

export interface PathPorts {
  /** Sends by this path from now on, beginning with whatever it may have missed. */
  use(path: Path): void;
  /** The path that people are told of. */
  show(path: Path): void;
  /** Asks for an `echo` on the direct path. */
  probe(): void;
  /** Tells the other end, by the relay, that the direct path has stalled. */
  warn(): void;
  /** Looks for a direct path, and answers with `joined` or `missed`. Returns what cancels. */
  seek(): (() => void) | undefined;
  /** No path is left. */
  end(): void;
}

export interface PathEvent {
  type: 'joined' | 'missed' | 'stalled' | 'warned' | 'echo' | 'heard by relay' | `${Path} closed`;
}

/** A direct path that is silent for less than this is not worth telling anyone of. */
const DOUBT_MS = 2000;
const SEEKING_MS = 30_000;
/**
 * The pause before each further search, since one can fail on a busy device. They are few, because
 * a page may have only some 500 peer connections, and a whole class may have no route to its host.
 */
const RESTS_MS = [3000, 30_000, 300_000];

/** Which of its two paths a link sends by. Each end decides for itself, and listens to both. */
export const pathMachine = setup({
  types: {
    input: {} as PathPorts,
    context: {} as PathPorts & { rests: number },
    events: {} as PathEvent,
  },
  actors: { seek: fromCallback<EventObject, PathPorts>(({ input }) => input.seek()) },
  actions: {
    use: ({ context }, path: Path) => context.use(path),
    show: ({ context }, path: Path) => context.show(path),
    probe: ({ context }) => context.probe(),
    warn: ({ context }) => context.warn(),
    end: ({ context }) => context.end(),
  },
  delays: { rest: ({ context }) => RESTS_MS[context.rests] ?? 0 },
}).createMachine({
  id: 'paths',
  context: ({ input }) => ({ ...input, rests: 0 }),
  initial: 'relayed',
  states: {
    relayed: {
      entry: [
        { type: 'use', params: 'relayed' },
        { type: 'show', params: 'relayed' },
      ],
      on: { joined: 'direct', 'relayed closed': 'ended' },
      initial: 'seeking',
      states: {
        seeking: {
          invoke: { src: 'seek', input: ({ context }) => context },
          on: { missed: 'resting' },
          after: { [SEEKING_MS]: 'resting' },
        },
        resting: {
          always: { guard: ({ context }) => context.rests === RESTS_MS.length, target: 'settled' },
          after: {
            rest: {
              target: 'seeking',
              actions: assign({ rests: ({ context }) => context.rests + 1 }),
            },
          },
        },
        settled: {},
      },
    },
    direct: {
      entry: [
        { type: 'use', params: 'direct' },
        { type: 'show', params: 'direct' },
        assign({ rests: 0 }),
      ],
      initial: 'backed',
      states: {
        backed: {
          on: {
            stalled: { target: '#paths.probing', actions: 'warn' },
            warned: '#paths.probing',
            'relayed closed': 'alone',
            'direct closed': '#paths.relayed.resting',
          },
        },
        alone: { on: { 'direct closed': '#paths.ended' } },
      },
    },
    // The direct path loses nothing, so one probe will do: it is echoed whenever the path recovers.
    probing: {
      entry: [{ type: 'use', params: 'relayed' }, 'probe'],
      on: { echo: 'direct', 'relayed closed': 'direct.alone', 'direct closed': 'relayed.resting' },
      initial: 'doubtful',
      states: {
        doubtful: { after: { [DOUBT_MS]: 'silent' } },
        // Unless the relay brings something, it is the other device that has stopped.
        silent: { on: { 'heard by relay': 'down' } },
        down: { entry: { type: 'show', params: 'relayed' } },
      },
    },
    ended: { type: 'final', entry: 'end' },
  },
});
