import * as v from 'valibot';
import { seatSchema, type Seat } from '../table/entries.js';
import { Refused, type Intent, type Refusal } from '../table/intents.js';
import type { Match } from '../table/match.js';
import { Signal } from '../table/signal.js';
import { Table } from '../table/table.js';
import { lengthOf, tidy } from '../table/text.js';
import { roomAddress } from './address.js';
import { ChatLimit } from './chat-limit.js';
import { Guest } from './guest/guest.js';
import { Host } from './host/host.js';
import { withoutMember } from './host/roster-changes.js';
import type { Request } from './messages.js';
import { gameOf, nameOf, type Ending, type Replica } from './replica.js';
import type { Roster, Setup } from './roster.js';
import { MAX_CHAT } from './types.js';
import type { ChatLine, Connection, Presence, RoomCopy, RoomOptions, Unfairness } from './types.js';

const CHAT_KEPT = 200;

/** A table that is shared by a code. This device is its host or a guest, as the network decides. */
export class Room extends Table {
  readonly code: string;
  /** The host's late no to a request of ours. */
  readonly refused = new Signal<Refusal>();
  readonly #replica: Replica;
  readonly #chatLimit = new ChatLimit();
  #role?: Guest | Host;
  /** How it ended, once there is no role. */
  #out: Connection = { state: 'closed' };
  #chat: readonly ChatLine[] = [];
  #created?: string;

  constructor(options: RoomOptions) {
    super(options);
    const { network, clock, only } = options;
    const copy =
      options.copy && (!only || gameOf({ match: undefined, ...options.copy }) === only)
        ? options.copy
        : undefined;
    const current = () => this.match;
    const replace = (match: Match | undefined) => this.setMatch(match);
    this.code = options.code;
    this.#replica = {
      options: { ...options, name: checkedSeat({ name: options.name, member: this.me }).name },
      me: this.me,
      visit: Math.round(clock.now()),
      door: network.door(roomAddress(options.code), {
        held: () => this.#role?.held(),
        lost: (reason) => this.#role?.lost(reason),
        link: (link) => this.#role?.link(link),
      }),
      roster: copy?.roster,
      get match() {
        return current();
      },
      set match(match) {
        replace(match);
      },
      attendance: { here: [], weak: [], pause: null },
      seenAt: copy?.seenAt ?? 0,
      changed: () => this.changed.emit(),
      caughtUp: () => {
        if (this.live) this.sendPending();
        this.changed.emit();
      },
      heard: (member, text) => this.#hear(member, text),
      refused: (code) => this.refused.emit(code),
      end: (ending) => this.#end(ending),
    };
    if (copy?.match) this.setMatch(copy.match);
    if (network.supported) this.#become(new Guest(this.#replica));
    else this.#end({ as: 'failed', failure: 'no-webrtc' });
  }

  get connection(): Connection {
    return this.#role?.connection ?? this.#out;
  }

  get isHost(): boolean {
    return this.#role instanceof Host;
  }

  get live(): boolean {
    return this.connection.state === 'open';
  }

  get roster(): Roster | undefined {
    return this.#replica.roster;
  }

  get chat(): readonly ChatLine[] {
    return this.#chat;
  }

  /** Whether the code named no room, so that this device created it. */
  get isNew(): boolean {
    return this.#created !== undefined && this.#created === this.roster?.id;
  }

  /** The last check that a host failed. */
  get unfair(): Unfairness | undefined {
    return this.#replica.unfair;
  }

  /** Our own log, where it had plays that the host's lacks. */
  get setAside(): Match | undefined {
    return this.#replica.setAside;
  }

  holds(seat: Seat): boolean {
    return seat.member === this.me;
  }

  presence(member: string): Presence {
    const { connection } = this;
    const { here, weak } = this.#replica.attendance;
    if (member === this.me) return 'here';
    const hostAway = connection.state === 'paused' && connection.pause === 'host-away';
    if (hostAway && member === this.roster?.host) return 'away';
    return here.includes(member) ? 'here' : weak.includes(member) ? 'weak' : 'away';
  }

  /** What to save, in order to come back. */
  copy(): RoomCopy | undefined {
    const { roster, match, seenAt } = this.#replica;
    return roster && { roster, match, seenAt: this.live ? this.options.clock.now() : seenAt };
  }

  say(words: string): void {
    const text = tidy(words);
    if (!text) return;
    if (lengthOf(text) > MAX_CHAT) throw new Refused('chat-too-long');
    if (!this.#chatLimit.admit(this.options.clock.now())) throw new Refused('chat-too-fast');
    this.#request({ type: 'chat', text });
  }

  /** Seats another person on this device or, for the host, a computer. */
  addSeat({ name, level }: Omit<Seat, 'member'>): void {
    if (level) this.#host.seating.add(checkedSeat({ name, level }), true);
    else this.#request({ type: 'add-seat', name: checkedSeat({ name, member: this.me }).name });
  }

  /** Frees one of the roster's seats: our own, or any for the host. */
  removeSeat(seat: number): void {
    this.#request({ type: 'remove-seat', seat });
  }

  rename(name: string): void {
    this.#request({ type: 'rename', name: checkedSeat({ name, member: this.me }).name });
  }

  /** Takes our seats back from the computers that stand in for us. */
  takeBack(): void {
    this.#request({ type: 'take-back' });
  }

  /** Plays on without waiting for those who are still away. */
  resume(): void {
    this.#request({ type: 'resume' });
  }

  /** The room's creator takes hosting back. */
  reclaim(): void {
    this.#request({ type: 'reclaim' });
  }

  /** Takes our seat from the other tab that has it. */
  moveHere(): void {
    if (this.#role instanceof Guest) this.#role.moveHere();
  }

  start(): void {
    this.#host.seating.start();
  }

  toLobby(): void {
    this.#host.seating.toLobby();
  }

  setup(changes: Partial<Setup>): void {
    this.#host.seating.setup(changes);
  }

  /** Seats a watcher, adding a seat to a full table. */
  seatMember(member: string): void {
    this.#host.seating.seatMember(member);
  }

  giveSeat(seat: number, member: string): void {
    this.#host.seating.give(seat, member);
  }

  /** Lets a computer play a seat of the match until its player returns. */
  standIn(seat: number): void {
    this.#host.seating.standIn(seat);
  }

  remove(member: string): void {
    this.#host.remove(member);
  }

  handOver(member: string): void {
    this.#host.handOver(member);
  }

  /** Leaves for good: our seats are freed, and another member hosts. */
  leave(): void {
    const role = this.#role;
    if (role instanceof Host) role.publish(withoutMember(role.roster, this.me));
    else role?.close(true);
    this.stepAway();
  }

  /** Leaves but keeps our seats. Another member hosts at once. */
  stepAway(): void {
    if (this.#role instanceof Host) this.#role.close({ handOver: true });
    this.close();
  }

  /** Leaves as a reload does: the others keep our seats, and wait a little for their host. */
  override close(): void {
    this.#exit({ state: 'closed' });
  }

  protected submit(intent: Intent, answer: (refusal?: Refusal) => void): void {
    this.#role?.submit(intent, answer);
  }

  get #host(): Host {
    if (!this.live) throw new Refused('not-playing');
    if (!(this.#role instanceof Host)) throw new Refused('not-host');
    return this.#role;
  }

  #request(request: Request): void {
    const refusal = this.#role ? this.#role.request(request) : 'not-playing';
    if (refusal) throw new Refused(refusal);
  }

  #hear(member: string, text: string): void {
    const serial = (this.#chat.at(-1)?.serial ?? 0) + 1;
    const line = { serial, member, name: nameOf(this.roster, member), text };
    this.#chat = [...this.#chat.slice(1 - CHAT_KEPT), line];
    this.changed.emit();
  }

  #end(ending: Ending): void {
    if (ending.as === 'failed') {
      this.#exit({ state: 'failed', failure: ending.failure });
      return;
    }
    this.#role?.close();
    if (ending.as === 'guest') {
      this.#become(new Guest(this.#replica, ending.claimIn));
      return;
    }
    const host = new Host(this.#replica, ending.recovery);
    if (!this.roster) this.#created = host.roster.id;
    this.#become(host);
  }

  #become(role: Guest | Host): void {
    this.#role = role;
    role.start();
    this.changed.emit();
  }

  #exit(out: Connection): void {
    if (this.#role || out.state === 'failed') this.#out = out;
    if (this.live) this.#replica.seenAt = this.options.clock.now();
    const role = this.#role;
    this.#role = undefined;
    role?.close();
    this.#replica.options.network.close();
    super.close();
    this.changed.emit();
  }
}

function checkedSeat(seat: Seat): Seat {
  const checked = v.safeParse(seatSchema, seat);
  if (!checked.success) throw new Refused('bad-name');
  return checked.output;
}
