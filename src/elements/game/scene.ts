import type { Presence } from '../../room/types.js';
import type { Match } from '../../table/match.js';
import type { Step } from '../../table/step.js';
import type { Table } from '../../table/table.js';
import type { Language } from '../locales/language.js';

export interface Player {
  seat: number;
  /** Never empty, and no other seat's. */
  name: string;
  /** Whether `name` is the word "You", which takes its own grammar. */
  you: boolean;
  score: number;
  /** Whether they have won, or are ahead in a way that the scores do not show. */
  leads: boolean;
  /** Whether a person on this device plays the seat. */
  mine: boolean;
  /** Whether a computer plays it, if only while its person is away. */
  computer: boolean;
  level?: string;
  presence: Presence;
}

/** Who a sentence is about. */
export type Who = Pick<Player, 'name' | 'you'>;

export const who = ({ players }: Scene, seat: number): Who =>
  players[seat] ?? { name: '', you: false };

/** What a board can ask for. A refusal is shown to the reader, so none of these fails. */
export interface Requests {
  play(move: string): void;
  /** One of the host's calls. */
  call(call: string, value?: number): void;
  /** Turns an aid on or off: for this device, or as a room's host for everyone. */
  setAid(aid: string, on: boolean): void;
  setAutoRoll(on: boolean): void;
  open(sheet: 'rules' | 'scoreboard' | 'settings'): void;
}

/** One moment on the screen. A board draws this and never looks past `index` in the log. */
export interface Scene<Rules = unknown, State = unknown> {
  table: Table;
  match: Match<Rules, State>;
  rules: Rules;
  /** `step` is `match.steps[index]`. It stays the one before a roll until the dice have landed. */
  index: number;
  step: Step<State>;
  /** The dice tumble while their faces may be unknown, and then settle on `dice`. */
  motion: 'tumbling' | 'settling' | 'still';
  /** The faces to draw, ascending. Empty before the first roll. */
  dice: readonly number[];
  /** Whether `step` was reached by play, and so deserves a flourish, and not by catching up. */
  fresh: boolean;
  /** What to multiply a duration by: 1 at normal pace, less at fast, 0 at instant. */
  tempo: number;
  players: readonly Player[];
  language: Language;
  /** Whether a person on this device can roll or move now. */
  canAct: boolean;
  /** Whether this device can make the host's calls now. */
  canCall: boolean;
  /** A projector's view: show no controls. */
  bigScreen: boolean;
  aids: readonly string[];
  autoRoll: boolean;
  request: Requests;
}
