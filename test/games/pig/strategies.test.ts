import { describe, expect, it } from 'vitest';
import { PIG_LEVELS } from '../../../src/games/pig/rules/settings.js';
import { pigStrategies, situationOf } from '../../../src/games/pig/rules/strategies.js';
import { duel, turnOutcomes } from './duel.js';
import { play, start } from './play.js';

const { normal, hard, optimal } = pigStrategies;
const situation = { turnNumber: 0, rollNumber: 0, score: 0, opponentScore: 0, goal: 100 };

it.each([
  ['easy', 0, 0, 10],
  ['normal', 0, 0, 20],
  ['hard', 0, 0, 21],
  ['hard', 0, 70, 30],
  ['hard', 40, 0, 16],
  ['hard', 0, 71, 100],
  ['hard', 71, 0, 29],
  ['optimal', 0, 0, 21],
])('%s at %i against %i first holds at %i', (level, score, opponentScore, first) => {
  const rolls = (pool) => pigStrategies[level]({ ...situation, score, opponentScore, pool });
  expect([...Array(101).keys()].find((pool) => !rolls(pool))).toBe(first);
});

it.each(PIG_LEVELS)('%s holds as soon as holding wins', (level) => {
  const late = { ...situation, score: 97, opponentScore: 99 };
  expect(pigStrategies[level]({ ...late, pool: 2 })).toBe(true);
  expect(pigStrategies[level]({ ...late, pool: 3 })).toBe(false);
});

it('tells a strategy the turn, the roll and the leading opponent', () => {
  const context = play(start({ seats: 3 }), 3, 'hold', 6, 'hold', 2, 'hold', 4, 4);
  expect(situationOf(context)).toEqual({
    turnNumber: 3,
    rollNumber: 2,
    pool: 8,
    score: 3,
    opponentScore: 6,
    goal: 100,
  });
});

describe('evaluated exactly', { timeout: 60_000 }, () => {
  it('a hold-at-20 turn scores nothing with chance 0.6245', () => {
    expect(turnOutcomes(normal, 0, 0, 100).get(0)).toBeCloseTo(0.6245, 4);
  });

  it('optimal beats normal with chance 0.571498 when it starts, and by 7.984 % overall', () => {
    const [ours, theirs] = duel(optimal, normal);
    expect(ours).toBeCloseTo(0.571498, 6);
    expect(100 * (ours - theirs)).toBeCloseTo(7.984, 3);
  });

  it('optimal beats hard by 0.922 %', () => {
    const [ours, theirs] = duel(optimal, hard);
    expect(100 * (ours - theirs)).toBeCloseTo(0.922, 3);
  });
});
