import { openDB } from 'idb';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import bobing from '../../src/games/bobing/rules/index.js';
import greedyPig from '../../src/games/greedy-pig/rules/index.js';
import { LocalTable } from '../../src/match/local-table.js';
import pig from '../../src/games/pig/rules/index.js';
import { Database } from '../../src/storage/database.js';
import { isFirstVisit } from '../../src/storage/first-visit.js';
import { savedPreferences } from '../../src/storage/preferences.js';
import { openSave } from '../../src/storage/save.js';
import { Authority } from '../../src/match/authority.js';
import { memberId, newIdentity } from '../../src/match/identity.js';
import { Match } from '../../src/match/match.js';
import { clock, later, list, newDevice, newTab, raw, sit, type WebStorage } from './device.js';

let local: WebStorage;
beforeEach(() => void (local = newDevice()));
afterEach(() => void vi.restoreAllMocks());

const journals = () => [...local.keys()].filter((key) => key.includes('journal'));

test('a match comes back, with its identity, after its table closes', async () => {
  const first = await sit();
  await first.roll(40);
  await first.save.close();
  expect(journals()).toEqual([]);

  newTab();
  const second = await sit();
  expect(second.match.entries).toEqual(first.match.entries);
  expect(second.save.identity).toEqual(first.save.identity);
  expect(second.save.fault).toBeUndefined();
});

test('a roll is saved before anyone hears of it, so a crash buys no second throw', async () => {
  const first = await sit();
  let savedWhenTold = '';
  first.table.changed.subscribe(() => (savedWhenTold = local.get(journals()[0]!) ?? ''));
  await first.roll(3);
  expect(savedWhenTold).toContain(JSON.stringify(first.match.last.entry));

  const second = await sit();
  expect(second.match.entries).toEqual(first.match.entries);
  expect(journals()).toEqual([]);
});

test('a guest’s copy is journalled as its table closes, and not at every entry', async () => {
  const host = newIdentity();
  const me = memberId(host);
  const seats = [{ name: 'Mei', member: me }];
  const table = { id: 'a'.repeat(20), shared: true, startedAt: 0, seats };
  const match = Match.create(bobing, { mode: 'free' }, table);
  const authority = new Authority(match, host, clock);
  const skip = () =>
    authority.submit(me, { type: 'call', match: table.id, call: 'skip' }, () => {});
  authority.open();
  skip();
  const guest = await openSave(clock, 'room');
  guest.keep(match);
  skip();
  expect(journals()).toEqual([]);

  const closing = guest.close();
  expect(local.get(journals()[0]!)).toContain(JSON.stringify(match.last.entry));
  await closing;
  expect(journals()).toEqual([]);
  expect((await list()).summaries).toMatchObject([{ length: 3 }]);
});

test('only a device with no match and no room is on its first visit', async () => {
  savedPreferences.name.write('Mei');
  expect(await isFirstVisit(clock)).toBe(true);
  for (const key of ['dicebowl:journal:a', 'dicebowl:room:AB:a']) {
    local.set(key, '');
    expect(await isFirstVisit(clock)).toBe(false);
    local.delete(key);
  }
  await raw();
  expect(await isFirstVisit(clock)).toBe(false);
});

test.each([
  ['busy browser is waited for', 1000, true],
  ['silent browser is given up on', 60_000, false],
])('on a first visit, a %s', async (_, delay, answer) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  vi.spyOn(indexedDB, 'databases').mockReturnValue(
    new Promise((resolve) => setTimeout(resolve, delay, [])),
  );
  const asked = isFirstVisit({ now: Date.now, setTimeout, clearTimeout });
  await vi.advanceTimersByTimeAsync(delay);
  expect(await asked).toBe(answer);
});

test('a browser that cannot list its databases still finds its match', async () => {
  const first = await sit();
  await first.roll(2);
  await first.save.close();
  vi.spyOn(indexedDB, 'databases').mockRejectedValue(new TypeError());
  expect((await sit()).match.entries).toEqual(first.match.entries);
});

test('a deleted match is hidden, comes back whole, and is erased only when its time is up', async () => {
  const { match, roll, save } = await sit();
  await roll(3);
  await save.close();
  const key = match.header.id;
  const use = (work) => Database.use(clock, work);

  await use((database) => database.markDeleted(key, 100));
  await use((database) => database.eraseDeleted(100));
  expect(await list()).toMatchObject({ summaries: [], deleted: [{ key }] });
  expect((await openSave(clock, 'slot')).match).toBeUndefined();

  await use((database) => database.markDeleted(key, undefined));
  await use((database) => database.eraseDeleted(Infinity));
  expect((await openSave(clock, 'slot')).match.entries).toEqual(match.entries);

  await use((database) => database.markDeleted(key, 100));
  await use((database) => database.eraseDeleted(101));
  expect(await list()).toMatchObject({ summaries: [], deleted: [] });
  expect(await (await raw()).count('entries')).toBe(0);
});

test('a match in which nobody moved is not kept', async () => {
  await (await sit()).save.close();
  expect((await list()).summaries).toEqual([]);
});

test('a finished match is there after a reload, but a new tab starts afresh', async () => {
  const { table, save } = await sit();
  table.start({
    game: pig,
    settings: { goal: 10, rounds: 1 },
    seats: [{ name: '' }, { name: '' }],
  });
  const match = table.match!;
  while (!match.finished)
    await table.play(match.last.dice[0]! > 1 && match.length % 2 ? 'hold' : 'roll');
  await save.close();

  expect((await list()).summaries[0]?.winners).toEqual(match.last.standing.winners);
  expect((await sit()).match.header.id).toBe(match.header.id);
  newTab();
  expect((await sit()).match.header.id).not.toBe(match.header.id);
});

test.each([
  ['close', true],
  ['crash', false],
])('two tabs that go different ways and %s each keep their own match', async (_, closes) => {
  const origin = await sit();
  await origin.roll(5);
  await origin.save.close();
  const [tabA, a] = [newTab(), await sit()];
  const [tabB, b] = [newTab(), await sit()];
  await a.roll(4);
  await b.table.call('clear');
  await b.roll(2);
  if (closes) await Promise.all([a.save.close(), b.save.close()]);

  vi.stubGlobal('sessionStorage', tabA);
  expect((await sit()).match.entries).toEqual(a.match.entries);
  vi.stubGlobal('sessionStorage', tabB);
  expect((await sit()).match.entries).toEqual(b.match.entries);
  expect((await list()).summaries).toHaveLength(2);
});

test('a tab that is behind neither shortens the match nor makes a second one', async () => {
  const origin = await sit();
  await origin.roll();
  await origin.save.close();
  const [ahead, behind] = [await sit(), await sit()];
  await ahead.roll(9);
  await ahead.save.close();
  await behind.roll(2);
  await behind.save.close();
  expect((await list()).summaries.map(({ rolls }) => rolls)).toEqual([10]);
});

test('a match deleted in one tab is saved whole again by a tab still playing it', async () => {
  const origin = await sit();
  await origin.roll(3);
  await origin.save.close();
  const playing = await sit();
  await Database.use(clock, (database) => database.delete(origin.match.header.id));
  expect(await (await raw()).count('entries')).toBe(0);
  await playing.roll();
  await playing.save.close();
  expect((await sit()).match.entries).toEqual(playing.match.entries);
});

test('a new opening leaves the old match to be reopened by its key', async () => {
  const old = await sit();
  await old.roll(2);
  await old.save.close();
  later();
  const fresh = await sit('new');
  await fresh.roll();
  await fresh.save.close();
  const { summaries } = await list();
  expect(summaries.map(({ rolls }) => rolls)).toEqual([1, 2]);
  expect((await sit({ key: summaries[1]!.key })).match.entries).toEqual(old.match.entries);
});

test('saving writes and reads no more at roll 3,000 than at roll 3', async () => {
  async function costOfNextRolls() {
    const { roll, save } = await sit();
    const spies = {
      journal: vi.spyOn(local, 'setItem'),
      put: vi.spyOn(IDBObjectStore.prototype, 'put'),
      getAll: vi.spyOn(IDBObjectStore.prototype, 'getAll'),
    };
    await roll(10);
    await save.close();
    const cost = {
      bytes: spies.journal.mock.calls.reduce((sum, [, text]) => sum + text.length, 0),
      rowsWritten: spies.put.mock.calls.length,
      rowsRead: spies.getAll.mock.results.flatMap(({ value }) => value.result).length,
    };
    vi.restoreAllMocks();
    return cost;
  }
  async function playOn(rolls: number) {
    const { roll, save } = await sit();
    await roll(rolls);
    await save.close();
  }
  await playOn(3);
  const early = await costOfNextRolls();
  await playOn(3000);
  const late = await costOfNextRolls();
  expect(late).toMatchObject({ rowsWritten: early.rowsWritten, rowsRead: 0 });
  expect(late.bytes).toBeLessThan(early.bytes * 1.02);
}, 60_000);

test('with storage blocked the game plays on and says so', async () => {
  for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) vi.stubGlobal(name, null);
  const { roll, save, match } = await sit();
  expect(save.fault).toBe('blocked');
  await roll(20);
  await save.close();
  expect([match.last.rolls, save.fault]).toEqual([20, 'blocked']);
});

test('a full disk is reported, and the journal keeps the rolls until there is room', async () => {
  const { roll, save, match } = await sit();
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await roll(3);
  await save.close();
  expect(save.fault).toBe('full');
  vi.restoreAllMocks();
  expect((await sit()).match.entries).toEqual(match.entries);
});

test.each([
  ['a changed entry', 'entries', (id: string) => [id, 2], { type: 'move', seat: 9 }],
  ['a newer summary', 'matches', (id: string) => id, { version: 3 }],
])('a match with %s is reported and left as it is', async (_, store, keyOf, value) => {
  const old = await sit();
  await old.roll(4);
  await old.save.close();
  const [db, key] = [await raw(), keyOf(old.match.header.id)];
  await db.put(store, value, key);

  const next = await sit();
  expect(next.save.fault).toBe('unreadable');
  await next.roll();
  await next.save.close();
  await (await sit({ match: old.match })).save.close();
  expect(await db.get(store, key)).toEqual(value);
  expect(await db.count('matches')).toBe(3);
});

test('a database from a newer version is left as it is', async () => {
  const db = await openDB('dicebowl', 2, { upgrade: (db) => db.createObjectStore('future') });
  const { roll, save } = await sit();
  await roll();
  await save.close();
  expect(save.fault).toBe('blocked');
  expect([...db.objectStoreNames]).toEqual(['future']);
});

test.each([
  ['a reload', () => undefined, true],
  ['a visit elsewhere', (save) => save.dismiss(), false],
  ['a night', () => vi.spyOn(clock, 'now').mockReturnValue(clock.now() + 864e5), false],
])('after %s, a tab has its finished match: %#', async (_, between, kept) => {
  const save = await openSave(clock, 'lesson');
  const table = new LocalTable({ identity: save.identity, clock, keep: save.keep });
  table.start({ game: greedyPig, settings: { rounds: 1 }, seats: [] });
  await table.call('skip', {});
  expect(table.match.finished).toBe(true);
  await save.close();
  between(save);
  expect((await openSave(clock, 'lesson')).match?.finished).toBe(kept || undefined);
  expect((await list()).summaries).toHaveLength(1);
});
