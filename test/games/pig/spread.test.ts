import fc from 'fast-check';
import { expect, it } from 'vitest';
import { spread } from '../../../src/games/pig/board/review/spread.js';

it('leaves alone what is far enough apart, and parts the rest', () => {
  expect(spread([0, 40, 100], 10)).toEqual([0, 40, 100]);
  expect(spread([20, 21, 22, 70], 10)).toEqual([20, 30, 40, 70]);
  expect(spread([97, 98, 99], 10)).toEqual([80, 90, 100]);
});

it('keeps any five places on the plot, in order and clear of each other', () => {
  const places = fc.array(fc.integer({ min: 0, max: 100 }), { minLength: 1, maxLength: 5 });
  const clear = (wanted) => {
    const moved = spread(
      wanted.toSorted((a, b) => a - b),
      11,
    );
    expect(moved).toHaveLength(wanted.length);
    expect(moved[0]).toBeGreaterThanOrEqual(0);
    expect(moved.at(-1)).toBeLessThanOrEqual(100);
    moved.slice(1).forEach((place, left) => expect(place - moved[left]).toBeGreaterThanOrEqual(11));
  };
  fc.assert(fc.property(places, clear), { seed: 1 });
});
