import { describe, expect, it } from 'vitest';
import { HELD_MS } from './simulation/memory-network.js';
import { presenceOf } from '../../src/room/presence.js';
import { FREE, World } from './simulation/world.js';

/* Times here are simulated, so each limit is exact and no test waits. */

function family() {
  const world = new World({ setup: FREE });
  const [ann, bo, cy] = world.playing('Ann', 'Bo', 'Cy');
  world.roll(4);
  return { world, ann, bo, cy, time: world.timeline };
}

const pauseOf = (device) => device.room.state.connection.pause;

describe('a guest', () => {
  it('has the same seat and score within 3 s of a reload', () => {
    const { world, bo } = family();
    const { standing } = bo.match.last;
    bo.reload();
    world.within(2500, () => world.agreed);
    expect(bo.match.last.standing).toEqual(standing);
    expect(bo.onTurn).toBe(true);
  });

  it('is back within 3 s of a crash, though the host never heard it go', () => {
    const { world, bo } = family();
    bo.crash();
    bo.open();
    world.within(3000, () => world.agreed);
    expect(bo.room.state.roster.members).toHaveLength(3);
  });

  it('is sent only the entries that it missed', () => {
    const { world, ann, cy } = family();
    cy.close();
    world.roll();
    const sent = [];
    world.internet.tap = (text) => (sent.push(JSON.parse(text)), [text]);
    cy.open();
    world.within(3000, () => world.agreed);
    expect(sent.find(({ type }) => type === 'match').entries).toEqual(ann.match.entries.slice(-1));
  });

  it('fetches a long log in pages, with progress', () => {
    const { world, ann } = family();
    world.roll(400);
    const late = world.device('Di');
    const progress = [];
    late.room.changed.subscribe(() => progress.push(late.room.state.connection.progress));
    world.within(3000, () => world.agreed);
    expect(new Set(progress.filter(Boolean)).size).toBeGreaterThan(3);
    expect(late.match.seal).toBe(ann.match.seal);
  });

  it('keeps its seat and what was played while its game is on its way', () => {
    const { world, ann } = family();
    world.fetchMs = 20_000;
    const late = world.device('Di');
    world.within(3000, () => ann.room.state.attendance.here.includes(late.id));
    world.roll(1);
    world.timeline.advance(10_000);
    expect(late.room.state).toMatchObject({
      connection: { state: 'connecting' },
      match: undefined,
    });
    expect(presenceOf(ann.room.state, late.id)).toBe('here');
    world.within(11_000, () => world.agreed);
    expect(late.match.last.rolls).toBe(5);
  });

  it('forgets a match that is replaced before its game has come', () => {
    const { world, ann } = family();
    world.fetchMs = 20_000;
    const late = world.device('Di');
    world.timeline.advance(1000);
    world.roll(1);
    void ann.room.start();
    world.within(25_000, () => world.agreed);
    expect(late.match.last.rolls).toBe(0);
    expect(late.room.state.setAside).toBeUndefined();
  });

  it('keeps the start of a log that is opened anew before its game has come', () => {
    const { world, ann } = family();
    world.fetchMs = 20_000;
    // What a host sends when it has merged another copy: the header again, and what is new.
    world.internet.tap = (text, _, to) => {
      const message = JSON.parse(text);
      if (to.name !== 'Di' || message.type !== 'match') return [text];
      return [text, JSON.stringify({ ...message, from: message.length, entries: [] })];
    };
    const late = world.device('Di');
    world.within(25_000, () => late.room.live);
    expect(late.match.seal).toBe(ann.match.seal);
  });

  it('shows as weak and then away while it is silent', () => {
    const { world, bo, cy } = family();
    bo.freeze();
    world.within(6000, () => presenceOf(cy.room.state, bo.id) === 'weak');
    world.within(7000, () => presenceOf(cy.room.state, bo.id) === 'away');
    bo.recover();
    world.within(1000, () => presenceOf(cy.room.state, bo.id) === 'here');
    expect(world.agreed).toBe(true);
  });

  it('gets the same dice when its intent is sent again after a reload', async () => {
    const dice = async (reload) => {
      const { world, ann, bo } = family();
      if (reload) {
        world.internet.tap = (text) => (text.includes('"intent"') ? [] : [text]);
        void bo.play();
        bo.reload();
        world.internet.tap = (text) => [text];
        world.within(3000, () => world.agreed);
      }
      world.roll();
      return ann.match.entries.at(-1);
    };
    expect(await dice(true)).toEqual(await dice(false));
  });
});

describe('the host', () => {
  it('is host again within 5 s of a reload, with no takeover', () => {
    const { world, ann } = family();
    ann.reload();
    world.within(4500, () => world.agreed);
    expect(world.host.name).toBe(ann.name);
    expect(ann.match.entries.filter(({ type }) => type === 'host')).toHaveLength(1);
  });

  it('gets back from its guests what it had not saved', () => {
    const { world, ann, bo } = family();
    ann.save();
    const { saved } = ann;
    world.roll(250);
    const seal = bo.match.seal;
    ann.close();
    ann.saved = { ...saved, seenAt: world.timeline.now };
    ann.open();
    world.within(4500, () => world.agreed);
    expect(ann.match.seal).toBe(seal);
  });

  it('gets the whole match back from its guests where its saved log is gone', () => {
    const { world, ann, bo } = family();
    const seal = bo.match.seal;
    ann.close();
    ann.saved.match = undefined;
    ann.open();
    world.within(4500, () => world.agreed);
    expect(ann.match.seal).toBe(seal);
    world.roll(3);
  });

  it('is replaced within 5 s of leaving, by the next in seat order', () => {
    const { world, ann, bo } = family();
    ann.close('leave');
    world.within(5000, () => world.agreed);
    expect(world.host.name).toBe(bo.name);
    expect(bo.room.state.roster.members.map(({ name }) => name)).toEqual(['Bo', 'Cy']);
  });

  it('is replaced by a watcher where nobody else is seated', () => {
    const world = new World();
    const [ann] = world.join('Ann');
    const screen = world.device('', { screen: true });
    world.within(1000, () => world.agreed);
    ann.close('stepAway');
    world.within(5000, () => world.agreed);
    expect(world.host.name).toBe(screen.name);
  });

  it.each(['close', 'crash'])('is replaced within 6 s of a %s, but not before 3.5 s', (how) => {
    const { world, ann, bo, time } = family();
    ann[how]();
    time.advance(3500);
    expect(world.host).toBeUndefined();
    expect(pauseOf(bo)).toBe(how === 'close' ? 'host-away' : undefined);
    world.within(2500, () => world.agreed);
    world.roll();
    expect(bo.match.last.rolls).toBe(5);
  });

  it('loses no roll that only one remaining member saw', () => {
    const { world, ann, bo, cy } = family();
    world.roll();
    world.internet.tap = (text, _from, to) => (to === bo.network ? [] : [text]);
    world.roll();
    world.internet.tap = (text) => [text];
    ann.crash();
    expect([bo.match.last.rolls, cy.match.last.rolls]).toEqual([5, 6]);
    world.within(20_000, () => world.agreed);
    expect(world.host.name).toBe(bo.name);
    expect(bo.match.last.rolls).toBe(6);
    expect(cy.room.state.setAside).toBeUndefined();
  });

  it('loses no rematch that only one remaining member saw', () => {
    const { world, ann, bo, cy } = family();
    world.internet.tap = (text, _from, to) => (to === bo.network ? [] : [text]);
    ann.room.start();
    world.timeline.advance(100);
    world.roll();
    world.internet.tap = (text) => [text];
    ann.crash();
    world.within(20_000, () => world.agreed);
    expect(bo.match.header.id).toBe(ann.match.header.id);
    expect(cy.match.last.rolls).toBe(1);
  });

  it.each([
    ['the new host', 4],
    ['another guest', 5],
  ])('leaves a pending roll of %s to be made anew, and marked', async (_, rolls) => {
    const { world, ann, cy } = family();
    world.roll(rolls - 4);
    ann.crash();
    const roller = world.awake.find((device) => device.onTurn);
    const played = roller.play();
    world.within(20_000, () => cy.match.last.rolls > rolls);
    world.timeline.advance(100);
    await played;
    expect(cy.match.last.mark).toBe('redone');
    expect(roller.outcomes.at(-1)).toBe(cy.match.length);
    expect(roller.room.state.unfair).toBeUndefined();
  });

  it('leaves its own announced roll to be made by the next host, and marked', () => {
    const { world, ann, cy } = family();
    world.roll(2);
    void ann.play();
    world.within(100, () => cy.match.last.rolling);
    ann.crash();
    world.within(20_000, () => cy.match.last.rolls === 7);
    expect(cy.match.last).toMatchObject({ mark: 'redone', entry: { seat: 0 } });
  });

  it.each(['freeze', 'loseNetwork'])('resumes after a %s if it is back in time', (how) => {
    const { world, ann, bo, time } = family();
    ann[how]();
    time.advance(3000);
    ann.recover();
    time.advance(5000);
    world.within(5000, () => world.agreed);
    expect(pauseOf(bo)).toBeUndefined();
    expect(world.host.name).toBe(ann.name);
    world.roll(3);
  });

  it('returns from a long freeze as a guest, acts on nothing queued, and has the controls again', () => {
    const { world, ann, bo, time } = family();
    ann.freeze();
    void bo.play();
    time.advance(HELD_MS);
    world.within(15_000, () => world.agreed);
    const { length } = ann.match;
    ann.recover();
    expect(ann.match).toHaveLength(length);
    world.within(5000, () => world.agreed);
    expect(ann.room).toMatchObject({ isAuthority: false, hasControls: true });
    expect(ann.room.state.setAside).toBeUndefined();
    ann.room.request({ type: 'reclaim' });
    world.within(5000, () => world.host === ann && world.agreed);
    world.roll(3);
  });

  it('hands hosting to the member it names', () => {
    const { world, ann, bo, cy } = family();
    ann.room.request({ type: 'hand-over', member: cy.id });
    world.within(5000, () => world.host === cy && world.agreed);
    world.roll(3);
    const refusals = [];
    bo.room.refused.subscribe((code) => refusals.push(code));
    bo.room.request({ type: 'reclaim' });
    world.timeline.advance(100);
    expect(refusals).toEqual(['not-host']);
  });
});

describe('the link', () => {
  it('says that the room is not open yet, never creates it, and gets in when the host comes', () => {
    const world = new World();
    const guest = world.device('Bo');
    world.timeline.advance(3_600_000);
    expect(guest.room.state.connection).toEqual({ state: 'connecting', trouble: 'not-open' });
    world.device('Ann', { invited: false });
    world.within(15_000, () => world.agreed);
    expect(world.host.name).toBe('Ann');
  });

  it('resumes from saved logs when everyone comes back next day', () => {
    const { world, ann, bo, cy, time } = family();
    bo.close();
    ann.room.call('skip').catch(() => undefined);
    time.advance(100);
    world.roll();
    ann.close();
    cy.close();
    time.advance(86_400_000);
    bo.open();
    world.within(3000, () => pauseOf(bo) === 'resume');
    time.advance(60_000);
    cy.open();
    world.within(3000, () => bo.match.last.rolls === 5);
    world.within(100, () => pauseOf(cy) === 'resume');
    cy.room.request({ type: 'resume' });
    world.within(1000, () => world.agreed);
    expect(cy.match.last.rolls).toBe(5);
  });

  it('takes a longer log whenever it turns up', () => {
    const { world, ann, bo, cy, time } = family();
    cy.close();
    world.roll();
    const theirs = bo.match.seal;
    ann.close();
    bo.close();
    time.advance(86_400_000);
    cy.open();
    world.within(3000, () => pauseOf(cy) === 'resume');
    cy.room.request({ type: 'resume' });
    bo.open();
    world.within(3000, () => world.agreed);
    expect(cy.match.last.rolls).toBe(5);
    expect(cy.match.steps.some(({ head }) => head === theirs)).toBe(true);
    expect(bo.room.state.setAside).toBeUndefined();
    expect(bo.room.state.unfair).toBeUndefined();
  });

  it('is given up by a holder alone in an empty room to whoever brings the log', () => {
    const { world, ann, bo, cy, time } = family();
    for (const device of [ann, bo, cy]) device.close();
    time.advance(60_000);
    const stranger = world.device('Di', { invited: false });
    world.within(1000, () => stranger.room.state.isNew);
    bo.open();
    world.within(5000, () => world.host === bo && pauseOf(stranger) === 'resume');
    bo.room.request({ type: 'resume' });
    world.within(1000, () => world.agreed);
    expect(stranger.match.last.rolls).toBe(4);
    expect(stranger.room.state.isNew).toBe(false);
  });
});

describe('the broker', () => {
  it('can stop without stopping play, and joining works again when it returns', () => {
    const { world, ann, time } = family();
    world.internet.stopBroker();
    const late = world.device('Di');
    time.advance(15_000);
    expect(ann.room.state.connection).toEqual({ state: 'open', trouble: 'broker' });
    expect(late.room.state.connection).toEqual({ state: 'connecting', trouble: 'broker' });
    world.roll(3);
    world.internet.brokerUp = true;
    world.within(10_000, () => world.agreed);
    expect(world.host.name).toBe(ann.name);
  });

  it('gives the address back to the host, whenever it returns and whoever else wants it', () => {
    for (let outage = 5000; outage < 10_000; outage += 130) {
      const { world, ann, time } = family();
      world.internet.stopBroker();
      time.advance(400);
      const late = world.device('Di', { invited: false });
      let hosted = false;
      late.room.changed.subscribe(() => (hosted ||= late.room.isAuthority));
      time.advance(outage);
      world.internet.brokerUp = true;
      world.within(10_000, () => world.agreed);
      expect([world.host.name, hosted]).toEqual([ann.name, false]);
    }
  });

  it('leaves a host with no guests paused', async () => {
    const { world, ann, bo, cy, time } = family();
    world.roll(2);
    world.internet.stopBroker();
    bo.close();
    cy.close();
    time.advance(1000);
    expect(pauseOf(ann)).toBe('cut-off');
    await ann.play();
    expect(ann.outcomes.at(-1)).toBe('not-playing');
    world.internet.brokerUp = true;
    world.within(10_000, () => ann.room.live);
  });

  it('is told apart from a missing route, and from missing WebRTC', () => {
    const { world, time } = family();
    const walled = world.device('Di', { network: { walled: true } });
    const old = world.device('Ed', { network: { unable: true } });
    time.advance(15_000);
    expect(walled.room.state.connection).toEqual({ state: 'connecting', trouble: 'no-route' });
    expect(old.room.state.connection).toEqual({ state: 'failed', failure: 'no-webrtc' });
  });
});
