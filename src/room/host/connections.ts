import { after } from '../../common/clock.js';
import type { Match } from '../../match/match.js';
import type { Link } from '../../net/network.js';
import type { RoomContext } from '../context.js';
import type { Attendance, HostMessage, Join, Rejection } from '../messages.js';
import { MAX_MEMBERS } from '../roster.js';
import { seatedMembers } from '../state.js';
import { LATE_MS } from '../timing.js';
import type { Presence } from '../types.js';
import { Caller, type CallerEvents } from './caller.js';
import { GuestConnection, type GuestChannel } from './guest-connection.js';

/** How long a member's first tab has to answer before a second takes its place unasked. */
const PROBE_MS = 1000;
/** A hidden page is a witness only while it answers as quickly as this. */
const AWAKE_MS = 300;
const MAX_CHANNELS = 2 * MAX_MEMBERS;
/** A whole class may be waiting, and must leave channels for the members who call again. */
const MAX_WAITING = 40;

export interface ConnectionsEvents extends Pick<CallerEvents, 'page' | 'message' | 'heard'> {
  /** Takes in what a caller brings, and calls `then` unless the host will not go on with it. */
  arriving(join: Join, channel: GuestChannel, then: () => void): void;
  objection(join: Join): Rejection | undefined;
  isInvited(join: Join, challenge: string): boolean;
  admitted(guest: GuestConnection): void;
  /** Someone's presence has changed, or they have gone, or they are waiting. */
  changed(guest?: GuestConnection): void;
}

/** The channels of those who call, of those who wait to be let in, and of those who were. */
export class Connections {
  readonly members = new Map<string, GuestConnection>();
  readonly #callers = new Map<GuestChannel, Caller>();
  /** By member, in the order in which they came. */
  readonly #waiting = new Map<string, { caller: Caller; join: Join }>();

  constructor(
    private readonly room: RoomContext,
    private readonly on: ConnectionsEvents,
  ) {}

  answer(link: Link): void {
    if (this.#callers.size >= MAX_CHANNELS) return link.close();
    const caller = new Caller(this.room, link, {
      ...this.on,
      join: (caller, join) => {
        caller.met = false;
        this.on.arriving(join, caller.channel, () => {
          caller.met = true;
          this.#seat(caller, join);
        });
      },
      drop: (channel, failure) => this.drop(channel, failure),
    });
    this.#callers.set(caller.channel, caller);
  }

  get waiting(): NonNullable<Attendance['waiting']> {
    return [...this.#waiting].map(([member, { join }]) => ({
      member,
      name: join.profile.name,
      screen: join.screen,
    }));
  }

  /** Lets in or turns away one who is waiting, if they still are. */
  decide(member: string, granted: boolean): void {
    const waiting = this.#waiting.get(member);
    if (!waiting) return;
    this.#waiting.delete(member);
    if (granted) this.#seat(waiting.caller, waiting.join, true);
    else this.drop(waiting.caller.channel, 'turned-away');
  }

  /** Ends the wait of those whom the room would now refuse, as it does once it is locked. */
  reviewWaiting(): void {
    for (const { caller, join } of [...this.#waiting.values()]) {
      const failure = this.on.objection(join);
      if (failure) this.drop(caller.channel, failure);
    }
  }

  /** The guests in seat order, and then those with no seat. The host's own second tab is no guest. */
  get guests(): GuestConnection[] {
    const order = new Set([...seatedMembers(this.room.state), ...this.members.keys()]);
    order.delete(this.room.me);
    return [...order].flatMap((member) => this.members.get(member) ?? []);
  }

  /** The members whose connection is so. */
  having(presence: Presence): string[] {
    return [...this.members.values()]
      .filter((guest) => guest.presence === presence && guest.member !== this.room.me)
      .map((guest) => guest.member);
  }

  get relayed(): string[] {
    return [...this.members].flatMap(([id, { channel }]) => (channel.path === 'relayed' ? id : []));
  }

  /** The members who are connected, the host first. */
  get present(): string[] {
    return [this.room.me, ...this.having('here'), ...this.having('weak')];
  }

  get answering(): GuestConnection[] {
    return this.guests.filter(({ channel }) => channel.overdue < LATE_MS);
  }

  /** Guests who can answer at once. One that sleeps or still fetches the log would delay the roll. */
  witnesses(match: Match): string[] {
    const awake = [...this.members.values()].filter(
      ({ member, hidden, channel }) =>
        member !== this.room.me && channel.overdue < (hidden ? AWAKE_MS : LATE_MS),
    );
    const ready = awake.filter((guest) => !guest.hidden && guest.has(match));
    return (ready.length > 0 ? ready : awake).map(({ member }) => member);
  }

  feed(match: Match): void {
    for (const guest of this.members.values()) guest.feed(match);
  }

  broadcast(message: HostMessage): void {
    for (const guest of this.members.values()) guest.channel.send(message);
  }

  drop(channel: GuestChannel, failure?: Rejection): void {
    if (failure) channel.send({ type: 'rejected', failure });
    const guest = this.#callers.get(channel)?.guest;
    this.#forget(channel);
    this.on.changed(guest);
  }

  /** Closes every channel, after `last` if there is one. */
  clear(last?: HostMessage): void {
    for (const channel of [...this.#callers.keys()]) {
      if (last) channel.send(last);
      this.#forget(channel);
    }
  }

  #forget(channel: GuestChannel): void {
    const caller = this.#callers.get(channel);
    channel.close();
    caller?.cancelProbe?.();
    this.#callers.delete(channel);
    if (!caller) return;
    this.#stopWaiting(caller);
    if (caller.guest) this.members.delete(caller.guest.member);
    caller.guest = undefined;
  }

  #stopWaiting(caller: Caller): void {
    for (const [member, waiting] of this.#waiting)
      if (waiting.caller === caller) this.#waiting.delete(member);
  }

  #seat(caller: Caller, join: Join, granted = false): void {
    const { channel, challenge } = caller;
    const first = this.members.get(join.member);
    const failure = this.on.objection(join);
    this.#stopWaiting(caller);
    if (failure) this.drop(channel, failure);
    else if (!granted && !this.on.isInvited(join, challenge)) this.#keepWaiting(caller, join);
    else if (join.move || first?.join.visit === join.visit) this.#admit(caller, join);
    else if (join.member === this.room.me) channel.send({ type: 'duplicate' });
    else if (first) this.#probe(first, caller, join);
    else this.#admit(caller, join);
  }

  #keepWaiting(caller: Caller, join: Join): void {
    this.#replace(this.#waiting.get(join.member)?.caller.channel);
    if (this.#waiting.size >= MAX_WAITING) return this.drop(caller.channel, 'room-full');
    this.#waiting.set(join.member, { caller, join });
    caller.channel.send({ type: 'waiting' });
    this.on.changed();
  }

  /** A crashed tab and a live one look alike until one of them answers. */
  #probe(first: GuestConnection, caller: Caller, join: Join): void {
    const heard = first.channel.received;
    first.channel.ping();
    caller.cancelProbe?.();
    caller.cancelProbe = after(this.room.options.clock, PROBE_MS, () => {
      const answered = first.channel.open && first.channel.received > heard;
      const failure = this.on.objection(join);
      if (failure) this.drop(caller.channel, failure);
      else if (answered) caller.channel.send({ type: 'duplicate' });
      else this.#admit(caller, join);
    });
  }

  #admit(caller: Caller, join: Join): void {
    const { member } = join;
    caller.cancelProbe?.();
    this.#replace(this.members.get(member)?.channel);
    this.#replace(this.#waiting.get(member)?.caller.channel);
    caller.guest = new GuestConnection(member, join, caller.channel);
    this.members.set(member, caller.guest);
    this.on.admitted(caller.guest);
  }

  /** Closes the channel of a member's earlier tab. */
  #replace(channel: GuestChannel | undefined): void {
    channel?.send({ type: 'rejected', failure: 'moved' });
    if (channel) this.#forget(channel);
  }
}
