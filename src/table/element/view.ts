import type { Board } from '../board/board.js';
import type { Snapshot } from '../../client/snapshot.js';
import type { Game } from '../../match/game.js';
import type { Step } from '../../match/step.js';

/** What the screen shows. It changes when the dice land. */
export interface View {
  status: 'connecting' | 'lobby' | 'playing' | 'paused' | 'finished' | 'failed';
  isHost: boolean;
  canRoll: boolean;
  mySeats: number[];
  /** An index into `players`; null in the lobby and at the end. */
  turn: number | null;
  /** In BoBing a score is prizes, or winning throws in free play. A seat that has `left` keeps its index. */
  players: {
    name: string;
    score: number;
    connected: boolean;
    left: boolean;
    /** Only in a game that the host leads: whether they may still move before the next roll. */
    standing?: boolean;
  }[];
  /** Over the whole match. */
  rollCount: number;
  /** Ascending; empty at first. */
  lastDice: number[];
  /** Not in BoBing. `round` counts from 1. */
  pool?: number;
  round?: number;
  roundsWon?: number[];
}

/** In a pause that ends by itself, such as between rounds, it is the seat that plays next. */
function turnAt(game: Game, { state, standing }: Step) {
  const next = standing.due === undefined ? undefined : game.next(state, { type: standing.due });
  return (next === undefined ? standing : game.standing(next)).turn;
}

/** Nothing in it is shared with the snapshot, so a page may do as it likes with it. */
export function viewOf({ status, hasControls, players, shown }: Snapshot, board: Board): View {
  const step = shown?.header.game === board.game.id ? shown.step : undefined;
  return {
    status,
    isHost: hasControls,
    canRoll: step !== undefined && shown?.canAct === true,
    mySeats: players.filter(({ mine }) => mine).map(({ seat }) => seat),
    turn: step ? turnAt(board.game, step) : null,
    players: players.map(({ seat, name, score, presence, left }) => ({
      name,
      score,
      connected: presence !== 'away',
      left,
      ...(board.game.led && { standing: step?.standing.deciding?.includes(seat) ?? false }),
    })),
    rollCount: step?.rolls ?? 0,
    lastDice: [...(step?.dice ?? [])],
    ...(step && board.view?.(step)),
  };
}
