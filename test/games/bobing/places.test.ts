import { expect, test } from 'vitest';
import { places } from '../../../src/games/bobing/board/stage/places.js';

/** The seats in view on one side, from the top down. */
const column = (all, side) =>
  [...all.keys()]
    .filter((seat) => all[seat].shown && all[seat].side === side)
    .sort((a, b) => all[a].down - all[b].down);

test('seats that fit run clockwise, and stay where they are as the turn moves', () => {
  const all = places(5, 12, 0);
  expect([column(all, 'left'), column(all, 'right')]).toEqual([
    [2, 1, 0],
    [3, 4],
  ]);
  expect(places(12, 12, 7)).toEqual(places(12, 12, 0));
});

test('the third of three seats is level with the second, clear of the bowl', () => {
  expect(places(3, 12, 0).map(({ down }) => down)).toEqual([0.75, 0.25, 0.25]);
});

test.each([
  [0, [0, 29, 28, 27], [1, 2, 3]],
  [15, [15, 14, 13, 12], [16, 17, 18]],
  [28, [28, 27, 26, 25], [29, 0, 1]],
])('of thirty seats, those near turn %i are shown', (turn, left, right) => {
  const all = places(30, 8, turn);
  expect([column(all, 'left'), column(all, 'right')]).toEqual([left, right]);
});
