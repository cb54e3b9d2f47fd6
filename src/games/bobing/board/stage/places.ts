/** Where a seat is drawn beside the bowl. */
export interface Place {
  side: 'left' | 'right';
  /** From 0 at the top of its side to 1 at the bottom. */
  down: number;
  shown: boolean;
}

/**
 * Gives out at most `room` places, clockwise: up the left of the bowl and down its right. Where the
 * seats are more, those near the turn are shown, with the turn at the top left. The rest share the
 * last place.
 */
export function places(seats: number, room: number, turn: number): Place[] {
  const count = Math.min(seats, room);
  const onLeft = Math.ceil(count / 2);
  const first = seats > room ? turn - onLeft + 1 : 0;
  return Array.from({ length: seats }, (_, seat) => {
    const order = Math.min((seat - first + seats) % seats, count - 1);
    const left = order < onLeft;
    // Both sides keep the same rows: a lone seat half-way down would lie on the bowl's widest part.
    const down = left ? 1 - (order + 0.5) / onLeft : (order - onLeft + 0.5) / onLeft;
    return { side: left ? 'left' : 'right', down, shown: seats <= room || order < count - 1 };
  });
}
