import * as v from 'valibot';
import { randomHex } from '../../common/hash.js';
import { Channel, COST } from '../../net/channel.js';
import type { Link } from '../../net/network.js';
import { challengeFor, proofOfRoom } from '../challenge.js';
import type { RoomContext } from '../context.js';
import { isSigned } from '../keys.js';
import type { GuestMessage, Join, Rejection } from '../messages.js';
import { anyHello, guestMessage, PROTOCOL } from '../messages.js';
import type { GuestChannel, GuestConnection } from './guest-connection.js';

/** A quiet channel is kept this long, since without the broker there is no making another. */
const KEEP_TICKS = 120;
const JOIN_TICKS = 10;

export interface CallerEvents {
  /** The caller has signed our challenge, or has since changed what it asks for. */
  join(caller: Caller, join: Join): void;
  /** A page of the caller's log. False where none was asked for. */
  page(channel: GuestChannel, from: number, entries: readonly unknown[]): boolean;
  message(guest: GuestConnection, message: GuestMessage): void;
  /** A sign of life, before it is acted on. */
  heard(): void;
  /** A guest's presence has changed. */
  changed(guest: GuestConnection): void;
  drop(channel: GuestChannel, failure?: Rejection): void;
}

/** The host's end of one call: it challenges whoever is calling, and passes on what they say. */
export class Caller {
  readonly channel: GuestChannel;
  /** What this caller must sign. */
  readonly challenge: string;
  /** Set once they are let in. */
  guest?: GuestConnection;
  /** Whether their copy has been taken in, so that they wait only for their seat. */
  met = false;
  /** Ends the wait for an answer from their other tab. */
  cancelProbe?: () => void;
  #join?: Join;
  #presence: GuestConnection['presence'] = 'here';
  #ticks = 0;

  constructor(
    private readonly room: RoomContext,
    link: Link,
    private readonly on: CallerEvents,
  ) {
    const { code, clock } = room.options;
    const nonce = randomHex(32);
    this.challenge = challengeFor(code, link, nonce);
    this.channel = new Channel(link, guestMessage, clock, {
      heard: () => {
        on.heard();
        this.#trackPresence();
      },
      message: (message) => {
        if (this.guest) on.message(this.guest, message);
        else this.channel.charge(this.#hear(message));
      },
      unknown: (json) => {
        if (!v.is(anyHello, json) || json.protocol === PROTOCOL) return;
        if (json.protocol > PROTOCOL) room.dispatch({ type: 'outdated' });
        on.drop(this.channel, 'version');
      },
      tick: () => {
        const nameless = !this.#join && ++this.#ticks > JOIN_TICKS;
        if (nameless || this.channel.quiet > KEEP_TICKS) on.drop(this.channel);
        else this.#trackPresence();
      },
      abuse: () => on.drop(this.channel, 'dropped'),
      close: () => on.drop(this.channel),
    });
    // It crosses the caller's `hello`, and so adds no round trip to the relay's own handshake.
    const proof = proofOfRoom(room.state.roster?.id ?? '', this.challenge);
    this.channel.send({ type: 'challenge', nonce, proof });
  }

  /** Takes what a caller says before it is let in. Answers with what that costs them. */
  #hear(message: GuestMessage): number {
    const join = this.#join;
    switch (message.type) {
      case 'hello':
        return COST.request;
      case 'join':
        if (isSigned(message.key, this.challenge, message.signature))
          this.on.join(this, (this.#join = message));
        else this.on.drop(this.channel, 'unproven');
        return COST.malformed;
      case 'entries':
        return this.on.page(this.channel, message.from, message.entries) ? 0 : COST.malformed;
      case 'profile':
        if (join) join.profile = message.profile;
        return COST.request;
      case 'exit':
        if (join) join.exit = true;
        if (join && this.met) this.on.join(this, join);
        return COST.request;
      case 'goodbye':
        this.on.drop(this.channel);
        return 0;
      default:
        return COST.malformed;
    }
  }

  #trackPresence(): void {
    const { guest } = this;
    if (!guest || guest.presence === this.#presence) return;
    this.#presence = guest.presence;
    this.on.changed(guest);
  }
}
