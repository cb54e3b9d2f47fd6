import { createActor } from 'xstate';
import type { Clock } from '../../../common/clock.js';
import { digest, randomHex } from '../../../common/hash.js';
import type { AddressLock, Link, Network } from '../../../net/network.js';
import { addressMachine, type AddressEvent, type Reach } from './address-machine.js';
import { partyAddress } from './code.js';
import { Line } from './line.js';
import { organiserMessage, type CallerMessage, type OrganiserMessage } from './messages.js';
import { partyCode } from './secret.js';

const PATIENCE_MS = 1000;

/** What it means for the address when a call to its holder fails. */
const FAILURES = {
  'not-open': 'free',
  'no-route': 'free',
  broker: 'lost',
  'no-webrtc': 'no-webrtc',
} as const;

export interface AddressEvents {
  changed(): void;
  link(link: Link): void;
  hasCallers(): boolean;
  /** All that this page has of the party, and all that the address's last holder had. */
  backup(): string;
  inherit(backup: string): void;
}

/**
 * The party's address at the broker. Every page with the secret claims it under the same token, so
 * a dead one is never in the way. A live one is asked first, and the two merge what they know.
 */
export class PartyAddress {
  /** Tells this page from another that has the secret. */
  readonly page = randomHex(32);
  readonly proof: string;
  readonly #lock: AddressLock;
  readonly #actor;

  constructor(
    private readonly options: { secret: string; network: Network; clock: Clock },
    private readonly on: AddressEvents,
  ) {
    const { secret, network, clock } = options;
    const token = digest('token', secret).slice(0, 32);
    this.proof = digest('proof', secret).slice(0, 32);
    this.#lock = network.lock(partyAddress(partyCode(secret)), {
      link: (link) => on.link(link),
      held: () => this.#send('held'),
      lost: () => this.#send('lost'),
    });
    this.#actor = createActor(addressMachine, {
      clock,
      input: {
        ask: (take) => this.#ask(take),
        claim: () => this.#lock.claim(token, [token]),
        hasCallers: () => on.hasCallers(),
      },
    });
    this.#actor.start();
  }

  get reach(): Reach {
    return this.#actor.getSnapshot().context.reach;
  }

  giveUp(): void {
    this.#send('moved');
  }

  close(): void {
    this.#actor.stop();
    this.#lock.release();
  }

  #send(type: AddressEvent['type']): void {
    const before = this.reach;
    if (this.#actor.getSnapshot().status === 'active') this.#actor.send({ type });
    if (this.reach !== before) this.on.changed();
  }

  #ask(take: boolean): () => void {
    const { secret, network, clock } = this.options;
    const { proof, page, on } = this;
    let line: Line<OrganiserMessage, CallerMessage> | undefined;
    const cancel = network.dial(partyAddress(partyCode(secret)), PATIENCE_MS, {
      fail: (reason) => this.#send(FAILURES[reason]),
      open: (link) => {
        line = new Line(link, organiserMessage, clock, {
          lost: () => this.#send('free'),
          message: (message) => {
            if (message.type !== 'holder') return this.#send('free');
            if (message.backup) on.inherit(message.backup);
            this.#send(message.stays ? 'moved' : 'free');
          },
        });
        line.send({ type: 'organiser', proof, page, take, backup: on.backup() });
      },
    });
    return () => (line ? line.close() : cancel());
  }
}
