import { describe, expect, it } from 'vitest';
import { FREE, World } from './simulation/world.js';

/** A match among devices with a public address (`open`) or behind a carrier's NAT. The first hosts. */
function table(nats, delay = undefined) {
  const world = new World({ setup: { ...FREE, capacity: 8 }, delay });
  const devices = nats.map((nat, index) => {
    const device = world.device('ABCDEFGH'[index], { invited: index > 0, network: { nat } });
    world.within(5000, () => device.room.live);
    return device;
  });
  void devices[0].room.start();
  world.timeline.advance(2000);
  const terms = () => devices[0].room.state.roster.term;
  const expectToStay = (host) => {
    const before = host.room.state.roster.term;
    world.timeline.advance(180_000);
    expect([world.host.name, host.room.state.roster.term]).toEqual([host.name, before]);
  };
  return { world, devices, terms, expectToStay };
}

const FAMILY = ['open', 'carrier', 'carrier'];

describe('with no relay, where B and C reach A and not each other', () => {
  const away = [1000, 5000, 9000, 60_000, 604_000];
  const cases = away.flatMap((ms) =>
    [20, 200].flatMap((trip) => [
      [ms, 'awake', trip],
      [ms, 'asleep', trip],
    ]),
  );

  it.each(cases)(
    'all play on after A is hidden for %i ms, %s, at %i ms a trip',
    (ms, how, trip) => {
      const { world, devices, expectToStay } = table(FAMILY, () => trip);
      const [a] = devices;
      if (how === 'asleep') a.lock();
      else a.room.setHidden(true);
      world.timeline.advance(ms);
      a.unlock();
      world.within(15_000, () => world.agreed && world.awake.length === 3);
      expectToStay(a);
      world.roll();
    },
  );

  it('does not hand over to either again', () => {
    const { world, devices, expectToStay } = table(FAMILY);
    const [a] = devices;
    a.room.setHidden(true);
    world.timeline.advance(5000);
    a.unlock();
    world.within(15_000, () => world.agreed);
    a.room.setHidden(true);
    expectToStay(a);
    expect(world.agreed).toBe(true);
  });

  it('goes back to A even while it stays hidden, if it stays awake', () => {
    const { world, devices, expectToStay } = table(FAMILY);
    devices[0].room.setHidden(true);
    world.timeline.advance(1000);
    world.within(40_000, () => world.agreed);
    expectToStay(devices[0]);
  });

  it('goes back to A after its crash, though it then remembers no routes', () => {
    const { world, devices, expectToStay } = table(FAMILY);
    devices[0].crash();
    world.timeline.advance(20_000);
    devices[0].open();
    world.within(15_000, () => world.agreed);
    expectToStay(devices[0]);
  });
});

it('finds a device that everyone reaches, though it has never hosted', () => {
  const { world, devices, expectToStay } = table([...FAMILY, 'open']);
  devices[0].crash();
  world.within(30_000, () => world.agreed);
  expectToStay(devices[3]);
});

it('comes to rest after three hosts where a member can reach nobody', () => {
  const { world, devices, terms } = table(Array(7).fill('open'));
  const walled = devices.at(-1);
  const before = terms();
  walled.network.walled = true;
  world.internet.cut(walled.network);
  world.timeline.advance(300_000);
  expect(terms() - before).toBe(2);
  expect(devices.filter(({ room }) => room.live)).toEqual(devices.slice(0, -1));
});

it('does not move for a newcomer who has no route', () => {
  const { world, devices, expectToStay } = table(['open', 'open']);
  world.device('Lin', { network: { walled: true } });
  expectToStay(devices[0]);
});
