import type { TemplateResult } from 'lit';
import type { GameId } from '../../games/index.js';
import type { Language } from '../../common/language.js';
import type { Header } from '../../match/entries.js';
import type { Messages } from '../../ui/catalogue.js';

/** What is known of a game before its rules and its board are loaded. */
export interface GameInfo {
  readonly id: GameId;
  readonly text: Messages<{ name: string; blurb: string; levels?: Record<string, string> }>;
  /** The name of a variant that has one of its own, by a match's rules. */
  variant?(rules: unknown): string | undefined;
  /** The attributes of its own that its link may set. */
  readonly linkAttributes: readonly string[];
  /** The form of the game's settings, for local set-up and the lobby alike. */
  form(): Promise<(form: SettingsForm) => TemplateResult>;
  /** How to play and what there is to win, in brief, for a guest who waits in the lobby. */
  primer?(): Promise<Primer>;
  /** Set in place of a `menu-card.ts` where the menu shows only the name until that is pressed. */
  foldedCard?(): Promise<MenuCard>;
}

/** A game in the menu, which finds it in `menu-card.ts` beside the game's `info.ts`. */
export interface MenuCard {
  /** Decoration that fills a box of about 4 by 3. */
  art(): TemplateResult;
}

export type Primer = (
  table: Pick<SettingsForm, 'settings' | 'seats' | 'computers'>,
  language: Language,
) => TemplateResult;

export interface SettingsForm {
  /** Valid by `game.settings`. */
  settings: unknown;
  aids: readonly string[];
  seats: number;
  computers: number;
  /** For a guest, who sees the host's choices and cannot change them. */
  readonly: boolean;
  /** For a party, which has its own say in the dice, and always plays for prizes. */
  party?: boolean;
  onChange: (change: { settings?: unknown; aids?: string[] }) => void;
}

/** What a list calls a match: its title if it has one, and its game. */
export function matchName(
  info: GameInfo,
  { rules, title }: Pick<Header, 'rules' | 'title'>,
  language: Language,
): string {
  const game = info.variant?.(rules) ?? info.text.in(language).name;
  return title ? `${title} · ${game}` : game;
}

/** A level's name at a table of so many seats: some go by another name against several players. */
export function levelName(info: GameInfo, language: Language, level: string, seats: number) {
  const { levels = {} } = info.text.in(language);
  return (seats > 2 ? levels[`${level}-many`] : undefined) ?? levels[level] ?? level;
}
