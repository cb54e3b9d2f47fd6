import { expect, it } from 'vitest';
import { scored } from '../../../src/games/greedy-pig/board/props.js';
import { pupilsCsv, rollsCsv } from '../../../src/games/greedy-pig/board/sheets/report.js';
import { sit, states } from './play.js';

const leave = (seat) => ({ type: 'leave', seat });

// Ann plays on, Bo leaves with 6, Cy is away throughout, Dee is taken off the list, and Eve comes late.
const all = states(
  { rounds: 2 },
  4,
  ...[leave(3), sit(2), 6, sit(1), 5, 1, leave(1), 'next-round'],
  ...[sit(2), 4, { type: 'seat' }, sit(0)],
);
const { scores, gone } = all.at(-1);
const props = {
  language: 'en',
  rules: all[0],
  steps: all.map((state) => ({ state })),
  step: { index: all.length - 1 },
  players: ['Ann', 'Bo', 'Cy', 'Dee', 'Eve'].map((name, seat) => ({
    name,
    seat,
    score: scores[seat],
    left: gone.includes(seat),
  })),
};
const rows = (csv) => csv.trim().split('\r\n').slice(1);

it('counts a pupil who left, and none who never played', () => {
  expect(scored(props)).toMatchObject([
    { name: 'Ann', score: 4, place: 1 },
    { name: 'Bo', score: 6, place: undefined },
  ]);
  expect(rows(pupilsCsv(props))).toEqual([
    '"Ann",1,4,0,3,"caught",4,1,"sat"',
    '"Bo",,6,6,1,"sat",,,',
    '"Cy",,,,,,,,',
    '"Eve",,,,,,,,',
  ]);
});

it('gives those who sat down before the first roll a row of their own', () => {
  expect(rows(rollsCsv(props))).toEqual([
    '1,0,,0,2,0',
    '1,1,6,6,1,0',
    '1,2,5,11,0,0',
    '1,3,1,0,0,1',
    '2,0,,0,1,0',
    '2,1,4,4,1,0',
  ]);
});
