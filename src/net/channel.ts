import * as v from 'valibot';
import { after, type Clock } from '../common/clock.js';
import type { Link, Path } from './network.js';

/** In UTF-16 units, so at most 240 kB: under the 256 kB at which a channel closes with no error. */
const MAX_MESSAGE = 80_000;
const TICK_MS = 1000;
const PING = '{"type":"ping"}';
const PONG = '{"type":"pong"}';
const ALIVE = '{"type":"alive"}';
const PING_AFTER = 2;
/** A tab that wakes answers the pings that wait for it, and would take more of them for a flood. */
const PING_UNTIL = 10;

/** What the other side may waste: a burst, and then so much a second. Valid play costs nothing. */
const ALLOWANCE = 100;
const REFILL = 20;
export const COST = { idle: 1, request: 2, refused: 4, malformed: 20 } as const;

export interface ChannelEvents<In> {
  message(message: In): void;
  /** JSON that is no message of this protocol. */
  unknown?(json: unknown): void;
  /** A sign of life, before the message itself is handled. */
  heard?(): void;
  tick?(): void;
  /** The other side has used up its allowance. */
  abuse(): void;
  close(): void;
}

/** A link that carries checked messages, and knows how long the other side has been quiet. */
export class Channel<In, Out> {
  /** Silence is counted in our own ticks, so nobody is judged by time that we slept through. */
  quiet = 0;
  /** Messages of any kind so far. */
  received = 0;
  /** When we sent the latest ping that has been answered. The other side has heard us since. */
  answered = -Infinity;
  /** Our pings that are still to be answered, which they are in order. */
  readonly #pings: { at: number; then?: () => void }[] = [];
  #allowance = ALLOWANCE;
  #chargedAt = 0;
  #stopTicking?: () => void;

  constructor(
    private readonly link: Link,
    private readonly schema: v.GenericSchema<unknown, In>,
    private readonly clock: Clock,
    private readonly on: ChannelEvents<In>,
  ) {
    link.listen({
      message: (data) => this.#receive(data),
      close: () => {
        this.close();
        on.close();
      },
    });
    this.#scheduleTick();
  }

  get open(): boolean {
    return this.#stopTicking !== undefined;
  }

  get path(): Path {
    return this.link.path;
  }

  send(message: Out): void {
    if (this.open) this.link.send(JSON.stringify(message));
  }

  /** How long our oldest unanswered ping has waited. */
  get overdue(): number {
    const [oldest] = this.#pings;
    return oldest ? this.clock.now() - oldest.at : 0;
  }

  /** `then` runs once the other side has dealt with all that we sent before. */
  ping(then?: () => void): void {
    if (!this.open) return;
    // A lost packet may be holding our pings up, which the other side must not take for silence.
    if (this.overdue > 0) this.link.sendUnordered(ALIVE);
    this.#pings.push({ at: this.clock.now(), then });
    this.link.send(PING);
  }

  /** Counts a message that did no good against the other side. */
  charge(cost: number): void {
    const now = this.clock.now();
    const refill = (Math.max(0, now - this.#chargedAt) * REFILL) / 1000;
    this.#allowance = Math.min(ALLOWANCE, this.#allowance + refill) - cost;
    this.#chargedAt = now;
    if (this.#allowance < 0 && this.open) this.on.abuse();
  }

  close(): void {
    if (!this.open) return;
    this.#stopTicking?.();
    this.#stopTicking = undefined;
    this.link.close();
  }

  #scheduleTick(): void {
    this.#stopTicking = after(this.clock, TICK_MS, () => {
      this.#scheduleTick();
      this.quiet++;
      if (this.quiet >= PING_AFTER && this.quiet < PING_UNTIL) this.ping();
      this.on.tick?.();
    });
  }

  #receive(data: unknown): void {
    this.quiet = 0;
    this.received++;
    this.on.heard?.();
    if (!this.open) return;
    if (data === PING || data === PONG || data === ALIVE) {
      // Answered on receipt: a hidden tab's timers may run only once a minute.
      if (data === PING) this.link.send(PONG);
      const ping = data === PONG ? this.#pings.shift() : undefined;
      if (ping) this.answered = ping.at;
      else this.charge(COST.idle);
      ping?.then?.();
      return;
    }
    const json = typeof data === 'string' && data.length <= MAX_MESSAGE ? parse(data) : undefined;
    const message = v.safeParse(this.schema, json, { abortEarly: true });
    if (message.success) {
      this.on.message(message.output);
    } else {
      this.on.unknown?.(json);
      this.charge(COST.malformed);
    }
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
