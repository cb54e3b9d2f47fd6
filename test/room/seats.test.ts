import { describe, expect, it } from 'vitest';
import { presenceOf } from '../../src/room/presence.js';
import { FREE, World, PIG } from './simulation/world.js';

const names = (seats) => seats.map(({ name }) => name);
const failureOf = (device) => device.room.state.connection.failure;
const refusal = (code) => expect.objectContaining({ code });

describe('the lobby', () => {
  it('puts five people who type one code at once in one room', () => {
    const world = new World();
    const devices = [...'ABCDE'].map((name) => world.device(name, { invited: false }));
    world.within(3000, () => world.agreed);
    expect(devices.filter(({ room }) => room.state.isNew)).toEqual([world.host]);
    expect(world.host.room.state.roster.members).toHaveLength(5);
  });

  it('seats four, lets the fifth watch, and lets the host add a seat for them', () => {
    const world = new World();
    const [ann, , , , ed] = world.join('Ann', 'Bo', 'Cy', 'Di', 'Ed');
    expect(names(ed.room.state.roster.seats)).toEqual(['Ann', 'Bo', 'Cy', 'Di']);
    ann.room.request({ type: 'seat-member', member: ed.id });
    world.within(100, () => world.agreed);
    expect(ed.room.state.roster).toMatchObject({ capacity: 5, seats: { length: 5 } });
  });

  it('never shows anyone as away while they are joining', () => {
    const world = new World();
    const seen = new Set();
    for (const name of 'ABCD') {
      const { room } = world.device(name, { invited: name !== 'A' });
      room.changed.subscribe(() =>
        room.state.roster?.members.forEach(({ id }) => seen.add(presenceOf(room.state, id))),
      );
      world.within(1000, () => world.agreed);
    }
    expect([...seen]).toEqual(['here']);
  });

  it('needs enough players, and the host, to start', () => {
    const world = new World();
    const [ann] = world.join('Ann');
    expect(() => ann.room.start()).toThrow(refusal('too-few-players'));
    const [bo] = world.join('Bo');
    expect(() => bo.room.start()).toThrow(refusal('not-host'));
  });

  it('starts without those who are away, and gives their seats at a full table to watchers', () => {
    const world = new World({ setup: { ...FREE, capacity: 3 } });
    const [ann, bo, cy] = world.join('Ann', 'Bo', 'Cy', 'Di');
    bo.close();
    cy.close();
    world.timeline.advance(100);
    ann.room.start();
    expect(names(ann.match.last.seats)).toEqual(['Ann', 'Di']);
    cy.open();
    world.within(1000, () => world.agreed);
    expect(names(ann.match.last.seats)).toEqual(['Ann', 'Di', 'Cy']);
  });

  it('refuses bad settings and keeps the old ones', () => {
    const [ann] = new World().join('Ann');
    expect(() => ann.room.setup({ settings: { goal: 5 } })).toThrow(refusal('bad-setting'));
    expect(() => ann.room.setup({ game: 'chess' })).toThrow(refusal('bad-setting'));
    expect(() => ann.room.addSeat({ name: 'x'.repeat(25) })).toThrow(refusal('bad-name'));
    expect(ann.room.state.roster.settings).toEqual(PIG.settings);
  });

  it('switches game under the same link, and stands computers up first where seats run short', () => {
    const world = new World({ setup: { ...FREE, capacity: 12 } });
    const [ann] = world.join('Ann');
    ann.room.addSeat({ name: '', level: 'normal' });
    const guests = world.join(...'BCDEFGH');
    ann.room.start();
    ann.room.request({ type: 'to-lobby' });
    ann.room.setup({ game: 'pig' });
    ann.room.start();
    world.within(200, () => world.agreed);
    expect(guests[0].match.game.id).toBe('pig');
    expect(names(guests[0].match.last.seats)).toEqual(['Ann', ...'BCDEFGH']);
    expect(guests[0].room.state.setAside).toBeUndefined();
  });

  it('holds 48 members and tells the next that it is full', () => {
    const world = new World();
    const devices = world.join(...Array.from({ length: 48 }, (_, n) => `P${n}`));
    const extra = world.device('Extra');
    world.within(1000, () => failureOf(extra) === 'room-full');
    devices[20].close();
    extra.open();
    world.within(1000, () => extra.room.live);
    expect(extra.room.state.roster.members).toHaveLength(48);
  });
});

describe('a seat', () => {
  it('is not to be had by its holder’s name', () => {
    const world = new World();
    const [, bo] = world.playing('Ann', 'Bo');
    bo.close();
    const [impostor] = world.join('Bo');
    expect(impostor.match.last.seats.some((seat) => impostor.room.holds(seat))).toBe(false);
  });

  it('can be given to its player on another browser, but only while empty', () => {
    const world = new World({ setup: FREE });
    const [ann, bo] = world.playing('Ann', 'Bo');
    world.roll();
    expect(() => ann.room.request({ type: 'give-seat', seat: 1, member: ann.id })).toThrow(
      refusal('stale'),
    );
    bo.close();
    const [again] = world.join('Bo on a laptop');
    ann.room.request({ type: 'give-seat', seat: 1, member: again.id });
    world.within(100, () => world.agreed);
    expect(again.onTurn).toBe(true);
    expect(again.match.last.seats).toHaveLength(2);
    expect(again.room.state.roster.seats.map(({ member }) => member)).toEqual([ann.id, again.id]);
  });

  it('is played by a computer until its player returns', () => {
    const world = new World({ setup: FREE });
    const [ann, bo] = world.playing('Ann', 'Bo');
    bo.close();
    ann.room.request({ type: 'stand-in', seat: 1 });
    world.roll(3);
    bo.open();
    world.within(1000, () => world.agreed && bo.onTurn);
    expect(bo.room.state.unfair).toBeUndefined();
    ann.room.request({ type: 'stand-in', seat: 1 });
    world.within(100, () => !bo.onTurn);
    bo.room.request({ type: 'take-back' });
    world.within(100, () => bo.onTurn);
  });

  it('is added mid-game for a latecomer, and for a child on a guest’s phone', () => {
    const world = new World({ setup: FREE });
    const [ann] = world.playing('Ann', 'Bo');
    world.roll(3);
    const [cy] = world.join('Cy');
    cy.room.addSeat({ name: '小宝' });
    world.timeline.advance(100);
    world.roll(4);
    expect(names(ann.match.last.seats)).toEqual(['Ann', 'Bo', 'Cy', '小宝']);
    expect(ann.match.steps.filter(({ entry }) => entry?.dice && entry.seat >= 2)).toHaveLength(2);
    expect(() => ann.room.addSeat({ name: 'Fifth' })).not.toThrow();
  });

  it('follows its player’s new name, unless it is a child’s', () => {
    const world = new World({ setup: FREE });
    const [ann, bo] = world.playing('Ann', 'Bo');
    bo.room.addSeat({ name: '小宝' });
    bo.room.rename('Bob');
    world.timeline.advance(100);
    for (const seats of [ann.match.last.seats, ann.room.state.roster.seats]) {
      expect(names(seats)).toEqual(['Ann', 'Bob', '小宝']);
    }
    expect(names(ann.room.state.roster.members)).toEqual(['Ann', 'Bob']);
  });

  it('waits for the rematch in Pig', () => {
    const world = new World();
    const [ann] = world.playing('Ann', 'Bo');
    world.join('Cy');
    expect(names(ann.match.last.seats)).toEqual(['Ann', 'Bo']);
    ann.room.start();
    expect(names(ann.match.last.seats)).toEqual(['Ann', 'Bo', 'Cy']);
  });

  it.each([0, 1])('moves to a second tab of member %i only when asked to', (index) => {
    const world = new World({ setup: FREE });
    const first = world.playing('Ann', 'Bo')[index];
    world.roll(2 + index);
    const second = world.device(first.name, { identity: first.identity });
    world.within(2000, () => second.room.state.connection.state === 'duplicate');
    world.timeline.advance(60_000);
    expect(first.room.live).toBe(true);
    second.room.moveHere();
    world.within(2000, () => failureOf(first) === 'moved');
    first.close();
    world.within(3000, () => world.agreed);
    expect(second.room.hasControls).toBe(index === 0);
    expect(second.onTurn).toBe(true);
    world.roll(2);
  });
});

describe('getting in', () => {
  it('keeps a removed member and strangers to a locked room out, also under the next host', () => {
    const world = new World();
    const [ann, bo, cy, di] = world.join('Ann', 'Bo', 'Cy', 'Di');
    ann.room.request({ type: 'remove', member: cy.id, forfeit: false });
    ann.room.setup({ locked: true });
    world.within(100, () => failureOf(cy) === 'removed');
    ann.close('leave');
    world.within(5000, () => bo.room.hasControls && bo.room.live);
    cy.reload();
    di.reload();
    const stranger = world.device('Ed');
    world.timeline.advance(1000);
    expect([cy, di, stranger].map(failureOf)).toEqual(['removed', undefined, 'locked']);
  });

  it('turns away a page that shows another game', () => {
    const world = new World();
    const [ann] = world.join('Ann');
    const [other, same] = ['bobing', 'pig'].map((only) => world.device(only, { only }));
    world.within(1000, () => failureOf(other) === 'other-game' && same.room.live);
    ann.room.setup({ game: 'bobing' });
    world.within(1000, () => failureOf(same) === 'other-game');
  });

  it.each([
    ['an older', '2,"secret":"ab"', false],
    ['a newer', '4,"novelty":true', true],
  ])('tells %s version so, and its host whether to update', (_, hello, outdated) => {
    const world = new World();
    const [ann] = world.join('Ann');
    world.internet.tap = (text) => [text.replace('"protocol":3', `"protocol":${hello}`)];
    const other = world.device('Other');
    world.timeline.advance(1000);
    expect([failureOf(other), ann.room.state.outdated]).toEqual(['version', outdated]);
    expect(ann.room.state.roster.members).toHaveLength(1);
  });
});

describe('chat', () => {
  it('reaches everyone as it was typed, and is never logged', () => {
    const world = new World();
    const [ann, bo, cy] = world.playing('Ann', 'Bo', 'Cy');
    const text = '<b>中秋快乐</b> 👨‍👩‍👧 مرحبا';
    bo.room.say(text);
    world.timeline.advance(100);
    for (const { room } of [ann, bo, cy])
      expect(room.state.chat).toMatchObject([{ name: 'Bo', text }]);
    expect(JSON.stringify([ann.room.state.roster, ann.match.entries])).not.toContain('中秋');
  });

  it('is held to 500 characters and five lines a second', () => {
    const world = new World();
    const [ann, bo] = world.join('Ann', 'Bo');
    expect(() => bo.room.say('饼'.repeat(501))).toThrow(refusal('chat-too-long'));
    for (let line = 0; line < 5; line++) bo.room.say('🥮'.repeat(500));
    expect(() => bo.room.say('six')).toThrow(refusal('chat-too-fast'));
    world.timeline.advance(1000);
    bo.room.say('six');
    world.timeline.advance(100);
    expect(ann.room.state.chat).toHaveLength(6);
  });
});
