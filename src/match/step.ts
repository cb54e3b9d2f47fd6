import { digest } from '../common/hash.js';
import { takesProxies, type Game, type GameEvent, type Standing } from './game.js';
import { commitTo, faces } from './dice.js';
import type { Entry, RollEntry, Seat } from './entries.js';
import { takeBack, undoableAfter, type Undoable } from './undo.js';

/** Seats that have left keep their index, so comings and goings need a bound of their own. */
const MAX_SEATS_EVER = 100;

/** Why a roll could not be fully checked. */
export type Mark = 'unwitnessed' | 'redone';

/** A match as it stands after one entry. */
export interface Step<State = unknown> {
  /** Entries so far. */
  readonly index: number;
  /** Null in the step before the first entry. */
  readonly entry: Entry | null;
  /** The hash of the header and every entry so far. The last step's is the match's seal. */
  readonly head: string;
  readonly state: State;
  readonly standing: Standing;
  readonly seats: readonly Seat[];
  /** Who makes the rolls, since which step, and their commitment for the next one. */
  readonly host: { member: string; since: number; commit: string } | null;
  /** Set from a `rolling` entry until its roll. It is `orphaned` when the host changes between. */
  readonly rolling: {
    witness: string | null;
    orphaned: boolean;
    redone: boolean;
    proxy?: true;
  } | null;
  /** Rolls so far, less those that were taken back. */
  readonly rolls: number;
  /** Rolls, moves and undos so far: what the players did, and must never lose. */
  readonly moves: number;
  /**
   * Rolls, moves, calls and turns given up so far. An intent names this number, so it cannot count twice.
   * Of moves made side by side only the last counts, so that none makes another stale.
   */
  readonly plays: number;
  /** The last roll, ascending. */
  readonly dice: readonly number[];
  /** The mark of this step's roll, and the number of marked rolls so far. */
  readonly mark: Mark | null;
  readonly marked: number;
  /** With real dice, what an `undo` would take back. */
  readonly undoable: Undoable<State> | null;
}

/** Why an entry cannot follow a step. */
export type Flaw = 'malformed' | 'too-long' | 'turn' | 'rules' | 'secret' | 'dice' | 'witness';

/** What stays the same through a match. `digest` covers its whole header. */
export interface MatchContext<State> {
  game: Game<unknown, unknown, State>;
  digest: string;
  shared: boolean;
  /** Whether people throw dice of their own, and enter what those show. */
  realDice: boolean;
}

/** Whether the next roll needs a witness: it is the whole table's, or the host's own device plays the seat. */
export function hostPlays(step: Step): boolean {
  const seat = step.seats[step.standing.turn ?? -1];
  if (step.standing.quick ?? step.standing.deciding) return true;
  return seat !== undefined && (seat.level !== undefined || seat.member === step.host?.member);
}

/** The one check of an entry, made alike by the host, by every guest and on a record. */
export function follow<State>(
  context: MatchContext<State>,
  before: Step<State>,
  entry: Entry,
): Step<State> | Flaw {
  const { game } = context;
  const index = before.index + 1;
  const head = digest(before.head, JSON.stringify(entry));
  const step = { ...before, index, entry, head, mark: null };
  const play = (event: GameEvent, changes: Partial<Step<State>>): Step<State> | Flaw => {
    const state = game.next(before.state, event);
    if (state === undefined) return 'rules';
    const standing = game.standing(state);
    const undoable = context.realDice ? undoableAfter(before, event, standing.turn === null) : null;
    return { ...step, ...changes, state, standing, undoable };
  };
  const plays = before.plays + 1;
  const moves = before.moves + 1;
  /** Counts a play only if it changes who is to act, as else it must make no intent stale. */
  const aside = (after: Step<State> | Flaw) => {
    if (typeof after === 'string') return after;
    const { turn, winners, deciding, quick } = after.standing;
    const was = before.standing;
    const goesOn =
      turn === was.turn && !winners && !deciding === !was.deciding && !quick === !was.quick;
    return goesOn ? after : { ...after, plays };
  };

  if (entry.type === 'host') {
    if (entry.member === before.host?.member) return 'secret';
    const rolling = before.rolling && {
      ...before.rolling,
      witness: null,
      orphaned: true,
      redone: true,
    };
    return { ...step, rolling, host: { member: entry.member, since: index, commit: entry.commit } };
  }
  if (!before.host) return 'secret';
  if (entry.type === 'seat') {
    if (entry.to.level !== undefined && !game.levels.includes(entry.to.level)) return 'rules';
    if (entry.seat > before.seats.length || entry.seat >= MAX_SEATS_EVER) return 'rules';
    if (entry.to.left ?? before.seats[entry.seat]?.left) return 'rules';
    const seats = [...before.seats];
    seats[entry.seat] = entry.to;
    if (seats.filter(({ left }) => !left).length > game.seats.max) return 'rules';
    return seats.length > before.seats.length
      ? play({ type: 'seat' }, { seats })
      : { ...step, seats };
  }
  if (entry.type === 'leave') {
    const seat = before.seats[entry.seat];
    if (before.rolling) return 'witness';
    if (!seat || seat.left || before.standing.winners) return 'rules';
    const left = {
      name: seat.name,
      member: seat.member,
      level: seat.member ? undefined : seat.level,
      left: true as const,
    };
    return aside(
      play(entry, { seats: before.seats.map((other) => (other === seat ? left : other)) }),
    );
  }
  if (entry.type === 'minute') return before.rolling ? 'witness' : aside(play(entry, {}));
  if (entry.type === 'undo') {
    const restored = before.undoable && takeBack(game, before.undoable);
    if (!restored) return 'rules';
    return { ...step, ...restored, plays, moves, standing: game.standing(restored.state) };
  }
  if (entry.type !== 'call' && !mayMake(entry, before.standing)) return 'turn';
  const rolls = entry.type === 'rolling' || entry.type === 'roll';
  if (rolls && (context.realDice || (entry.proxy && !takesProxies(game)))) return 'rules';
  if (rolls && before.rolling && entry.proxy !== before.rolling.proxy) return 'witness';

  switch (entry.type) {
    case 'rolling': {
      const { witness, proxy } = entry;
      const allowed = before.rolling
        ? before.rolling.orphaned
        : context.shared && (proxy ?? hostPlays(before));
      if (!allowed || witness === before.host.member) return 'witness';
      const redone = before.rolling?.redone ?? false;
      return { ...step, rolling: { witness, orphaned: false, redone, proxy } };
    }
    case 'roll': {
      const flaw = flawInRoll(context, before, entry);
      if (flaw) return flaw;
      const mark = markOf(context, before, entry);
      const dice = [...entry.dice].sort((a, b) => a - b);
      return play(
        { type: 'roll', dice },
        {
          dice,
          plays,
          moves,
          mark,
          rolling: null,
          rolls: before.rolls + 1,
          marked: before.marked + (mark ? 1 : 0),
          host: { ...before.host, commit: entry.next },
        },
      );
    }
    case 'entered': {
      const { length } = entry.dice;
      if (!context.realDice || (length > 0 && (entry.out ?? length !== game.dice))) return 'rules';
      const dice = [...entry.dice].sort((a, b) => a - b);
      return play(
        { type: 'roll', dice, out: entry.out },
        { dice, plays, moves, rolls: before.rolls + 1 },
      );
    }
    case 'move':
      if (before.rolling) return 'witness';
      if (!game.moves.includes(entry.move)) return 'rules';
      return game.led
        ? aside(play({ type: entry.move, by: entry.seat }, { moves }))
        : play({ type: entry.move }, { plays, moves });
    case 'call':
      if (before.rolling) return 'witness';
      if (!game.calls.includes(entry.call)) return 'rules';
      return play({ type: entry.call, value: entry.value }, { plays });
  }
}

/** While several are deciding, a move is one of theirs and a roll is nobody's. */
function mayMake(
  { type, seat }: { type: string; seat: number | null },
  { turn, deciding }: Standing,
): boolean {
  if (seat === null) return deciding !== undefined;
  return seat === turn || (type === 'move' && deciding?.includes(seat) === true);
}

function flawInRoll(
  context: MatchContext<unknown>,
  before: Step,
  entry: RollEntry,
): Flaw | undefined {
  const { secret, bytes } = entry;
  if (commitTo(secret) !== before.host?.commit) return 'secret';
  const dice = faces(before.standing.dice ?? context.game.dice, {
    match: context.digest,
    number: before.rolls,
    secret,
    bytes,
  });
  if (dice.join() !== entry.dice.join()) return 'dice';
  if (!context.shared) return undefined;
  const { rolling } = before;
  const vouched = rolling
    ? !rolling.orphaned && (rolling.witness !== null || bytes === '')
    : !hostPlays(before) && !entry.proxy && bytes !== '';
  return vouched ? undefined : 'witness';
}

function markOf(context: MatchContext<unknown>, before: Step, entry: RollEntry): Mark | null {
  if (!context.shared) return null;
  if (entry.again ?? before.rolling?.redone) return 'redone';
  return entry.bytes === '' ? 'unwitnessed' : null;
}

/** As much of a seal as people compare by eye: "3F9A-21C0-77BE". */
export const shortSeal = (head: string): string =>
  head
    .slice(0, 12)
    .toUpperCase()
    .replace(/.{4}(?=.)/g, '$&-');
