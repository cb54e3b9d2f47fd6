import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import bobing from '../../../src/games/bobing/rules/index.js';
import { holder, NO_PRIZES, NOTHING, play, start } from './play.js';

describe('settings', () => {
  const settle = (settings: object, computers = 0) =>
    bobing.settle(settings, { seats: 4, computers });

  it('default to the full pool, and to the short one against computers', () => {
    expect(settle({})).toMatchObject({ rules: 'traditional', mode: 'prizes', laps: null });
    expect(Object.values(settle({}).pool)).toEqual([2, 4, 8, 16, 32]);
    expect(Object.values(settle({}, 3).pool)).toEqual([1, 1, 2, 4, 8]);
    expect(Object.values(settle({}).houseRules)).toEqual(Array(6).fill(false));
  });

  it('start the simple rules in free play, unless told otherwise', () => {
    expect(settle({ rules: 'simple' }).mode).toBe('free');
    expect(settle({ rules: 'simple', mode: 'prizes' }).mode).toBe('prizes');
  });

  it.each([
    { laps: 0 },
    { laps: 100 },
    { pool: 'huge' },
    { pool: { ...NO_PRIZES, juren: -1 } },
    { pool: { ...NO_PRIZES, juren: 1.5 } },
    { pool: { ...NO_PRIZES, juren: 201 } },
    { prizeNames: { juren: '饼'.repeat(25) } },
    { prizeNames: { juren: 'two\nlines' } },
    { houseRules: { doubleOrQuits: true } },
  ])('refuse %j', (settings) => {
    expect(v.is(bobing.settings, settings)).toBe(false);
  });
});

describe('free play', () => {
  it('counts each seat’s winning throws, until the host clears them', () => {
    const state = play(start({ mode: 'free' }, 2), '444411', NOTHING, '112234', '123456');
    expect(bobing.standing(state)).toEqual({
      turn: 0,
      scores: [2, 1],
      winners: null,
      forfeits: false,
      listed: state.throws,
    });
    expect(state.tallies[0]).toMatchObject({ zhuangyuan: 1, xiucai: 1 });
    const cleared = play(state, 'skip', 'clear');
    expect(bobing.standing(cleared)).toEqual({
      turn: 1,
      scores: [0, 0],
      winners: null,
      forfeits: false,
      listed: 0,
    });
    expect(cleared).toMatchObject({ throws: 0, last: null });
  });

  it('has no end, whatever the other settings', () => {
    const free = start({ mode: 'free', laps: 1, houseRules: { takeAll: true } }, 1);
    const state = play(free, '444444', NOTHING);
    expect(state.phase).toBe('freePlay');
    expect(bobing.next(state, { type: 'end' })).toBeUndefined();
  });
});

describe('prizes', () => {
  it('pays one prize a throw, and says when the tier is empty', () => {
    const first = play(start({ pool: 'short' }), '123456');
    expect(first.last?.transfers).toEqual([{ tier: 'bangyan', count: 1, from: null, to: 0 }]);
    const second = play(first, '123456');
    expect(second.last).toMatchObject({ transfers: [], empty: ['bangyan'] });
    expect(bobing.standing(second).scores).toEqual([1, 0, 0]);
  });

  it('leaves the ZhuangYuan with the first of a tie, and passes it to a higher throw', () => {
    const tied = play(start({}), '444416', '444425');
    expect(holder(tied)).toBe(0);
    const beaten = play(tied, '444426');
    expect(beaten.last?.transfers).toEqual([{ tier: 'zhuangyuan', count: 1, from: 0, to: 2 }]);
    expect(bobing.standing(beaten).scores).toEqual([0, 0, 0]);
    expect(bobing.standing(play(beaten, 'end'))).toEqual({
      turn: null,
      scores: [0, 0, 1],
      leader: 2,
      forfeits: true,
      listed: 3,
      winners: [2],
    });
  });

  it('keeps the holder’s best throw as the one to beat', () => {
    expect(holder(play(start({}, 2), '444466', NOTHING, '444412', '444455'))).toBe(0);
    expect(holder(play(start({}, 2), '444412', NOTHING, '444466', '444455'))).toBe(0);
  });

  it('plays on until a ZhuangYuan, and then gives each seat one last throw', () => {
    const bare = play(start({ pool: { ...NO_PRIZES, xiucai: 1 } }), '112234');
    expect(bare.phase).toBe('prizes');
    const lap = play(bare, '444412', '444466', 'skip');
    expect([lap.phase, lap.turn]).toEqual(['lastLap', 1]);
    for (const event of [{ type: 'seat' }, { type: 'end', value: 2 }, { type: 'clear' }]) {
      expect(bobing.next(lap, event)).toBeUndefined();
    }
    expect(bobing.standing(play(lap, '444411')).winners).toEqual([1]);
  });

  it('gives a lone player one last throw', () => {
    const lap = play(start({ pool: 'final' }, 1), '444412');
    expect([lap.phase, play(lap, NOTHING).phase]).toEqual(['lastLap', 'over']);
  });

  it('has no winner when it is ended before any ZhuangYuan', () => {
    expect(bobing.standing(play(start({}), '112234', 'end')).winners).toEqual([]);
  });

  it('gives every seat the chosen number of throws when it is ended after some laps', () => {
    const ending = play(start({}), NOTHING, { type: 'end', value: 2 }, NOTHING, NOTHING);
    expect([ending.phase, play(ending, NOTHING).phase]).toEqual(['prizes', 'lastLap']);
    expect(play(ending, NOTHING, NOTHING, NOTHING).phase).toBe('lastLap');
    expect(play(ending, NOTHING, NOTHING, NOTHING, NOTHING).phase).toBe('over');
    expect(bobing.next(ending, { type: 'end', value: 100 })).toBeUndefined();
  });

  it('takes a latecomer into the laps that are left', () => {
    const joined = play(start({ laps: 2 }, 2), NOTHING, 'seat', NOTHING);
    expect([joined.phase, joined.turn]).toEqual(['prizes', 2]);
    const last = play(joined, NOTHING, NOTHING, NOTHING);
    expect([last.phase, last.turn]).toEqual(['lastLap', 2]);
    expect(play(last, NOTHING).phase).toBe('over');
  });

  it('does not extend a limit’s last lap when the pool runs out in it', () => {
    expect(play(start({ pool: 'final', laps: 1 }), NOTHING, '444412', NOTHING).phase).toBe('over');
  });

  it('seats thirty at most', () => {
    const full = play(start({}, 29), 'seat');
    expect(full.tallies).toHaveLength(30);
    expect(bobing.next(full, { type: 'seat' })).toBeUndefined();
  });
});

describe('house rules', () => {
  const won = (state: ReturnType<typeof start>) => state.last?.transfers.map(({ tier }) => tier);

  it('combinedPrizes pays for the 4s beside four or five alike', () => {
    const state = start({ houseRules: { combinedPrizes: true } });
    expect(won(play(state, '222241'))).toEqual(['jinshi', 'xiucai']);
    expect(won(play(state, '222244'))).toEqual(['jinshi', 'juren']);
    expect(won(play(state, '666664'))).toEqual(['zhuangyuan', 'xiucai']);
    expect(won(play(state, '123456'))).toEqual(['bangyan']);
    expect(won(play(start({}), '222244'))).toEqual(['jinshi']);
  });

  it('combinedPrizes pays each part whether or not the other is paid', () => {
    const pool = { ...NO_PRIZES, xiucai: 5 };
    const state = start({ pool, houseRules: { combinedPrizes: true } });
    expect(play(state, '222241').last?.empty).toEqual(['jinshi']);
    expect(won(play(state, '222241'))).toEqual(['xiucai']);
    expect(won(play(state, '444411', '666664'))).toEqual(['xiucai']);
  });

  it('latestCounts lets the lead pass back, and times a tie by the newer throw', () => {
    const state = start({ houseRules: { latestCounts: true } }, 2);
    expect(play(state, '444466', '444455', '444412').last?.transfers).toEqual([
      { tier: 'zhuangyuan', count: 1, from: 0, to: 1 },
    ]);
    expect(holder(play(state, '444455', '444455', '444455'))).toBe(1);
    expect(holder(play(start({}, 2), '444455', '444455', '444455'))).toBe(0);
  });

  it('sixesFirst and faceFirst decide who holds the ZhuangYuan', () => {
    expect(holder(play(start({ houseRules: { sixesFirst: true } }), '444411', '222222'))).toBe(1);
    expect(holder(play(start({ houseRules: { faceFirst: true } }), '111116', '666661'))).toBe(1);
  });

  it('chase takes a BangYan from the other player who won one last', () => {
    const gone = play(start({ houseRules: { chase: true } }), '123456', '123456');
    const scores = (...throws: string[]) => bobing.standing(play(gone, ...throws)).scores;
    expect(scores('123456')).toEqual([1, 0, 1]);
    expect(scores('skip', 'skip', '123456')).toEqual([0, 2, 0]);
    expect(scores('123456', '123456')).toEqual([2, 0, 0]);
    const both = play(gone, '123456', '123456', 'skip', 'skip', '123456');
    expect(both.last).toMatchObject({ transfers: [], empty: ['bangyan'] });
  });

  it('takeAll gives six 4s the ZhuangYuan and all that is unclaimed, and ends the game', () => {
    const state = play(start({ houseRules: { takeAll: true } }), '444411', '112234', '444444');
    expect(bobing.standing(state)).toEqual({
      turn: null,
      scores: [0, 1, 62],
      forfeits: true,
      listed: 3,
      leader: 2,
      winners: [2],
    });
    const final = start({ pool: 'final', houseRules: { takeAll: true } });
    expect(bobing.standing(play(final, '444411', '444444')).winners).toEqual([1]);
  });
});
