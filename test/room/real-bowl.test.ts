import { describe, expect, it } from 'vitest';
import { verifyRecord } from '../../src/core.js';
import { writeRecord } from '../../src/match/record.js';
import { dice } from '../games/bobing/play.js';
import { World } from './simulation/world.js';

function table(settings) {
  const world = new World({ setup: { game: 'bobing', settings } });
  const play = async (device, move) => {
    const played = device.play(move);
    world.timeline.advance(200);
    await played;
    return device.outcomes.at(-1);
  };
  return { world, play, devices: world.playing('Ann', 'Bo', 'Cy') };
}

describe('a room at a real bowl', () => {
  it('takes a throw or its undo from the seat’s own device or the controls, and nobody else', async () => {
    const {
      world,
      play,
      devices: [ann, bo, cy],
    } = table({ dice: 'real' });
    await play(ann, 'nothing');
    expect(await play(cy, dice('444444'))).toBe('not-your-turn');
    await play(bo, dice('444412'));
    expect(await play(cy, 'undo')).toBe('not-your-turn');
    await play(bo, 'undo');
    expect(await play(bo, 'undo')).toBe('not-your-turn');
    await play(ann, dice('123456'));
    expect(cy.match.last).toMatchObject({ rolls: 2, standing: { turn: 2, scores: [0, 1, 0] } });
    expect(world.agreed).toBe(true);
  });

  it('has no seat for a computer', () => {
    const world = new World({ setup: { game: 'bobing' } });
    const [{ room }] = world.join('Ann', 'Bo');
    const computer = { name: '', level: 'normal' };
    const names = () => room.state.roster.seats.map(({ name }) => name);
    room.addSeat(computer);
    expect(names()).toEqual(['Ann', 'Bo', '']);
    room.setup({ settings: { dice: 'real' } });
    expect(() => room.addSeat(computer)).toThrow(expect.objectContaining({ code: 'bad-setting' }));
    expect(names()).toEqual(['Ann', 'Bo']);
  });

  it('counts one of two throws entered at once, and tells the other device', async () => {
    const {
      play,
      devices: [ann, bo],
    } = table({ dice: 'real' });
    await play(ann, 'nothing');
    const late = bo.play(dice('444444'));
    await play(ann, dice('411223'));
    await late;
    expect(bo.outcomes).toEqual(['stale']);
    expect(bo.match.last.dice).toEqual(dice('112234'));
  });

  it('keeps the score from one phone through a change of host, and reopens a finished match', async () => {
    const {
      world,
      play,
      devices: [ann, bo],
    } = table({ dice: 'real', laps: 1 });
    for (let seat = 0; seat < 3; seat++) await play(ann, 'nothing');
    expect(bo.match.finished).toBe(true);
    ann.reload();
    world.within(30_000, () => world.agreed && ann.room.hasControls);
    await play(ann, 'undo');
    await play(ann, dice('444411'));
    expect(bo.match.last.standing.winners).toEqual([2]);
    expect(world.agreed).toBe(true);
    expect(verifyRecord(writeRecord(bo.match))).toEqual({ ok: true });
  });
});

it('a quick finish is witnessed, needs no tap and outlives its host', () => {
  const {
    world,
    devices: [ann, bo, cy],
  } = table({});
  void ann.room.call('quick');
  world.within(10_000, () => bo.match.last.rolls > 20);
  expect(bo.match.last.marked).toBe(0);
  ann.crash();
  world.within(300_000, () => bo.match.finished && world.agreed);
  expect([bo, cy].map(({ room }) => room.state.unfair)).toEqual([undefined, undefined]);
  expect(verifyRecord(writeRecord(cy.match))).toEqual({ ok: true });
});
