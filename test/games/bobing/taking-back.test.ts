import { expect, it } from 'vitest';
import bobing from '../../../src/games/bobing/rules/index.js';
import { newIdentity } from '../../../src/match/identity.js';
import { LocalTable } from '../../../src/match/local-table.js';
import { seeded } from '../../room/simulation/random.js';
import { dice, holder, NO_PRIZES, NOTHING, play, start } from './play.js';

const [XIUCAI, LOW, HIGH] = ['412233', '444423', '444411'];
const laps = (value?: number) => ({ type: 'laps', value });
const lap = (count = 1) => Array(3 * count).fill(NOTHING);

it.each([
  ['an end at once', ['end', 'reopen']],
  ['an end whose leftovers were shared', ['end', 'share', 'reopen']],
  ['a sharing and then the end', ['end', 'share', 'unshare', 'reopen']],
  ['a quick finish', ['quick', 'slow']],
])('takes back %s, in play and in the last lap', (_, calls) => {
  const playing = play(start({}), XIUCAI, LOW);
  const ending = play(start({ pool: { ...NO_PRIZES, bangyan: 1 }, laps: 1 }), LOW);
  expect(ending.phase).toBe('lastLap');
  for (const before of [playing, ending]) expect(play(before, ...calls)).toEqual(before);
});

it('takes last laps back, even once they have run out, as if they had never been called', () => {
  const before = play(start({ laps: 4 }), LOW);
  const ended = play(before, laps(1), ...lap());
  expect(ended.phase).toBe('over');
  expect(play(ended, 'share', laps())).toEqual(play(before, ...lap()));
});

it('changes one lap to five', () => {
  const state = play(start({}), laps(1), NOTHING, laps(5), ...lap(4));
  expect([state.phase, play(state, ...lap()).phase]).toEqual(['lastLap', 'over']);
});

it('takes back nothing that the game came to by itself', () => {
  const last = play(start({ pool: 'final' }), laps(5), LOW);
  const won = play(start({ houseRules: { takeAll: true } }), laps(1), '444444');
  for (const state of [last, play(last, ...lap()), won])
    for (const event of [laps(), laps(5), { type: 'reopen' }, { type: 'unshare' }])
      expect(bobing.next(state, event)).toBeUndefined();
});

it('gives a game that needs a winner to the next ZhuangYuan, if it is ended with none', () => {
  const ended = play(start({ pool: 'final', needsWinner: true }), 'end', ...lap(2));
  expect(ended.phase).toBe('prizes');
  expect(bobing.standing(play(ended, LOW)).winners).toEqual([0]);
  expect(holder(play(ended, LOW, 'reopen', HIGH))).toBe(1);
});

it('always ends such a game with one winner, whatever is called', () => {
  const random = seeded(21);
  const calls = ['end', 'reopen', 'quick', 'slow'].map((type) => ({ type }));
  const throws = [...lap(), LOW].map((faces) => ({ type: 'roll', dice: dice(faces).sort() }));
  const events = [...calls, laps(), laps(1), laps(2), { type: 'end', value: 1 }, ...throws];
  for (let game = 0; game < 100; game++) {
    let state = start({ pool: 'final', needsWinner: true });
    while (state.phase !== 'over')
      state = bobing.next(state, events[Math.floor(random() * events.length)]) ?? state;
    expect(bobing.standing(state).winners).toHaveLength(1);
  }
});

it('has Undo at a real bowl take back a throw, once an ending has been taken back', async () => {
  const clock = { now: () => 0, setTimeout: () => 0, clearTimeout() {} };
  const table = new LocalTable({ identity: newIdentity(), clock });
  table.start({ game: bobing, settings: { dice: 'real' }, seats: [{ name: 'Lin' }] });
  await table.play(dice(XIUCAI));
  await table.call('end', { order: 7 });
  expect(table.match.last.entry).toEqual({ type: 'call', call: 'end', order: 7 });
  await table.call('reopen');
  await table.play('undo');
  expect(table.match.last.rolls).toBe(0);
});
