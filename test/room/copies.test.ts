import { describe, expect, it } from 'vitest';
import { FREE, World } from './simulation/world.js';

const DAY = 86_400_000;
const pauseOf = (device) => device.room.state.connection.pause;
const rosterOf = (device) => device.room.state.roster;

/** Cy leaves at throw 8, the others go on to 14, and all go home. Cy is back first. */
function cyFirst(meanwhile = () => undefined) {
  const world = new World({ setup: FREE });
  const [ann, bo, cy] = world.playing('Ann', 'Bo', 'Cy');
  world.roll(8);
  cy.close();
  ann.ask('pass-over', { seat: 2 });
  world.roll(6);
  meanwhile(world, ann);
  world.timeline.advance(100);
  ann.close();
  bo.close();
  world.timeline.advance(DAY);
  cy.open();
  world.within(3000, () => pauseOf(cy) === 'resume');
  const back = () => [ann, bo].forEach((device) => device.open());
  return { world, ann, bo, cy, back };
}

describe('a stale copy', () => {
  it('says how old it is and who is missing', () => {
    const { world, ann, bo, cy } = cyFirst();
    const { members, seenAt } = cy.room.state.attendance.awaited;
    expect(members).toEqual([ann.id, bo.id]);
    expect((world.timeline.now - seenAt) / DAY).toBeCloseTo(1, 2);
  });

  it('gives way to the longer log and the later lock, also after Resume', () => {
    const { world, ann, bo, cy, back } = cyFirst((_, ann) => ann.room.setup({ locked: true }));
    cy.ask('resume');
    back();
    world.within(3000, () => world.agreed);
    expect(cy.match.last.rolls).toBe(14);
    expect(rosterOf(cy).locked).toBe(true);
    expect([ann, bo, cy].map(({ room }) => room.hasControls)).toEqual([true, false, false]);
    expect([ann, bo, cy].filter(({ room }) => room.state.setAside)).toEqual([]);
    world.roll(3);
    expect(cy.match.last.seats[2].passed).toBeUndefined();
  });

  it('gives way to a rematch, or to the lobby, that the others went on to', () => {
    for (const type of ['start', 'to-lobby']) {
      const { world, ann, cy, back } = cyFirst((_, ann) => ann.ask(type));
      const wanted = ann.match?.header.id;
      cy.ask('resume');
      back();
      world.within(3000, () => world.agreed);
      expect([cy.match?.header.id, cy.room.state.setAside]).toEqual([wanted, undefined]);
    }
  });

  it('does not bring back a match that the room has left', () => {
    const world = new World({ setup: FREE });
    const [ann, , cy] = world.playing('Ann', 'Bo', 'Cy');
    world.roll(2);
    cy.close();
    ann.ask('to-lobby');
    ann.reload();
    world.within(5000, () => world.agreed);
    cy.open();
    world.within(3000, () => world.agreed);
    expect([cy.match, cy.room.state.setAside]).toEqual([undefined, undefined]);
  });

  it('of the lobby gives way to the match that the others began', () => {
    const world = new World({ setup: FREE });
    const [ann, bo, cy] = world.join('Ann', 'Bo', 'Cy');
    cy.close();
    world.timeline.advance(100);
    ann.ask('start');
    world.roll(8);
    for (const device of [ann, bo]) device.close();
    world.timeline.advance(DAY);
    cy.open();
    world.timeline.advance(11_000);
    expect(cy.room.live).toBe(true);
    for (const device of [bo, ann]) device.open();
    world.within(3000, () => world.agreed);
    expect(cy.match.last).toMatchObject({ rolls: 8, seats: { length: 3 } });
  });

  it('of someone since removed neither hosts the others nor hears them', () => {
    const { world, ann, bo, cy, back } = cyFirst((world, ann) => {
      ann.ask('remove', { member: world.devices[2].id, forfeit: false });
      ann.room.setup({ locked: true });
    });
    cy.ask('resume');
    expect(() => cy.ask('remove', { member: ann.id, forfeit: false })).toThrow();
    back();
    ann.room.say('between us');
    world.within(6000, () => world.agreed && cy.out && bo.room.state.chat.length > 0);
    expect(cy.room.state).toMatchObject({ connection: { failure: 'removed' }, chat: [] });
    expect(rosterOf(bo)).toMatchObject({ locked: true, removed: [cy.id], owner: ann.id });
    expect(bo.match.last.rolls).toBe(14);
  });
});

describe('two copies that were both played on', () => {
  it.each([14, 9])('are the owner’s to choose from, and all are told: the one at %i', (rolls) => {
    const { world, ann, bo, cy, back } = cyFirst();
    cy.ask('resume');
    world.roll();
    back();
    world.within(3000, () => [ann, bo, cy].every((device) => pauseOf(device) === 'choosing'));
    const { copies } = ann.room.state.attendance;
    expect(copies.map((copy) => copy.rolls)).toEqual([9, 14]);
    const { seal } = copies.find((copy) => copy.rolls === rolls);
    expect(() => bo.ask('choose', { seal })).toThrow();
    ann.ask('choose', { seal });
    world.within(1000, () => world.agreed);
    const aside = 23 - rolls;
    expect(rosterOf(bo).chosen).toEqual({ kept: rolls, aside });
    expect((rolls === 14 ? cy : bo).room.state.setAside.last.rolls).toBe(aside);
    expect([ann, bo, cy].filter(({ room }) => room.state.unfair)).toEqual([]);
    world.roll(2);
    expect(bo.match.last.rolls).toBe(rolls + 2);
  });

  it('are noticed also where the others have gone on to a rematch', () => {
    const { world, cy, back } = cyFirst((world, ann) => (ann.ask('start'), world.roll(2)));
    cy.ask('resume');
    world.roll();
    back();
    world.within(3000, () => pauseOf(cy) === 'choosing');
    expect(cy.room.state.attendance.copies.map(({ rolls }) => rolls)).toEqual([9, 2]);
  });
});

it('does not wait for someone who has exited', () => {
  const world = new World({ setup: FREE });
  const [ann, bo, cy] = world.playing('Ann', 'Bo', 'Cy');
  cy.room.leave();
  world.timeline.advance(100);
  for (const device of [ann, bo]) device.close();
  world.timeline.advance(DAY);
  for (const device of [ann, bo]) device.open();
  world.within(3000, () => world.agreed);
  expect(ann.match.last.seats[2].left).toBe(true);
});
