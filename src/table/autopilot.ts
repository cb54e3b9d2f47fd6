import { after, type Clock } from './clock.js';
import { Refused } from './intents.js';
import type { Match } from './match.js';
import type { Step } from './step.js';
import type { Table } from './table.js';

export interface Pilot {
  /** What the computer on turn does: `roll` or a move. A promise is for a solver still at work. */
  choose(match: Match, level: string): string | Promise<string>;
  /** How long to wait before a move, or before a call that has come due. */
  pause(): number;
  /** Whether the people on this device want their rolls made for them. */
  autoRoll(): boolean;
}

/** The step that is about to be answered. */
interface Next {
  step: Step;
  cancel(): void;
}

/** Makes the moves that need no person: computer seats, calls that come due, and auto-rolls. */
export class Autopilot {
  #next?: Next;

  constructor(
    private readonly table: Table,
    private readonly clock: Clock,
    private readonly pilot: Pilot,
  ) {}

  /** Call whenever the screen has caught up with the log, so that no move outruns its viewers. */
  wake(): void {
    const step = this.table.match?.last;
    if (step === this.#next?.step) return;
    this.rest();
    if (!step || !this.#chore()) return;
    const pause = this.pilot.pause();
    const next: Next = { step, cancel: after(this.clock, pause, () => void this.#run(next)) };
    this.#next = next;
  }

  /** Call when the screen falls behind the log, and at the end. */
  rest(): void {
    this.#next?.cancel();
    this.#next = undefined;
  }

  #chore(): { call: string } | { choose: () => string | Promise<string> } | undefined {
    const { table, pilot } = this;
    const { match } = table;
    if (!match || !table.live || table.pending || match.last.rolling) return undefined;
    const { due, turn } = match.last.standing;
    if (due) return table.isHost ? { call: due } : undefined;
    const seat = match.last.seats[turn ?? -1];
    const level = seat?.level;
    if (level) return table.isHost ? { choose: () => pilot.choose(match, level) } : undefined;
    return seat && table.holds(seat) && pilot.autoRoll() ? { choose: () => 'roll' } : undefined;
  }

  async #run(next: Next): Promise<void> {
    const chore = this.#chore();
    const move = chore && 'choose' in chore ? await chore.choose() : chore?.call;
    if (this.#next !== next) return;
    this.#next = undefined;
    if (!chore || !move || this.table.match?.last !== next.step) return;
    try {
      await ('call' in chore ? this.table.call(move) : this.table.play(move));
    } catch (error) {
      // A refusal means that the table moved on meanwhile, and that change wakes us again.
      if (!(error instanceof Refused)) throw error;
    }
  }
}
