import type { Recovery, RoomContext } from '../context.js';
import { seatedMembers, seatsInPlay } from '../state.js';
import {
  DEPUTY_MS,
  GATHER_MS,
  SILENCE_MS,
  STALE_MS,
  SUCCESSOR_MS,
  TAKEOVER_MS,
} from '../timing.js';

/** Between one member's try and the next. A goodbye reaches all at once, but a silence does not. */
const STAGGER_MS = { orderly: 400, silent: 900 };
/** An address that comes this soon after it was due came straight from the last host. */
const PROMPT_MS = 3000;

/** When this device may try for the room's address, and what it must gather if it gets it. */
export class Takeover {
  /** The host's tokens, while we are its deputy. */
  tokens: readonly string[] = [];
  #rank = 0;
  /** Undefined for never. */
  #claimAt?: number;
  /** Set where the last host is known to have stopped by then. */
  #right?: 'successor' | 'deputy';
  /** Whether this device was awake all the while since it was last in the room. */
  #watched = false;
  #awakeAt = 0;
  #untilShown: boolean;

  /** `claimIn` is given after a term as host; otherwise the page has just opened. */
  constructor(
    private readonly room: RoomContext,
    claimIn?: number | 'when-shown',
  ) {
    const { options, me } = room;
    const { roster, seenAt } = room.state;
    const mayCreate = !options.invited && !options.guest;
    const now = options.clock.now();
    this.#untilShown = claimIn === 'when-shown';
    if (typeof claimIn === 'number') {
      this.#claimAt = now + claimIn + this.#stagger('orderly');
      this.#watched = now - seenAt < STALE_MS;
    } else if (!roster) this.#claimAt = mayCreate ? now : undefined;
    else if (roster.host === me) this.#claimAt = now;
    else if (this.#hasStake || mayCreate) {
      this.#claimAt = Math.min(seenAt, now) + SILENCE_MS + this.#stagger('orderly');
    }
    this.#awakeAt = now;
  }

  get claimIn(): number | undefined {
    const { state, options } = this.room;
    if (this.#claimAt === undefined || state.exiting) return undefined;
    if (this.#untilShown && state.profile.hidden) return undefined;
    return Math.max(0, this.#claimAt - options.clock.now());
  }

  /** Call every few seconds while there is no host. */
  trackAwake(): void {
    const now = this.room.options.clock.now();
    if (now - this.#awakeAt > STALE_MS) this.#watched = false;
    this.#awakeAt = now;
  }

  appoint(tokens: readonly string[], rank: number): void {
    this.tokens = tokens;
    this.#rank = rank;
  }

  /** The host was last heard at `heardAt`. It may only be reloading. */
  hostLost(heardAt: number): void {
    if (this.tokens.length > 0) {
      this.#plan(heardAt, TAKEOVER_MS + this.#rank * DEPUTY_MS, this.#rank ? undefined : 'deputy');
    } else this.#plan(heardAt, this.#hasStake ? SILENCE_MS + this.#stagger('silent') : undefined);
  }

  /** The host gave the address up. Even a watcher takes it, if nobody seated does. */
  handedOver(successor: string | undefined, wasIn: boolean): void {
    const now = this.room.options.clock.now();
    const named = successor === this.room.me;
    const wait = named ? 0 : (successor ? SUCCESSOR_MS : 0) + this.#stagger('orderly');
    if (wasIn) this.#plan(now, wait, named ? 'successor' : undefined);
    else this.#claimAt = now + wait;
  }

  /** A host that had not let us in has gone. Taking the address would shut it out of its own room. */
  keptOut(): void {
    const { state, options } = this.room;
    this.#claimAt = state.roster && this.#hasStake ? options.clock.now() + STALE_MS : undefined;
  }

  /** The host has a new token, or there is a new host. Either is alive, and must not be jostled. */
  outlived(): void {
    this.tokens = [];
    this.#right = undefined;
    this.#claimAt = this.room.options.clock.now() + SILENCE_MS;
  }

  recovery(): Recovery {
    const { me, options, state } = this.room;
    const { match, roster, attendance, seenAt } = state;
    const now = options.clock.now();
    this.trackAwake();
    const stale = attendance.pause === 'resume' || (!this.#watched && now - seenAt > STALE_MS);
    if (stale && seatsInPlay(match).length > 0) return { expected: 'players', wait: 'resume' };
    if (!this.#watched) {
      // Back from a reload so soon, we have not been replaced.
      const sure = roster?.host === me && now - seenAt < TAKEOVER_MS;
      return { expected: 'players', wait: GATHER_MS[sure ? 'sure' : 'unsure'] };
    }
    const right = now - (this.#claimAt ?? 0) < PROMPT_MS ? this.#right : undefined;
    const expected = attendance.here.filter(
      (member) => !right || (member !== roster?.host && !attendance.hidden.includes(member)),
    );
    if (right === 'successor') return { expected, wait: GATHER_MS.handedOver };
    // The last host may have made a roll that reached others and not us.
    const step = match?.last;
    const inFlight =
      this.room.isPending() || step?.rolling || step?.seats[step.standing.turn ?? -1]?.level;
    return { expected, wait: GATHER_MS[right && !inFlight ? 'sure' : 'unsure'] };
  }

  #plan(from: number, wait: number | undefined, right?: 'successor' | 'deputy'): void {
    this.#claimAt = wait === undefined ? undefined : from + wait;
    this.#right = right;
    this.#watched = true;
    this.#awakeAt = from;
    this.#untilShown = false;
  }

  get #hasStake(): boolean {
    const { me, state } = this.room;
    return state.roster?.owner === me || seatedMembers(state).includes(me);
  }

  /** Members who are looking try in seat order, and everyone else last. */
  #stagger(kind: keyof typeof STAGGER_MS): number {
    const { me, state } = this.room;
    const { here, hidden } = state.attendance;
    const line = seatedMembers(state).filter((id) =>
      id === me
        ? !state.profile.hidden
        : id !== state.roster?.host && here.includes(id) && !hidden.includes(id),
    );
    return (line.includes(me) ? line.indexOf(me) : line.length) * STAGGER_MS[kind];
  }
}
