/** Where a die lies, in die widths from the middle of the bowl's floor, and its turn in degrees. */
interface Spot {
  x: number;
  y: number;
  turn: number;
}

export const transformOf = ({ x, y, turn }: Spot): string =>
  `translate(${x * 100}%, ${y * 100}%) scale(${turn ? 0.88 : 1}) rotate(${turn}deg)`;

/** Two rows of three, read like text. */
export const sortedSpot = (die: number): Spot => ({
  x: ((die % 3) - 1) * 1.38,
  y: die < 3 ? -0.64 : 0.64,
  turn: 0,
});

/** Where dice lie before the first throw, and in a plain one: five in a ring round the sixth. */
export function scatteredSpot(die: number): Spot {
  const [angle, radius] = [3.7 + die * 1.26, die < 5 ? 1.75 : 0];
  return {
    x: radius * Math.cos(angle),
    y: radius * Math.sin(angle) * 0.68,
    turn: ((die * 47) % 70) - 33,
  };
}
