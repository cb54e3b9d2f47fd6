import { describe, expect, it } from 'vitest';
import { Playback } from '../../../src/client/playback.js';
import { endings } from '../../../src/games/bobing/board/durations.js';
import { checkRecord } from '../../../src/match/record-reader.js';
import { writeRecord } from '../../../src/match/record.js';
import { localTable } from '../../match/local.js';
import { World } from '../../room/simulation/world.js';
import { NOTHING, play, start } from './play.js';

const MINUTE = 60_000;

describe('a game of so many minutes', () => {
  it('counts from the first throw, and ends with a quick finish', async () => {
    const { table, timeline } = localTable('bobing', { minutes: 3 });
    timeline.advance(10 * MINUTE);
    await table.play('roll');
    timeline.advance(3 * MINUTE - 1);
    expect(table.match.last).toMatchObject({ rolls: 1, plays: 1, state: { minutes: 1 } });
    timeline.advance(1000);
    expect(table.match.last.standing.winners).toHaveLength(1);
    expect(checkRecord(writeRecord(table.match)).match.seal).toBe(table.match.seal);
  });

  it('stands still while it is closed', async () => {
    const { table, timeline } = localTable('bobing', { minutes: 3 });
    await table.play('roll');
    timeline.advance(MINUTE);
    table.close();
    timeline.advance(24 * 60 * MINUTE);
    table.resume(table.match);
    timeline.advance(MINUTE);
    expect(table.match.last.state).toMatchObject({ minutes: 1, phase: 'prizes' });
  });

  it('ends with a last lap at a real bowl, and an undo gives no time back', async () => {
    const { table, timeline } = localTable('bobing', { minutes: 2, dice: 'real' });
    await table.play('nothing');
    await table.play('nothing');
    timeline.advance(2 * MINUTE);
    await table.play('undo');
    expect(table.match.last.state).toMatchObject({ minutes: 0, phase: 'lastLap', turn: 1 });
    await table.play('nothing');
    await table.play('nothing');
    expect(table.match.finished).toBe(true);
  });

  it('keeps its time in a room whose host leaves', () => {
    const world = new World({ setup: { game: 'bobing', settings: { minutes: 2 } } });
    const [ann, bo] = world.playing('Ann', 'Bo', 'Cy');
    world.roll();
    world.timeline.advance(MINUTE);
    ann.close('stepAway');
    world.timeline.advance(MINUTE - 1000);
    expect(bo.match.last.state).toMatchObject({ minutes: 1, throws: 1 });
    world.within(MINUTE, () => world.agreed && bo.match.finished);
  });
});

describe('the time that each ending takes', () => {
  const PEOPLE = { seats: 10, computers: 0 };

  it('is that of the throws to come', () => {
    const waiting = start({ pool: 'final' }, 10);
    // A ZhuangYuan takes 83 throws on average, and the last lap 10 more.
    expect(endings(waiting, PEOPLE)).toMatchObject({ playOn: 93 * 5, laps: 3 });
    const held = play(
      start({ pool: { bangyan: 1, tanhua: 0, jinshi: 0, juren: 0, xiucai: 0 } }, 10),
      '444412',
    );
    // A DuiTang takes 65.
    expect(endings(held, PEOPLE).playOn).toBe(75 * 5);
    expect(endings(start({}, 10), PEOPLE).lastLaps).toBe(30 * 5);
    expect(endings(play(start({ minutes: 4 }, 10), NOTHING, 'minute'), PEOPLE).playOn).toBe(180);
  });

  it('is, for a quick finish, about what the screen takes to show it', async () => {
    const { table, clock, timeline } = localTable('bobing', { pool: { juren: 0, xiucai: 0 } });
    const playback = new Playback(table, clock, {
      timing: () => ({ tumble: 230, settle: 1167, verdict: 420 }),
      hidden: () => false,
      tempo: () => 1,
      show() {},
      idle() {},
      drawn: async () => {},
    });
    const { quick } = endings(table.match.last.state, PEOPLE);
    const began = timeline.now;
    await table.call('quick');
    while (!playback.step.standing.winners) await timeline.advance(50);
    expect((timeline.now - began) / 1000 / quick).toBeCloseTo(1, 0);
  });
});
