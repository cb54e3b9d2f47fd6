import { createActor } from 'xstate';
import type { Address, DialEvents, DialFailure, Link } from '../network.js';
import { SwitchedLink } from '../paths/switched-link.js';
import { callByRelay } from '../relay/call.js';
import type { RelayedLink } from '../relay/relayed-link.js';
import { callDirectly } from './direct-call.js';
import { keptForLater } from './kept-for-later.js';
import { lineMachine, type LineEvent } from './line-machine.js';
import type { Note } from './offer.js';
import type { Services } from './services.js';

/** A whole room calls again at once. WebRTC waits one to two times this long, so the host seats them first. */
const RETURNING_MS = 2000;

/** A call to one address, by the relay and by WebRTC. It ends with a link, a failure or neglect. */
export class Line {
  ended = false;
  /** Why it ended, where it failed. */
  failure?: DialFailure;
  readonly #actor;
  #on?: DialEvents;
  /** One that has opened, and is not yet handed over. */
  #link?: Link;
  #relayCall?: ReturnType<typeof callByRelay>;

  constructor(
    private readonly services: Services,
    private readonly address: Address,
    note: Note,
    /** Whether this device has called the address before. */
    private readonly returning: boolean,
  ) {
    const { broker, webRtc } = services;
    this.#actor = createActor(lineMachine, {
      input: {
        webRtc,
        pause: () => broker.pause(),
        relays: () => broker.relays(),
        latency: () => broker.latency,
        callByRelay: () => {
          this.#relayCall = callByRelay(broker, address, {
            status: (type) => this.#notify({ type }),
            open: (link) => this.#opened(this.#switched(link)),
            lost: () => this.#notify({ type: 'relay lost' }),
          });
          return this.#relayCall.cancel;
        },
        callDirectly: () =>
          callDirectly(services, address.id, note, {
            ringing: () => this.#notify({ type: 'ringing' }),
            routing: () => this.#notify({ type: 'routing' }),
            open: (link) => this.#opened(link),
            fail: (type) => this.#notify({ type }),
          }),
        fail: (reason) => {
          if (reason === 'broker') broker.trackFailure();
          this.failure = reason;
          this.ended = reason !== 'not-open';
          this.#takeListener()?.fail(reason);
        },
        deliver: () => {
          const link = this.#link;
          this.#link = this.failure = undefined;
          this.ended = true;
          if (link) this.#takeListener()?.open(link);
        },
        end: () => {
          this.ended = true;
          this.#link?.close();
          // Only a dial that was made just as the line ended is still waiting.
          this.#takeListener()?.fail('not-open');
        },
      },
    });
    this.#actor.start();
  }

  get dialling(): boolean {
    return this.#on !== undefined;
  }

  dial(patience: number, on: DialEvents): () => void {
    this.#on = on;
    this.#relayCall?.check();
    this.#notify({ type: 'dial', patience });
    return () => {
      if (this.#on === on) this.close();
    };
  }

  close(): void {
    this.#on = undefined;
    this.#notify({ type: 'cancel' });
    this.ended = true;
  }

  #notify(event: LineEvent): void {
    if (!this.ended) this.#actor.send(event);
  }

  #takeListener(): DialEvents | undefined {
    const on = this.#on;
    this.#on = undefined;
    return on;
  }

  #opened(link: Link): void {
    this.#link = this.dialling ? link : keptForLater(link);
    this.#notify({ type: 'opened' });
  }

  #switched(relayed: RelayedLink): Link {
    const { services, address } = this;
    const crowdMs = this.returning ? RETURNING_MS * (1 + Math.random()) : 0;
    const seek = (link: SwitchedLink, fail: () => void) => {
      if (!services.webRtc) return () => undefined;
      const open = (direct: Link) => link.join(direct);
      let cancel: (() => void) | undefined;
      const call = () =>
        (cancel = callDirectly(services, address.id, { joins: link.name }, { open, fail }));
      // On a slow line, fetching PeerJS would hold up the round trip that gets the caller a seat.
      const start = setTimeout(call, crowdMs + 2 * services.broker.latency);
      return () => {
        clearTimeout(start);
        cancel?.();
      };
    };
    return new SwitchedLink(relayed, { clock: services.clock, secret: relayed.secret, seek });
  }
}
