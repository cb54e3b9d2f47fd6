import { expect, it } from 'vitest';
import { costliest, reviewMatch } from '../../../src/games/pig/rules/review.js';
import { knownOdds, solvePig } from '../../../src/games/pig/rules/solver.js';
import { play, start, WIN } from './play.js';

const { winChance } = solvePig(10);

function review(...script) {
  const states = [start({ goal: 10 })];
  for (const step of script) states.push(play(states.at(-1), step));
  // A match's steps repeat a position for entries that make no move.
  const positions = states.flatMap((state) => [state, state]);
  return reviewMatch(positions, knownOdds(10));
}

it('follows the first seat’s chance through each round to 1 or 0', () => {
  const [first, second] = review(4, 1, 1, ...WIN, 'next-round', ...WIN);
  const opening = winChance(0, 0, 0);
  expect(first.chances).toEqual([
    opening,
    winChance(0, 0, 4),
    1 - opening,
    opening,
    winChance(0, 0, 6),
    1,
    1,
  ]);
  expect(second.chances).toEqual([1 - opening, 1 - winChance(0, 0, 6), 0, 0]);
  expect([...first.slips, ...second.slips]).toEqual([]);
});

it('prices a timid hold and a greedy roll, however the die fell', () => {
  const [{ slips }] = review(6, 6, 5, 1, 2, 'hold');
  const sure = 1 - (5 + (1 - winChance(0, 0, 0))) / 6;
  const timid = winChance(0, 0, 2) - (1 - winChance(0, 2, 0));
  expect(slips).toMatchObject([
    { index: 2, move: 'roll', cost: expect.closeTo(sure, 12), position: { seat: 0, pool: 12 } },
    { index: 3, move: 'roll', cost: expect.closeTo(sure, 12), position: { seat: 0, pool: 17 } },
    { index: 5, move: 'hold', cost: expect.closeTo(timid, 12), position: { seat: 1, pool: 2 } },
  ]);
  expect(costliest(slips, 1)).toEqual([slips[2]]);
});

it('does not blame a player for being skipped', () => {
  expect(review(2, 'skip')[0].slips).toEqual([]);
});
