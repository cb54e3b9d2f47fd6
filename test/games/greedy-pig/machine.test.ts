import { describe, expect, it } from 'vitest';
import greedyPig from '../../../src/games/greedy-pig/rules/index.js';
import {
  bestPossible,
  roundsOf,
  scoreOf,
  tally,
} from '../../../src/games/greedy-pig/rules/review.js';
import { play, sit, states } from './play.js';

const SKUNK = { rules: 'skunk' };
const winners = (state) => greedyPig.standing(state).winners;

describe('a round', () => {
  it('banks the pool for who sits, and loses it for who stands at a bust', () => {
    expect(play({}, 3, 4, sit(0), 6, sit(2), 1)).toMatchObject({
      scores: [4, 0, 10],
      pool: 0,
      lost: { pool: 10, seats: [1], scores: false },
      phase: 'betweenRounds',
    });
  });

  it('keeps a pupil seated until the next', () => {
    expect(() => play({}, 2, 4, sit(0), 5, sit(0))).toThrow('Refused');
    expect(play({}, 2, 4, sit(0), 1, 'next-round')).toMatchObject({ round: 2, standing: [0, 1] });
  });

  it('ends when nobody stands, or when all are told to sit', () => {
    expect(play({}, 2, 4, sit(0), sit(1)).phase).toBe('betweenRounds');
    expect(play({}, 3, 4, sit(0), 2, 'skip')).toMatchObject({ scores: [4, 6, 6], standing: [] });
    expect(() => play({}, 1, sit(0), 4)).toThrow('Refused');
  });

  it('busts on the chosen face, and then counts a 1', () => {
    expect(play({ bust: 2 }, 1, 1, 3).pool).toBe(4);
    expect(play({ bust: 2 }, 1, 1, 2).lost.pool).toBe(1);
  });

  it('goes on with no list of pupils', () => {
    expect(play({}, 0, 4, 5)).toMatchObject({ phase: 'round', pool: 9 });
    expect(winners(play({ rounds: 2 }, 0, 4, 'skip', 'next-round', 1))).toEqual([]);
  });
});

describe('SKUNK', () => {
  it('takes the pool for one 1, and for two the score of those who stand', () => {
    const first = [[3, 5], 'skip', 'next-round', [2, 2], sit(0)];
    expect(play(SKUNK, 2, ...first, [1, 6]).scores).toEqual([12, 8]);
    expect(play(SKUNK, 2, ...first, [1, 1]).scores).toEqual([12, 0]);
  });

  it('always has five rounds, and busts on a 1', () => {
    expect(play({ ...SKUNK, rounds: 2, bust: 3 }, 1)).toMatchObject({ rounds: 5, bust: 1 });
  });
});

describe('the class', () => {
  it('shares the win on a tie', () => {
    expect(winners(play({ rounds: 1 }, 3, 4, sit(0), sit(2), 1))).toEqual([0, 2]);
  });

  it('takes a latecomer at the next round, or at once before the first roll', () => {
    expect(play({}, 1, 'seat').standing).toEqual([0, 1]);
    expect(play({}, 1, 4, 'seat').standing).toEqual([0]);
    expect(play({}, 1, 4, 'seat', 1, 'next-round').standing).toEqual([0, 1]);
  });

  it('plays on without a pupil who left, who cannot win', () => {
    const left = [6, { type: 'leave', seat: 0 }, 1, 'next-round'];
    expect(play({ rounds: 2 }, 2, ...left).standing).toEqual([1]);
    expect(winners(play({ rounds: 2 }, 2, ...left, 2, sit(1)))).toEqual([1]);
    expect(play({}, 2, 4, sit(0), { type: 'leave', seat: 1 }).phase).toBe('betweenRounds');
  });
});

describe('the review', () => {
  const rounds = roundsOf(
    states({ rounds: 2 }, 3, 6, sit(0), 6, 5, sit(1), 4, 1, 'next-round', sit(2), 5, 6, 'skip'),
  );

  it('says when each pupil sat', () => {
    expect(Object.fromEntries(rounds[0].outcomes)).toEqual({
      0: { how: 'sat', rolls: 1, points: 6 },
      1: { how: 'sat', rolls: 3, points: 17 },
      2: { how: 'caught', rolls: 5, points: 0 },
    });
    expect([0, 1, 2].map((rolls) => tally(rounds[1], rolls).sat)).toEqual([1, 0, 2]);
  });

  it('plays fixed rules on the same rolls, and says where those ran out', () => {
    expect(scoreOf({ kind: 'pool', at: 10 }, rounds)).toEqual({ score: 23, cutShort: false });
    expect(scoreOf({ kind: 'pool', at: 20 }, rounds)).toEqual({ score: 32, cutShort: true });
    expect(scoreOf({ kind: 'pool', at: 25 }, rounds)).toEqual({ score: 11, cutShort: true });
    expect(scoreOf({ kind: 'rolls', at: 2 }, rounds)).toEqual({ score: 23, cutShort: false });
    expect(bestPossible(rounds)).toBe(32);
  });

  it('takes a fixed rule’s score at two 1s, unless it sat', () => {
    const skunk = roundsOf(
      states(SKUNK, 1, [6, 6], [6, 6], [1, 2], 'next-round', [6, 6], [2, 3], [1, 1]),
    );
    expect(scoreOf({ kind: 'pool', at: 20 }, skunk).score).toBe(0);
    // 11 × 17 + 24 is past 200.
    expect(scoreOf({ kind: 'odds' }, skunk).score).toBe(41);
  });

  it('finds sitting at 20 worth 8.1418 a round', () => {
    const known = new Map();
    const worth = (state) => {
      if (state.phase === 'over') return state.scores[0];
      if (state.pool >= 20) return worth(greedyPig.next(state, sit(0)));
      const roll = (face) => worth(greedyPig.next(state, { type: 'roll', dice: [face] }));
      if (!known.has(state.pool))
        known.set(
          state.pool,
          [1, 2, 3, 4, 5, 6].reduce((sum, face) => sum + roll(face) / 6, 0),
        );
      return known.get(state.pool);
    };
    expect(worth(play({ rounds: 1 }, 1))).toBeCloseTo(8.1418, 4);
  });
});
