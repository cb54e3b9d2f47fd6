/** Moves ascending places from 0 to 100 apart, in order, until neighbours are `gap` or more apart. */
export function spread(places: readonly number[], gap: number): number[] {
  let next = 0;
  return places.map((place, index) => {
    const furthest = 100 - gap * (places.length - 1 - index);
    const moved = Math.min(Math.max(place, next), furthest);
    next = moved + gap;
    return moved;
  });
}
