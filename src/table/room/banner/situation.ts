import type { Play } from '../../../client/snapshot.js';
import type { Language } from '../../../common/language.js';
import type { Header } from '../../../match/entries.js';
import type { Step } from '../../../match/step.js';
import type { Request } from '../../../room/requests.js';
import type { Roster } from '../../../room/roster.js';
import type { BannerMessages, RoomMessages } from '../messages/index.js';
import type { RoomProps } from '../props.js';

export interface Notice {
  text: string;
  /** Set where the reader may dismiss it, for as long as this stays the same. */
  key?: string;
  /** The first is the one to suggest, unless they are all `alike`. */
  actions?: [label: string, request: Request | (() => unknown)][];
  alike?: boolean;
  /** Whether to offer the connection check. */
  check?: boolean;
}

/** How long the table has waited for the seat on turn. */
export type Wait = 'brief' | 'noticed' | 'long';

/** All that the banner's notices go by. */
export interface Situation {
  room: RoomProps;
  roster: Roster;
  /** The match on the screen, and the way to play in it. */
  header?: Header;
  step?: Step;
  play?: (play: Play) => void;
  wait: Wait;
  /** The name for which the reader asked a seat, and got none. */
  declined: string | undefined;
  language: Language;
  messages: RoomMessages & BannerMessages;
}
