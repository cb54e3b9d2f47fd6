import type { Server } from 'node:http';
import { posix } from 'node:path';
import type { Express } from 'express';
import { ExpressPeerServer, type IClient } from 'peer';
import { WebSocketServer, type WebSocket } from 'ws';
import { RELAY_PATH, RELAY_VERSION } from '../net/relay/frames.js';
import { RELAY_LIMITS } from './relay-limits.js';
import { Relay } from './relay.js';
import { readSignal } from './signal.js';

const MB = 2 ** 20;

/**
 * PeerServer keeps whatever it cannot deliver at once, for an absent id or a socket that is not
 * being read, with no limit of its own. Nothing is counted by IP address: a dinner shares one.
 */
export const LIMITS = {
  /** An offer is under two kilobytes. */
  signalBytes: 16 * 1024,
  /** Above PeerServer's 5,000 ids, as a socket stays open when another takes over its id. */
  sockets: 6000,
  /** PeerServer has cleared the queue of an absent id after this long. */
  periodMs: 6000,
  /** What one socket may leave waiting in a period. With more, it is dropped. */
  senderBytes: 2 * MB,
  /** What all may leave waiting in a period. With more, only what can be delivered is taken. */
  totalBytes: 32 * MB,
  /** PeerServer ends a silent socket after 90 s, but only one that still holds its id. */
  silentMs: 120_000,
};

type Limits = typeof LIMITS;

interface Account {
  /** The bytes that it has left waiting in this period. */
  waiting: number;
  /** Whether it had signals unread when the period began. */
  behind: boolean;
  heardAt: number;
}

/** A PeerServer and its relay on `server`. Their memory is bounded, whatever clients send or fail to read. */
export function createBroker(server: Server, limits = LIMITS, relayLimits = RELAY_LIMITS): Express {
  const holders = new Map<string, IClient>();
  const meter = new Meter(limits, (id) => holders.get(id)?.getSocket()?.bufferedAmount === 0);
  const relay = new Relay((id) => holders.get(id), relayLimits);
  const signalling = new WebSocketServer({
    noServer: true,
    maxPayload: limits.signalBytes,
    autoPong: false,
  });
  const broker = ExpressPeerServer(server, {
    createWebSocketServer: ({ path = '' }) => {
      acceptSockets(server, [
        { path, sockets: signalling, most: limits.sockets },
        {
          path: posix.join(path, '..', RELAY_PATH),
          sockets: relay.sockets,
          most: relayLimits.sockets,
        },
      ]);
      return signalling;
    },
  });
  // PeerServer listens from when it is mounted, and the meter must come after it.
  broker.on('mount', () =>
    signalling.on('connection', (socket, { url = '' }) => meter.watch(socket, url.length)),
  );
  broker.on('connection', (client) => {
    holders.set(client.getId(), client);
    relay.holderChanged(client.getId());
  });
  broker.on('disconnect', (client) => {
    holders.delete(client.getId());
    relay.holderChanged(client.getId());
  });
  // A socket's failure is reported as an error event, which would end the process unheard.
  broker.on('error', () => undefined);
  // In place of PeerServer's description of itself, which it adds when it is mounted.
  broker.get('/', (_request, response) => {
    response
      .set({ 'Access-Control-Allow-Origin': '*', 'Cache-Control': 'no-store' })
      .json({ name: 'Dicebowl', relay: RELAY_VERSION });
  });
  const timers = [
    setInterval(() => meter.endPeriod(), limits.periodMs).unref(),
    setInterval(() => relay.dropSilent(), relayLimits.pingMs).unref(),
  ];
  server.on('close', () => timers.forEach(clearInterval));
  return broker.disable('x-powered-by');
}

/** Shares the server's upgrades with whoever else listens, as Vite's hot reload does. */
function acceptSockets(
  server: Server,
  services: { path: string; sockets: WebSocketServer; most: number }[],
): void {
  server.on('upgrade', (request, stream, head) => {
    const service = services.find(({ path }) => path === request.url?.split('?')[0]);
    if (!service && server.listenerCount('upgrade') > 1) return;
    if (!service || service.sockets.clients.size >= service.most) return void stream.destroy();
    const { sockets } = service;
    sockets.handleUpgrade(request, stream, head, (socket) =>
      sockets.emit('connection', socket, request),
    );
  });
}

/** Counts what is left waiting, and drops the sockets that cause too much of it. */
class Meter {
  readonly #accounts = new Map<WebSocket, Account>();
  #waiting = 0;

  constructor(
    private readonly limits: Limits,
    private readonly isReading: (id: string) => boolean,
  ) {}

  /** Stands between a socket and PeerServer's listener, which adds up to `idBytes` to a signal. */
  watch(socket: WebSocket, idBytes: number): void {
    const account: Account = { waiting: 0, behind: false, heardAt: Date.now() };
    this.#accounts.set(socket, account);
    const [forward] = socket.listeners('message') as ((data: Buffer) => void)[];
    socket
      .removeAllListeners('message')
      .on('message', (data: Buffer) => {
        account.heardAt = Date.now();
        const signal = socket.readyState === socket.OPEN && readSignal(data.toString());
        if (!signal) return;
        const waits = signal.to !== undefined && !this.isReading(signal.to);
        if (!waits || this.#charge(socket, account, signal.bytes + idBytes)) forward?.(data);
      })
      .on('ping', (data) => {
        if (socket.bufferedAmount === 0) socket.pong(data);
      })
      .on('close', () => this.#accounts.delete(socket));
  }

  endPeriod(): void {
    this.#waiting = 0;
    for (const [socket, account] of this.#accounts) {
      const behind = socket.bufferedAmount > 0;
      const silent = Date.now() - account.heardAt > this.limits.silentMs;
      if (silent || (behind && account.behind)) socket.terminate();
      account.behind = behind;
      account.waiting = 0;
    }
  }

  /** Whether there is room for `bytes` more. A host keeps its id when others have used it up. */
  #charge(socket: WebSocket, account: Account, bytes: number): boolean {
    account.waiting += bytes;
    if (account.waiting > this.limits.senderBytes) {
      socket.terminate();
      return false;
    }
    if (this.#waiting + bytes > this.limits.totalBytes) return false;
    this.#waiting += bytes;
    return true;
  }
}
