import type { Address, AddressLock, DialEvents, LockEvents, Network } from '../network.js';
import { hasWebRtc, type Route } from '../route.js';
import { PeerAddressLock } from './address-lock.js';
import { Broker } from './broker.js';
import { dial } from './dial.js';
import { fetchServers, fixedServers } from './ice.js';

/** A relay's credentials are short-lived, and a host answers calls all evening. */
const REFRESH_MS = 10 * 60_000;
const RETRY_MS = 30_000;
/**
 * A page may have only some 500 peer connections until they are collected. So after this many calls
 * in a row that nobody took, one is made only where somebody holds the address.
 */
const BLIND_CALLS = 20;

/** The network as PeerJS and WebRTC provide it. */
export class PeerNetwork implements Network {
  readonly supported = hasWebRtc();
  /** PeerJS reads this one object at each new connection, so fresh credentials reach them all. */
  readonly #config: RTCConfiguration;
  readonly #broker: Broker;
  readonly #ready: Promise<void>;
  #unanswered = 0;
  readonly #locks: PeerAddressLock[] = [];
  #refresh?: ReturnType<typeof setTimeout>;
  #closed = false;

  constructor(private readonly route: Route) {
    this.#config = { iceServers: fixedServers(route) };
    this.#broker = new Broker(route.broker, this.#config);
    this.#ready = this.#fetchServers();
  }

  get latency(): number {
    return this.#broker.latency;
  }

  lock({ id: address }: Address, on: LockEvents): AddressLock {
    const lock = new PeerAddressLock(this.#broker, address, on);
    this.#locks.push(lock);
    let cancel: (() => void) | undefined;
    return {
      claim: (token, revoke) => {
        cancel?.();
        cancel = this.#whenReady(() => {
          lock.claim(token, revoke);
          return undefined;
        });
      },
      release: () => {
        cancel?.();
        lock.release();
      },
    };
  }

  dial({ id: address }: Address, patience: number, on: DialEvents, caller?: string): () => void {
    const call = () =>
      dial(this.#broker, address, patience, caller, {
        open: (link) => {
          this.#unanswered = 0;
          on.open(link);
        },
        fail: (reason) => {
          this.#unanswered = reason === 'not-open' ? this.#unanswered + 1 : 0;
          on.fail(reason);
        },
      });
    return this.#whenReady(() => {
      if (this.#unanswered < BLIND_CALLS) return call();
      let cancel = this.#broker.probe(address, (found) => {
        if (found === 'broker') this.#unanswered = 0;
        if (found === 'held') cancel = call();
        else on.fail(found === 'vacant' ? 'not-open' : found);
      });
      return () => cancel();
    });
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#refresh);
    for (const lock of this.#locks) lock.close();
  }

  /** Runs `task` once the ICE servers are known. Returns what cancels it, before or after. */
  #whenReady(task: () => (() => void) | undefined): () => void {
    let cancelled = false;
    let cancel: (() => void) | undefined;
    void this.#ready.then(() => {
      if (!cancelled && !this.#closed) cancel = task();
    });
    return () => {
      cancelled = true;
      cancel?.();
    };
  }

  async #fetchServers(): Promise<void> {
    const url = this.route.iceServersUrl;
    if (!url) return;
    const issued = await fetchServers(url);
    if (this.#closed) return;
    if (issued) this.#config.iceServers = [...fixedServers(this.route), ...issued];
    this.#refresh = setTimeout(() => void this.#fetchServers(), issued ? REFRESH_MS : RETRY_MS);
  }
}
