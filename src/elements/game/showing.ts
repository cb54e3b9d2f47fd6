import type { Room } from '../../room/room.js';
import { Autopilot } from '../../table/autopilot.js';
import { Refused, type Refusal } from '../../table/intents.js';
import type { Match } from '../../table/match.js';
import type { Step } from '../../table/step.js';
import type { Table } from '../../table/table.js';
import { clock } from '../base/clock.js';
import type { Pace, Reader } from '../base/reader.js';
import type { Kit } from './kit.js';
import { playersAt } from './players.js';
import { Presenter } from './presenter.js';
import type { Player, Scene } from './scene.js';

const TEMPO: Record<Pace, number> = { normal: 1, fast: 0.45, instant: 0 };

export interface Screen<Rules, State> {
  kit: Kit<Rules, State>;
  reader(): Reader;
  choose(match: Match<Rules, State>, level: string): string | Promise<string>;
  /** A name for the first seat that replaces the one in the log. */
  firstName(): string | undefined;
  show(played?: Step): void;
  drawn(): Promise<unknown>;
}

/** One table on one screen: the presenter that shows it and the autopilot that keeps it going. */
export class Showing<Rules, State> {
  closed = false;
  #autoRoll = false;
  /** What the autopilot last rested for, so that a mere redrawing does not restart its pause. */
  #resting?: { step: Step | undefined; pace: Pace };
  readonly #presenter: Presenter;
  readonly #autopilot: Autopilot;

  constructor(
    readonly table: Table,
    private readonly room: Room | undefined,
    private readonly screen: Screen<Rules, State>,
  ) {
    const { kit } = screen;
    this.#autopilot = new Autopilot(table, clock, {
      choose: (match, level) => (match.is(kit.game) ? screen.choose(match, level) : 'roll'),
      pause: () => (this.step ? kit.pause(this.step) * this.#tempo : 0),
      autoRoll: () => this.#autoRoll,
    });
    this.#presenter = new Presenter(table, clock, {
      timing: kit.timing,
      // Nobody watches a hidden tab, and its timers are slow.
      tempo: () => (document.hidden ? 0 : this.#tempo),
      show: (played) => {
        if (!this.#presenter.current) this.#autopilot.rest();
        screen.show(played);
      },
      drawn: () => screen.drawn(),
      idle: () => this.#wake(),
    });
  }

  /** Undefined in the lobby, and once the room has gone on to another game. */
  get match(): Match<Rules, State> | undefined {
    const { match } = this.#presenter;
    return match?.is(this.screen.kit.game) ? match : undefined;
  }

  get index(): number {
    return this.#presenter.index;
  }

  get step(): Step<State> | undefined {
    return this.match?.steps[this.index];
  }

  get players(): Player[] {
    const { step, table, room, screen } = this;
    const name = screen.firstName();
    const seats = (step?.seats ?? room?.roster?.seats ?? []).map((seat, index) =>
      index === 0 && name !== undefined ? { ...seat, name } : seat,
    );
    const { language } = screen.reader();
    const leaders = step?.standing.winners ?? [step && screen.kit.leader?.(step)];
    return playersAt(
      seats,
      { scores: step?.standing.scores ?? [], leaders },
      { table, room, language },
    );
  }

  /** Why a person on this device cannot play now, going by what the screen shows. */
  get refusal(): Refusal | undefined {
    const { step, table } = this;
    if (this.closed || !step || !table.live || step.standing.winners) return 'not-playing';
    const seat = step.seats[step.standing.turn ?? -1];
    if (!seat || seat.level || !table.holds(seat)) return 'not-your-turn';
    return this.#presenter.current ? undefined : 'stale';
  }

  scene(rest: Pick<Scene, 'aids' | 'bigScreen' | 'request'>): Scene<Rules, State> | undefined {
    const { match, step, table } = this;
    if (!match || !step) return undefined;
    const { index, motion, dice, fresh } = this.#presenter;
    return {
      ...rest,
      ...{ table, match, index, step, motion, dice, fresh },
      rules: match.header.rules,
      tempo: this.#tempo,
      players: this.players,
      language: this.screen.reader().language,
      canAct: !this.refusal,
      canCall: table.isHost && table.live,
      autoRoll: this.#autoRoll,
    };
  }

  play(move: string): Promise<void> {
    const { refusal } = this;
    return refusal ? Promise.reject(new Refused(refusal)) : this.#presenter.play(move);
  }

  setAutoRoll(on: boolean): void {
    this.#autoRoll = on;
    this.#presenter.refresh();
  }

  /** Call when the pace may have changed, so that a pause under way is cut to it. */
  keepPace(): void {
    if (this.#resting && this.#resting.pace !== this.screen.reader().pace) {
      this.#resting = undefined;
      this.#presenter.refresh();
    }
  }

  close(): void {
    this.closed = true;
    this.#presenter.close();
    this.#autopilot.rest();
  }

  get #tempo(): number {
    return TEMPO[this.screen.reader().pace];
  }

  #wake(): void {
    const step = this.match?.last;
    const { pace } = this.screen.reader();
    if (step !== this.#resting?.step || pace !== this.#resting?.pace) this.#autopilot.rest();
    this.#resting = { step, pace };
    if (step) this.#autopilot.wake();
  }
}
