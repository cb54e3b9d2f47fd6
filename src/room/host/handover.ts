import type { Ending } from '../context.js';
import { isLed } from '../roster.js';
import { seatsInPlay } from '../state.js';
import { SUCCESSOR_MS } from '../timing.js';
import type { HostCore } from './core.js';
import type { GuestConnection } from './guest-connection.js';
import type { Routes } from './routes.js';

/**
 * Hands the host's part on: to whoever was named, to a device that more members can reach, from a
 * hidden page, or from a member who is out.
 */
export class Handover {
  /** Who is to host as soon as they have the whole log. */
  successor?: string;

  constructor(
    private readonly host: HostCore,
    private readonly routes: Routes,
  ) {}

  /** Whether to hand over once the roll under way has landed. */
  get wanted(): boolean {
    const { hidden } = this.host.room.state.profile;
    return this.successor !== undefined || hidden || this.routes.troubled;
  }

  /** The guest who could take over at once. */
  get next(): GuestConnection | undefined {
    const { connections, room } = this.host;
    const ready = connections.answering.filter(
      (guest) => !guest.hidden && guest.has(room.state.match),
    );
    return ready.find((guest) => !this.routes.isWorse(guest)) ?? ready[0];
  }

  review(): void {
    const { room, roster, lease, connections } = this.host;
    const { match, profile, attendance, exiting } = room.state;
    if (roster.exited.includes(room.me)) {
      // Our channels may be dead without our knowing, so we tell the next host as a guest would.
      const untold = exiting && roster.members.length > 0;
      return this.resign(
        untold ? { as: 'guest', claimIn: 0 } : { as: 'failed', failure: 'exited' },
      );
    }
    this.routes.review();
    // Without the broker nobody could take the address, or reach whoever did.
    if (!lease.held || (match?.last.rolling && !attendance.pause)) return;
    const named = connections.members.get(this.successor ?? '');
    // Nothing can be rolled without a game's leader, so their page keeps hosting for as long as it answers.
    const leads = isLed(roster) && roster.owner === room.me;
    const hidden = profile.hidden && !leads && !attendance.pause && seatsInPlay(match).length > 0;
    const settled = !attendance.pause || attendance.pause === 'resume';
    const relief = hidden ? this.next : undefined;
    const next =
      named ??
      (settled && !leads ? this.routes.better : undefined) ??
      (relief && !this.routes.isWorse(relief) ? relief : undefined);
    if (next?.has(attendance.pause ? undefined : match)) this.yieldTo(next.member);
  }

  yieldTo(successor: string): void {
    const moved = successor === this.host.room.me;
    this.resign(
      moved ? { as: 'failed', failure: 'moved' } : { as: 'guest', claimIn: SUCCESSOR_MS },
      successor,
    );
  }

  resign(ending: Ending, successor?: string): void {
    if (this.host.closed) return;
    this.host.close(true, successor);
    this.host.room.end(ending);
  }
}
