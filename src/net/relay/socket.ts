import { createActor, setup } from 'xstate';
import type { Broker } from '../peer/broker.js';
import { readFrame, RELAY_PATH, writeFrame, type Frame, type Status } from './frames.js';

/** A socket can die with no sign, so the relay is asked this often whether it is there. */
const CHECK_MS = 20_000;
const ANSWER_MS = 5000;

interface Ports {
  ask(): void;
  patience(): number;
  dead(): void;
}

const livenessMachine = setup({
  types: {
    input: {} as Ports,
    context: {} as Ports,
    events: {} as { type: 'heard' | 'check' },
  },
  delays: { patience: ({ context }) => context.patience() },
}).createMachine({
  id: 'relay socket',
  context: ({ input }) => input,
  initial: 'opening',
  states: {
    opening: { on: { heard: 'alive' } },
    alive: { on: { check: 'asking' }, after: { [CHECK_MS]: 'asking' } },
    asking: {
      entry: ({ context }) => context.ask(),
      on: { heard: 'alive' },
      after: { patience: 'dead' },
    },
    dead: { type: 'final', entry: ({ context }) => context.dead() },
  },
});

export interface SocketEvents {
  status(status: Status): void;
  frame(frame: Frame): void;
  /** It did not open, has closed, or has stopped answering. */
  lost(): void;
}

/** A socket to the relay. */
export class RelaySocket {
  readonly #socket?: WebSocket;
  readonly #liveness;
  readonly #stopWaiting: (outcome?: 'answered') => void;
  #closed = false;

  constructor(broker: Broker, query: Record<string, string>, on: SocketEvents) {
    const lose = () => {
      if (this.#closed) return;
      this.close();
      on.lost();
    };
    const liveness = (this.#liveness = createActor(livenessMachine, {
      input: { ask: () => this.say(''), patience: () => ANSWER_MS + broker.latency, dead: lose },
    }).start());
    this.#stopWaiting = broker.wait(lose);
    const socket = (this.#socket = broker.socket(RELAY_PATH, query));
    if (!socket) {
      queueMicrotask(lose);
      return;
    }
    socket.binaryType = 'arraybuffer';
    socket.onclose = lose;
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      if (this.#closed) return;
      this.#stopWaiting('answered');
      if (liveness.getSnapshot().value !== 'alive') liveness.send({ type: 'heard' });
      if (typeof data === 'string') return on.status(data === 'held' ? data : 'vacant');
      const frame = readFrame(new Uint8Array(data));
      if (frame) on.frame(frame);
    };
  }

  send(frame: Frame): void {
    this.say(writeFrame(frame));
  }

  say(data: string | Uint8Array<ArrayBuffer>): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(data);
  }

  /** Finds out now whether the socket is still alive. */
  check(): void {
    if (!this.#closed) this.#liveness.send({ type: 'check' });
  }

  /** What was sent still goes out. */
  close(): void {
    this.#closed = true;
    this.#liveness.stop();
    this.#stopWaiting();
    this.#socket?.close();
  }
}
