import type { TemplateResult } from 'lit';
import type { Language } from '../common/language.js';
import type { CodeReading } from '../room/code.js';
import type { Summary } from '../storage/formats.js';
import type { Opening } from '../storage/save.js';
import type { AddressFormat } from '../table/address.js';
import type { GameInfo } from '../table/board/info.js';
import type { RoomAttributes } from '../table/element/element.js';
import type { RoomAddress } from '../table/room/addresses.js';
import type { Scheme } from '../ui/preferences.js';
import type { Draft } from './setup/draft.js';

export type CodeFault = Extract<CodeReading, { ok: false }>['fault'];

export interface GamePlace {
  at: 'game';
  info: GameInfo;
  /** The game element's attributes. With none, play is by the remembered set-up. */
  attributes?: Record<string, string>;
  /** Takes the remembered one's place. */
  setup?: Draft;
  /** What a new match goes by in lists. */
  title?: string;
  /** With none, the match last played here carries on. */
  opening?: Opening;
}

export interface RoomPlace extends RoomAddress {
  /** Set from the menu, where the reader has already seen their name. */
  nickname?: string;
  /** The game to open the room with if there is none. An invitation has none, and only joins. */
  creating?: GameInfo;
  /** What such a new room is called, and its settings in place of the remembered ones. */
  preset?: { title: string; settings: object; aids: string[] };
}

/** Where the reader can be in the app, by `at`. A feature adds its own in its `index.ts`. */
export interface Places {
  /** `fault` is that of an invitation which led nowhere. */
  menu: { at: 'menu'; fault?: CodeFault; signedOut?: boolean };
  check: { at: 'check' };
  /** `settings` are laid over the remembered ones. */
  setup: { at: 'setup'; info: GameInfo; settings?: object };
  game: GamePlace;
  room: RoomPlace;
}

export type Place = Places[keyof Places];

export type Go = (place: Place) => void;

/** One line of the router's table: a kind of place, its address, and its page. */
export interface Route<Own extends Place = Place> extends AddressFormat<Own> {
  readonly at: Own['at'];
  /** Whether its page is a sheet over the menu. */
  readonly overMenu?: boolean;
  /** Whether Dicebowl hands out links to it, which an app in another's page then follows too. */
  readonly linked?: boolean;
  /** Fetches what the place needs, and answers with what opens its page. The menu has none. */
  load?(place: Own, app: AppServices): Promise<() => Page>;
  /** Its name in the tab's title. */
  title?(place: Own, language: Language): string;
  /** The scheme that suits it, where the page names none. */
  scheme?(place: Own): Scheme | undefined;
}

/** All that the app knows of a feature. It comes with the first screen, so it imports little. */
export interface Feature<Own extends Place = Place> {
  readonly route: Route<Own>;
  /** Its button in the menu, under More. */
  readonly entry: {
    label(language: Language): string;
    place: Own;
    /** Whether the reader has done all that it has for today. */
    isDone?(): boolean;
  };
  /** Where a room's code or a pasted text leads, if it is one of this feature's. */
  placeOfCode?(text: string): Own | undefined;
  /** Where a kept match is played on, if it was begun in this feature. */
  placeOfMatch?(summary: Summary): Own | undefined;
  /** Whether a saved room stays out of the menu, as the feature has its own way back to it. */
  hidesRoom?(code: string): boolean;
}

/** What a page needs of the app that shows it. */
export interface AppServices {
  go: Go;
  /** Where a kept match is played on or looked at. */
  placeOfMatch(summary: Summary, info: GameInfo): Place;
  language(): Language;
  roomAttributes(): RoomAttributes;
  redraw(): void;
}

/** What the app shows of a place, for as long as the reader is there. */
export interface Page {
  /** The game's element, once there is one. */
  readonly element?: HTMLElement;
  /** Follows the app's attributes. Called before each time that it is drawn. */
  update?(): void;
  /** What to show until then, with the Menu button in it, and what to show over the game. */
  draw?(menu: TemplateResult): unknown;
  /** Takes a press of Menu, where that needs a question first. */
  askToLeave?(): void;
  /** `away` is for the reader's going elsewhere, and not for the app's removal. */
  close?(away: boolean): void;
  /** Leaves for good, also after `close`. */
  exit?(): void;
}

/** The page of a sheet over the menu. `draw` is given what closes it. */
export const sheetPage = (app: AppServices, draw: (close: () => void) => unknown) => (): Page => ({
  draw: () => draw(() => app.go({ at: 'menu' })),
});
