import type { DataConnection } from 'peerjs';
import * as v from 'valibot';
import { createActor } from 'xstate';
import type { Address, AddressLock, Link, LockEvents } from '../network.js';
import { SwitchedLink } from '../paths/switched-link.js';
import { listenAtRelay } from '../relay/listener.js';
import type { RelayedLink } from '../relay/relayed-link.js';
import { toLink } from './link.js';
import { lockMachine } from './lock-machine.js';
import { CHANNEL, noteSchema } from './offer.js';
import { registerBare, registerPeer, revoke, type RegistrationEvents } from './registration.js';
import type { Services } from './services.js';

/** A call that never opens never closes, so it is closed after this long. */
const RINGING_MS = 15_000;
const MAX_RINGING = 128;

/** An address at a PeerServer, and the calls that come to it by WebRTC and by the relay. */
export class PeerAddressLock implements AddressLock {
  readonly #claims;
  readonly #relay;
  readonly #ringing = new Map<DataConnection, ReturnType<typeof setTimeout>>();
  /** The links that came by the relay, by name. */
  readonly #switched = new Map<string, SwitchedLink>();

  constructor(
    private readonly services: Services,
    private readonly address: Address,
    private readonly on: LockEvents,
  ) {
    const { broker, ice } = services;
    this.#relay = listenAtRelay({ broker, address, link: (link) => this.#answerRelayed(link) });
    this.#claims = createActor(lockMachine, {
      input: {
        prepare: () => this.#prepare(),
        register: (token, on) => this.#register(token, on),
        revoke: (token, done) => revoke(broker, { id: address.id, token }, done),
        held: (token) => {
          // What issues them may have been away with the broker.
          void ice.ready();
          this.#relay.send({ type: 'listen', token });
          on.held();
        },
        freed: () => this.#relay.send({ type: 'stop' }),
        lost: (reason) => {
          if (reason === 'broker') broker.trackFailure();
          on.lost(reason);
        },
      },
    }).start();
  }

  claim(token: string, revoke: readonly string[]): void {
    this.#claims.send({ type: 'claim', token, revoke });
  }

  release(): void {
    this.#claims.send({ type: 'release' });
    for (const connection of this.#ringing.keys()) this.#hangUp(connection);
  }

  async #prepare(): Promise<boolean> {
    const { broker, ice, webRtc } = this.services;
    const relays = broker.relays();
    await Promise.all([broker.pause(), webRtc && ice.first, webRtc && this.services.loadPeerJs()]);
    return webRtc || (await relays) === 'yes';
  }

  #register(token: string, on: RegistrationEvents): () => void {
    const { broker, webRtc } = this.services;
    const claim = { id: this.address.id, token };
    if (!webRtc) return registerBare(broker, claim, on).close;
    const { peer, close } = registerPeer(this.services, claim, on);
    peer?.on('connection', (connection) => this.#answer(connection));
    return close;
  }

  #answerRelayed(relayed: RelayedLink): void {
    const link: SwitchedLink = new SwitchedLink(relayed, {
      clock: this.services.clock,
      secret: relayed.secret,
      closed: () => this.#switched.delete(link.name),
    });
    this.#switched.set(link.name, link);
    this.on.link(link);
  }

  #answer(connection: DataConnection): void {
    const { joins, caller, unrouted } = v.parse(noteSchema, connection.metadata);
    const joined = this.#switched.get(joins ?? '');
    const fits = connection.serialization === CHANNEL.serialization && connection.reliable;
    if (!fits || (joins && !joined) || this.#ringing.size >= MAX_RINGING) {
      connection.close();
      return;
    }
    this.#ringing.set(
      connection,
      setTimeout(() => this.#hangUp(connection), RINGING_MS + 2 * this.services.broker.latency),
    );
    const take = (link: Link) => (joined ? joined.join(link) : this.on.link(link));
    connection.once('open', () => {
      this.#stopRinging(connection);
      take(toLink(connection));
    });
    if (caller) this.on.ringing?.(caller);
    if (unrouted) this.on.unreachable?.();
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
