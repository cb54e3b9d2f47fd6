import { describe, expect, it } from 'vitest';
import { digest } from '../../src/common/hash.js';
import { memberId } from '../../src/match/identity.js';
import { newMember } from '../../src/room/keys.js';
import { invitationPass } from '../../src/room/passes.js';
import { FREE, World } from './simulation/world.js';

const failure = ({ room }) => room.state.connection.failure;
const isWaiting = ({ room }) => room.state.connection.state === 'waiting';
const names = ({ room }) => room.state.roster.members.map(({ name }) => name);

/** All that crosses the wire from now on, or with `to` all that reaches that device. */
function overhear(world, to = undefined) {
  const heard = [];
  world.internet.tap = (text, _from, receiver) => {
    if (!to || receiver.name === to) heard.push(text);
    return [text];
  };
  return heard;
}

/** A caller who signs with their own key, and changes what their `join` says. */
function impostor(world, changes, options = {}) {
  world.internet.tap = (text, from) => {
    const message = JSON.parse(text);
    const lies = from.name === 'Mallory' && message.type === 'join';
    return [lies ? JSON.stringify({ ...message, ...changes }) : text];
  };
  const mallory = world.device('Mallory', options);
  world.timeline.advance(3000);
  return mallory;
}

/** As an earlier release made it. */
const olderIdentity = (name) => ({ secret: digest(name).slice(0, 32), seed: digest('seed', name) });

describe('a seat’s key', () => {
  function table() {
    const world = new World({ setup: FREE });
    const heard = overhear(world);
    const [ann, bo] = world.playing('Ann', 'Bo');
    bo.close();
    world.timeline.advance(100);
    const join = heard.map((text) => JSON.parse(text)).find(({ type }) => type === 'join');
    return { world, ann, bo, heard, join };
  }

  it('lets its owner back in, with nothing secret on the wire', () => {
    const { world, bo, heard } = table();
    bo.open();
    world.within(1000, () => world.agreed);
    expect(bo.room.holds(bo.match.last.seats[1])).toBe(true);
    const joins = heard.map((text) => JSON.parse(text)).filter(({ type }) => type === 'join');
    expect(joins.map(({ secret }) => secret)).toEqual([undefined, undefined]);
    expect(joins[0].signature).not.toBe(joins[1].signature);
    expect(heard.join()).not.toContain(bo.identity.seed);
  });

  it.each([
    ['all that they once sent', (join) => join],
    ['a key that is no point of the curve', ({ member }) => ({ member, key: 'ff'.repeat(32) })],
    ['their id and key', ({ member, key }) => ({ member, key })],
    ['their id, and a guess at a secret', ({ member, key }) => ({ member, secret: key.slice(32) })],
  ])('is not imitated with %s', (_, copied) => {
    const { world, ann, bo, join } = table();
    expect(failure(impostor(world, copied(join)))).toBe('unproven');
    expect(ann.room.state.attendance.here).not.toContain(bo.id);
  });

  it('signs for one channel, so a false host cannot pass the real one’s challenge on', () => {
    const { world, ann, bo } = table();
    const { internet } = world;
    const connect = internet.connect.bind(internet);
    // Someone in the middle passes every message on, and so has a channel of their own with each.
    internet.connect = (...networks) => {
      const [near, far] = connect(...networks);
      near.binding = 'the channel to the middle';
      return [near, far];
    };
    bo.open();
    world.within(1000, () => failure(bo) === 'unproven');
    expect(ann.room.state.attendance.here).toEqual([ann.id]);
  });

  it('is not replaced by one that a past host wrote into the roster', () => {
    const { world, ann, bo } = table();
    const identity = newMember();
    ann.close();
    ann.saved.roster.members[1].key = identity.key;
    ann.open();
    world.within(6000, () => ann.room.live);
    impostor(world, { member: bo.id }, { identity });
    expect(ann.room.state.attendance.here).toEqual([ann.id]);
    bo.open();
    world.within(1000, () => bo.room.live);
  });

  it('keeps a place that was held for its id in a room where it has never been', () => {
    const champion = newMember();
    const world = new World({ setup: FREE });
    const [host] = world.join('Ann');
    const seats = [{ name: 'Bo', member: memberId(champion), level: 'normal' }];
    host.room.direct({ type: 'start', seats });
    impostor(world, { member: memberId(champion) });
    expect(host.match.last.seats[0].level).toBe('normal');
    world.device('Bo', { identity: champion });
    world.within(1000, () => host.match.last.seats[0].level === undefined);
  });
});

describe('a seat that is older than keys', () => {
  /** Three who played under an earlier release, and have all gone home. */
  function stored() {
    const world = new World({ setup: FREE });
    const devices = ['Ann', 'Bo', 'Cy'].map((name, index) => {
      const device = world.device(name, { identity: olderIdentity(name), invited: index > 0 });
      world.within(2000, () => device.room.live);
      return device;
    });
    void devices[0].room.start();
    world.timeline.advance(200);
    world.roll(6);
    for (const device of devices) {
      device.close();
      const { roster } = device.saved;
      const members = roster.members.map(({ key, ...member }) => member);
      device.saved.roster = { ...roster, members };
    }
    world.timeline.advance(60_000);
    return { world, ann: devices[0], bo: devices[1], cy: devices[2] };
  }

  it('trades its secret for a key once, and the secret is then worthless', () => {
    const { world, ann, bo } = stored();
    const { seal } = ann.saved.match;
    const heard = overhear(world);
    const shown = () => heard.filter((text) => text.includes(bo.identity.secret)).length;
    for (const device of [ann, bo]) device.open();
    world.within(12_000, () => ann.room.state.attendance.here.includes(bo.id));
    expect([shown(), bo.match.seal, bo.room.holds(bo.match.last.seats[1])]).toEqual([
      1,
      seal,
      true,
    ]);

    bo.reload();
    world.within(1000, () => bo.room.state.attendance.here.includes(bo.id));
    expect(shown()).toBe(1);

    bo.close();
    const identity = { ...bo.identity, seed: digest('a past host') };
    expect(failure(impostor(world, {}, { identity }))).toBe('unproven');
  });

  it('has its key known to a host who missed the trade, once their copies have met', () => {
    const { world, ann, bo, cy } = stored();
    for (const device of [ann, bo]) device.open();
    world.within(12_000, () => ann.room.state.attendance.here.includes(bo.id));
    for (const device of [bo, ann]) device.close();
    cy.open();
    world.within(12_000, () => cy.room.isAuthority);
    ann.open();
    world.within(2000, () => cy.room.state.attendance.here.includes(ann.id));
    const identity = { ...bo.identity, seed: digest('a past host') };
    expect(failure(impostor(world, {}, { identity }))).toBe('unproven');
  });

  it('shows neither its secret nor its room to whoever holds the address meanwhile', () => {
    const { world, bo } = stored();
    world.device('Mallory', { invited: false });
    world.timeline.advance(1000);
    world.join('Friend');
    const heard = overhear(world, 'Mallory');
    bo.open();
    world.within(1000, () => failure(bo) === 'unproven');
    expect(heard.join()).toContain('"join"');
    expect(heard.join()).not.toMatch(new RegExp(`${bo.identity.secret}|Ann|${bo.saved.roster.id}`));
  });
});

describe('a room under a made-up code', () => {
  const TYPED = { gated: true, invited: false };

  function family(options = TYPED) {
    const world = new World({ setup: FREE });
    const ann = world.device('Ann', options);
    world.within(1000, () => ann.room.live);
    const pass = invitationPass(ann.room.state.roster);
    const arrive = (name, how) => {
      const device = world.device(name, how);
      world.timeline.advance(1000);
      return device;
    };
    return { world, ann, pass, arrive };
  }

  it('keeps a stranger waiting, with no name or chat, until the controls let them in', () => {
    const { world, ann, pass, arrive } = family();
    const bo = arrive('Bo', { pass });
    const heard = overhear(world, 'Lin');
    const lin = arrive('Lin', TYPED);
    ann.room.say('Dinner is at six');
    world.timeline.advance(300_000);
    expect([bo.room.live, isWaiting(lin), names(ann)]).toEqual([true, true, ['Ann', 'Bo']]);
    expect(new Set(heard.map((text) => JSON.parse(text).type))).toEqual(
      new Set(['challenge', 'waiting', 'ping', 'pong']),
    );
    expect(ann.room.state.attendance.waiting).toEqual([
      { member: lin.id, name: 'Lin', screen: false },
    ]);

    const request = { type: 'let-in', members: [lin.id], granted: true };
    expect(() => bo.room.request(request)).toThrow(expect.objectContaining({ code: 'not-host' }));
    ann.ask('let-in', request);
    expect([world.agreed, lin.room.state.chat]).toEqual([true, []]);
    expect(ann.room.state.attendance.waiting).toBeUndefined();
    lin.reload();
    world.within(1000, () => world.agreed);
  });

  it('takes an invitation’s pass, or a member’s link for a big screen, and nothing else', () => {
    const { world, ann, pass, arrive } = family();
    const heard = overhear(world);
    const bo = arrive('Bo', { pass });
    const tv = arrive('TV', { screen: true, pass: bo.room.screenPass });
    const others = [{}, { pass: 'ab'.repeat(10) }, { screen: true }, { invited: false }];
    expect(others.map((how) => isWaiting(arrive('Lin', how)))).toEqual([true, true, true, true]);
    expect([tv.room.live, names(ann)]).toEqual([true, ['Ann', 'Bo', 'TV']]);
    expect(heard.join()).not.toContain(pass);
  });

  it('tells those who are turned away, or locked out as they wait', () => {
    const { world, ann, arrive } = family();
    const [lin, wu, mei] = ['Lin', 'Wu', 'Mei'].map((name) => arrive(name, TYPED));
    ann.ask('let-in', { members: [lin.id], granted: false });
    mei.close();
    world.timeline.advance(100);
    expect(ann.room.state.attendance.waiting.map(({ name }) => name)).toEqual(['Wu']);
    ann.ask('setup', { changes: { locked: true } });
    expect([failure(lin), failure(wu), names(ann)]).toEqual(['turned-away', 'locked', ['Ann']]);
  });

  it('lets a class in at one tap, and stays open to members however many wait', () => {
    const { world, ann, pass, arrive } = family();
    const pupils = Array.from({ length: 41 }, (_, n) => world.device(`Pupil ${n}`, TYPED));
    world.timeline.advance(1000);
    expect(pupils.map(failure).filter(Boolean)).toEqual(['room-full']);
    expect(arrive('Bo', { pass }).room.live).toBe(true);
    ann.ask('let-in', { members: pupils.map(({ id }) => id), granted: true });
    expect([world.agreed, names(ann).length]).toEqual([true, 42]);
  });

  it.each(['close', 'stepAway'])('is not taken by one who waits when its host does %s', (how) => {
    const { world, ann, arrive } = family();
    const lin = arrive('Lin', TYPED);
    ann.close(how);
    world.timeline.advance(120_000);
    ann.open();
    world.within(5000, () => ann.room.isAuthority && isWaiting(lin));
  });

  it('has its question put to the next host', () => {
    const { world, ann, pass, arrive } = family();
    const bo = arrive('Bo', { pass });
    const lin = arrive('Lin', TYPED);
    ann.crash();
    world.within(15_000, () => bo.room.hasControls && bo.room.state.attendance.waiting);
    bo.ask('let-in', { members: [lin.id], granted: true });
    expect(lin.room.live).toBe(true);
  });

  it('keeps two families with one code apart, and gives each its turn', () => {
    const { world, ann, pass, arrive } = family();
    const bo = arrive('Bo', { pass });
    for (const device of [bo, ann]) device.close();
    const lin = arrive('Lin', TYPED);
    const wu = arrive('Wu', { pass: invitationPass(lin.room.state.roster) });
    ann.open();
    world.within(1000, () => isWaiting(ann));
    for (const device of [wu, lin]) device.close();
    world.within(40_000, () => ann.room.live);
    expect(names(ann)).toEqual(['Ann', 'Bo']);
  });

  it('admits by code where an element opened it', () => {
    const { pass, arrive } = family({ invited: false });
    expect([pass, arrive('Lin', TYPED).room.live]).toEqual([undefined, true]);
  });

  it('still admits by the links that were sent before there were passes', () => {
    const { world, ann, arrive } = family();
    ann.close();
    ann.saved.roster = { ...ann.saved.roster, admits: 'link' };
    ann.open();
    world.within(2000, () => ann.room.live);
    const [linked, typed] = [arrive('Bo', { gated: true }), arrive('Lin', TYPED)];
    expect([linked.room.live, isWaiting(typed)]).toEqual([true, true]);
  });
});
