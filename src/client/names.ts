import { distinct } from '../common/text.js';
import type { Seat } from '../match/entries.js';

export interface SeatMessages {
  you: string;
  computer: string;
  computerNumber(number: number): string;
  playerNumber(number: number): string;
}

/**
 * A distinct name for each seat, in the reader's language. An unnamed seat is "You" where it is
 * the only one that `holds` accepts, and a name that is repeated gets a number: "Mei", "Mei (2)".
 */
export function seatNames(
  seats: readonly Seat[],
  messages: SeatMessages,
  holds: (seat: Seat) => boolean = () => false,
): string[] {
  const computers = seats.filter((seat) => seat.level && !seat.member);
  const alone = seats.filter(holds).length === 1;
  let computer = 0;
  return distinct(
    seats.map((seat, index) => {
      if (computers.includes(seat)) {
        computer += 1;
        return (
          seat.name ||
          (computers.length > 1 ? messages.computerNumber(computer) : messages.computer)
        );
      }
      return seat.name || (alone && holds(seat) ? messages.you : messages.playerNumber(index + 1));
    }),
  );
}
