import { expect, it } from 'vitest';
import { layOut, medianOf } from '../../../src/games/greedy-pig/board/sheets/plot.js';

it.each([
  [[0]],
  [Array(40).fill(0)],
  [Array.from({ length: 40 }, (_, n) => n * 7)],
  [[0, 3, 3, 31, 149, 150, 151]],
])('gives every dot a place of its own inside the plot', (scores) => {
  const { dots, radius, width, height, ticks } = layOut(scores);
  for (const [at, { x, y }] of dots.entries()) {
    expect([x > radius, x < width - radius, y > radius, y < height]).not.toContain(false);
    for (const other of dots.slice(at + 1))
      expect(Math.hypot(x - other.x, y - other.y)).toBeGreaterThanOrEqual(2 * radius);
  }
  expect(ticks.at(-1).score).toBeGreaterThanOrEqual(Math.max(...scores));
});

it('takes the median of an even class between its middle two', () => {
  expect([medianOf([9, 100, 20]), medianOf([9, 100, 20, 15])]).toEqual([20, 17.5]);
});
