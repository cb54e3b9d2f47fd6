import type { SnapshotFrom } from 'xstate';
import type { Attendance } from '../messages.js';
import type { Connection } from '../types.js';
import type { Follower } from './follower.js';
import type { guestMachine } from './machine.js';

/** What a guest's reader is told of the connection. `follower` is set once the host has let us in. */
export function connectionOf(
  { value, context }: SnapshotFrom<typeof guestMachine>,
  { here, pause }: Attendance,
  follower: Follower | undefined,
): Connection {
  const trouble = context.turnedAway && context.trouble === 'not-open' ? 'broker' : context.trouble;
  if (value === 'choosing') return { state: 'duplicate' };
  if (value === 'waiting') return { state: 'waiting' };
  if (value !== 'following') {
    if (here.length === 0) return { state: 'connecting', trouble };
    return { state: 'paused', pause: 'host-away', ...(trouble !== 'not-open' && { trouble }) };
  }
  if (pause) return { state: 'paused', pause };
  if (follower?.current) return { state: 'open' };
  return { state: 'connecting', progress: follower?.progress };
}
