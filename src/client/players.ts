import type { Seat } from '../match/entries.js';
import type { Table } from '../match/table.js';
import { presenceOf } from '../room/presence.js';
import { seatNames, type SeatMessages } from './names.js';
import type { Player, RoomSnapshot, Step } from './snapshot.js';

/** The seats of a step, or else of a room's next match, as a screen shows them. */
export function playersAt(
  table: Table,
  step: Step | undefined,
  room: RoomSnapshot | undefined,
  messages: SeatMessages | undefined,
  firstName: string | undefined,
): Player[] {
  // A new name shows at once, though it reaches the log only after a pause.
  const renamed = ({ member, name }: Seat) =>
    room?.roster?.members.find(({ id, was }) => id === member && was === name)?.name ?? name;
  const seats = (step?.seats ?? room?.roster?.seats ?? []).map((seat, index) => ({
    ...seat,
    name: (index === 0 ? firstName : undefined) ?? renamed(seat),
  }));
  const holds = (seat: Seat) => !seat.left && table.holds(seat);
  const names = messages && seatNames(seats, messages, holds);
  const alone = seats.filter(holds).length === 1;
  const { scores = [], winners, leader } = step?.standing ?? {};
  return seats.map((seat, index) => ({
    seat: index,
    name: names?.[index] ?? seat.name,
    you: alone && holds(seat) && !seat.name,
    score: scores[index] ?? 0,
    leads: (winners ?? [leader]).includes(index),
    mine: holds(seat),
    computer: seat.level !== undefined,
    level: seat.level,
    passed: seat.passed ?? false,
    left: seat.left ?? false,
    presence: seat.left ? 'away' : room && seat.member ? presenceOf(room, seat.member) : 'here',
  }));
}
