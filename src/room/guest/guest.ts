import { createActor } from 'xstate';
import type { Intent, Refusal } from '../../table/intents.js';
import { roomAddress } from '../address.js';
import { Channel, COST, TICK_MS } from '../channel.js';
import { hostMessage, PROTOCOL } from '../messages.js';
import type { Attendance, GuestMessage, HostMessage, Request } from '../messages.js';
import type { DoorEvents, Link } from '../network.js';
import { gameOf, type Replica } from '../replica.js';
import type { Connection } from '../types.js';
import { Follower } from './follower.js';
import { guestMachine } from './machine.js';
import { Succession } from './succession.js';

/** After this many quiet ticks the table waits for the host, and a new call is made. */
const SILENT_TICKS = 5;

/** A spell as a guest: runs the guest's machine and speaks for this device to the host. */
export class Guest implements DoorEvents {
  readonly #actor;
  readonly #succession: Succession;
  #channel?: Channel<HostMessage, GuestMessage>;
  /** Set once the host on the present channel has let us in. */
  #follower?: Follower;
  #asked?: { at: number | undefined; answer: (refusal: Refusal) => void };

  constructor(
    private readonly replica: Replica,
    claimIn?: number,
  ) {
    const { network, code, clock } = replica.options;
    this.#succession = new Succession(replica, claimIn);
    this.#actor = createActor(guestMachine, {
      clock,
      input: {
        dial: (patience) =>
          network.dial(roomAddress(code), patience, {
            open: (link) => this.#greet(link),
            fail: (trouble) => {
              if (trouble === 'broker') this.#succession.brokerLost();
              this.#actor.send({ type: 'unanswered', trouble });
            },
          }),
        claim: () => replica.door.claim(),
        release: () => replica.door.release(),
        claimIn: () => this.#succession.claimIn,
      },
    });
  }

  start(): void {
    this.#actor.start();
    this.#actor.subscribe(() => this.replica.changed());
  }

  get connection(): Connection {
    const state = this.#actor.getSnapshot();
    const { trouble } = state.context;
    const { here, pause } = this.replica.attendance;
    if (state.value === 'choosing') return { state: 'duplicate' };
    if (state.value !== 'following') {
      if (here.length === 0) return { state: 'connecting', trouble };
      return { state: 'paused', pause: 'host-away', ...(trouble !== 'not-open' && { trouble }) };
    }
    if (pause) return { state: 'paused', pause };
    if (this.#follower?.current) return { state: 'open' };
    return { state: 'connecting', progress: this.#follower?.progress };
  }

  held(): void {
    this.#actor.send({ type: 'held' });
    this.replica.end({ as: 'host', recovery: this.#succession.recovery() });
  }

  lost(): void {
    this.#actor.send({ type: 'denied' });
  }

  /** A call that was answered just as our own spell as host ended. */
  link(link: Link): void {
    link.close();
  }

  submit(intent: Intent, answer: (refusal: Refusal) => void): void {
    this.#asked = { at: intent.at, answer };
    this.#channel?.send({ type: 'intent', intent });
  }

  request(request: Request): Refusal | undefined {
    if (!this.#actor.getSnapshot().matches('following')) return 'not-playing';
    this.#channel?.send(request);
    return undefined;
  }

  moveHere(): void {
    if (!this.#actor.getSnapshot().matches('choosing')) return;
    this.#actor.send({ type: 'move' });
    this.#hello(true);
  }

  close(forGood = false): void {
    this.#actor.stop();
    this.#channel?.send({ type: 'goodbye', forGood });
    this.#channel?.close();
  }

  #greet(link: Link): void {
    // Only one host is ever listened to: a deposed one may still be talking on the old channel.
    this.#channel?.close();
    this.#follower = undefined;
    const { replica } = this;
    const channel = new Channel<HostMessage, GuestMessage>(
      link,
      hostMessage,
      replica.options.clock,
      {
        heard: () => {
          if (!this.#follower) return;
          replica.seenAt = replica.options.clock.now();
          if (this.#actor.getSnapshot().matches('seeking')) this.#actor.send({ type: 'heard' });
        },
        message: (message) => {
          if (!this.#handle(message)) channel.charge(COST.malformed);
        },
        tick: () => {
          if (channel.quiet === SILENT_TICKS && this.#follower) this.#lose('silent');
        },
        abuse: () => replica.end({ as: 'failed', failure: 'bad-host' }),
        close: () => this.#lose('closed'),
      },
    );
    this.#channel = channel;
    this.#actor.send({ type: 'linked' });
    this.#hello(false);
  }

  #hello(move: boolean): void {
    const { options, roster, match, visit } = this.replica;
    const { identity, name, screen = false, only } = options;
    const log = match && {
      header: match.header,
      length: match.length,
      fingerprint: match.fingerprint(),
    };
    const hello = { secret: identity.secret, name, screen, only, visit, move, roster, log };
    this.#channel?.send({ type: 'hello', protocol: PROTOCOL, ...hello });
  }

  #lose(type: 'silent' | 'closed'): void {
    if (this.#actor.getSnapshot().matches('following')) {
      const { options, seenAt } = this.replica;
      const awakeFor = ((this.#channel?.quiet ?? 0) + 1) * TICK_MS;
      this.#succession.hostLost(Math.min(options.clock.now() - seenAt, awakeFor));
    }
    this.#actor.send({ type });
  }

  /** False where the message makes no sense now. */
  #handle(message: HostMessage): boolean {
    const { replica } = this;
    switch (message.type) {
      case 'rejected':
        replica.end({ as: 'failed', failure: message.failure });
        return true;
      case 'duplicate':
        this.#actor.send({ type: 'duplicate' });
        return !this.#follower;
      case 'goodbye':
        this.#channel?.close();
        if (!message.handOver) this.#lose('closed');
        else {
          this.#succession.handedOver(message.successor);
          this.#actor.send({ type: 'closed' });
        }
        return true;
      case 'roster':
        this.#follower ??= new Follower(replica, (reply) => this.#channel?.send(reply));
        this.#follower.takeRoster(message.roster);
        replica.seenAt = replica.options.clock.now();
        this.#attend(this.#follower, message.attendance);
        this.#checkGame();
        return true;
      default:
        return this.#follower !== undefined && this.#follow(this.#follower, message);
    }
  }

  #follow(follower: Follower, message: HostMessage): boolean {
    const { replica } = this;
    switch (message.type) {
      case 'match': {
        const sensible = follower.open(message);
        this.#checkGame();
        return sensible;
      }
      case 'entries':
        return follower.extend(message);
      case 'fetch':
        if (replica.attendance.pause) follower.supply(message);
        return replica.attendance.pause !== null;
      case 'presence':
        this.#attend(follower, message.attendance);
        return true;
      case 'chat':
        replica.heard(message.member, message.text);
        return true;
      case 'refused':
        if (message.at === undefined) replica.refused(message.code);
        else if (message.at === this.#asked?.at) this.#asked.answer(message.code);
        return true;
      default:
        return false;
    }
  }

  #attend(follower: Follower, attendance: Attendance): void {
    const { replica } = this;
    const resumed = replica.attendance.pause !== null && attendance.pause === null;
    replica.attendance = attendance;
    this.#actor.send({ type: 'admitted' });
    if (resumed) {
      follower.witness();
      replica.caughtUp();
    }
    replica.changed();
  }

  #checkGame(): void {
    const { only } = this.replica.options;
    if (only && this.#follower?.current && gameOf(this.replica) !== only) {
      this.replica.end({ as: 'failed', failure: 'other-game' });
    }
  }
}
