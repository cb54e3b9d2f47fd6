import type { Clock } from '../../common/clock.js';
import type { Address, AddressLock, DialEvents, LockEvents, Network } from '../network.js';
import type { Route } from '../route.js';
import { PeerAddressLock } from './address-lock.js';
import { Line } from './line.js';
import { Services } from './services.js';

/** The network as a PeerServer, WebRTC and the `dicebowl` command's relay provide it. */
export class PeerNetwork implements Network {
  readonly #services: Services;
  readonly #locks: AddressLock[] = [];
  /** The latest call to each address, by its id. */
  readonly #lines = new Map<string, Line>();

  constructor(route: Route, clock: Clock) {
    this.#services = new Services(route, clock);
  }

  get latency(): number {
    return this.#services.broker.latency;
  }

  lock(address: Address, on: LockEvents): AddressLock {
    const held = () => {
      // A call of ours that still stands would now be a call to ourselves.
      const line = this.#lines.get(address.id);
      if (!line?.dialling) line?.close();
      on.held();
    };
    const lock = new PeerAddressLock(this.#services, address, { ...on, held });
    this.#locks.push(lock);
    return lock;
  }

  dial(address: Address, patience: number, on: DialEvents, caller?: string): () => void {
    let line = this.#lines.get(address.id);
    if (!line || line.ended || line.dialling) {
      const unrouted = line?.failure === 'no-route' || undefined;
      line = new Line(this.#services, address, { caller, unrouted }, line !== undefined);
      this.#lines.set(address.id, line);
    }
    return line.dial(patience, on);
  }

  close(): void {
    this.#services.close();
    for (const line of this.#lines.values()) line.close();
    for (const lock of this.#locks) lock.release();
  }
}
