import type { Clock } from '../common/clock.js';
import { load, preload } from '../common/loader.js';
import type { Game } from '../match/game.js';
import type { GameId } from '../games/index.js';
import { fetchGame } from '../games/outlines.js';
import type { Route } from '../net/route.js';
import type { LoadHost, MakeHost } from '../room/context.js';
import type { Room } from '../room/room.js';
import type { LoadGame, RoomOptions } from '../room/types.js';
import { RoomSave } from '../storage/room-save.js';
import type { Membership } from '../storage/rooms.js';
import type { Device } from './device.js';

export interface Joined {
  room: Room;
  save: RoomSave;
}

let makeHost: MakeHost | undefined;

const fetchHost = async () => (makeHost = (await import('../room/host/host.js')).makeHost);

export const preloadHost = (): void => void preload(fetchHost);

const hostLoader =
  (clock: Clock): LoadHost =>
  (loaded, wanted) => {
    if (makeHost) return loaded(makeHost);
    // The guest asks from within its change of state, when it is not yet seen to want this.
    queueMicrotask(
      () => void load(clock, fetchHost, { wanted }).then((code) => code && loaded(code)),
    );
  };

const fetched = new Map<GameId, Game>();

const gameLoader =
  (clock: Clock, wanted: () => boolean): LoadGame =>
  (id, loaded) => {
    const known = fetched.get(id);
    if (known) return loaded(known);
    void load(clock, fetchGame[id], { wanted }).then((game) => {
      if (!game) return;
      fetched.set(id, game);
      loaded(game);
    });
  };

export const loadRoom = (device: Device) =>
  Promise.all([import('../room/room.js'), device.loadNetwork()]);

/** Fetches a room's code and this member's copy of it. Answers with what then goes in. */
export async function prepare(device: Device, membership: Membership) {
  const { clock } = device;
  const [[{ Room }, connect], save] = await Promise.all([
    loadRoom(device),
    RoomSave.open(clock, membership),
  ]);
  return (
    route: Route,
    options: Pick<RoomOptions, 'setup' | 'grows' | 'only' | 'guest' | 'pass' | 'gated' | 'managed'>,
  ): Joined => {
    const { code, name, identity, invited, screen } = membership;
    const member = {
      code,
      name,
      identity,
      invited,
      screen,
      copy: save.copy,
      keep: save.matches.keep,
    };
    save.remember();
    const here = { clock, hidden: device.hidden, network: connect(route) };
    const loadGame = gameLoader(clock, () => room.state.connection.state !== 'closed');
    const room: Room = new Room({ ...options, ...member, ...here, loadGame }, hostLoader(clock));
    return { save, room };
  };
}
