import type { Game, GameEvent } from './game.js';

/** What an undo restores. */
interface Position<State> {
  readonly state: State;
  readonly dice: readonly number[];
  readonly rolls: number;
}

/** With real dice, a play that can be taken back: a throw, or a call that ended the match or followed its end. */
export interface Undoable<State = unknown> {
  /** The step that it led to. */
  readonly index: number;
  /** Whose throw it was. A call is nobody's. */
  readonly seat: number | null;
  readonly before: Position<State>;
  /** What has happened since and outlasts an undo: comings, goings, time and the host's calls. */
  readonly since: readonly GameEvent[];
  readonly earlier: Undoable<State> | null;
}

const isCall = ({ type }: GameEvent) => !['roll', 'seat', 'leave', 'minute'].includes(type);

/** A skip goes with the throw before it, and a call replaces an earlier one of its kind. */
function keep<State>(play: Undoable<State> | null, event: GameEvent): Undoable<State> | null {
  if (!play || event.type === 'skip') return play;
  const others = play.since.filter(({ type }) => !isCall(event) || type !== event.type);
  return { ...play, since: [...others, event] };
}

/** What can be taken back once `event` has followed `before`. With `over`, nobody is on turn then. */
export function undoableAfter<State>(
  before: Position<State> & {
    index: number;
    standing: { turn: number | null };
    undoable: Undoable<State> | null;
  },
  event: GameEvent,
  over: boolean,
): Undoable<State> | null {
  const thrown = event.type === 'roll';
  if (!thrown && !(over && isCall(event))) {
    // A call that has a finished match go on leaves no ending to take back.
    let play = before.undoable;
    while (!over && play?.seat === null) play = play.earlier;
    return keep(play, event);
  }
  const seat = thrown ? before.standing.turn : null;
  return { index: before.index + 1, seat, before, since: [], earlier: before.undoable };
}

/** The position without the play, or undefined where the seats as they are now do not fit it. */
export function takeBack<State>(
  game: Game<unknown, unknown, State>,
  { before, since, earlier }: Undoable<State>,
) {
  let { state } = before;
  for (const event of since) {
    const next = game.next(state, event);
    if (next === undefined && !isCall(event)) return undefined;
    state = next ?? state;
  }
  return { state, dice: before.dice, rolls: before.rolls, undoable: since.reduce(keep, earlier) };
}
