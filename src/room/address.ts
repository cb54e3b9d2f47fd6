import { derive } from '../match/identity.js';
import { addressOf } from '../net/address.js';
import type { Address, AddressLock, LockEvents } from '../net/network.js';
import { normaliseCode } from './code.js';
import type { RoomOptions } from './types.js';

export const roomAddress = (code: string): Address => addressOf('room', normaliseCode(code));

/** This device's claims on a room's address. Each has a new token, and revokes our earlier ones. */
export class AddressClaims {
  /** Those under which the broker may hold the address for us, oldest first. */
  tokens: readonly string[] = [];
  readonly #lock: AddressLock;
  #claims = 0;

  constructor(
    private readonly options: RoomOptions,
    on: LockEvents,
  ) {
    this.#lock = options.network.lock(roomAddress(options.code), {
      link: (link) => on.link(link),
      ringing: (caller) => on.ringing?.(caller),
      unreachable: () => on.unreachable?.(),
      held: () => {
        this.tokens = this.tokens.slice(-1);
        on.held();
      },
      lost: (reason) => {
        if (reason === 'taken') this.tokens = [];
        on.lost(reason);
      },
    });
  }

  /** `revoke` are a host's tokens, which it gave to us as its deputy. */
  claim(revoke: readonly string[] = []): void {
    const { identity, clock } = this.options;
    const token = derive(identity, 'token', clock.now(), this.#claims++);
    // The last that held it, and the last that was tried.
    const earlier = this.tokens.filter((_, index, all) => index === 0 || index === all.length - 1);
    this.tokens = [...earlier, token];
    this.#lock.claim(token, [...revoke, ...earlier]);
  }

  release(): void {
    this.#lock.release();
  }
}
