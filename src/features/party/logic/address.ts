import { after, type Clock } from '../../../common/clock.js';
import { digest, randomHex } from '../../../common/hash.js';
import { Channel } from '../../../net/channel.js';
import type { Address, AddressLock, Link, Network } from '../../../net/network.js';
import { partyAddress } from './code.js';
import { organiserMessage, SILENCE, type CallerMessage } from './messages.js';
import type { OrganiserMessage } from './messages.js';
import { partyCode } from './secret.js';

const PATIENCE_MS = 1000;
const RETRY_MS = 2000;
/** The broker does not tell a holder that was put out, so one whom nobody calls checks this often. */
const CHECK_MS = 30_000;

/** `moved` is for good: another page runs the party now. */
export type Reach = 'connecting' | 'open' | 'broker' | 'moved' | 'no-webrtc';

export interface AddressEvents {
  changed(): void;
  link(link: Link): void;
  /** A message from the page that held the address before. */
  inherit(message: OrganiserMessage): void;
  hasCallers(): boolean;
}

/**
 * The party's address at the broker. Every page with the secret claims it under the same token, so
 * a dead one is never in the way. A live one is asked first, and hands over what it knows.
 */
export class PartyAddress {
  reach: Reach = 'connecting';
  /** Tells this page from another that has the secret. */
  readonly page = randomHex(32);
  readonly proof: string;
  readonly #token: string;
  readonly #address: Address;
  readonly #lock: AddressLock;
  /** A page takes the party over when it is opened, and never again by itself. */
  #take = true;
  #cancel?: () => void;

  constructor(
    private readonly options: { secret: string; network: Network; clock: Clock },
    private readonly on: AddressEvents,
  ) {
    const { secret, network } = options;
    this.proof = digest('proof', secret).slice(0, 32);
    this.#token = digest('token', secret).slice(0, 32);
    this.#address = partyAddress(partyCode(secret));
    this.#lock = network.lock(this.#address, {
      link: (link) => on.link(link),
      held: () => this.#held(),
      lost: () => this.#lost(),
    });
    this.#ask();
  }

  giveUp(): void {
    this.close();
    this.#set('moved');
  }

  close(): void {
    this.#cancel?.();
    this.#lock.release();
  }

  #set(reach: Reach): void {
    if (reach === this.reach) return;
    this.reach = reach;
    this.on.changed();
  }

  #wait(ms: number, task: () => void): void {
    this.#cancel?.();
    this.#cancel = after(this.options.clock, ms, task);
  }

  #held(): void {
    this.#take = false;
    this.#wait(CHECK_MS, () => (this.on.hasCallers() ? this.#held() : this.#ask()));
    this.#set('open');
  }

  #lost(): void {
    this.#wait(RETRY_MS, () => this.#ask());
    this.#set('broker');
  }

  #claim(): void {
    this.#cancel?.();
    this.#lock.claim(this.#token, [this.#token]);
  }

  #ask(): void {
    const { network, clock } = this.options;
    const claim = () => this.#claim();
    const open = (link: Link) => {
      const channel = new Channel<OrganiserMessage, CallerMessage>(link, organiserMessage, clock, {
        message: (message) => {
          if (message.type !== 'holder') this.on.inherit(message);
          else if (message.stays) this.giveUp();
          else claim();
        },
        tick: () => channel.quiet >= SILENCE && claim(),
        abuse: claim,
        close: claim,
      });
      this.#cancel = () => channel.close();
      channel.send({ type: 'organiser', proof: this.proof, page: this.page, take: this.#take });
    };
    this.#cancel = network.dial(this.#address, PATIENCE_MS, {
      open,
      fail: (reason) => {
        if (reason === 'no-webrtc') this.#set(reason);
        else if (reason === 'broker') this.#lost();
        else claim();
      },
    });
  }
}
