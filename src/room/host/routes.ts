import type { Reach } from '../messages.js';
import { memberIn } from '../roster.js';
import type { HostCore } from './core.js';
import type { GuestConnection } from './guest-connection.js';

/** A member who has been calling for this long without getting through has no route to us. */
const NO_ROUTE_MS = 5000;
/** A hidden page may be about to sleep, so it is asked to host only after this long. */
const LAST_RESORT_MS = 20_000;
/** A member who has not called for this long is no longer trying. */
const GAVE_UP_MS = 30_000;
/** Once this many devices have failed to reach someone, no more are tried on the off chance. */
const MAX_TRIES = 3;

/**
 * Finds the device that the most members can reach, where there is no relay. A host learns whom it
 * cannot reach from their calls, and brings what it has learnt to every later host. Hosting moves
 * only to a device that is known to miss fewer members, so it comes to rest.
 */
export class Routes {
  /** Members whose calls ring and do not open: when the first rang, and when the latest did. */
  readonly #calling = new Map<string, { since: number; latest: number }>();

  constructor(private readonly host: HostCore) {}

  /** Whether any member is calling and not yet through. */
  get troubled(): boolean {
    return this.#calling.size > 0;
  }

  /** A guest who should host in our place, as someone cannot reach us. */
  get better(): GuestConnection | undefined {
    const stranded = this.#callingFor(NO_ROUTE_MS);
    if (stranded.length === 0) return undefined;
    const guests = this.host.connections.answering;
    const among = (members: string[]) => stranded.filter((id) => members.includes(id)).length;
    const reaches = ({ join }: GuestConnection) => among(join.reach.reached);
    const tries = 1 + guests.filter(({ join }) => among(join.reach.missed) > 0).length;
    const hiddenToo = this.#callingFor(LAST_RESORT_MS).length > 0;
    const ours = this.#misses(this.host.room.me);
    return guests
      .filter((guest) => this.#misses(guest.member) < ours && (hiddenToo || !guest.hidden))
      .filter((guest) => tries < MAX_TRIES || reaches(guest) > 0)
      .sort((a, b) => reaches(b) - reaches(a))[0];
  }

  /** Whether this guest is known to be out of more members' reach than we are. */
  isWorse({ member }: GuestConnection): boolean {
    return this.#misses(member) > this.#misses(this.host.room.me);
  }

  ringing(member: string): void {
    if (member === this.host.room.me || !memberIn(this.host.roster, member)) return;
    const latest = this.#now;
    this.#calling.set(member, { since: this.#calling.get(member)?.since ?? latest, latest });
  }

  arrived(member: string): void {
    this.#calling.delete(member);
    this.host.room.dispatch({ type: 'route', member, works: true });
  }

  /** Notes whose calls have failed. A call says nothing if we slept, or if its caller is here. */
  review(): void {
    const { room, lease, connections } = this.host;
    if (!lease.valid) this.#calling.clear();
    for (const member of this.#callingFor(NO_ROUTE_MS)) {
      const gaveUp = this.#now - (this.#calling.get(member)?.latest ?? 0) > GAVE_UP_MS;
      if (gaveUp || connections.having('here').includes(member)) this.#calling.delete(member);
      else room.dispatch({ type: 'route', member, works: false });
    }
  }

  get #now(): number {
    return this.host.room.options.clock.now();
  }

  #callingFor(ms: number): string[] {
    return [...this.#calling].flatMap(([id, { since }]) => (this.#now - since >= ms ? id : []));
  }

  /** How many members are known to have no route to this one, whichever of the two was host. */
  #misses(member: string): number {
    return this.host.roster.members.filter(
      ({ id }) => this.#failed(id, member) || this.#failed(member, id),
    ).length;
  }

  /** A caller who has since said that no call of theirs failed had only gone to sleep. */
  #failed(caller: string, host: string): boolean {
    const missed = this.#reachOf(host)?.missed.includes(caller) ?? false;
    return missed && (this.#reachOf(caller)?.noRoute ?? true);
  }

  #reachOf(member: string): Reach | undefined {
    const { room, connections } = this.host;
    return member === room.me ? room.state.reach : connections.members.get(member)?.join.reach;
  }
}
