import type { TemplateResult } from 'lit';
import type { Game } from '../../games/game.js';
import type { GameId } from '../../games/index.js';
import type { Step } from '../../table/step.js';
import type { Catalogue } from '../locales/catalogue.js';
import type { Language } from '../locales/language.js';
import type { Cue } from '../sound/cue.js';
import type { Scene } from './scene.js';
import type { View } from './view.js';

/** What is known of a game before its rules and its board are loaded. */
export interface Listing {
  readonly id: GameId;
  /** The game's element, which `load` defines. */
  readonly tag: string;
  readonly text: Record<Language, { name: string; levels: Record<string, string> }>;
  load(): Promise<unknown>;
  /** The form of the game's settings, for local set-up and the lobby alike. */
  form(): Promise<(form: SettingsForm) => TemplateResult>;
}

/** A game in the menu, which finds it in `card.ts` beside the listing. */
export interface Card {
  readonly blurb: Record<Language, string>;
  /** Decoration that fills a box of about 4 by 3. */
  art(): TemplateResult;
}

export interface SettingsForm {
  /** Valid by `game.settings`. */
  settings: unknown;
  aids: readonly string[];
  seats: number;
  computers: number;
  /** For a guest, who sees the host's choices and cannot change them. */
  readonly: boolean;
  onChange: (change: { settings?: unknown; aids?: string[] }) => void;
}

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
  run: () => void;
}

/** The parts of a board that are not needed for a first roll. Each draws its own elements. */
export interface Sheets<Rules = unknown, State = unknown> {
  rules(scene: Scene<Rules, State>): TemplateResult;
  /** Also what `<dicebowl-scoreboard>` shows. */
  scoreboard(scene: Scene<Rules, State>): TemplateResult;
  /** Takes the stage's place after the end. The frame adds the rematch and the record. */
  results(scene: Scene<Rules, State>): TemplateResult;
  /** The game's part of the settings sheet: aids, auto-roll, the host's calls. */
  options?(scene: Scene<Rules, State>): TemplateResult;
}

/** All that the frame needs of a game. Durations are milliseconds at normal pace. */
export interface Kit<Rules = unknown, State = unknown> {
  readonly game: Game<unknown, Rules, State>;
  readonly listing: Listing;
  /** Loaded in `scene.language` before anything below is asked for text. */
  readonly words: Catalogue<unknown>;
  /** The dice tumble for at least `tumble`, then take `settle` to land on their faces. */
  readonly timing: { tumble: number; settle: number };
  /** How long a step stays up before a computer's move, a due call or the results follow it. */
  pause(step: Step<State>): number;
  /** One element that fills the stage, a size container whose shape can be any. */
  stage(scene: Scene<Rules, State>): TemplateResult;
  /** The main button's name. */
  rollLabel(scene: Scene<Rules, State>): string;
  /** Give the same buttons throughout play, disabled where need be, so that none moves. */
  moves?(scene: Scene<Rules, State>): Move[];
  /** The line above the buttons while nobody is on turn: who won the round, or the match. */
  headline(scene: Scene<Rules, State>): string;
  /** What the step just shown did, for a screen reader. The frame adds whose turn it is. */
  announce(scene: Scene<Rules, State>): string;
  /** The sound of the step just shown. The frame makes that of the dice. */
  cue(scene: Scene<Rules, State>): Cue | undefined;
  /** The seat that is ahead, where that is not told by the scores. */
  leader?(step: Step<State>): number | undefined;
  /** The game's own fields of the public view. */
  view?(step: Step<State>): Pick<View, 'pool' | 'round' | 'roundsWon'>;
  sheets(): Promise<Sheets<Rules, State>>;
}
