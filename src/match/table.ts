import * as v from 'valibot';
import type { Clock } from '../common/clock.js';
import { Emitter } from '../common/emitter.js';
import { thrown, type Seat } from './entries.js';
import { moveBytes, rollBytes } from './guest-bytes.js';
import { memberId, type Identity } from './identity.js';
import { Refused, type Intent, type Refusal } from './intents.js';
import type { Match } from './match.js';
import type { Step } from './step.js';

/**
 * `roll`, or a move that the game names. With real dice it is a throw's faces, `nothing` for a throw
 * that won nothing, `out` for a die that left the bowl, or `undo`. Where several are
 * deciding, a move names its seat. So does a roll that is made in its player's place.
 */
export type Play = string | readonly number[] | { move: string; seat: number };

const namesSeat = (play: Play) => play instanceof Object && 'seat' in play;

const entered = v.object({ type: v.literal('entered'), ...thrown });

/** What a play at a table with real dice asks for. */
function realPlay(play: Play, dice: number) {
  const type = 'entered';
  if (play === 'undo') return { type: 'undo' } as const;
  if (play === 'nothing' || play === 'out')
    return v.parse(entered, { type, dice: [], out: play === 'out' || undefined });
  if (typeof play === 'string' || namesSeat(play))
    throw new Refused('not-playing', 'The dice are real: enter them');
  const faces = v.safeParse(entered, { type, dice: play });
  if (faces.success && faces.output.dice.length === dice) return faces.output;
  throw new Refused('bad-dice', `A throw is an array of ${dice} integers from 1 to 6`);
}

/** A roll or a move that this device has asked for and not yet seen in the log. */
interface Pending {
  move: string;
  seat?: number;
  real?: ReturnType<typeof realPlay>;
  match: string;
  at: number;
  /** The commitment under which it was first asked. */
  commit: string;
  resolve(step: number): void;
  reject(error: Refused): void;
}

export interface TableOptions {
  identity: Identity;
  clock: Clock;
  /** Told of each match before the table appends to it, so that it is saved before it is sent. */
  keep?: (match: Match) => void;
}

/** One device's place at a match, alone or in a room. Actions fail with `Refused`. */
export abstract class Table {
  readonly me: string;
  /** Fires after every entry and every other change that a screen could show. */
  readonly changed = new Emitter();

  #pending?: Pending;
  #unwatch?: () => void;

  constructor(readonly options: TableOptions) {
    this.me = memberId(options.identity);
  }

  abstract readonly match: Match | undefined;
  /** Whether this device has the controls. */
  abstract readonly hasControls: boolean;
  /** Whether this device makes the rolls, and so plays the computers and the calls that come due. */
  abstract readonly isAuthority: boolean;
  /** Whether moves can be made now. */
  abstract readonly live: boolean;
  /** Whether a person on this device plays the seat. */
  abstract holds(seat: Seat): boolean;
  /** Begins a match: the first, or a rematch. */
  abstract start(): void | Promise<void>;
  /** Carries an intent to the authority. To a guest's roll or move, only a refusal is answered. */
  protected abstract submit(intent: Intent, answer: (refusal?: Refusal) => void): void;

  /** The move that this device is waiting to see. */
  get pending(): string | undefined {
    return this.#pending?.move;
  }

  /** Why this device cannot play at that step. With real dice, the controls play for every seat. */
  refusalAt(step: Step, play: Play = 'roll'): Refusal | undefined {
    const undo = play === 'undo';
    if (!this.live || (undo ? !step.undoable : step.standing.winners)) return 'not-playing';
    if (this.match?.realDice && this.hasControls) return undefined;
    const { deciding } = step.standing;
    // Only the authority knows who may roll for another.
    if (namesSeat(play) && play.move === 'roll')
      return play.seat === step.standing.turn ? undefined : 'not-your-turn';
    if (namesSeat(play)) {
      const named = deciding?.includes(play.seat) ? step.seats[play.seat] : undefined;
      return named && (this.hasControls || this.holds(named)) ? undefined : 'not-your-turn';
    }
    if (this.match?.game.led && !this.hasControls) return 'not-host';
    if (deciding) return undefined;
    const seat = step.seats[(undo ? step.undoable?.seat : step.standing.turn) ?? -1];
    return seat && !seat.level && this.holds(seat) ? undefined : 'not-your-turn';
  }

  /** Plays for the seat on turn. Resolves with the index of its step. */
  play(play: Play): Promise<number> {
    return new Promise((resolve, reject) => {
      const { match } = this;
      const step = match?.last;
      if (!match || !step?.host || !this.live) throw new Refused('not-playing');
      const real = match.realDice ? realPlay(play, match.game.dice) : undefined;
      const named = namesSeat(play) ? play : undefined;
      const move = real?.type ?? named?.move ?? play;
      const seat = step.seats[step.standing.turn ?? -1];
      const open = seat ?? step.standing.deciding;
      if (typeof move !== 'string' || (!open && move !== 'undo')) throw new Refused('not-playing');
      const computer = !real && seat?.level && this.isAuthority;
      const refusal = computer ? undefined : this.refusalAt(step, play);
      if (refusal) throw new Refused(refusal);
      if (this.#pending ?? step.rolling) throw new Refused('stale');
      const { commit } = step.host;
      this.#pending = {
        move,
        seat: named?.seat,
        real,
        match: match.header.id,
        at: step.plays,
        commit,
        resolve,
        reject,
      };
      this.sendPending();
    });
  }

  /** Makes one of the host's calls. With `at`, only if that many plays have been made. */
  call(
    call: string,
    options: { value?: number; at?: number; order?: number } = {},
  ): Promise<number> {
    return new Promise((resolve, reject) => {
      const { match } = this;
      const due = this.isAuthority && call === match?.last.standing.due;
      if (!this.hasControls && !due) throw new Refused('not-host');
      if (!match || !this.live) throw new Refused('not-playing');
      this.submit({ type: 'call', match: match.header.id, call, ...options }, (refusal) => {
        if (refusal) reject(new Refused(refusal));
        else resolve(match.length);
      });
    });
  }

  /** Frees every timer and connection. */
  close(): void {
    this.#unwatch?.();
    this.dropPending('not-playing');
  }

  /** Call when `match` has been replaced. */
  protected onMatch(): void {
    const { match } = this;
    this.#unwatch?.();
    this.dropPending('stale');
    if (!match) return;
    this.options.keep?.(match);
    this.#unwatch = match.appended.subscribe(() => this.#onEntry(match));
  }

  #onEntry(match: Match): void {
    const pending = this.#pending;
    const { entry, plays } = match.last;
    const ours = entry?.type === 'move' && entry.seat === pending?.seat;
    if (pending && (ours || plays > pending.at)) {
      this.#pending = undefined;
      const made = entry?.type === 'move' ? entry.move : entry?.type;
      // Two devices may enter one throw, and differ.
      const faces = (play?: object | null) => JSON.stringify(play, ['dice', 'out']);
      if (made === pending.move && (!pending.real || faces(pending.real) === faces(entry)))
        pending.resolve(match.length);
      else pending.reject(new Refused('stale'));
    }
    this.changed.emit();
  }

  /** Sends the pending intent, afresh after a break. However often it is sent, it counts once. */
  protected sendPending(): void {
    const pending = this.#pending;
    const { match } = this;
    if (!pending || !match?.last.host || match.last.rolling) return;
    const { identity } = this.options;
    const step = match.last;
    const { commit } = match.last.host;
    const { move, seat, at } = pending;
    // A roll for the table or for another takes its bytes from a witness, and a leader's move for another has none.
    const player = step.seats[seat ?? step.standing.turn ?? -1];
    const proxy = move === 'roll' && seat !== undefined;
    const hasPart = !this.isAuthority && !proxy && player !== undefined && this.holds(player);
    const again = commit !== pending.commit && !match.game.led;
    const ours = (bytes: () => string) => (hasPart ? bytes() : '');
    const intent: Intent = pending.real
      ? { ...pending.real, match: pending.match, at }
      : move === 'roll'
        ? {
            type: 'roll',
            match: pending.match,
            at,
            commit,
            bytes: ours(() => rollBytes(identity, match, step, again)),
            ...(again && { again }),
            ...(proxy && { seat }),
          }
        : {
            type: 'move',
            match: pending.match,
            at,
            move,
            seat,
            bytes: ours(() => moveBytes(identity, match, step, move, seat)),
          };
    this.submit(intent, (refusal) => {
      if (refusal && this.#pending === pending) this.dropPending(refusal);
    });
  }

  protected dropPending(refusal: Refusal): void {
    const pending = this.#pending;
    if (!pending) return;
    this.#pending = undefined;
    pending.reject(new Refused(refusal));
    this.changed.emit();
  }
}
