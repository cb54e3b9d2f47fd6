import type { Path } from '../net/network.js';
import type { RoomState } from './state.js';
import type { Presence } from './types.js';

export function presenceOf(
  {
    me,
    connection,
    attendance,
    roster,
  }: Pick<RoomState, 'me' | 'connection' | 'attendance' | 'roster'>,
  member: string,
): Presence {
  if (member === me) return 'here';
  const hostAway = connection.state === 'paused' && connection.pause === 'host-away';
  if (hostAway && member === roster?.host) return 'away';
  if (attendance.here.includes(member)) return 'here';
  return attendance.weak.includes(member) ? 'weak' : 'away';
}

/** How a guest reaches the host. Undefined for the host, and for whoever is not connected to one. */
export function pathOf(
  { connection, attendance, roster }: Pick<RoomState, 'connection' | 'attendance' | 'roster'>,
  member: string,
): Path | undefined {
  const hosted =
    connection.state === 'open' ||
    (connection.state === 'paused' && connection.pause !== 'host-away');
  const connected = attendance.here.includes(member) || attendance.weak.includes(member);
  if (!hosted || !connected || member === roster?.host) return undefined;
  return attendance.relayed?.includes(member) ? 'relayed' : 'direct';
}
