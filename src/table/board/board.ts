import type { TemplateResult } from 'lit';
import type { Step } from '../../client/snapshot.js';
import type { Game } from '../../match/game.js';
import type { Cue } from '../../ui/sound/cue.js';
import type { GameInfo } from './info.js';
import type { BoardProps } from './props.js';
import type { ThrowTiming } from './throws.js';

/** A button beside the main one. */
export interface Move {
  label: string;
  /** A second, smaller line, which is the button's description and no part of its name. */
  detail?: string;
  /** The letter that presses it. */
  key?: string;
  enabled: boolean;
  /** Drawn in gold: holding would win. */
  urged?: boolean;
  /** Takes only a press of its own, and none from a run of taps meant for what was there before. */
  deliberate?: boolean;
  /** Twice as tall, for the only button of someone whose eyes are elsewhere. */
  large?: boolean;
  run: () => void;
}

/** A game as a hall watches it. Each part is one element that fills a size container. */
export interface BigBoard<Rules = unknown, State = unknown> {
  /** The table, with every player in the order of the results. */
  stage(props: BoardProps<Rules, State>): TemplateResult;
  results(props: BoardProps<Rules, State>): TemplateResult;
}

/** The parts of a board that are not needed for a first roll. Each draws its own elements. */
export interface Sheets<Rules = unknown, State = unknown> {
  rules(props: BoardProps<Rules, State>): TemplateResult;
  /** Also what `<dicebowl-scoreboard>` shows. */
  scoreboard(props: BoardProps<Rules, State>): TemplateResult;
  /** Takes the stage's place after the end. The frame adds the rematch and the record. */
  results(props: BoardProps<Rules, State>): TemplateResult;
  /** The game's part of the settings sheet: aids, auto-roll, the host's calls. */
  options?(props: BoardProps<Rules, State>): TemplateResult;
  /** A question for the reader, among the banners. It fires `done` once it is answered. */
  offer?(props: BoardProps<Rules, State>): TemplateResult;
  bigBoard(): Promise<BigBoard<Rules, State>>;
}

/** With real dice, what takes the buttons' place. Once the results are up it stands above the rematch. */
export interface Keypad<Rules = unknown, State = unknown> {
  keypad(props: BoardProps<Rules, State>, results: boolean): TemplateResult;
}

/** All that the frame needs of a game. Durations are milliseconds at normal pace. */
export interface Board<Rules = unknown, State = unknown> {
  readonly game: Game<unknown, Rules, State>;
  readonly info: GameInfo;
  /** Of the roll that leads to `next`, once that is known. */
  timing(next?: Step<State>): ThrowTiming;
  /** How long a step stays up before a computer's move, a due call or the results follow it. */
  pause(step: Step<State>): number;
  /** One element that fills the stage, a size container whose shape can be any. */
  stage(props: BoardProps<Rules, State>): TemplateResult;
  /** The main button's name. */
  rollLabel(props: BoardProps<Rules, State>): string;
  /** Its second line. */
  rollDetail?(props: BoardProps<Rules, State>): string | undefined;
  /** Whether to show the sheets' `offer`. */
  hasOffer?(props: BoardProps<Rules, State>): boolean;
  /** Takes the main button's place, for a reader who does not roll. */
  main?(props: BoardProps<Rules, State>): Move | undefined;
  /** Give the same buttons throughout play, disabled where need be, so that none moves. */
  moves?(props: BoardProps<Rules, State>): Move[];
  /** What the results lead with, ahead of a rematch: a way for the match to go on. */
  sequel?(props: BoardProps<Rules, State>): Move | undefined;
  /** The line above the buttons while nobody is on turn: who won the round, or the match. */
  headline(props: BoardProps<Rules, State>): string;
  /** What the step just shown did, for a screen reader. The frame adds whose turn it is. */
  announce(props: BoardProps<Rules, State>): string;
  /** The same as a spoken call, where that is to be shorter. */
  say?(props: BoardProps<Rules, State>): string;
  /** The sound of the step just shown. The frame makes that of the dice, unless they are recorded. */
  cue(props: BoardProps<Rules, State>): Cue | undefined;

  keypad?(): Promise<Keypad<Rules, State>>;
  sheets(): Promise<Sheets<Rules, State>>;
}
