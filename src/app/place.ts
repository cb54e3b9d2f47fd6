import type { TemplateResult } from 'lit';
import type { GameInfo } from '../table/board/info.js';
import type { CodeReading } from '../room/code.js';
import type { SavedSetup } from '../storage/preferences.js';
import type { Opening } from '../storage/save.js';
import type { Language } from '../common/language.js';
import type { RoomAttributes } from '../table/element/element.js';

export type CodeFault = Extract<CodeReading, { ok: false }>['fault'];

export interface GamePlace {
  at: 'game';
  info: GameInfo;
  /** The game element's attributes. With none, play is by the remembered set-up. */
  attributes?: Record<string, string>;
  /** Takes the remembered one's place, so that it holds where it cannot be saved. */
  setup?: SavedSetup;
  /** With none, the match last played here carries on. */
  opening?: Opening;
}

export interface RoomPlace {
  at: 'room';
  code: string;
  screen?: boolean;
  /** What lets a big screen into a locked room. */
  pass?: string;
  /** Set from the menu, where the reader has already seen their name. */
  nickname?: string;
  /** The game to open the room with if there is none. An invitation has none, and only joins. */
  creating?: GameInfo;
}

export interface LabPlace {
  at: 'lab';
  /** A strategy that is handed in, or `play=ID` for a match against one that is saved. */
  query?: string;
  opening?: Opening;
}

export interface PartyPlace {
  at: 'party';
  /** What follows `#/party/`. It is empty for whoever has yet to make a party. */
  path: string;
}

/** Where a party's code or link leads, or the code of one of its tables' rooms. */
export function partyIn(text: string): PartyPlace | undefined {
  const path = /\bP(-\w{4}){3}\b[\w/%-]*/i.exec(text)?.[0];
  return path ? { at: 'party', path } : undefined;
}

export type OpenLab = (place: LabPlace, go: Go, language: Language) => Promise<Page>;

/** Where the reader is in the app. `kept`, `check`, `puzzles` and `setup` are sheets over the menu. */
export type Place =
  /** `fault` is that of an invitation which led nowhere. */
  | { at: 'menu'; fault?: CodeFault; signedOut?: boolean }
  | { at: 'kept' | 'check' | 'puzzles' }
  /** `settings` are laid over the remembered ones. */
  | { at: 'setup'; info: GameInfo; settings?: object }
  | GamePlace
  | RoomPlace
  | PartyPlace
  | LabPlace;

export type Go = (place: Place) => void;

/** What a room's page needs of the app that shows it. */
export interface AppServices {
  go: Go;
  roomAttributes(): RoomAttributes;
  redraw(): void;
  /** Says whether some code could not be fetched. */
  setBroken(broken: boolean): void;
}

/** A game or a room, for as long as the reader is there. */
export interface Page {
  /** The game's element, once there is one. */
  readonly element: HTMLElement | undefined;
  /** What to show until then, with the Menu button in it, and what to show over the game. */
  draw?(menu: TemplateResult): TemplateResult | undefined;
  /** Takes a press of Menu, where that needs a question first. */
  askToLeave?(): void;
  /** `away` is for the reader's going elsewhere, and not for the app's removal. */
  close?(away: boolean): void;
  /** Leaves for good, also after `close`. */
  exit?(): void;
}
