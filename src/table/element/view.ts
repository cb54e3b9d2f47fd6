import type { Snapshot } from '../../client/snapshot.js';
import type { Game } from '../../match/game.js';
import type { Step } from '../../match/step.js';
import { pathOf } from '../../room/presence.js';
import { roomLink } from '../room/invitation/links.js';

/*
 * A game's element fills in its own fields, and declares them by augmenting these interfaces.
 */

/** A seat, as `view` shows it. */
export interface PlayerView {
  name: string;
  score: number;
  connected: boolean;
  /** A seat that has left keeps its index. */
  left: boolean;
}

/** What the screen shows. It changes when the dice land. */
export interface View {
  status: 'connecting' | 'lobby' | 'playing' | 'paused' | 'finished' | 'failed';
  isHost: boolean;
  canRoll: boolean;
  mySeats: number[];
  /** An index into `players`; null in the lobby and at the end. */
  turn: number | null;
  players: PlayerView[];
  /** Over the whole match. */
  rollCount: number;
  /** Ascending; empty at first. */
  lastDice: number[];
  /** A room's invitation; null outside a room. */
  inviteUrl: string | null;
  /** How a guest reaches the host; null for the host, and for whoever is not connected to one. */
  connection: 'direct' | 'relayed' | null;
}

/** The detail of `dicebowl-roll`. */
export interface RollDetail {
  /** -1 where the roll is the whole table's. */
  seat: number;
  /** Ascending. */
  dice: number[];
}

/** In a pause that ends by itself, such as between rounds, it is the seat that plays next. */
function turnAt(game: Game, { state, standing }: Step) {
  const next = standing.due === undefined ? undefined : game.next(state, { type: standing.due });
  return (next === undefined ? standing : game.standing(next)).turn;
}

/** Nothing in it is shared with the snapshot, so a page may do as it likes with it. */
export function viewOf(snapshot: Snapshot, game: Game, step: Step | undefined): View {
  const { status, hasControls, players, shown, room } = snapshot;
  return {
    status,
    isHost: hasControls,
    canRoll: step !== undefined && shown?.canAct === true,
    mySeats: players.filter(({ mine }) => mine).map(({ seat }) => seat),
    turn: step ? turnAt(game, step) : null,
    players: players.map(({ name, score, presence, left }) => ({
      name,
      score,
      connected: presence !== 'away',
      left,
    })),
    rollCount: step?.rolls ?? 0,
    lastDice: [...(step?.dice ?? [])],
    inviteUrl: room ? roomLink(room) : null,
    connection: (room && pathOf(room, room.me)) ?? null,
  };
}
