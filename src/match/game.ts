import type { GenericSchema } from 'valibot';

/** A named move of a seat (`hold`) or call of the host (`skip`, `end` with a number of laps). */
export interface Action {
  type: string;
  value?: number;
}

/** A seat is out of the match from now on. With `forfeit`, what it won goes back. */
export interface Leaving {
  type: 'leave';
  seat: number;
  forfeit?: true;
}

/** Of real dice, a throw that comes to nothing may have no faces. It is `out` where a die left the bowl. */
export interface Roll {
  type: 'roll';
  dice: readonly number[];
  out?: true;
}

/** A move of one of the seats that are deciding. */
interface SeatMove {
  type: string;
  by: number;
}

/** All that a game's machine is ever told. `seat` adds one seat at the end of the table. */
export type GameEvent = Roll | { type: 'seat' | 'minute' } | Leaving | Action | SeatMove;

/** What every game can say of its state. */
export interface Standing {
  /** The seat that must act. Null between rounds, at the end, and all through a `led` game. */
  turn: number | null;
  /** In a `led` game, while a roll can be called: the seats that may each move once before it. */
  deciding?: readonly number[];
  /** Dice in the next roll, where the rules chosen decide that. */
  dice?: number;
  scores: readonly number[];
  /** Null until the match is over. Then several on a draw, or none. */
  winners: readonly number[] | null;
  /** The seat that is ahead, where the scores do not tell. */
  leader?: number;
  /** A call that the host's device makes by itself after a pause, such as the next round. */
  due?: string;
  /** Set in a quick finish, where the host's device rolls for everyone: whether the last roll is worth showing. */
  quick?: 'shown' | 'unshown';
  /** Where the scoreboard can be cleared, the rolls that are on it. */
  listed?: number;
  /** Whether a seat that is removed can be made to give back what it won. */
  forfeits?: boolean;
  /** Set while the game is to be told of each minute of play. */
  timed?: true;
}

/** What a computer of some level does on its turn. It yields its progress while it thinks. */
export interface Computer<State> {
  choose(state: State, level: string): Generator<number, string>;
}

/**
 * All that a lobby needs of a game. `Settings` are the host's choices, each optional. `Rules` are
 * those choices with every default filled in, so that a stored match replays the same for ever.
 */
export interface GameOutline<Settings = unknown, Rules = unknown> {
  readonly id: string;
  /** Dice in one roll. */
  readonly dice: number;
  /** `local` is the number of seats on one device when nobody chose. */
  readonly seats: { readonly min: number; readonly max: number; readonly local: number };
  /** The levels of a computer seat. */
  readonly levels: readonly string[];
  readonly defaultLevel: string;
  /** What the seat on turn may do besides rolling. */
  readonly moves: readonly string[];
  /** What only the host may do. Every game has `skip`, which passes over the seat on turn. */
  readonly calls: readonly string[];
  /** Set where whoever has the controls rolls for all, and has no seat. `whenAway` is made for a disconnected seat. */
  readonly led?: { readonly whenAway: string };
  readonly settings: GenericSchema<unknown, Settings>;
  readonly rules: GenericSchema<unknown, Rules>;
  settle(settings: Settings, table: { seats: number; computers: number }): Rules;
  /** Whether people throw dice of their own, and enter what those show. */
  hasRealDice?(rules: Rules): boolean;
}

/** A game as the table sees it. */
export interface Game<Settings = unknown, Rules = unknown, State = unknown> extends GameOutline<
  Settings,
  Rules
> {
  start(rules: Rules, seats: number): State;
  /** Pure. Undefined where the rules do not allow the event now. */
  next(state: State, event: GameEvent): State | undefined;
  standing(state: State): Standing;
  /** In a game for prizes, how many each seat has, and what they are worth. */
  winnings?(state: State): { prizes: number; worth: number }[];
  /** Fetches the computer player. Without one, a computer always rolls. */
  computer?(): Promise<Computer<State>>;
}

/** Whether a computer can have a seat. None can throw real dice. */
export const takesComputers = (game: GameOutline, settings: unknown): boolean =>
  game.levels.length > 0 &&
  !game.hasRealDice?.(game.settle(settings, { seats: game.seats.min, computers: 0 }));

/** Whether one person can roll for another, which takes a turn with nothing to decide. */
export const takesProxies = (game: GameOutline): boolean => game.moves.length === 0;

/** Whether the game has a level for each computer among these seats, and room for them all. */
export const canSeat = (game: GameOutline, seats: readonly { level?: string }[]): boolean =>
  seats.length <= game.seats.max &&
  seats.every(({ level }) => level === undefined || game.levels.includes(level));
