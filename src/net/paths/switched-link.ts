import { createActor } from 'xstate';
import { after, type Clock } from '../../common/clock.js';
import { digest } from '../../common/hash.js';
import type { Link, LinkEvents, Path } from '../network.js';
import { pathMachine, type PathEvent } from './machine.js';
import { Sequence } from './sequence.js';

/** A host's next ping carries the acknowledgement sooner, so that a quiet room sends no others. */
const ACKNOWLEDGE_MS = 600;
/** Short enough that a ping which is sent again by the relay is not yet late. */
const STALL_MS = 1000;
/** A long message is given the time that it takes at 160 kbit/s. */
const BYTES_PER_MS = 20;
/** An echo that takes longer tells of a sleep or an outage, and nothing of the path. */
const MAX_ROUND_TRIP_MS = 1500;

/** Frames with no number. */
const [PROBE, ECHO, WARNING, UNORDERED] = ['probe', 'echo', 'stalled', '*'];
/** The last message of a link. */
const BYE = '';

export interface SwitchOptions {
  clock: Clock;
  /** Known to the two ends of the relayed link alone. */
  secret: string;
  /** Only the caller has this: it looks for a direct path to `join`. Returns what cancels. */
  seek?: (link: SwitchedLink, missed: () => void) => () => void;
  closed?: () => void;
}

/**
 * A link that began at the relay. A direct path takes over once it has joined, and the relay stands
 * by for when that stalls or closes. Nothing is lost, doubled or reordered on the way.
 */
export class SwitchedLink implements Link {
  readonly binding: string;
  /** Names this link in an offer of a direct path, which the broker can read. */
  readonly name: string;
  path: Path = 'relayed';
  readonly #sequence = new Sequence();
  /** The open paths, each with how many messages it has been given. */
  readonly #paths: Partial<Record<Path, { link: Link; given: number }>> = {};
  readonly #actor;
  #using: Path = 'relayed';
  #joining?: Link;
  #on?: LinkEvents;
  #open = true;
  #probedAt = 0;
  #roundTrip = 0;
  #cancelStall?: () => void;
  #cancelAcknowledgement?: () => void;

  constructor(
    relayed: Link,
    private readonly options: SwitchOptions,
  ) {
    this.binding = relayed.binding;
    this.name = digest('link', options.secret).slice(0, 32);
    this.#attach('relayed', relayed);
    this.#actor = createActor(pathMachine, {
      clock: options.clock,
      input: {
        use: (path) => this.#use(path),
        show: (path) => (this.path = path),
        probe: () => {
          this.#probedAt = options.clock.now();
          this.#paths.direct?.link.send(PROBE);
        },
        warn: () => relayed.send(WARNING),
        seek: () => options.seek?.(this, () => this.#notify('missed')),
        end: () => this.#end(),
      },
    });
    this.#actor.start();
  }

  send(text: string): void {
    if (!this.#open) return;
    this.#sequence.add(text);
    this.#flush(this.#using);
    if (!this.#cancelStall) this.#watchForStall();
  }

  sendUnordered(text: string): void {
    if (this.#open) this.#paths.direct?.link.sendUnordered(UNORDERED + text);
  }

  listen(on: LinkEvents): void {
    this.#on = on;
  }

  close(): void {
    this.#on = undefined;
    if (!this.#open) return;
    // There will be no second try, so the last words go by both paths.
    this.#sequence.add(BYE);
    this.#flush('direct');
    this.#flush('relayed');
    this.#end();
  }

  /**
   * Takes a direct path on once its other end has proved to be this link's. The broker arranged it,
   * and could have put itself in between: a proof covers the path's binding, which would then differ.
   */
  join(direct: Link): void {
    if (!this.#open) return direct.close();
    this.#joining?.close();
    this.#joining = direct;
    const calling = this.options.seek !== undefined;
    const proof = (caller: boolean) =>
      digest('path', this.options.secret, caller ? 'caller' : 'holder', direct.binding);
    const miss = () => {
      this.#joining = undefined;
      direct.close();
      this.#notify('missed');
    };
    direct.listen({
      close: miss,
      message: (data) => {
        // What keeps no order can overtake the proof.
        if (typeof data === 'string' && data.startsWith(UNORDERED)) return;
        if (data !== proof(!calling)) return miss();
        this.#joining = undefined;
        if (!calling) direct.send(proof(calling));
        // The caller has given an earlier one up, and we had not heard.
        this.#paths.direct?.link.close();
        if (this.#paths.direct) this.#detach('direct');
        if (!this.#open) return direct.close();
        this.#attach('direct', direct);
        this.#notify('joined');
      },
    });
    if (calling) direct.send(proof(calling));
  }

  #notify(type: PathEvent['type']): void {
    if (this.#open) this.#actor.send({ type });
  }

  #attach(path: Path, link: Link): void {
    this.#paths[path] = { link, given: 0 };
    link.listen({ message: (data) => this.#receive(path, data), close: () => this.#detach(path) });
  }

  #detach(path: Path): void {
    this.#paths[path] = undefined;
    this.#notify(`${path} closed`);
  }

  #use(path: Path): void {
    this.#using = path;
    this.#flush(path);
    this.#watchForStall();
  }

  #flush(path: Path): void {
    const open = this.#paths[path];
    if (!open) return;
    for (const frame of this.#sequence.framesAfter(open.given)) open.link.send(frame);
    open.given = this.#sequence.length;
    this.#scheduleAcknowledgement();
  }

  #receive(path: Path, data: unknown): void {
    if (data === PROBE) return this.#paths[path]?.link.send(ECHO);
    if (data === WARNING) return this.#notify('warned');
    if (data === ECHO) {
      const took = this.options.clock.now() - this.#probedAt;
      if (took < MAX_ROUND_TRIP_MS) this.#roundTrip = took;
      return this.#notify('echo');
    }
    const frame = typeof data === 'string' ? data : '';
    if (frame.startsWith(UNORDERED)) return this.#on?.message(frame.slice(UNORDERED.length));
    const { confirmed } = this.#sequence;
    const read = this.#sequence.read(frame);
    // The listener charges the other end for what is no message.
    if (!read) return this.#on?.message(undefined);
    if (read.text === BYE || this.#sequence.overflowing) return this.#end();
    if (this.#sequence.confirmed > confirmed) this.#watchForStall();
    if (read.text === undefined) return;
    if (path === 'relayed' && this.path === 'direct') this.#notify('heard by relay');
    this.#on?.message(read.text);
    this.#scheduleAcknowledgement();
  }

  #scheduleAcknowledgement(): void {
    if (this.#open && this.#sequence.owesAcknowledgement) {
      this.#cancelAcknowledgement ??= after(this.options.clock, ACKNOWLEDGE_MS, () => {
        this.#cancelAcknowledgement = undefined;
        this.#paths[this.#using]?.link.send(this.#sequence.acknowledgement());
      });
      return;
    }
    this.#cancelAcknowledgement?.();
    this.#cancelAcknowledgement = undefined;
  }

  /** WebRTC takes many seconds to say that a path is dead, and by then a host would be replaced. */
  #watchForStall(): void {
    this.#cancelStall?.();
    this.#cancelStall = undefined;
    const { oldest } = this.#sequence;
    if (!this.#open || oldest === undefined || this.#using !== 'direct') return;
    const patience = Math.max(STALL_MS, ACKNOWLEDGE_MS + 1.5 * this.#roundTrip);
    this.#cancelStall = after(this.options.clock, patience + oldest.length / BYTES_PER_MS, () =>
      this.#notify('stalled'),
    );
  }

  #end(): void {
    if (!this.#open) return;
    this.#open = false;
    this.#actor.stop();
    this.#cancelStall?.();
    this.#cancelAcknowledgement?.();
    for (const link of [this.#joining, this.#paths.direct?.link, this.#paths.relayed?.link])
      link?.close();
    this.options.closed?.();
    this.#on?.close();
  }
}
