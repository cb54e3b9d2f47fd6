import type { GameInfo } from '../board/info.js';
import type { GameClient } from '../../client/game-client.js';
import type { RoomRequests } from '../../client/room-session.js';
import type { RoomSnapshot } from '../../client/snapshot.js';
import type { RecordFile } from '../../match/record.js';
import type { Request } from '../../room/requests.js';
import type { ChatLine } from '../../room/types.js';
import { nickname } from '../../storage/preferences.js';

/** What outlives a room's screens, which a switch of game replaces. */
interface Remembered {
  chatBox: { open: boolean; draft: string; seen?: ChatLine };
  /** Whether the host has just switched game, which replaces the lobby that had the focus. */
  lobby: { switching: boolean };
  dismissed: Set<string>;
  reported: Set<string>;
}

/** All that a room's screens are given: its snapshot, and what they can ask for. */
export interface RoomProps extends RoomSnapshot, Remembered {
  games: readonly GameInfo[];
  /** The game of the next match. */
  info: GameInfo | undefined;
  /** A refusal is shown to the reader. Answers whether there was none at once. */
  ask(request: (table: RoomRequests) => unknown): boolean;
  request(request: Request): boolean;
  join(name: string): void;
  retry(): void;
  rename(name: string): void;
  /** Each asks for a name again. After `leave` the last member is out for good. */
  signOut(): void;
  leave(): void;
  record(): RecordFile;
}

const latest = new WeakMap<object, { snapshot: RoomSnapshot; props: RoomProps }>();

/** The same object for as long as the client's snapshot of its room is. */
export function roomProps(client: GameClient, games: readonly GameInfo[]): RoomProps | undefined {
  const { room } = client;
  const snapshot = client.snapshot.room;
  if (!room || !snapshot) return undefined;
  const before = latest.get(room);
  if (before?.snapshot === snapshot) return before.props;
  const props: RoomProps = {
    chatBox: { open: false, draft: '' },
    lobby: { switching: false },
    dismissed: new Set(),
    reported: new Set(),
    ...before?.props,
    ...snapshot,
    games,
    info: games.find(({ id }) => id === snapshot.roster?.game),
    ask: (request) => room.ask(request),
    join: (name) => room.join(name),
    retry: () => room.retry(),
    request: (request) => room.ask((table) => table.request(request)),
    rename: (name) => room.rename(name),
    signOut: () => {
      nickname.write(undefined);
      room.signOut();
    },
    leave: () => {
      nickname.write(undefined);
      room.leave();
    },
    record: () => client.record(),
  };
  latest.set(room, { snapshot, props });
  return props;
}
