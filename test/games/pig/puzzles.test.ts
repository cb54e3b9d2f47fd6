import { expect, it } from 'vitest';
import { dayOf, PUZZLES_A_DAY, streakOn } from '../../../src/features/puzzles/streak.js';
import { puzzlesOf, reasonFor } from '../../../src/games/pig/rules/puzzles.js';
import { knownOdds, solvePig } from '../../../src/games/pig/rules/solver.js';

const { shouldRoll } = solvePig(100);
const on = (day) => puzzlesOf(day, knownOdds(100));
const brief = ({ score, opponentScore, pool, answer }) =>
  `${score}-${opponentScore}+${pool} ${answer}`;

it('gives everyone the same five on a day, in this version and the next', () => {
  expect(on('2026-09-25')).toHaveLength(PUZZLES_A_DAY);
  expect(on('2026-09-25').map(brief)).toMatchInlineSnapshot(`
    [
      "34-9+33 hold",
      "28-48+13 roll",
      "24-61+22 roll",
      "54-12+20 hold",
      "48-75+26 roll",
    ]
  `);
});

it('has the solver’s answers all year, which no rule of thumb gives', () => {
  const days = Array.from({ length: 365 }, (_, day) => on(dayOf(new Date(2027, 0, 1 + day))));
  const all = days.flat();
  for (const { score, opponentScore, pool, answer } of all) {
    expect(answer === 'roll').toBe(shouldRoll(score, opponentScore, pool));
  }
  expect(new Set(days.map((day) => day.map(brief).join())).size).toBe(365);
  expect(
    Math.abs(all.filter(({ answer }) => answer === 'roll').length / all.length - 0.5),
  ).toBeLessThan(0.05);
  expect(
    days.every((day) => day.some(({ pool, answer }) => pool < 20 !== (answer === 'roll'))),
  ).toBe(true);
  for (const puzzle of all.filter((one) => reasonFor(one, 100) === 'guardLead')) {
    expect(puzzle.score).toBeGreaterThan(puzzle.opponentScore);
  }
});

it('counts the days running with all five answered, over the end of a month', () => {
  const five = Array(5).fill('roll');
  const answers = {
    '2028-02-26': five,
    '2028-02-28': five,
    '2028-02-29': five,
    '2028-03-01': ['hold'],
  };
  const days = ['2028-02-28', '2028-02-29', '2028-03-01', '2028-03-02'];
  expect(days.map((day) => streakOn(day, answers))).toEqual([1, 2, 2, 0]);
  expect(dayOf(new Date(2028, 1, 29, 23, 59))).toBe('2028-02-29');
});
