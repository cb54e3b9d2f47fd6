import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { verifyRecord } from '../../src/core.js';
import { total } from '../../src/games/bobing/rules/prizes.js';
import { writeRecord } from '../../src/match/record.js';
import { dice } from '../games/bobing/play.js';
import { localTable } from './local.js';

const bowl = (settings = {}) => localTable('bobing', { dice: 'real', ...settings }).table;
const position = ({ state, standing, dice, rolls }) => ({ state, standing, dice, rolls });

describe('real dice', () => {
  it('are judged as rolled ones are, and their record verifies and says so', async () => {
    const table = bowl();
    for (const play of [dice('454424'), 'nothing', 'out', dice('654321')]) await table.play(play);
    expect(table.match.last).toMatchObject({
      rolls: 4,
      dice: dice('123456'),
      standing: { scores: [0, 1], leader: 0 },
    });
    const record = writeRecord(table.match);
    expect(verifyRecord(record)).toEqual({ ok: true });
    expect(JSON.parse(record).match.rules.dice).toBe('real');
  });

  it.each([
    [[]],
    [dice('12345')],
    [dice('1234567')],
    [dice('123450')],
    [[1, 2, 3, 4, 5, 5.5]],
    [[...'123456']],
    [Array(6)],
    [null],
  ])('refuse %j', async (faces) => {
    const table = bowl();
    await expect(table.play(faces)).rejects.toMatchObject({ code: 'bad-dice' });
    expect(table.match.last.plays).toBe(0);
  });

  it('and fair dice never meet in one log', async () => {
    const fair = localTable('bobing', {}).table;
    await fair.play('roll');
    expect(fair.match.append({ type: 'entered', seat: 1, dice: dice('444444') })).toBe('rules');
    expect(fair.match.append({ type: 'undo' })).toBe('rules');
    const { match } = bowl();
    expect(match.append(fair.match.entries[1])).toBe('rules');
    expect(match.append({ type: 'entered', seat: 0, dice: dice('444') })).toBe('rules');
    expect(match.append({ type: 'entered', seat: 0, dice: dice('444444'), out: true })).toBe(
      'rules',
    );
  });
});

describe('undo', () => {
  it('goes back through every throw, from the end too, while the log only grows', async () => {
    const faces = fc.array(fc.constantFrom(1, 2, 3, 4, 4, 4), { minLength: 6, maxLength: 6 });
    const plays = fc.array(fc.oneof(faces, fc.constantFrom('nothing', 'out')), {
      minLength: 12,
      maxLength: 12,
    });
    const undoesAll = async (plays) => {
      const table = bowl({ laps: 4, outMissesTurn: true, houseRules: { chase: true } });
      const { match } = table;
      const seen = [];
      while (!match.finished) {
        seen.push(position(match.last));
        await table.play(plays[seen.length]);
      }
      for (const before of [...seen].reverse()) {
        await table.play('undo');
        expect(position(match.last)).toEqual(before);
      }
      expect(match.last.moves).toBe(2 * seen.length);
      await expect(table.play('undo')).rejects.toMatchObject({ code: 'not-playing' });
      expect(verifyRecord(writeRecord(match))).toEqual({ ok: true });
    };
    await fc.assert(fc.asyncProperty(plays, undoesAll), { seed: 14, numRuns: 25 });
  });

  it('keeps a latecomer and a call for last laps', async () => {
    const table = bowl();
    await table.play(dice('411223'));
    await table.play(dice('411223'));
    table.addSeat({ name: 'Cy' });
    await table.call('end', { value: 3 });
    await table.play('undo');
    await table.play('undo');
    expect(table.match.last).toMatchObject({
      standing: { turn: 0, scores: [0, 0, 0] },
      state: { limit: { laps: 3 } },
    });
  });

  it('takes back a sharing and an early end before any throw', async () => {
    const table = bowl();
    await table.play(dice('411223'));
    await table.call('end');
    await table.call('share');
    await table.play('undo');
    expect(table.match.last.standing).toMatchObject({ scores: [1, 0], winners: [] });
    await table.play('undo');
    expect(table.match.last.standing).toMatchObject({ scores: [1, 0], turn: 1 });
  });
});

it('a quick finish makes the throws that the players would have made', async () => {
  const [slow, quick] = [0, 1].map(() => localTable('bobing', { pool: 'short' }));
  while (!slow.table.match.finished) await slow.table.play('roll');
  await quick.table.call('quick');
  quick.timeline.advance(1000);
  const { state, rolls } = quick.table.match.last;
  expect(rolls).toBe(slow.table.match.last.rolls);
  expect(state.tallies).toEqual(slow.table.match.last.state.tallies);
  expect(total(state.left)).toBe(0);
});
