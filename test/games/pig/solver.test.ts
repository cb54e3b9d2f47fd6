import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { knownOdds, solvePig, solving } from '../../../src/games/pig/rules/solver.js';

describe('solvePig', () => {
  it('gives the first player the published 0.5306', () => {
    expect(solvePig().winChance(0, 0, 0)).toBeCloseTo(0.5306, 4);
  });

  it('rolls at 78 against 99 with a pool of 20', () => {
    expect(solvePig().shouldRoll(78, 99, 20)).toBe(true);
  });

  it('rolls again above the first hold at 2,503 pairs of scores', { timeout: 60_000 }, () => {
    const { shouldRoll } = solvePig();
    let pairs = 0;
    for (let score = 0; score < 100; score++) {
      for (let opponent = 0; opponent < 100; opponent++) {
        const rolls = Array.from({ length: 100 - score }, (_, pool) =>
          shouldRoll(score, opponent, pool),
        );
        if (rolls.includes(false) && rolls.lastIndexOf(true) > rolls.indexOf(false)) pairs++;
      }
    }
    expect(pairs).toBe(2503);
  });

  it.each([10, 37, 100, 200])('satisfies the equations of the game at goal %i', (goal) => {
    const { winChance, shouldRoll } = solvePig(goal);
    const points = fc.nat(goal - 1);
    fc.assert(
      fc.property(points, points, points, (score, opponent, more) => {
        const pool = more % (goal - score);
        const hold = 1 - winChance(opponent, score + pool, 0);
        const after = [2, 3, 4, 5, 6].map((face) => winChance(score, opponent, pool + face));
        const roll = after.reduce((sum, next) => sum + next, 1 - winChance(opponent, score, 0)) / 6;
        expect(winChance(score, opponent, pool)).toBeCloseTo(Math.max(roll, hold), 11);
        expect(shouldRoll(score, opponent, pool)).toBe(roll > hold);
      }),
      { seed: 2, numRuns: 500 },
    );
  });

  it('holds once holding wins, and knows a round that is over', () => {
    const { winChance, shouldRoll } = solvePig(20);
    expect([winChance(15, 19, 5), winChance(15, 19, 500), winChance(3, 20, 0)]).toEqual([1, 1, 0]);
    expect(shouldRoll(15, 19, 5)).toBe(false);
  });

  it('solves a toy goal: at 2, whoever first rolls anything but a 1 wins', () => {
    expect(solvePig(2).winChance(0, 0, 0)).toBeCloseTo(6 / 7, 12);
  });

  it.each([0, 201, 50.5, NaN, '100', null])('refuses the goal %o', (goal) => {
    expect(() => solvePig(goal)).toThrow(/^goal must be a whole number from 1 to 200, not /);
  });

  it('names the argument that is not a number of points', () => {
    const { winChance, shouldRoll } = solvePig(20);
    expect(() => winChance(-1, 0, 0)).toThrow('score must be a whole number from 0 up, not -1');
    expect(() => winChance(0, '3', 0)).toThrow(/^opponentScore .* not "3"$/);
    expect(() => shouldRoll(0, 0)).toThrow(/^pool .* not undefined$/);
  });
});

it('solves in small slices whose progress rises to 1, and only once', () => {
  const solver = solving(30);
  const progress = [solver.next().value];
  expect(knownOdds(30)).toBeUndefined();
  progress.push(...solver);
  const gains = progress.map((done, index) => done - (progress[index - 1] ?? 0));
  expect(Math.min(...gains)).toBeGreaterThan(0);
  expect(Math.max(...gains)).toBeLessThan(0.01);
  expect(progress.at(-1)).toBe(1);
  expect(solving(30).next()).toEqual({ done: true, value: knownOdds(30) });
});
