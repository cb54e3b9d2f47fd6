import { expect, test } from 'vitest';
import bobing from '../../../src/games/bobing/rules/index.js';
import { prizeView, throwDetail } from '../../../src/games/bobing/view.js';
import { NO_PRIZES, NOTHING, play, start } from './play.js';

const NONE = { zhuangyuan: 0, ...NO_PRIZES };
const viewAt = (state) => prizeView({ players: [{}, {}, {}] }, state, state.rules);

test('a tier that the pool leaves out keeps its default, which depends on who plays', () => {
  const poolWith = (computers) =>
    bobing.settle({ pool: { juren: 0 } }, { seats: 4, computers }).pool;
  expect(poolWith(0)).toEqual({ bangyan: 2, tanhua: 4, jinshi: 8, juren: 0, xiucai: 32 });
  expect(poolWith(3)).toEqual({ bangyan: 1, tanhua: 1, jinshi: 2, juren: 0, xiucai: 8 });
});

test('each prize is either left or a player’s, and the ZhuangYuan is a player’s only at the end', () => {
  const held = play(start({ pool: { ...NO_PRIZES, xiucai: 2 } }), '412233', '444423');
  expect(viewAt(held)).toEqual({
    prizesLeft: { ...NONE, zhuangyuan: 1, xiucai: 1 },
    holder: 1,
    players: [{ prizes: { ...NONE, xiucai: 1 } }, { prizes: NONE }, { prizes: NONE }],
  });
  const { prizesLeft, holder, players } = viewAt(play(held, 'end'));
  expect([prizesLeft.zhuangyuan, holder, players[1].prizes.zhuangyuan]).toEqual([0, 1, 1]);
});

test('a lobby shows the pool, and free play has none', () => {
  const { rules } = start({ pool: 'final' });
  expect(prizeView({ players: [{}] }, undefined, rules)).toEqual({
    prizesLeft: { ...NONE, zhuangyuan: 1 },
    holder: null,
    players: [{ prizes: NONE }],
  });
  expect(viewAt(start({ mode: 'free' })).prizesLeft).toEqual(NONE);
});

const SWEPT = { ...NO_PRIZES, xiucai: 2 };

test.each([
  ['nothing', {}, [NOTHING], 'none', []],
  ['one prize', {}, ['441223'], 'erju', ['juren']],
  ['an empty tier', { pool: { juren: 0 } }, ['441223'], 'erju', []],
  [
    'two prizes',
    { houseRules: { combinedPrizes: true } },
    ['222241'],
    'sijin',
    ['jinshi', 'xiucai'],
  ],
  ['the ZhuangYuan', {}, ['444423', '444456'], 'sidianhong', ['zhuangyuan']],
  ['a weaker ZhuangYuan', {}, ['444456', '444423'], 'sidianhong', []],
  [
    'one that gives the ZhuangYuan away',
    { houseRules: { latestCounts: true } },
    ['444456', '444435', NOTHING, '444412'],
    'sidianhong',
    [],
  ],
  [
    'all there is',
    { pool: SWEPT, houseRules: { takeAll: true } },
    ['444444'],
    'liubeihong',
    ['zhuangyuan', 'xiucai', 'xiucai'],
  ],
  ['free play', { mode: 'free' }, ['441223'], 'erju', []],
])('a throw says what it took: %s', (_, settings, throws, rank, won) => {
  expect(throwDetail(play(start(settings), ...throws))).toEqual({ rank, won });
});
