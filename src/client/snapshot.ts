import type { Game } from '../match/game.js';
import type { Header, Seat } from '../match/entries.js';
import type { Refusal } from '../match/intents.js';
import type { RecordFile } from '../match/record.js';
import type { Step } from '../match/step.js';
import type { RoomState } from '../room/state.js';
import type { Failure, Presence, Trouble } from '../room/types.js';
import type { StorageFault } from '../storage/cell.js';
import type { RoomConfig } from './config.js';
import type { Motion } from './playback.js';
export type { Refusal } from '../match/intents.js';
export type { SeatChange } from '../match/local-table.js';
export type { Play } from '../match/table.js';
export type { Motion, Timing } from './playback.js';
export { shortSeal, type Mark, type Step } from '../match/step.js';

export type Status = 'connecting' | 'lobby' | 'playing' | 'paused' | 'finished' | 'failed';

export interface Player {
  readonly seat: number;
  /** Never empty, and no other seat's. */
  readonly name: string;
  /** Whether `name` is the word "You", which takes its own grammar. */
  readonly you: boolean;
  readonly score: number;
  /** Whether they have won, or are ahead in a way that the scores do not show. */
  readonly leads: boolean;
  /** Whether a person on this device plays the seat. */
  readonly mine: boolean;
  /** Whether a computer plays it, if only while its person is away. */
  readonly computer: boolean;
  readonly level?: string;
  readonly presence: Presence;
  /** Whether its turns are being skipped. */
  readonly passed: boolean;
  /** Whether the seat was given up or removed. */
  readonly left: boolean;
}

/** A match as the screen shows it, which trails the log while dice are in the air. */
export interface Shown<Rules = unknown, State = unknown> {
  readonly header: Header;
  readonly rules: Rules;
  /** Whether people throw dice of their own, and enter what those show. */
  readonly realDice: boolean;
  /** Whether a seat that is removed can be made to give back what it won. */
  readonly forfeits: boolean;
  /** The step before a roll, until its dice have landed. */
  readonly step: Step<State>;
  /** The match's steps, the same list all through it. Past `step.index`, see `landing`. */
  readonly steps: readonly Step<State>[];
  readonly motion: Motion;
  /** How long the dice's `motion` lasts, in milliseconds. A tumble may last longer. */
  readonly duration: number;
  /** The faces to draw, ascending. Empty before the first roll. */
  readonly dice: readonly number[];
  /** Whether `step` was reached by play, and so deserves a flourish, and not by catching up. */
  readonly fresh: boolean;
  readonly tempo: number;
  readonly players: readonly Player[];
  readonly hasControls: boolean;
  /** Whether a person on this device can roll or move now. */
  readonly canAct: boolean;
  /** Whether they can move for one of the seats that are deciding. */
  readonly canMove: boolean;
  /** Whether this device can make the host's calls now. */
  readonly canCall: boolean;
  /** A projector's view: show no controls. */
  readonly bigScreen: boolean;
  readonly aids: readonly string[];
  readonly autoRoll: boolean;
}

/** Whatever can keep a reader out of a room. */
export type Obstacle = Trouble | Failure | 'offline';

/** A room as its screens show it. A roll leaves it as it is. */
export interface RoomSnapshot extends Omit<RoomState, 'match' | 'seenAt'> {
  readonly options: RoomConfig;
  /** Undefined while the reader is asked for one. */
  readonly name: string | undefined;
  /** Whether the reader was taken for whoever last used this device, without a word from them. */
  readonly assumed: boolean;
  /** What this member's link for a big screen carries. */
  readonly screenPass: string | undefined;
  /** Rises with each try at getting in. */
  readonly attempt: number;
  /** Whether the reader is in the room, if only catching up with it for a moment. */
  readonly inside: boolean;
  readonly live: boolean;
  /** A room that cannot be reached has `failed`, though it keeps trying and may yet open. */
  readonly status: Status;
  readonly obstacle: Obstacle | undefined;
  readonly storageFault: StorageFault | undefined;
  /** Why the reader's last request was turned down, for a few seconds. */
  readonly refusal: Refusal | undefined;
  readonly match:
    | {
        id: string;
        game: Game;
        seats: readonly Seat[];
        finished: boolean;
        realDice: boolean;
        forfeits: boolean;
      }
    | undefined;
}

/** All that there is to draw at one moment. */
export interface Snapshot {
  readonly status: Status;
  readonly hasControls: boolean;
  /** Whether a party's organiser starts and ends the match, and nobody at the table. */
  readonly managed: boolean;
  /** The match's, or in a lobby those of the next. */
  readonly players: readonly Player[];
  readonly storageFault: StorageFault | undefined;
  readonly shown: Shown | undefined;
  /** The record of the last match that another replaced before its end. */
  readonly unfinished: (() => RecordFile) | undefined;
  readonly room: RoomSnapshot | undefined;
}
