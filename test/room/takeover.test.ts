import { describe, expect, it } from 'vitest';
import { badConnection, seeded } from './simulation/random.js';
import { FREE, World } from './simulation/world.js';

function table(size, options = {}) {
  const world = new World({ setup: { ...FREE, capacity: 30 }, ...options });
  const devices = world.playing(...Array.from({ length: size }, (_, n) => `P${n}`));
  world.roll(2);
  return { world, devices, host: devices[0], time: world.timeline };
}

const hostsOf = ({ match }) => match.entries.filter(({ type }) => type === 'host').length;

describe.each([2, 3, 30])('with %i phones, play goes on', (size) => {
  it.each([
    ['lock', 2000],
    ['freeze', 6000],
    ['crash', 6000],
    ['loseNetwork', 6000],
  ])('after the host’s %s within %i ms', (fault, limit) => {
    const { world, devices, host } = table(size);
    host[fault]();
    const others = devices.slice(1);
    world.within(limit, () =>
      others.every(({ room }) => room.live && room.state.roster.host !== host.id),
    );
    world.within(100, () => devices[1].room.hasControls);
    expect(devices[1].room.state.news.at(-1)).toMatchObject({ type: 'stands-in', name: 'P1' });
  });

  it('with no delay when a guest’s phone locks out of turn', () => {
    const { world, devices, host, time } = table(size);
    const sleeper = devices[1];
    let paused = false;
    host.room.changed.subscribe(() => (paused ||= !host.room.live));
    sleeper.lock(0);
    time.advance(1000);
    while (!host.onTurn) world.roll();
    const { rolls } = host.match.last;
    void host.play();
    world.within(100, () => host.match.last.rolls > rolls);
    time.advance(60_000);
    expect([paused, hostsOf(host)]).toEqual([false, 1]);
  });
});

it.each([3, 30])('goes on within 15 s of the host and the next in line, of %i', (size) => {
  const { world, devices } = table(size);
  for (const device of devices.slice(0, 2)) device.freeze();
  world.within(15_000, () => world.agreed);
  expect(world.host).toBe(devices[2]);
});

it('has a host and the next in line who wake together wait for the new host', () => {
  const { world, devices, host, time } = table(3);
  world.roll();
  for (const device of devices.slice(0, 2)) device.freeze();
  time.advance(20_000);
  const { length } = host.match;
  // The taps come before any timer or message.
  for (const device of devices.slice(0, 2)) device.tab.state = 'awake';
  void host.play();
  expect(host.match).toHaveLength(length);
  for (const device of devices.slice(0, 2)) {
    device.tab.state = 'frozen';
    device.recover();
  }
  world.within(3000, () => world.agreed && host.match.last.rolls === 4);
  expect(devices.filter(({ room }) => room.state.setAside)).toEqual([]);
});

it('gives the owner the controls back with no tap, and they work from a guest’s device', async () => {
  const { world, devices, host, time } = table(3);
  host.lock();
  time.advance(30_000);
  host.unlock();
  world.within(3000, () => world.agreed && host.room.hasControls);
  time.advance(100);
  expect(devices[2].room.state.news.at(-1)).toMatchObject({ type: 'runs', name: 'P0' });
  const cleared = host.room.call('clear');
  time.advance(100);
  await cleared;
  expect(world.host).toBe(devices[1]);
  expect(devices[2].match.entries.at(-1)).toMatchObject({ call: 'clear' });
  await expect(devices[1].room.call('clear')).rejects.toMatchObject({ code: 'not-host' });
});

it('lets whoever unlocks first host, after both phones have locked', () => {
  const { world, devices, host, time } = table(2);
  devices[1].lock();
  time.advance(10_000);
  host.lock();
  time.advance(10_000);
  devices[1].unlock();
  world.within(8000, () => world.agreed);
  expect(world.host).toBe(devices[1]);
});

it('makes a removed deputy’s token worthless', () => {
  const { world, devices, host } = table(3);
  const token = () => [...world.internet.holders.values()][0].token;
  const known = token();
  host.ask('remove', { member: devices[1].id, forfeit: false });
  expect(token()).not.toBe(known);
  expect(world.agreed).toBe(true);
});

it('pauses where a deputy and the broker are both lost, until someone plays on', () => {
  const { world, devices, host, time } = table(3);
  world.internet.stopBroker();
  devices[1].crash();
  time.advance(5000);
  expect(devices[2].room.state.connection.pause).toBe('no-broker');
  devices[2].ask('resume');
  expect(host.room.live).toBe(true);
});

it.each([5000, 60_000, 600_000])(
  'lets a waiting guest in within 10 s of an outage of %i ms',
  (outage) => {
    const { world, time } = table(2);
    world.internet.stopBroker();
    const late = world.device('Late');
    time.advance(outage);
    world.internet.brokerUp = true;
    world.within(10_000, () => late.room.live);
  },
);

it('blames the broker, and not an absent host, where it takes calls but no claim', () => {
  const world = new World();
  const ann = world.device('Ann', { invited: false, network: { brokerFull: true } });
  world.timeline.advance(5000);
  expect(ann.room.state.connection).toEqual({ state: 'connecting', trouble: 'broker' });
});

it('takes a packet that is lost three times over for no silence', () => {
  const { world, devices, time } = table(3);
  const states = new Set();
  const { delay } = world.internet;
  world.internet.delay = () => 7200;
  time.advance(500);
  world.internet.delay = delay;
  for (let ms = 0; ms < 10_000; ms += 100) {
    time.advance(100);
    for (const { room } of devices) states.add(room.state.connection.state);
  }
  expect([...states]).toEqual(['open']);
  expect(hostsOf(devices[1])).toBe(1);
});

it('has no takeover in ten minutes on bad connections', () => {
  const hosts = Array.from({ length: 20 }, (_, seed) => {
    const { world, devices, time } = table(2 + (seed % 4), { seed });
    world.internet.delay = badConnection(seeded(seed));
    for (let second = 0; second < 600; second += 3) {
      void devices.find((device) => device.onTurn)?.play();
      time.advance(3000);
    }
    return hostsOf(devices[1]);
  });
  expect(hosts).toEqual(Array(20).fill(1));
});
