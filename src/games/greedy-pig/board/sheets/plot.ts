const WIDTH = 320;
const MARGIN = 14;
const MAX_COLUMNS = 30;
/** Dots shrink rather than pile up higher than this. */
const MAX_HEIGHT = 170;

export function medianOf(scores: readonly number[]): number {
  const sorted = [...scores].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

/** To one decimal. */
export const meanOf = (scores: readonly number[]): number =>
  Math.round((10 * scores.reduce((sum, score) => sum + score, 0)) / scores.length) / 10;

/** A dot plot from 0 up: each score's dot, piled on those of the nearest round number, and the axis. */
export function layOut(scores: readonly number[]) {
  const highest = Math.max(1, ...scores);
  const step = [1, 2, 5, 10, 20, 50].find((size) => highest <= size * MAX_COLUMNS) ?? 100;
  const columns = Math.ceil(highest / step / 5) * 5;
  const xOf = (column: number) => MARGIN + (column * (WIDTH - 2 * MARGIN)) / columns;
  const piles = new Map<number, number>();
  const places = scores.map((score) => {
    const column = Math.round(score / step);
    const level = piles.get(column) ?? 0;
    piles.set(column, level + 1);
    return { column, level };
  });
  const tallest = Math.max(...piles.values());
  const size = Math.min(14, xOf(1) - xOf(0), MAX_HEIGHT / tallest);
  const height = Math.max(60, tallest * size + 6);
  return {
    step,
    width: WIDTH,
    height,
    radius: size * 0.44,
    dots: places.map(({ column, level }) => ({
      x: xOf(column),
      y: height - 1 - (level + 0.5) * size,
    })),
    ticks: Array.from({ length: columns / 5 + 1 }, (_, n) => ({
      x: xOf(n * 5),
      score: n * 5 * step,
    })),
  };
}
