import { beforeEach, expect, test } from 'vitest';
import { PartyGuest } from '../../../src/features/party/client/guest.js';
import { FINAL } from '../../../src/features/party/logic/code.js';
import { MemoryNetwork } from '../../room/simulation/memory-network.js';
import { Tab } from '../../room/simulation/timeline.js';
import { newDevice, newTab } from '../../storage/device.js';
import { CODE, Hall } from './hall.js';

/* One phone with its real storage and clients, at a simulated party. */

beforeEach(newDevice);

function scan(hall, table, config = {}, loadNetwork = undefined) {
  const clock = new Tab(hall.timeline);
  const device = {
    clock,
    hidden: false,
    online: true,
    hasWebRtc: true,
    loadNetwork: loadNetwork ?? (async () => () => new MemoryNetwork(hall.internet, clock)),
    watch: () => () => undefined,
  };
  return new PartyGuest(device, { code: CODE, table, route: {}, linkTo: String, ...config });
}

async function sit(hall, table, name) {
  const guest = scan(hall, table);
  await hall.soon(() => guest.needsName && guest.news.plan);
  guest.client.room.join(name);
  await hall.soon(() => namesAt(hall)[table - 1].includes(name));
  return guest;
}

const namesAt = ({ organiser }) =>
  organiser.tables.map(({ players }) =>
    players.filter(({ left }) => !left).map(({ name }) => name),
  );

const seated = (hall, ...tables) =>
  hall.soon(() => JSON.stringify(namesAt(hall)) === JSON.stringify(tables));

async function throwAt(guest, faces) {
  await guest.client.table.play(Array.from(faces, Number));
}

test('is moved after the start to a full table, stays there through a reload, and is moved back by an undo', async () => {
  const hall = new Hall({ seats: 2 });
  hall.sit(1, 'Bo');
  hall.sit(2, 'Cy', 'Di');
  const first = await sit(hall, 1, 'Ann');
  hall.start();
  await hall.pass();
  hall.organiser.move(first.client.table.me, 2);
  await seated(hall, ['Bo'], ['Cy', 'Di', 'Ann']);
  first.close();
  const guest = scan(hall, 1);
  await hall.soon(() => guest.client.snapshot.status === 'playing');
  expect([guest.table, guest.seating.moved, guest.seating.offered]).toEqual([2, true, undefined]);
  hall.organiser.undo();
  await hall.soon(() => namesAt(hall)[0].length === 2 && namesAt(hall)[1].length === 2);
  expect(guest.table).toBe(1);
});

test('is asked when it scans another table’s card, and then has one seat', async () => {
  const hall = new Hall();
  hall.sit(1, 'Bo');
  (await sit(hall, 1, 'Ann')).close();
  newTab();
  const guest = scan(hall, 2);
  await hall.pass(5000);
  expect([guest.table, guest.seating.offered, namesAt(hall)]).toEqual([1, 2, [['Bo', 'Ann'], []]]);
  guest.answerOffer(true);
  await seated(hall, ['Bo'], ['Ann']);
  expect(guest.seating).toMatchObject({ table: 2, moved: false });
});

test('knows which names are taken, and when it has taken another’s', async () => {
  const hall = new Hall({ guests: [['Ann', 'Lin', 'Lin']] });
  hall.sit(1, 'Ann', 'Lin');
  const guest = scan(hall, 1);
  await hall.soon(() => guest.takenNames.length === 2);
  guest.client.room.join('Lin');
  await seated(hall, ['Ann', 'Lin', 'Lin'], []);
  expect(guest.hasNamesake).toBe(false);
  guest.client.room.rename('ann');
  await hall.soon(() => guest.hasNamesake);
});

test('takes a champion with a namesake and the longest name to the final, and out of it at a reset', async () => {
  const name = 'Maximiliana Featherstone';
  const hall = new Hall({ tables: 1, real: [1], settings: { pool: 'final', firstWins: true } });
  const guest = scan(hall, 1, { bowl: [name, name] });
  await hall.soon(() => hall.organiser.table(1).result && guest.bowl.match?.header.rules.firstWins);
  for (const faces of ['112233', '444423']) await throwAt(guest, faces);
  await hall.soon(() => hall.organiser.table(1).champion);
  hall.organiser.startFinal();
  await hall.soon(() => guest.inFinal && guest.client.snapshot.shown?.canAct);
  expect(hall.organiser.table(FINAL).players).toMatchObject([{ name: `${name} (2)` }]);
  hall.organiser.reset();
  await hall.soon(() => !guest.inFinal && guest.client.table?.match?.last.rolls === 0);
  expect(guest.client.table.match.realDice).toBe(true);
});

test('begins a real bowl while the code for connections cannot be fetched, and reports later', async () => {
  const hall = new Hall({ real: [1], settings: {} });
  const first = scan(hall, 1, { bowl: ['Lin'] }, () => Promise.reject(new Error('offline')));
  await hall.soon(() => first.client.table);
  await throwAt(first, '412233');
  await hall.soon(() => first.reporter.away);
  first.close();
  const guest = scan(hall, 1);
  await hall.soon(() => hall.organiser.table(1).result?.rolls === 1);
  expect(guest.bowl.state).toBe('keeping');
});
