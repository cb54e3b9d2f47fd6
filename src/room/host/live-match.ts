import { after, type Clock } from '../../common/clock.js';
import { Authority, type Company } from '../../match/authority.js';
import type { Match } from '../../match/match.js';
import type { RoomContext } from '../context.js';
import { isUnattended, seatsOf } from '../hold-ups.js';
import { IDLE_MS } from '../timing.js';
import type { Connections } from './connections.js';
import { followRoster } from './follow-roster.js';
import type { Lease } from './lease.js';
import type { Table } from './table.js';

/** How long moves that are made side by side are gathered, to go to each guest in one message. */
const BATCH_MS = 40;

/** The host's authority over the match. It exists only while play is open, and acts only in the lease. */
export class LiveMatch {
  /** Members who have just come back, and are to have their seats again. */
  readonly back = new Set<string>();
  #authority?: Authority;
  #unwatch?: () => void;
  /** When the table began to wait for the play that is due. */
  #waitingSince = 0;
  #batch?: { match: Match; cancel(): void };

  constructor(
    private readonly room: RoomContext,
    private readonly lease: Lease,
    private readonly connections: Connections,
    private readonly table: () => Table,
  ) {}

  /** Keeps an authority over this match from now on, or none. True where that opens one. */
  set(match: Match | undefined): boolean {
    const old = this.#authority;

    if (match !== old?.match) {
      const { identity } = this.room.options;
      this.#unwatch?.();
      if (this.#batch) this.#feed(this.#batch.match);
      this.#authority = match && new Authority(match, identity, this.#clock, this.#company(match));
      old?.close();
      this.#waitingSince = this.room.options.clock.now();
      this.#authority?.open();
      this.#unwatch = match?.appended.subscribe(() => this.#onEntry(match));
    }
    if (match) this.#feed(match);
    this.#follow();
    return match !== undefined && match !== old?.match;
  }

  /** Gives what `task` does, or undefined where play is not open. */
  act<Result>(task: (authority: Authority) => Result): Result | undefined {
    this.lease.check();
    const result = this.#authority && task(this.#authority);
    this.#follow();
    return result;
  }

  /** Whether a member may act for the player on turn: by having the controls, or at an unattended table. */
  mayStepIn(member: string): boolean {
    const { state, options } = this.room;
    const { runner } = state.attendance;
    const step = this.#authority?.match.last;
    if (member === runner) return true;
    if (!step || seatsOf(step.seats, member).length === 0) return false;
    const waiting =
      step.standing.turn !== null && options.clock.now() - this.#waitingSince >= IDLE_MS;
    return waiting && isUnattended(step, runner);
  }

  #company(match: Match): Company {
    const { room, connections } = this;
    return {
      witnesses: () => connections.witnesses(match),
      hasControls: (member) => member === room.state.attendance.runner,
      mayStepIn: (member) => this.mayStepIn(member),
      isAway: (member) =>
        member !== room.me && connections.members.get(member)?.presence !== 'here',
    };
  }

  #onEntry(match: Match): void {
    const { entry, standing, plays } = match.last;
    if (plays !== match.steps.at(-2)?.plays) this.#waitingSince = this.room.options.clock.now();
    if (entry?.type !== 'move' || !standing.deciding) return this.#feed(match);
    this.#batch ??= {
      match,
      cancel: after(this.room.options.clock, BATCH_MS, () => this.#feed(match)),
    };
  }

  #feed(match: Match): void {
    this.#batch?.cancel();
    this.#batch = undefined;
    this.connections.feed(match);
  }

  #follow(): void {
    if (this.#authority && followRoster(this.table(), this.#authority, this.back))
      this.back.clear();
  }

  /** The room's clock, but a task of an authority that has since been closed does not run. */
  get #clock(): Clock {
    const { clock } = this.room.options;
    return {
      now: () => clock.now(),
      clearTimeout: (handle) => clock.clearTimeout(handle),
      setTimeout: (task, ms) => {
        const owner = this.#authority;
        return clock.setTimeout(() => this.act((authority) => authority === owner && task()), ms);
      },
    };
  }
}
