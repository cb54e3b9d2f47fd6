import { describe, expect, it } from 'vitest';
import { FREE, World } from './simulation/world.js';

const names = (seats) => seats.map(({ name }) => name);
const rosterOf = (device) => device.room.state.roster;
const failureOf = (device) => device.room.state.connection.failure;
const refusal = (code) => expect.objectContaining({ code });

function family(setup = FREE) {
  const world = new World({ setup });
  const [ann, bo, cy] = world.playing('Ann', 'Bo', 'Cy');
  return { world, ann, bo, cy, time: world.timeline };
}

describe('a seat leaves the match', () => {
  it.each(['exited', 'removed'])('when its player has %s, and everyone is told', (how) => {
    const { world, ann, bo, cy } = family();
    world.roll();
    if (how === 'exited') bo.room.leave();
    else ann.ask('remove', { member: bo.id, forfeit: true });
    world.within(200, () => failureOf(bo) === how && world.agreed && cy.onTurn);
    expect(cy.match.entries.at(-1)).toEqual({
      type: 'leave',
      seat: 1,
      ...(how === 'removed' && { forfeit: true }),
    });
    expect(cy.room.state.news).toMatchObject([{ type: how, name: 'Bo' }]);
  });

  it('when the owner exits, and the next player then owns the room', () => {
    const { world, ann, bo, cy } = family();
    ann.room.leave();
    world.within(2000, () => world.agreed && bo.room.hasControls && cy.match.last.seats[0].left);
    expect([failureOf(ann), rosterOf(cy).owner]).toEqual(['exited', bo.id]);
  });

  it('when the host exits just after its channels have died in silence', () => {
    const { world, ann, bo, cy } = family();
    world.internet.cut(ann.network);
    ann.room.leave();
    world.within(15_000, () => failureOf(ann) === 'exited' && bo.room.live && cy.room.live);
    expect(names(rosterOf(cy).members)).toEqual(['Bo', 'Cy']);
    expect(cy.match.last.seats[0].left).toBeTruthy();
  });

  it.each(['freeze', 'close'])('after an Exit made while the host is away by a %s', (how) => {
    const world = new World({ setup: FREE });
    const [ann, bo] = world.playing('Ann', 'Bo');
    ann[how]();
    bo.room.leave();
    world.timeline.advance(120_000);
    if (how === 'close') ann.open();
    else ann.recover();
    world.within(10_000, () => ann.room.live && ann.match.last.seats[1].left);
    world.within(100, () => failureOf(bo) === 'exited');
  });
});

describe('an absent player', () => {
  it('is passed over until they return, and wins nothing meanwhile', () => {
    const { world, ann, bo } = family();
    bo.freeze();
    ann.ask('pass-over', { seat: 1 });
    world.timeline.advance(10_000);
    world.roll(20);
    expect(ann.match.entries.filter(({ dice, seat }) => dice && seat === 1)).toEqual([]);
    bo.recover();
    world.within(1000, () => world.agreed && !ann.match.last.seats[1].passed);
    world.roll(3);
    expect(ann.match.entries.filter(({ dice, seat }) => dice && seat === 1).length).toBe(1);
  });

  it.each(['lock', 'freeze', 'close'])(
    'has the seat back after a %s, also between rounds',
    (how) => {
      const world = new World({ setup: { game: 'pig', settings: { goal: 10, rounds: 2 } } });
      const [ann, bo] = world.playing('Ann', 'Bo');
      bo[how]();
      world.timeline.advance(12_000);
      ann.ask('stand-in', { seat: 1 });
      while (!ann.match.last.standing.due) {
        void ann.play(ann.match.last.state.pool >= 10 ? 'hold' : 'roll');
        world.timeline.advance(100);
      }
      bo[{ lock: 'unlock', freeze: 'recover', close: 'open' }[how]]();
      world.within(2000, () => world.agreed && !ann.match.last.seats[1].level);
      expect(bo.match.last.standing.due).toBe('next-round');
    },
  );
});

describe('the controls', () => {
  it('never go to a big screen or a `guest`, though either may make the rolls', () => {
    const world = new World({ setup: FREE });
    const early = world.device('Pupil', { invited: false, guest: true });
    world.timeline.advance(20_000);
    expect(early.room.state.connection).toEqual({ state: 'connecting', trouble: 'not-open' });
    const teacher = world.device('Teacher', { invited: false });
    const screen = world.device('TV', { screen: true });
    world.within(10_000, () => world.agreed);
    teacher.ask('start');
    teacher.crash();
    world.within(6000, () => world.agreed);
    expect([early.room.hasControls, screen.room.hasControls]).toEqual([false, false]);
    teacher.open();
    world.within(2000, () => teacher.room.hasControls);
  });

  it('stay with an owner who reloads', () => {
    const { world, ann, bo } = family();
    ann.ask('hand-over', { member: bo.id });
    world.within(2000, () => world.agreed && bo.room.hasControls);
    bo.lock();
    world.timeline.advance(3000);
    bo.unlock();
    world.within(3000, () => world.agreed && bo.room.hasControls);
    world.timeline.advance(100);
    const { news } = ann.room.state;
    bo.reload();
    world.timeline.advance(5000);
    expect([bo.room.hasControls, ann.room.state.news]).toEqual([true, news]);
  });

  it('let a stand-in remove neither the owner nor anyone absent', () => {
    const { world, ann, bo, cy } = family();
    cy.close();
    ann.close('stepAway');
    world.within(6000, () => bo.room.hasControls && bo.room.live);
    for (const { id } of [ann, cy])
      expect(() => bo.ask('remove', { member: id, forfeit: false })).toThrow(refusal('not-host'));
  });
});

it('lets a big screen into a locked room by the owner’s link alone', () => {
  const { world, ann, bo } = family();
  ann.room.setup({ locked: true });
  const screens = [ann.room.screenPass, bo.room.screenPass, undefined].map((pass) =>
    world.device('TV', { screen: true, pass }),
  );
  const player = world.device('Di', { pass: ann.room.screenPass });
  world.timeline.advance(1000);
  expect([...screens, player].map(failureOf)).toEqual([undefined, 'locked', 'locked', 'locked']);
  expect(screens[0].room.live).toBe(true);
});

describe('a full table', () => {
  it('never evicts a player of the match to admit a newcomer', () => {
    const world = new World({ setup: { ...FREE, capacity: 2 } });
    const [, bo] = world.playing('Ann', 'Bo');
    bo.close();
    world.join(...Array.from({ length: 46 }, (_, n) => `P${n}`));
    const extra = world.device('Extra');
    bo.open();
    world.timeline.advance(1000);
    expect([failureOf(extra), bo.room.live]).toEqual(['room-full', true]);
  });

  it('is not full of people who looked in and went', () => {
    const world = new World({ setup: { ...FREE, capacity: 12 } });
    const [ann] = world.join('Ann', 'Bo');
    for (const looker of world.join(...'0123456789')) looker.close();
    world.timeline.advance(100);
    ann.ask('start');
    world.join('Late');
    expect(names(ann.match.last.seats)).toEqual(['Ann', 'Bo', 'Late']);
  });

  it('asks the host for a child’s seat', () => {
    const world = new World({ setup: { ...FREE, capacity: 2 } });
    const [ann, bo] = world.playing('Ann', 'Bo');
    bo.ask('add-seat', { name: '小宝' });
    const [ask] = rosterOf(ann).asks;
    ann.ask('answer-ask', { ...ask, granted: true });
    expect([names(bo.match.last.seats), rosterOf(bo).asks]).toEqual([['Ann', 'Bo', '小宝'], []]);
  });

  it('grows as people arrive, until a capacity is chosen', () => {
    const world = new World({ setup: FREE });
    const ann = world.device('Ann', { invited: false, grows: true });
    world.join(...'BCDEFG');
    expect(rosterOf(ann).seats).toHaveLength(7);
    ann.room.setup({ capacity: 7 });
    world.join('H');
    expect(rosterOf(ann).seats).toHaveLength(7);
  });
});

it('lets the host reorder the seats', () => {
  const world = new World({ setup: FREE });
  const [ann, bo] = world.join('Ann', 'Bo', 'Cy');
  ann.ask('move-seat', { seat: 2, to: 0 });
  expect(() => bo.ask('move-seat', { seat: 2, to: 0 })).toThrow(refusal('not-host'));
  ann.ask('start');
  expect(names(bo.match.last.seats)).toEqual(['Cy', 'Ann', 'Bo']);
});

it('keeps a new name and chat through a pause, and passes them to whoever was away', () => {
  const { world, ann, bo, cy, time } = family();
  ann.freeze();
  cy.room.say('one');
  time.advance(4000);
  cy.room.rename('Cyrus');
  for (const text of ['two', 'three']) cy.room.say(text);
  time.advance(10_000);
  ann.recover();
  time.advance(3000);
  const [late] = world.join('Di');
  for (const { room, match } of [ann, bo, cy]) {
    expect(room.state.chat.map(({ text }) => text)).toEqual(['one', 'two', 'three']);
    expect(match.last.seats[2].name).toBe('Cyrus');
  }
  expect(late.room.state.chat).toEqual([]);
});

it('refuses an invisible name, whatever device sends it', () => {
  const { world, ann, bo } = family();
  const codes = [];
  bo.room.refused.subscribe((code) => codes.push(code));
  bo.ask('add-seat', { name: '\u200b\u3164' });
  expect(() => bo.room.rename('\u200b')).toThrow(refusal('blank-name'));
  expect([codes, rosterOf(ann).seats.length, world.agreed]).toEqual([['blank-name'], 3, true]);
});
