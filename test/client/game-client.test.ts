import { beforeEach, describe, expect, it } from 'vitest';
import { GameClient } from '../../src/client/game-client.js';
import { games } from '../../src/games/rules.js';
import { verifyRecord } from '../../src/match/record-reader.js';
import { Internet, MemoryNetwork } from '../room/simulation/memory-network.js';
import { Tab, Timeline } from '../room/simulation/timeline.js';
import { newDevice } from '../storage/device.js';

const SETTINGS = { pig: { goal: 30 }, bobing: { pool: 'short', laps: 4 } };

let timeline, internet;
beforeEach(() => {
  newDevice();
  timeline = new Timeline();
  internet = new Internet(timeline);
});

/** A client with no screen, whose person holds on any pool and otherwise rolls. */
function open(config) {
  const clock = new Tab(timeline);
  const client = new GameClient({
    clock,
    hidden: false,
    online: true,
    hasWebRtc: true,
    loadNetwork: async () => () => new MemoryNetwork(internet, clock),
    watch: () => () => undefined,
  });
  const rolls = [];
  client.changed.subscribe((played) => {
    if (played?.entry.type === 'roll') rolls.push(played.rolls);
    const { shown } = client.snapshot;
    if (shown?.canAct) void client.play(shown.step.state.pool > 0 ? 'hold' : 'roll');
  });
  client.open(config);
  return Object.assign(client, { rolls });
}

/** Lets simulated time pass, and promises settle, until `done` holds. */
async function until(done) {
  while (!done()) {
    timeline.advance(50);
    await new Promise(setImmediate);
  }
}

async function room(game) {
  const config = { code: 'node', route: {}, setup: { game, settings: SETTINGS[game] } };
  const host = open({ ...config, name: 'Ann', invited: false });
  await until(() => host.snapshot.status === 'lobby');
  const guest = open({ ...config, name: 'Bo', invited: true });
  await until(() => guest.snapshot.status === 'lobby');
  host.room.ask((table) => table.addSeat({ name: '', level: 'normal' }));
  await host.start();
  return [host, guest];
}

function expectWholeMatch(client) {
  const { step } = client.snapshot.shown;
  const { text } = client.record();
  const rollers = JSON.parse(text).entries.flatMap(({ dice, seat }) => (dice ? seat : []));
  expect(verifyRecord(text)).toEqual({ ok: true });
  expect(new Set(rollers).size).toBe(step.seats.length);
  expect(client.rolls).toEqual(Array.from({ length: step.rolls }, (_, roll) => roll + 1));
}

describe.each(['pig', 'bobing'])('with no DOM, a client plays a whole match of %s', (id) => {
  it('against every level of computer', async () => {
    expect(globalThis.document).toBeUndefined();
    const game = games[id];
    const seats = [{ name: 'Ann' }, ...game.levels.map((level) => ({ name: '', level }))];
    const client = open({ plan: { game, settings: SETTINGS[id], seats } });
    await until(() => client.snapshot.status === 'finished');
    expectWholeMatch(client);
  });

  it('in a room with a computer', async () => {
    const clients = await room(id);
    await until(() => clients.every(({ snapshot }) => snapshot.status === 'finished'));
    clients.forEach(expectWholeMatch);
    expect(clients[1].record()).toEqual(clients[0].record());
  });
});

describe('a snapshot', () => {
  it('is plain data that stays as it was while play goes on', async () => {
    const seats = [{ name: 'Ann' }, { name: 'Bo' }];
    const client = open({ plan: { game: games.pig, settings: {}, seats } });
    const { snapshot } = client;
    const copy = structuredClone(snapshot);
    await until(() => client.rolls.length > 2);
    expect(snapshot).toEqual({ ...copy, shown: { ...copy.shown, steps: snapshot.shown.steps } });
  });

  it('keeps its room through rolls, and is not made anew by heartbeats', async () => {
    const [host] = await room('bobing');
    await until(() => host.rolls.length > 1);
    const { room: before } = host.snapshot;
    await until(() => host.rolls.length > 5);
    expect(host.snapshot.room).toBe(before);

    await until(() => host.snapshot.status === 'finished');
    const quietFrom = timeline.now + 1000;
    await until(() => timeline.now > quietFrom);
    let changes = 0;
    host.changed.subscribe(() => changes++);
    await until(() => timeline.now > quietFrom + 20_000);
    expect(changes).toBe(0);
  });
});
