import { expect, it } from 'vitest';
import { pathOf } from '../../src/room/presence.js';
import { RelayingInternet } from './simulation/relaying-internet.js';
import { FREE, World } from './simulation/world.js';

/** Four at a table on a broker that relays. Those who are `walled` have no direct route. */
function table(walled = []) {
  const world = new World({ setup: FREE });
  world.internet = new RelayingInternet(world.timeline, () => 50);
  const devices = ['Ann', 'Bo', 'Cy', 'Di'].map((name, seat) => {
    const network = { walled: walled.includes(name) };
    const device = world.device(name, { invited: seat > 0, network });
    world.within(4000, () => device.room.live);
    return device;
  });
  void devices[0].room.start();
  world.timeline.advance(6000);
  world.roll(4);
  return { world, devices };
}

const ALL = ['Ann', 'Bo', 'Cy', 'Di'];
const hostsIn = ({ match }) => match.entries.filter(({ type }) => type === 'host').length;

it('everyone knows each guest’s path, while there is a host', () => {
  const { world, devices } = table(['Cy']);
  const seenBy = ({ room }) => devices.map(({ id }) => pathOf(room.state, id));
  expect(devices.map(seenBy)).toEqual(Array(4).fill([undefined, 'direct', 'relayed', 'direct']));
  world.internet.breakDirect(devices[1].network, 30_000);
  world.timeline.advance(5000);
  expect(seenBy(devices[3])).toEqual([undefined, 'relayed', 'relayed', 'direct']);
  devices[0].close();
  world.timeline.advance(200);
  expect(seenBy(devices[3])).toEqual(Array(4).fill(undefined));
});

it.each([
  ['lock', 2000],
  ['freeze', 6000],
  ['crash', 6000],
  ['loseNetwork', 6000],
])('a relayed table goes on after the host’s %s within %i ms', (fault, limit) => {
  const { world, devices } = table(ALL);
  const [ann, ...others] = devices;
  ann[fault]();
  world.within(limit, () => others.every((device) => device.room.live && hostsIn(device) === 2));
  expect(others.map(({ match }) => match.last.rolls)).toEqual([4, 4, 4]);
});

it('direct paths that die in the middle of a roll cost no pause and no second roll', () => {
  const { world, devices } = table();
  world.roll();
  const states = new Set();
  for (const { room } of devices)
    room.changed.subscribe(() => states.add(room.state.connection.state));
  void devices[1].play();
  world.timeline.advance(75);
  world.internet.breakDirect(devices[0].network, 30_000);
  world.timeline.advance(60_000);
  expect([...states]).toEqual(['open']);
  expect(devices.map((device) => [device.match.last.rolls, hostsIn(device)])).toEqual(
    Array(4).fill([6, 1]),
  );
});

it.each([[ALL], [['Bo']]])('after a restart of the relay, %j are back within 10 s', (walled) => {
  const { world, devices } = table(walled);
  world.internet.stopBroker();
  world.timeline.advance(20_000);
  expect(devices[1].room.state.connection).toMatchObject({ state: 'paused', trouble: 'broker' });
  world.internet.brokerUp = true;
  world.within(10_000, () => world.agreed);
  expect(world.host).toBe(devices[0]);
  world.roll(4);
});
