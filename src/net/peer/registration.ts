import type { Peer } from 'peerjs';
import { randomHex } from '../../common/hash.js';
import type { Broker } from './broker.js';
import type { Services } from './services.js';

/** As often as PeerJS does. */
const HEARTBEAT_MS = 5000;

export interface RegistrationEvents {
  open(): void;
  /** A signal of ours was for an id that nobody holds. */
  expired?(): void;
  /** The last event. */
  lost(reason: 'taken' | 'broker'): void;
}

/** An id at the broker. Closing frees it, and leaves the connections that were made through it open. */
export interface Registration {
  close: () => void;
}

interface Claim {
  id: string;
  token?: string;
}

/** Gives a registration its deadline, and silences it once it is closed. */
function supervise(broker: Broker, on: RegistrationEvents, hangUp: () => void) {
  let closed = false;
  const close = () => {
    closed = true;
    stopWaiting();
    hangUp();
  };
  const lost = (reason: 'taken' | 'broker') => {
    if (closed) return;
    if (reason === 'taken') stopWaiting('answered');
    close();
    on.lost(reason);
  };
  const stopWaiting = broker.wait(() => lost('broker'));
  const open = () => {
    stopWaiting('answered');
    if (!closed) on.open();
  };
  return { open, lost, close, expired: () => void (closed || on.expired?.()) };
}

/** Registers through PeerJS, which can then make and take WebRTC connections. */
export function registerPeer(
  { broker, ice, Peer: LoadedPeer }: Services,
  { id, token = randomHex(32) }: Claim,
  on: RegistrationEvents,
): Registration & { peer?: Peer } {
  let peer: Peer | undefined;
  const { open, lost, close, expired } = supervise(broker, on, () => peer?.disconnect());
  try {
    const { hostname, port, pathname, protocol } = broker.url;
    const secure = protocol === 'https:';
    // Every option is given, as PeerJS's defaults call out.
    const place = { host: hostname, port: Number(port || (secure ? 443 : 80)), path: pathname };
    if (LoadedPeer) peer = new LoadedPeer(id, { ...place, secure, config: ice.config, token });
  } catch {
    // A browser throws at once for a plain-http broker on an https page.
  }
  if (!peer) queueMicrotask(() => lost('broker'));
  peer?.on('open', open);
  peer?.on('disconnected', () => lost('broker'));
  peer?.on('error', ({ type }) => {
    if (type === 'unavailable-id') lost('taken');
    if (type === 'peer-unavailable') expired();
  });
  return { peer, close };
}

const socketFor = (broker: Broker, { id, token = randomHex(32) }: Claim) =>
  broker.socket('peerjs', { key: 'peerjs', id, token });

/** Registers on a bare socket, which takes no WebRTC. */
export function registerBare(
  broker: Broker,
  claim: Claim,
  on: RegistrationEvents,
): Registration & { probe(id: string): void } {
  const socket = socketFor(broker, claim);
  const send = (signal: object) => {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(signal));
  };
  const heartbeat = setInterval(() => send({ type: 'HEARTBEAT' }), HEARTBEAT_MS);
  const { open, lost, close, expired } = supervise(broker, on, () => {
    clearInterval(heartbeat);
    socket?.close();
  });
  if (!socket) queueMicrotask(() => lost('broker'));
  socket?.addEventListener('close', () => lost('broker'));
  socket?.addEventListener('message', ({ data }) => {
    const type = typeOf(data);
    if (type === 'OPEN') open();
    if (type === 'ID-TAKEN') lost('taken');
    if (type === 'EXPIRE') expired();
  });
  return { close, probe: (dst) => send({ type: 'CANDIDATE', dst, payload: PROBE }) };
}

/** A candidate for no connection. The public broker hangs up on any signal that PeerJS would not send. */
const PROBE = {
  type: 'data',
  connectionId: 'dc_probe',
  candidate: {
    candidate: 'candidate:0 1 udp 1 0.0.0.0 9 typ host',
    sdpMid: '0',
    sdpMLineIndex: 0,
    usernameFragment: 'none',
  },
};

function typeOf(signal: unknown): unknown {
  try {
    return (JSON.parse(String(signal)) as { type?: unknown }).type;
  } catch {
    return undefined;
  }
}

/**
 * Frees an id if it is held under this token: a second socket with the token takes it, and closes.
 * Returns what cancels.
 */
export function revoke(broker: Broker, claim: Claim, done: () => void): () => void {
  const socket = socketFor(broker, claim);
  let wanted = true;
  const cancel = () => {
    wanted = false;
    stopWaiting();
    socket?.close();
  };
  const finish = () => {
    if (!wanted) return;
    cancel();
    done();
  };
  const stopWaiting = broker.wait(finish);
  if (!socket) queueMicrotask(finish);
  socket?.addEventListener('open', () => socket.close());
  socket?.addEventListener('close', finish);
  return cancel;
}
