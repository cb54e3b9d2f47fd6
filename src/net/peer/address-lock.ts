import type { DataConnection, Peer } from 'peerjs';
import type { AddressLock, LockEvents } from '../network.js';
import { CHANNEL, type Broker } from './broker.js';
import { LINGER_MS, toLink } from './link.js';

/** A call that never opens never closes, so it is closed after this long. */
const RINGING_MS = 15_000;
const MAX_RINGING = 128;

/** A room's address at a PeerServer. */
export class PeerAddressLock implements AddressLock {
  #peer?: Peer;
  /** The claim on which the broker's word is wanted. None after `release` or `lost`. */
  #claim?: { token: string; revoke: readonly string[] };
  /** Ends whatever is being waited for. */
  #stop?: (outcome?: 'answered') => void;
  readonly #ringing = new Map<DataConnection, ReturnType<typeof setTimeout>>();

  constructor(
    private readonly broker: Broker,
    private readonly address: string,
    private readonly on: LockEvents,
  ) {}

  /** Revoking comes second, as its socket would swallow the calls that wait at a free address. */
  claim(token: string, revoke: readonly string[]): void {
    this.#disconnect();
    this.#claim = { token, revoke };
    this.#stop = this.broker.wait(() => this.#lose('broker'));
    if (this.#peer && !this.#peer.destroyed) {
      this.#peer.options.token = token;
      this.#peer.reconnect();
      return;
    }
    const peer = (this.#peer = this.broker.register(this.address, token));
    if (!peer) this.#lose('broker');
    peer?.on('open', () => {
      this.#stop?.('answered');
      this.on.held();
    });
    peer?.on('connection', (connection) => this.#answer(connection));
    peer?.on('disconnected', () => this.#lose('broker'));
    peer?.on('error', ({ type }) => {
      if (type === 'unavailable-id') this.#lose('taken');
    });
  }

  release(): void {
    this.#disconnect();
    for (const connection of this.#ringing.keys()) this.#hangUp(connection);
  }

  close(): void {
    this.release();
    const peer = this.#peer;
    if (peer) setTimeout(() => peer.destroy(), LINGER_MS);
  }

  #disconnect(): void {
    this.#claim = undefined;
    this.#stop?.();
    this.#peer?.disconnect();
  }

  #lose(reason: 'taken' | 'broker'): void {
    const claim = this.#claim;
    if (!claim) return;
    this.#claim = undefined;
    this.#stop?.(reason === 'taken' ? 'answered' : undefined);
    // PeerJS is still tearing the socket down, and would undo a claim made from within this call.
    const timer = setTimeout(() => {
      this.#disconnect();
      if (reason === 'taken' && claim.revoke.length > 0) this.#revoke(claim.token, claim.revoke);
      else this.on.lost(reason);
    });
    this.#stop = () => clearTimeout(timer);
  }

  #revoke(token: string, [first, ...rest]: readonly string[]): void {
    if (first === undefined) this.claim(token, []);
    else this.#stop = this.broker.revoke(this.address, first, () => this.#revoke(token, rest));
  }

  #answer(connection: DataConnection): void {
    const fits = connection.serialization === CHANNEL.serialization && connection.reliable;
    if (!fits || this.#ringing.size >= MAX_RINGING) {
      connection.close();
      return;
    }
    this.#ringing.set(
      connection,
      setTimeout(() => this.#hangUp(connection), RINGING_MS + 2 * this.broker.latency),
    );
    const { caller } = (connection.metadata ?? {}) as { caller?: unknown };
    if (typeof caller === 'string') this.on.ringing?.(caller);
    connection.once('open', () => {
      this.#stopRinging(connection);
      this.on.link(toLink(connection));
    });
  }

  #hangUp(connection: DataConnection): void {
    this.#stopRinging(connection);
    connection.close();
  }

  #stopRinging(connection: DataConnection): void {
    clearTimeout(this.#ringing.get(connection));
    this.#ringing.delete(connection);
  }
}
