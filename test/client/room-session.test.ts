import { afterEach, expect, it, vi } from 'vitest';
import { RoomSession } from '../../src/client/room-session.js';
import { isLoadFailing } from '../../src/common/loader.js';
import { exits, memberships } from '../../src/storage/rooms.js';
import '../../src/room/host/host.js';
import { MemoryNetwork } from '../room/simulation/memory-network.js';
import { Tab } from '../room/simulation/timeline.js';
import { FREE, World } from '../room/simulation/world.js';
import { newDevice } from '../storage/device.js';

const HOME = { broker: 'https://home.example/broker' };
const sessions = [];
afterEach(() => sessions.splice(0).forEach((session) => session.close()));

/** One device with real storage, in a world whose other devices are simulated. */
function phone(world = new World({ setup: FREE })) {
  const storage = newDevice();
  const clock = new Tab(world.timeline);
  const device = {
    clock,
    hidden: false,
    online: true,
    hasWebRtc: true,
    loadNetwork: async () => () => new MemoryNetwork(world.internet, clock),
    watch: (on) => ((device.page = on), () => undefined),
  };
  /** Lets simulated time pass, and what is being fetched arrive. */
  const pass = async (ms = 1000) => {
    for (let left = ms; left > 0; left -= 250) {
      await vi.dynamicImportSettled();
      world.timeline.advance(250);
    }
  };
  const open = async (config = {}) => {
    const given = { code: 'mid-autumn', route: HOME, invited: true, setup: FREE, ...config };
    sessions.push(new RoomSession(device, given));
    await pass();
    return sessions.at(-1);
  };
  return { world, storage, device, pass, open };
}

async function guest() {
  const here = phone();
  const [ann] = here.world.join('Ann');
  return { ...here, ann, session: await here.open({ nickname: 'Bo' }) };
}

it('calls nobody until it has a name', async () => {
  const { world, open, pass } = phone();
  world.join('Ann');
  const session = await open();
  expect([session.snapshot.name, session.table]).toEqual([undefined, undefined]);
  session.join('Bo');
  await pass();
  expect(session.snapshot).toMatchObject({ name: 'Bo', status: 'lobby', inside: true });
});

it('keeps trying for code that cannot be fetched, and stops when it is closed', async () => {
  const { world, device, open, pass } = phone();
  world.join('Ann');
  const { loadNetwork } = device;
  device.loadNetwork = () => Promise.reject(new Error('Offline'));
  const [kept, closed] = [await open({ name: 'Bo' }), await open({ name: 'Cy' })];
  expect([isLoadFailing(), kept.snapshot.status]).toEqual([true, 'connecting']);
  closed.close();
  device.loadNetwork = loadNetwork;
  await pass(3000);
  expect([isLoadFailing(), kept.snapshot.live, closed.table]).toEqual([false, true, undefined]);
});

it('saves each new roster at once, and every 10 s that the room is still live', async () => {
  const { world, pass } = await guest();
  const saved = () => memberships()[0].copy;
  world.join('Cy');
  expect(saved().roster.members).toHaveLength(3);
  await pass(31_000);
  expect(world.timeline.now - saved().seenAt).toBeLessThan(11_000);
});

it('writes nothing once its seat has moved to another tab', async () => {
  const { session, storage, open, pass } = await guest();
  const second = await open();
  await pass();
  second.ask((room) => room.moveHere());
  await pass();
  expect(session.snapshot.obstacle).toBe('moved');
  second.close();
  const before = [...storage];
  await pass(30_000);
  session.close();
  expect([...storage]).toEqual(before);
});

it('leaves with the page, and is the same member when the page is restored', async () => {
  const { session, ann, device, pass } = await guest();
  const { me, attempt } = session.snapshot;
  device.page.unload();
  await pass();
  expect(ann.room.state.attendance.here).toEqual([ann.id]);
  device.page.restore();
  await pass();
  expect(session.snapshot).toMatchObject({ me, live: true, attempt: attempt + 1 });
});

it('shows a refusal for 5 s from the latest', async () => {
  const { session, pass } = await guest();
  const refused = () => session.ask((room) => room.setup({ locked: true }));
  expect(refused()).toBe(false);
  await pass(3000);
  refused();
  await pass(4750);
  expect(session.snapshot.refusal).toBe('not-host');
  await pass(250);
  expect(session.snapshot.refusal).toBeUndefined();
});

it.each(['inside', 'closed'])('tells the room of an exit when %s, and forgets it', async (when) => {
  const { session, ann, pass } = await guest();
  const { me } = session.snapshot;
  if (when === 'closed') session.close('stepAway');
  session.leave();
  await pass(2000);
  expect([ann.room.state.roster.exited, session.snapshot.name]).toEqual([[me], undefined]);
  expect([memberships(), exits()]).toEqual([[], []]);
});

it('offers a stored seat only to the broker that it was made at', async () => {
  const { session, open } = await guest();
  const { me } = session.snapshot;
  session.close();
  const route = { broker: 'https://elsewhere.example/broker' };
  expect((await open({ route })).table).toBeUndefined();
  expect((await open({ route, name: 'Bo' })).snapshot.me).not.toBe(me);
  expect((await open()).snapshot).toMatchObject({ me, live: true });
});
