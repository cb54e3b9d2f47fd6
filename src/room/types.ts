import type { Game } from '../match/game.js';
import type { GameId } from '../games/index.js';
import type { Match } from '../match/match.js';
import type { Flaw } from '../match/step.js';
import type { TableOptions } from '../match/table.js';
import type { Network } from '../net/network.js';
import type { Member, Roster, Setup } from './roster.js';

export const MAX_CHAT = 500;
export const CHAT_PER_SECOND = 5;

export const CHEERS = ['bravo', 'luck', 'wow', 'close'] as const;
export type CheerKind = (typeof CHEERS)[number];

/** What a device saves of a room, to return to it or to open it again. */
export interface RoomCopy {
  roster: Roster;
  match?: Match;
  /** When this device was last in the live room. */
  seenAt: number;
}

export interface RoomOptions extends TableOptions {
  code: string;
  name: string;
  network: Network;
  loadGame: LoadGame;
  /** True for a link, which never creates a room. A typed or new code joins or creates. */
  invited: boolean;
  /** For a room that this device comes to create. */
  setup: Pick<Setup, 'game' | 'settings'> & Partial<Setup>;
  /** Whether a room that is created with no capacity takes as many players as come. */
  grows?: boolean;
  /** The one game that this device can show, where it cannot show them all. */
  only?: string;
  /** A big screen, which takes no seat. */
  screen?: boolean;
  /** The pass in the link that this device came by: an invitation's, or a big screen's. */
  pass?: string;
  /** Whether the code is one to guess, so that a room which this device creates asks for a pass. */
  gated?: boolean;
  /** Never creates the room, and never has the controls. */
  guest?: boolean;
  /** Whether what is played, and when it starts and ends, is decided outside the room: see `Room.direct`. */
  managed?: boolean;
  /** Whether the page is hidden at first. */
  hidden?: boolean;
  copy?: RoomCopy;
}

/** Why the host has not been reached. The room keeps trying by itself. */
export type Trouble = 'not-open' | 'broker' | 'no-route';

/** Why this device is out of the room. Only a new `Room` tries again. */
export type Failure =
  | 'no-webrtc'
  | 'version'
  /** The seat that this device has stored is not ours in the room that answers. */
  | 'unproven'
  /** We waited to be let in, and the answer was no. */
  | 'turned-away'
  | 'locked'
  | 'removed'
  /** This member has left for good, and the room knows. */
  | 'exited'
  | 'room-full'
  | 'other-game'
  /** The seat went to another tab. */
  | 'moved'
  /** The host dropped us for messages that it could not accept. */
  | 'dropped'
  /** The host keeps sending messages that we cannot accept. */
  | 'bad-host'
  /** The host sent an entry that fails the checks: see `Room.unfair`. */
  | 'unfair';

export type Pause =
  /** The host does not answer. */
  | 'host-away'
  /** A new or returning host is gathering the members' logs. */
  | 'recovering'
  /** Everyone was away: play goes on when all are back, or a seated member calls `resume()`. */
  | 'resume'
  /** Two copies were both played on, and whoever has the controls must `choose()`. */
  | 'choosing'
  /** A deputy is lost and so is the broker, so it may be hosting elsewhere. `resume()` risks it. */
  | 'no-broker'
  /** We host, but have neither broker nor guests. */
  | 'cut-off';

export type Connection =
  /** Not yet in. `progress`, from 0 to 1, is there while a long log is fetched. */
  | { state: 'connecting'; trouble?: Trouble; progress?: number }
  /** Another tab has this seat: `moveHere()`, or close and join with a new identity. */
  | { state: 'duplicate' }
  /** We came with only the code, and someone must let us in. */
  | { state: 'waiting' }
  /** `trouble` is `broker` while play goes on but nobody new can join. */
  | { state: 'open'; trouble?: Trouble }
  | { state: 'paused'; pause: Pause; trouble?: Trouble }
  | { state: 'failed'; failure: Failure }
  | { state: 'closed' };

export type Presence = 'here' | 'weak' | 'away';

export interface ChatLine {
  id: number;
  member: string;
  name: string;
  text: string;
  /** The room's members when it was said. Any who missed it get it when they are back. */
  audience: readonly Member[];
}

export interface Cheer {
  member: string;
  cheer: CheerKind;
}

/** A change among the people of a room, of which everyone is told. */
export interface News {
  /** Counts up from 1. */
  number: number;
  /** `runs` is the owner having the controls, and `stands-in` another. */
  type: 'exited' | 'removed' | 'runs' | 'stands-in';
  member: string;
  name: string;
}

/** A failed check, and the host who answers for it. `forged` is a part we never had in an entry. */
export interface Unfairness {
  host: string;
  flaw: Flaw | 'forged' | 'rewritten';
  entry: number;
}

/** Fetches a game, for as long as that takes. It answers at once where it has it already. */
export type LoadGame = (id: GameId, loaded: (game: Game) => void) => void;
