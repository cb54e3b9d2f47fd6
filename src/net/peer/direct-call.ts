import type { DataConnection } from 'peerjs';
import { createActor } from 'xstate';
import type { Link } from '../network.js';
import { callerId } from './broker.js';
import { directCallMachine, type DirectCallEvent } from './direct-call-machine.js';
import { keptForLater } from './kept-for-later.js';
import { toLink } from './link.js';
import { CHANNEL, type Note } from './offer.js';
import { registerBare, registerPeer } from './registration.js';
import type { Services } from './services.js';

/** After a channel opens, better routes may still come through the broker for a while. */
const TRICKLE_MS = 5000;

export interface DirectCallEvents {
  /** The broker has been reached, and no holder has answered. */
  ringing?(): void;
  /** The holder has answered, and a route is being looked for. */
  routing?(): void;
  open(link: Link): void;
  fail?(reason: 'broker' | 'no-route'): void;
}

/** Calls an id by WebRTC until its holder answers. Returns what cancels. */
export function callDirectly(
  services: Services,
  id: string,
  note: Note,
  on: DirectCallEvents,
): () => void {
  const { broker, ice } = services;
  let registration: ReturnType<typeof registerPeer> | undefined;
  let prober: ReturnType<typeof registerBare> | undefined;
  let connection: DataConnection | undefined;
  let over = false;
  const notify = (type: DirectCallEvent['type']) => void (over || actor.send({ type }));
  const heard = { expired: () => notify('expired'), lost: () => notify('broker') };

  const withdraw = () => {
    connection?.close();
    connection = undefined;
  };
  const end = (closeInMs?: number) => {
    if (over) return;
    over = true;
    actor.stop();
    withdraw();
    prober?.close();
    if (closeInMs) setTimeout(() => registration?.close(), closeInMs);
    else registration?.close();
  };
  const offer = () => {
    const made = registration?.peer?.connect(id, { ...CHANNEL, metadata: note });
    if (!made) throw new Error('PeerJS made no connection');
    connection = made;
    const route = made.peerConnection;
    let link: Link | undefined;
    // On a busy device the channel can open before the answer shows, and the link's binding needs it.
    const advance = () => {
      if (connection !== made || route.signalingState !== 'stable') return;
      if (!link) return notify('answered');
      connection = undefined;
      end(TRICKLE_MS);
      on.open(link);
    };
    route.addEventListener('signalingstatechange', advance);
    made.on('error', () => connection === made && notify('failed'));
    made.once('open', () => {
      link = keptForLater(toLink(made));
      advance();
    });
  };

  const actor = createActor(directCallMachine, {
    input: {
      latency: () => broker.latency,
      expected: note.joins !== undefined,
      prepare: () => Promise.all([ice.ready(), services.loadPeerJs()]),
      register() {
        registration?.close();
        const open = () => notify('registered');
        registration = registerPeer(services, { id: callerId() }, { ...heard, open });
      },
      offer() {
        try {
          offer();
        } catch {
          // A browser refuses a connection where the page has too many, or a policy forbids them.
          notify('failed');
        }
      },
      withdraw,
      probe() {
        const probe = () => {
          prober?.probe(id);
          notify('probed');
        };
        if (prober) probe();
        else prober = registerBare(broker, { id: callerId() }, { ...heard, open: probe });
      },
      ringing: () => on.ringing?.(),
      routing: () => on.routing?.(),
      fail(reason) {
        end();
        on.fail?.(reason);
      },
    },
  });
  actor.start();
  return () => end();
}
