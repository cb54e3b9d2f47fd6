import { after } from '../common/clock.js';
import { exits, membershipCell, type Membership } from '../storage/rooms.js';
import type { Device } from './device.js';
import { prepare, type Joined } from './enter-room.js';

/** How long a page keeps calling a room to say that someone has left. */
const CALLING_MS = 15 * 60_000;
/** After this long with no word from the room, it is forgotten untold. */
const GIVE_UP_MS = 7 * 24 * 3_600_000;

/** The seeds of the members for whom this page is calling. */
const calling = new Set<string>();

/** Tells a room, whenever it has a host, that this member has exited, and then forgets it. */
export function notifyExit(device: Device, { room, save }: Joined): void {
  const { membership } = save;
  const stop = () => {
    cancel();
    unsubscribe();
    calling.delete(membership.identity.seed);
    room.close();
    void save.matches.close();
  };
  const review = () => {
    if (room.state.connection.state !== 'failed') return;
    queueMicrotask(() => {
      stop();
      membershipCell(membership).clear();
    });
  };
  const cancel = after(device.clock, CALLING_MS, stop);
  const unsubscribe = room.changed.subscribe(review);
  calling.add(membership.identity.seed);
  room.leave();
  review();
}

/** Takes up the exits that no room has heard of yet. */
export function finishExits(device: Device): void {
  for (const membership of exits()) {
    const { seed } = membership.identity;
    if (calling.has(seed)) continue;
    calling.add(seed);
    finish(device, membership).catch(() => calling.delete(seed));
  }
}

async function finish(device: Device, membership: Membership): Promise<void> {
  const { copy, exiting = {} } = membership;
  const others = copy && copy.roster.members.length > 1;
  if (!others || device.clock.now() - copy.seenAt > GIVE_UP_MS)
    return membershipCell(membership).clear();
  const enter = await prepare(device, membership);
  notifyExit(device, enter(exiting, { setup: copy.roster }));
}
