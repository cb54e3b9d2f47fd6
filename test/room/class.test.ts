import { describe, expect, it, vi } from 'vitest';
import { writeRecord } from '../../src/match/record.js';
import { verifyRecord } from '../../src/match/record-reader.js';
import { CHEERS } from '../../src/room/types.js';
import { World } from './simulation/world.js';

const CLASS = { game: 'greedy-pig', settings: { rounds: 10 }, capacity: 40 };
const refusal = (code) => expect.objectContaining({ code });
const names = (seats) => seats.map(({ name }) => name);
const types = (match, from) => match.entries.slice(from).map(({ type }) => type);

function lesson(...pupils) {
  const world = new World({ setup: CLASS });
  return { world, devices: world.playing('Teacher', ...pupils) };
}

const seatOf = (pupil) => pupil.match.last.seats.findIndex(({ member }) => member === pupil.id);
const sit = (device, seat = seatOf(device)) =>
  device.room.play({ move: 'hold', seat }).then(
    () => 'sat',
    ({ code }) => code,
  );

describe('a class', () => {
  it('seats the pupils, and gives the roll to the teacher alone', async () => {
    const {
      world,
      devices: [teacher, ann],
    } = lesson('Ann', 'Bo');
    expect(names(teacher.match.last.seats)).toEqual(['Ann', 'Bo']);
    await ann.play();
    expect(ann.outcomes).toEqual(['not-host']);
    expect(await sit(ann, 1)).toBe('not-your-turn');
    void teacher.play();
    world.within(500, () => ann.match.last.rolls === 1);
    expect(ann.match.last).toMatchObject({ mark: null, entry: { seat: null } });
  });

  it('accepts forty who sit at once, and tells each in a message or two', async () => {
    const {
      world,
      devices: [teacher, ...pupils],
    } = lesson(...Array.from({ length: 40 }, (_, n) => `P${n}`));
    const parse = vi.spyOn(JSON, 'parse');
    const answers = pupils.map((pupil) => sit(pupil));
    world.within(300, () => teacher.match.last.moves === 40 && world.agreed);
    const pages = parse.mock.calls.filter(([text]) => text.startsWith('{"type":"entries"')).length;
    parse.mockRestore();
    expect(pages).toBeGreaterThanOrEqual(40);
    expect(pages).toBeLessThanOrEqual(80);
    expect(await Promise.all(answers)).toEqual(Array(40).fill('sat'));
    expect(pupils.filter(({ room }) => room.state.unfair)).toEqual([]);
    expect(verifyRecord(writeRecord(teacher.match))).toEqual({ ok: true });
  }, 60_000);

  it('lets nobody sit once the roll is called', async () => {
    const {
      world,
      devices: [teacher, ann],
    } = lesson('Ann', 'Bo');
    const { length } = teacher.match;
    void teacher.play();
    const late = sit(ann);
    expect(
      teacher.match.upTo(length + 1).append({ type: 'move', seat: 0, move: 'hold', bytes: '' }),
    ).toBe('witness');
    world.within(500, () => ann.match.last.rolls === 1);
    expect(await late).toBe('stale');
    expect(types(teacher.match, length)).toEqual(['rolling', 'roll']);
  });

  it('sits a pupil who is disconnected when a roll is called, and blames nobody', () => {
    const {
      world,
      devices: [teacher, ann],
    } = lesson('Ann', 'Bo');
    const { length } = teacher.match;
    ann.crash();
    world.timeline.advance(5000);
    void teacher.play();
    world.within(2000, () => teacher.match.last.rolls === 1);
    expect(types(teacher.match, length)).toEqual(['move', 'rolling', 'roll']);
    ann.open();
    world.within(3000, () => world.agreed);
    expect(ann.match.entries[length]).toMatchObject({ seat: 0, move: 'hold' });
    expect(ann.room.state.unfair).toBeUndefined();
  });

  it('lets the teacher sit any pupil down', async () => {
    const {
      world,
      devices: [teacher, , bo],
    } = lesson('Ann', 'Bo');
    expect(await sit(teacher, 1)).toBe('sat');
    world.within(200, () => world.agreed);
    expect(bo.match.last.standing.deciding).toEqual([0]);
    expect(bo.room.state.unfair).toBeUndefined();
  });

  it('gives no pupil the controls while the teacher is away, and all back after', async () => {
    const {
      world,
      devices: [teacher, ...pupils],
    } = lesson('Ann', 'Bo', 'Cy');
    teacher.crash();
    world.within(20_000, () => world.agreed);
    world.timeline.advance(60_000);
    expect(pupils.filter(({ room }) => room.hasControls)).toEqual([]);
    const { host } = world;
    await host.play();
    expect(host.outcomes).toEqual(['not-host']);
    expect(() => host.room.start()).toThrow(refusal('not-host'));
    expect(await sit(host)).toBe('sat');

    teacher.open();
    world.within(10_000, () => world.host === teacher && world.agreed);
    expect(teacher.match.last.standing.deciding).toHaveLength(2);
    void teacher.play();
    world.within(500, () => host.match.last.rolls === 1);
    expect(world.awake.filter(({ room }) => room.state.unfair)).toEqual([]);
  });

  it('stays with a teacher who looks at another tab', () => {
    const {
      world,
      devices: [teacher],
    } = lesson('Ann', 'Bo');
    teacher.room.setHidden(true);
    world.timeline.advance(10_000);
    expect([world.host, teacher.room.hasControls]).toEqual([teacher, true]);
  });

  it('keeps pupils who come early waiting', () => {
    const world = new World({ setup: CLASS });
    const ann = world.device('Ann');
    world.timeline.advance(30_000);
    expect(ann.room.state.roster).toBeUndefined();
    const teacher = world.device('Teacher', { invited: false });
    world.within(15_000, () => world.agreed);
    expect([teacher.room.hasControls, ann.room.hasControls]).toEqual([true, false]);
    expect(names(ann.room.state.roster.seats)).toEqual(['Ann']);
  });

  it('has no chat or cheers until the teacher turns it on', () => {
    const {
      world,
      devices: [teacher, ann],
    } = lesson('Ann');
    ann.room.say('psst');
    ann.room.request({ type: 'cheer', cheer: CHEERS[0] });
    world.timeline.advance(200);
    teacher.room.setup({ aids: ['chat'] });
    ann.room.say('hello');
    world.timeline.advance(200);
    expect(teacher.room.state.chat.map(({ text }) => text)).toEqual(['hello']);
    expect(teacher.room.state.cheers).toEqual([]);
  });

  it('takes the owner and the computers off the table, and seats the owner again after', () => {
    const world = new World();
    const [owner] = world.join('Owner', 'Ann');
    owner.room.addSeat({ name: '', level: 'easy' });
    owner.room.setup({ game: 'greedy-pig' });
    expect(names(owner.room.state.roster.seats)).toEqual(['Ann']);
    owner.room.setup({ game: 'pig' });
    expect(names(owner.room.state.roster.seats)).toEqual(['Ann', 'Owner']);
  });
});

describe('a class on a page with a fixed room', () => {
  const TEACHER = { only: 'greedy-pig', invited: false };
  const PUPIL = { only: 'greedy-pig', guest: true };

  function arrive(world, name, options) {
    const device = world.device(name, options);
    world.within(15_000, () => device.room.state.attendance.here.includes(device.id));
    world.timeline.advance(500);
    return device;
  }

  function firstLesson(pupilsPage = PUPIL) {
    const world = new World({ setup: CLASS });
    const teacher = arrive(world, 'Teacher', TEACHER);
    const [ann, bo] = ['Ann', 'Bo'].map((name) => arrive(world, name, pupilsPage));
    teacher.ask('start');
    teacher.ask('setup', { changes: { locked: true } });
    return { world, teacher, ann, bo };
  }

  it.each([
    ['a pupil is back first', PUPIL, true],
    ['a pupil who came by the invitation is back first', {}, true],
    ['a pupil is back just after them', PUPIL, false],
  ])('lets the teacher begin anew on another computer when %s', (_, pupilsPage, pupilFirst) => {
    const { world, teacher, ann, bo } = firstLesson(pupilsPage);
    const old = ann.match.header.id;
    for (const device of [ann, bo, teacher]) device.close();
    world.timeline.advance(86_400_000);

    let laptop = pupilFirst ? undefined : arrive(world, 'Teacher', TEACHER);
    ann.open();
    world.timeline.advance(15_000);
    laptop ??= arrive(world, 'Teacher', TEACHER);
    world.within(15_000, () => laptop.room.hasControls && laptop.room.isAuthority);
    world.timeline.advance(2000);
    laptop.ask('resume');
    laptop.ask('start');
    world.within(2000, () => world.agreed);
    expect(ann.match.header.id).not.toBe(old);
    expect(names(ann.match.last.seats)).toEqual(['Ann']);
    void laptop.play();
    world.within(2000, () => ann.match.last.rolls === 1);
  });

  it('gives no newcomer the lead while the teacher is there, or where pupils use the same page', () => {
    const split = firstLesson();
    split.teacher.ask('setup', { changes: { locked: false } });
    expect(arrive(split.world, 'Cy', TEACHER).room.hasControls).toBe(false);

    const { world, teacher, ann } = firstLesson(TEACHER);
    teacher.ask('setup', { changes: { locked: false } });
    teacher.close('stepAway');
    world.within(15_000, () => ann.room.live);
    expect(arrive(world, 'Cy', TEACHER).room.hasControls).toBe(false);
  });
});
