import { describe, expect, it } from 'vitest';
import { judgeThrow } from '../../../src/core.js';
import bobing from '../../../src/games/bobing/rules/index.js';
import { rankCounts } from '../../../src/games/bobing/rules/odds.js';
import { total } from '../../../src/games/bobing/rules/prizes.js';
import { worth } from '../../../src/games/bobing/rules/values.js';
import { dice, NO_PRIZES, NOTHING, play, start } from './play.js';

const ZHUANGYUAN = '444423';
const OUT = { type: 'roll', dice: [], out: true };

describe('house rules that change the judge', () => {
  it.each(['traditional', 'simple'])('twoTriples takes 300 throws under the %s rules', (rules) => {
    const [plain, counts] = [rankCounts(rules), rankCounts(rules, { twoTriples: true })];
    expect(counts).toEqual({ ...plain, twotriples: 300, sanhong: 2400, none: plain.none - 200 });
    expect(judgeThrow(dice('424242'), rules, { twoTriples: true })).toEqual({
      rank: 'twotriples',
      tier: 'bangyan',
    });
  });

  it('fourAlikeFirst swaps two tiers, in the pool too', () => {
    const houseRules = { fourAlikeFirst: true };
    expect(judgeThrow(dice('222213'), undefined, houseRules)).toEqual({
      rank: 'sijin',
      tier: 'tanhua',
    });
    const { tallies } = play(start({ houseRules }), '222213', '444123');
    expect(tallies).toMatchObject([{ tanhua: 1, jinshi: 0 }, { tanhua: 0, jinshi: 1 }, {}]);
  });

  it('leave no trace in the header while they are off or do not apply', () => {
    const off = {
      houseRules: { twoTriples: false },
      dice: 'fair',
      outMissesTurn: true,
      firstWins: true,
      untilZhuangyuan: false,
      prizeValues: {},
    };
    expect(JSON.stringify(start(off).rules)).toBe(JSON.stringify(start({}).rules));
  });
});

describe('a die out of the bowl', () => {
  it('voids the throw', () => {
    expect(play(start({ dice: 'real' }), OUT, NOTHING, NOTHING)).toMatchObject({
      turn: 0,
      throws: 3,
    });
  });

  it('can cost the next turn too, and only that one', () => {
    const state = play(start({ dice: 'real', outMissesTurn: true }), OUT, NOTHING, NOTHING);
    expect(state.turn).toBe(1);
    expect(play(state, NOTHING, NOTHING).turn).toBe(0);
  });

  it('does not lengthen a limit on laps', () => {
    const settings = { dice: 'real', outMissesTurn: true, laps: 2 };
    expect(play(start(settings), OUT, NOTHING, NOTHING, NOTHING, NOTHING).phase).toBe('over');
    expect(play(start(settings), OUT, OUT, OUT).phase).toBe('over');
    expect(play(start(settings, 1), OUT).phase).toBe('over');
  });
});

describe('endings', () => {
  it('until a ZhuangYuan: play goes on past the limit, and then for one lap', () => {
    const past = play(start({ laps: 1, untilZhuangyuan: true }, 2), NOTHING, NOTHING, NOTHING);
    expect(past).toMatchObject({ phase: 'prizes', limit: null });
    expect(play(past, ZHUANGYUAN, NOTHING).phase).toBe('lastLap');
    expect(play(past, ZHUANGYUAN, NOTHING, NOTHING).phase).toBe('over');
  });

  it('until a ZhuangYuan: with a holder, the limit holds', () => {
    expect(play(start({ laps: 1, untilZhuangyuan: true }, 2), ZHUANGYUAN, NOTHING).phase).toBe(
      'over',
    );
  });

  it('a final can go to the first ZhuangYuan', () => {
    const state = play(start({ pool: 'final', firstWins: true }), NOTHING, ZHUANGYUAN);
    expect(bobing.standing(state).winners).toEqual([1]);
  });

  it('leftovers go best first to whoever has fewest, from the seat next to throw', () => {
    const pool = { ...NO_PRIZES, bangyan: 1, juren: 1, xiucai: 2 };
    const ended = play(start({ pool }, 4), ZHUANGYUAN, NOTHING, { type: 'leave', seat: 3 }, 'end');
    const state = play(ended, 'share');
    expect(state.shared).toMatchObject([
      { xiucai: 1 },
      { juren: 1, xiucai: 0 },
      { bangyan: 1, xiucai: 1 },
      NO_PRIZES,
    ]);
    expect(state.tallies.map(total)).toEqual([2, 1, 2, 0]);
    expect(total(state.left)).toBe(0);
    expect(bobing.next(state, { type: 'share' })).toBeUndefined();
    expect(bobing.next(start({}), { type: 'share' })).toBeUndefined();
  });

  it('a real bowl and free play have no quick finish', () => {
    for (const settings of [{ dice: 'real' }, { mode: 'free' }])
      expect(bobing.next(start(settings), { type: 'quick' })).toBeUndefined();
  });
});

it('adds up values to the hundredth', () => {
  expect(worth({ xiucai: 3, juren: 2, tanhua: 1 }, { xiucai: 0.1, juren: 19.99 })).toBe(40.28);
});
