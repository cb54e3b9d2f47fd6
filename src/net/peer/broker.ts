import { randomHex } from '../../common/hash.js';
import { backOff } from '../back-off.js';
import { askWhetherRelays, brokerUrl, type Relays } from '../discovery.js';

/** How long a broker may stay silent before it counts as unreachable. A slow one is given twice that. */
export const BROKER_MS = 14_000;
/** A guest gives a host 5 s to find a broker that has come back, and the host rests 1 s itself. */
const MAX_PAUSE_MS = 2500;

/** An id for one caller. It says nothing of who is calling. */
export const callerId = (): string => `dicebowl-guest-${randomHex(24)}`;

/** One PeerServer: where it is, whether it relays, and how well it has been answering. */
export class Broker {
  latency = 0;
  #answers = 0;
  #failures = 0;
  #slow = false;

  constructor(private readonly address: string | undefined) {}

  get url(): URL {
    return brokerUrl(this.address);
  }

  relays(): Promise<Relays> {
    return askWhetherRelays(this.address);
  }

  trackFailure(): void {
    this.#failures++;
  }

  /** Resolves when the broker may be tried: at once, unless it has been failing. */
  async pause(): Promise<void> {
    if (this.#failures === 0) return;
    await new Promise((resume) => setTimeout(resume, backOff(this.#failures, 500, MAX_PAUSE_MS)));
  }

  /** Opens a socket under the broker's path, if one can be opened. */
  socket(name: string, query: Record<string, string>): WebSocket | undefined {
    try {
      const { href } = new URL(`${name}?${new URLSearchParams(query)}`, this.url);
      return new WebSocket(href.replace('http', 'ws'));
    } catch {
      // A browser throws at once for a plain-http broker on an https page.
      return undefined;
    }
  }

  /** Waits for the first word on a new socket. Returns what ends the wait. */
  wait(giveUp: () => void): (outcome?: 'answered') => void {
    const since = Date.now();
    const slow = this.#slow;
    const answers = this.#answers;
    const patience = slow ? 2 * BROKER_MS : BROKER_MS;
    const timeOut = () => {
      this.#slow = !slow;
      giveUp();
    };
    // A browser opens one socket to a server at a time, so this one may have stood in line.
    let timer: ReturnType<typeof setTimeout> | undefined = setTimeout(() => {
      if (answers === this.#answers) timeOut();
      else timer = setTimeout(timeOut, patience);
    }, patience);
    return (outcome) => {
      if (timer === undefined) return;
      clearTimeout(timer);
      timer = undefined;
      if (!outcome) return;
      this.#answers++;
      this.#failures = 0;
      this.latency = Date.now() - since;
      this.#slow = this.latency > BROKER_MS / 2;
    };
  }
}
