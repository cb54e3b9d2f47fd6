import type { WebSocket } from 'ws';

const MB = 2 ** 20;

/** Nothing is counted by IP address: a dinner shares one. docs/protocol.md states these. */
export const RELAY_LIMITS = {
  sockets: 4000,
  /** What may be sent each way on one call: a burst that fits the longest log, and then a rate. */
  burstBytes: 16 * MB,
  bytesPerSecond: MB,
  /** What a frame counts as at least, so that small ones are bounded too. */
  frameBytes: 4096,
  /** What one call may have waiting, both ways together. With more, its caller is dropped. */
  callBacklog: MB,
  /** What may wait for one socket. Only a host, with its many calls, can come to it. */
  socketBacklog: 8 * MB,
  /** What may wait for all sockets. With more, the one that is furthest behind is dropped. */
  totalBacklog: 32 * MB,
  /** A socket that has not answered one ping by the next is dropped. */
  pingMs: 30_000,
};

export type RelayLimits = typeof RELAY_LIMITS;

/** A token bucket. */
export class Allowance {
  #left: number;
  #at = performance.now();

  constructor(private readonly limits: RelayLimits) {
    this.#left = limits.burstBytes;
  }

  /** Whether a frame of this size was still within it. */
  spend(bytes: number): boolean {
    const { burstBytes, bytesPerSecond, frameBytes } = this.limits;
    const now = performance.now();
    const refilled = Math.min(burstBytes, this.#left + ((now - this.#at) * bytesPerSecond) / 1000);
    this.#left = refilled - Math.max(bytes, frameBytes);
    this.#at = now;
    return this.#left >= 0;
  }
}

/** About what Node keeps for a frame that waits, beside its bytes. */
const OVERHEAD_BYTES = 512;

/** Bounds what has been sent and not yet taken by the network. */
export class Backlog {
  readonly #byCall = new Map<WebSocket, number>();
  readonly #bySocket = new Map<WebSocket, number>();
  #total = 0;

  constructor(private readonly limits: RelayLimits) {}

  /** `caller` answers for the frame, so that a guest who outruns a slow host cannot get it dropped. */
  send(socket: WebSocket, data: Uint8Array | string, caller: WebSocket): void {
    if (socket.readyState !== socket.OPEN) return;
    const bytes = data.length + OVERHEAD_BYTES;
    const count = (change: number) => {
      this.#total += change;
      return { call: add(this.#byCall, caller, change), all: add(this.#bySocket, socket, change) };
    };
    const { call, all } = count(bytes);
    socket.send(data, () => count(-bytes));
    if (call > this.limits.callBacklog) caller.terminate();
    if (all > this.limits.socketBacklog) socket.terminate();
    if (this.#total > this.limits.totalBacklog) this.#furthestBehind()?.terminate();
  }

  /** One that was just dropped stays the furthest until its frames are freed, which spares the rest. */
  #furthestBehind(): WebSocket | undefined {
    let [furthest, most]: [WebSocket | undefined, number] = [undefined, 0];
    for (const [socket, bytes] of this.#bySocket)
      if (bytes > most) [furthest, most] = [socket, bytes];
    return furthest;
  }
}

function add(counts: Map<WebSocket, number>, socket: WebSocket, change: number): number {
  const count = (counts.get(socket) ?? 0) + change;
  if (count === 0) counts.delete(socket);
  else counts.set(socket, count);
  return count;
}
