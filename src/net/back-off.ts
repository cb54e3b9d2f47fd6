/**
 * How long to wait after `failures` in a row. It doubles from `first` up to `most`, and up to half
 * is left to chance, so that those who lost a server together do not all return together.
 */
export const backOff = (failures: number, first: number, most: number): number =>
  Math.min(first * 2 ** (failures - 1), most) * (1 - Math.random() / 2);
