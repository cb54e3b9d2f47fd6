import { after, type Clock } from '../common/clock.js';
import { load } from '../common/loader.js';
import { inSlices } from '../common/slices.js';
import { refusalOf } from '../match/intents.js';
import type { Table } from '../match/table.js';
import type { Display } from './device.js';
import type { Step } from './snapshot.js';

/** Makes the moves that need no person: computer seats, calls that come due, and auto-rolls. */
export class Autopilot {
  /** Whether the people on this device want their rolls made for them. */
  autoRoll = false;
  /** The step that is about to be answered, and the tempo of the pause before. */
  #next?: { step: Step; tempo: number; cancel(): void };

  constructor(
    private readonly table: Table,
    private readonly clock: Clock,
    private readonly display: () => Pick<Display, 'tempo' | 'pause' | 'choose'>,
  ) {}

  /** Call whenever the screen has caught up with the log, so that no move outruns its viewers. */
  wake(): void {
    const step = this.table.match?.last;
    const display = this.display();
    const { tempo } = display;
    if (step === this.#next?.step && tempo === this.#next?.tempo) return;
    this.rest();
    if (!step || !this.#chore()) return;
    const run = () => void this.#run(step);
    this.#next = { step, tempo, cancel: after(this.clock, display.pause(step) * tempo, run) };
  }

  /** Call when the screen falls behind the log, and at the end. */
  rest(): void {
    this.#next?.cancel();
    this.#next = undefined;
  }

  #chore(): { call: string } | { call?: undefined; level?: string } | undefined {
    const { table } = this;
    const { match } = table;
    if (!match || !table.live || table.pending || match.last.rolling) return undefined;
    const { due, turn, quick } = match.last.standing;
    if (quick ?? match.realDice) return undefined;
    if (due) return table.isAuthority ? { call: due } : undefined;
    const seat = match.last.seats[turn ?? -1];
    if (seat?.level) return table.isAuthority ? seat : undefined;
    return seat && table.holds(seat) && this.autoRoll ? {} : undefined;
  }

  async #choose({ state }: Step, level: string | undefined): Promise<string> {
    if (!level) return 'roll';
    const chosen = this.display().choose?.(state);
    const computer = chosen ? undefined : await this.table.match?.game.computer?.();
    return chosen ?? (computer ? inSlices(this.clock, computer.choose(state, level)) : 'roll');
  }

  async #run(step: Step): Promise<void> {
    const next = this.#next;
    const chore = this.#chore();
    // Choosing may have to fetch the computer's code.
    const choose = async () =>
      chore && (chore.call === undefined ? this.#choose(step, chore.level) : chore.call);
    const move = await load(this.clock, choose, { wanted: () => this.#next === next });
    if (this.#next !== next) return;
    this.#next = undefined;
    if (!move || this.table.match?.last !== step) return;
    // A refusal means that the table moved on meanwhile, and that change wakes us again.
    await (chore?.call ? this.table.call(move) : this.table.play(move)).catch(refusalOf);
  }
}
