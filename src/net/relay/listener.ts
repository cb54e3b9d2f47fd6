import { assign, createActor, fromCallback, fromPromise, setup } from 'xstate';
import { backOff } from '../back-off.js';
import type { Address } from '../network.js';
import type { Broker } from '../peer/broker.js';
import { END, type Frame } from './frames.js';
import { respond } from './noise.js';
import { RelayedLink, termsOf } from './relayed-link.js';
import { RelaySocket } from './socket.js';

interface Input {
  broker: Broker;
  address: Address;
  link(link: RelayedLink): void;
}

interface Context extends Input {
  /** Under which the address is held. None while it is not, and calls are then refused. */
  token?: string;
  failures: number;
}

type Order = { type: 'listen'; token: string } | { type: 'stop' };

/** One socket and the calls on it. Once the address is given up, it ends with the last of them. */
const answering = fromCallback<Order, Context>(({ input, sendBack, receive }) => {
  const { broker, address } = input;
  const links = new Map<number, RelayedLink>();
  let { token } = input;
  /** The token that the relay has been given. */
  let told = token;
  const notify = () => {
    if (token && token !== told) socket.say((told = token));
  };
  const endIfIdle = () => {
    if (!token && links.size === 0) sendBack({ type: 'closed' });
  };
  const handshake = (message: Uint8Array) => {
    try {
      return respond(termsOf(address), message);
    } catch {
      return undefined;
    }
  };
  const answer = ({ circuit, body }: Frame) => {
    const send = (body: Uint8Array) => socket.send({ circuit, body });
    const shaken = token === undefined ? undefined : handshake(body);
    if (!shaken) return send(END);
    send(shaken.answer);
    const close = () => {
      send(END);
      links.delete(circuit);
      endIfIdle();
    };
    const link = new RelayedLink(shaken.session, { send, close });
    links.set(circuit, link);
    input.link(link);
  };
  let latest = 0;
  let open = false;
  const socket: RelaySocket = new RelaySocket(
    broker,
    { hold: address.id, token: token ?? '' },
    {
      lost: () => sendBack({ type: 'closed' }),
      status() {
        open = true;
        notify();
        sendBack({ type: 'heard' });
      },
      frame(frame) {
        const link = links.get(frame.circuit);
        if (frame.body.length === 0) link?.end();
        else if (link) link.receive(frame.body);
        else if (frame.circuit > latest) answer(frame);
        latest = Math.max(latest, frame.circuit);
      },
    },
  );
  receive((order) => {
    token = order.type === 'listen' ? order.token : undefined;
    // A party's address is held anew under the same token, which the relay must hear again.
    told = undefined;
    if (open) notify();
    if (token) socket.check();
    endIfIdle();
  });
  return () => {
    socket.close();
    for (const link of [...links.values()]) link.end();
  };
});

/** The holder of an address at the relay, where the broker has one. */
const listenerMachine = setup({
  types: {
    input: {} as Input,
    context: {} as Context,
    events: {} as Order | { type: 'heard' | 'closed' },
  },
  actors: {
    answering,
    ask: fromPromise(({ input }: { input: Broker }) => input.relays()),
  },
  actions: {
    note: assign({ token: ({ event }) => (event.type === 'listen' ? event.token : undefined) }),
    pass: ({ self, event }) => self.getSnapshot().children.socket?.send(event),
  },
  delays: { rest: ({ context }) => backOff(context.failures, 500, 30_000) },
}).createMachine({
  id: 'relay listener',
  context: ({ input }) => ({ ...input, failures: 0 }),
  initial: 'idle',
  on: {
    listen: { target: '.asking', actions: 'note' },
    stop: { target: '.idle', actions: 'note' },
  },
  states: {
    idle: {},
    asking: {
      invoke: {
        src: 'ask',
        input: ({ context }) => context.broker,
        onDone: [
          { guard: ({ event }) => event.output === 'yes', target: 'listening' },
          { guard: ({ event }) => event.output === 'no', target: 'idle' },
          { target: 'resting' },
        ],
      },
    },
    listening: {
      invoke: { id: 'socket', src: 'answering', input: ({ context }) => context },
      on: {
        listen: { actions: ['note', 'pass'] },
        stop: { actions: ['note', 'pass'] },
        heard: { actions: assign({ failures: 0 }) },
        closed: [
          { guard: ({ context }) => context.token === undefined, target: 'idle' },
          { target: 'resting' },
        ],
      },
    },
    resting: {
      entry: assign({ failures: ({ context }) => context.failures + 1 }),
      after: { rest: 'asking' },
    },
  },
});

export const listenAtRelay = (input: Input) => createActor(listenerMachine, { input }).start();
