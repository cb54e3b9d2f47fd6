import Papa from 'papaparse';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { adoptWhatIsThere, contentsOf, deleteClass } from '../../../src/features/class/contents.js';
import { classCsv } from '../../../src/features/class/export.js';
import { classes, nameOf } from '../../../src/features/class/store/classes.js';
import { findingsOf, keepFindings } from '../../../src/features/lab/findings.js';
import { fromPaste } from '../../../src/features/lab/hand-in.js';
import { library } from '../../../src/features/lab/library.js';
import greedyPig from '../../../src/games/greedy-pig/rules/index.js';
import { LocalTable } from '../../../src/match/local-table.js';
import { openSave } from '../../../src/storage/save.js';
import { labs, scenes } from '../../release/releases.js';
import { list, newDevice, raw } from '../../storage/device.js';
import { contest } from '../lab/engine.js';
import version1 from './version-1.json';

const DAY_MS = 864e5;
const clock = { now: () => Date.now(), setTimeout: () => 0, clearTimeout() {} };
const pass = (ms) => vi.setSystemTime(Date.now() + ms);

let local;
beforeEach(() => {
  local = newDevice();
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2030, 8, 2, 9, 30) });
});
afterEach(() => void vi.useRealTimers());

/** One round, in which the first pupil sits at once and the others after a roll. */
async function play(title, names) {
  pass(60_000);
  const save = await openSave(clock, 'app/greedy-pig?', 'new');
  const table = new LocalTable({ identity: save.identity, clock, keep: save.keep });
  table.start({
    game: greedyPig,
    settings: { rounds: 1 },
    seats: names.map((name) => ({ name })),
    title,
  });
  await table.play({ move: 'hold', seat: 0 });
  await table.play('roll');
  if (!table.match.finished) await table.call('skip', {});
  await save.close();
  pass(60_000);
  return table.match;
}

/** A round robin of the chosen class's strategies, as the lab would keep it. */
async function rank(seed = '1') {
  pass(60_000);
  const entrants = library.strategies.map(({ id, name, definition }) => ({ id, name, definition }));
  const run = await contest(
    Object.fromEntries(entrants.map(({ id, definition }) => [id, definition])),
    { games: 100, seed },
  );
  const findings = {
    ...{ version: 1, at: Date.now(), status: 'finished', games: 100, seed, entrants },
    ...{ optimal: run.optimal[0].holds, pairings: run.pairings, deadlocks: [] },
    holds: new Map(run.holds.map(({ id, holds }) => [id, holds])),
    faults: new Map(run.fault.map(({ id, fault }) => [id, fault])),
  };
  expect(await keepFindings(classes.currentId, findings)).toBe(true);
  return findings;
}

async function teach(name, pupils) {
  classes.add(name, { pupils });
  for (const [at, pupil] of pupils.entries())
    library.add({ name: pupil, definition: { kind: 'hold', limit: 2 + 18 * at } });
  return { id: classes.currentId, match: await play(name, pupils), findings: await rank() };
}

const titles = ({ games }) => games.map(({ header }) => header.title);

test('five classes keep their own lists, strategies and results, and one is deleted alone', async () => {
  const taught = [];
  for (const name of ['7A', '7B', '8A', '8B', '10A'])
    taught.push(await teach(name, [`Ann ${name}`, `Bo ${name}`]));
  pass(DAY_MS);
  await deleteClass(taught[1].id, clock);

  expect(classes.all.map(nameOf)).toEqual(['7A', '8A', '8B', '10A']);
  for (const group of classes.all) {
    const { findings } = taught.find(({ id }) => id === group.id);
    const contents = await contentsOf(group.id, clock);
    classes.choose(group.id);
    expect(library.strategies.map(({ name }) => name)).toEqual(group.pupils);
    expect(titles(contents)).toEqual([nameOf(group)]);
    expect(contents.rankings).toMatchObject([{ at: findings.at }]);
    expect(await findingsOf(group.id)).toEqual(findings);
  }
  expect(await contentsOf(taught[1].id, clock)).toEqual({
    strategies: [],
    games: [],
    rankings: [],
  });
  expect((await list()).deleted.map(({ header }) => header.title)).toEqual(['7B']);
});

test('a round robin is kept once a day, and again with another seed', async () => {
  const { id, findings } = await teach('7A', ['Ann', 'Bo']);
  await rank('1');
  await rank('2');
  pass(DAY_MS);
  await rank('1');
  const { rankings } = await contentsOf(id, clock);
  expect(rankings).toHaveLength(3);
  expect((await findingsOf(id, rankings[2].id)).pairings).toEqual(findings.pairings);
});

test('results that a full device cannot keep are still the latest, until others are kept', async () => {
  const { id, findings } = await teach('7A', ['Ann', 'Bo']);
  const [kept] = (await contentsOf(id, clock)).rankings;
  const later = { ...findings, at: findings.at + 1, seed: '2' };
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  expect(await keepFindings(id, later)).toBe(false);
  put.mockRestore();
  expect((await findingsOf(id)).seed).toBe('2');
  expect((await findingsOf(id, kept.id)).seed).toBe('1');
  await rank('3');
  expect((await findingsOf(id)).seed).toBe('3');
});

test('a class keeps its games under a new name, and the next to take its old one has none', async () => {
  const { id } = await teach('7A', ['Ann', 'Bo']);
  classes.rename(classes.current, '8A');
  await play('8A', ['Ann', 'Bo']);
  classes.add('7A');
  await play('7A', ['Cy', 'Dee']);
  await play(undefined, ['Mum', 'Dad']);
  expect(titles(await contentsOf(id, clock))).toEqual(['8A', '7A']);
  expect(titles(await contentsOf(classes.currentId, clock))).toEqual(['7A']);
});

test('a class finds a game that a wrong clock dated before it', async () => {
  classes.add('7A');
  pass(-DAY_MS);
  await play('7A', ['Ann', 'Bo']);
  expect(titles(await contentsOf(classes.currentId, clock))).toEqual(['7A']);
});

test('an export has the list, the dated results and strategies that the lab reads back', async () => {
  const { match, findings } = await teach('7A', ['Ann', '=Bo']);
  const csv = await classCsv(classes.current, 'en', clock);
  const [{ ids, wins }] = findings.pairings;
  const rate = wins[ids.indexOf(findings.entrants[1].id)] / 100;
  const score = match.last.standing.scores[1];
  const { data } = Papa.parse(csv, { skipEmptyLines: true });
  expect(data.slice(0, 7).map((row) => row.join('|'))).toEqual([
    'Class|What|Date|Name|Place|Score|Win rate|Code',
    '7A|Pupil||Ann||||',
    "7A|Pupil||'=Bo||||",
    `7A|Greedy Pig|2030-09-02 09:31|'=Bo|1|${score}||`,
    '7A|Greedy Pig|2030-09-02 09:31|Ann||||',
    `7A|Round robin|2030-09-02 09:33|'=Bo|1||${rate}|`,
    `7A|Round robin|2030-09-02 09:33|Ann|2||${Number((1 - rate).toFixed(2))}|`,
  ]);
  expect(fromPaste(csv)).toMatchObject([
    { name: 'Ann', definition: { source: expect.stringContaining('pool < 2;') } },
    { name: '=Bo', definition: { source: expect.stringContaining('pool < 20;') } },
  ]);
});

test('a class that cannot be saved is not made', () => {
  local.setItem = () => {
    throw new DOMException('', 'QuotaExceededError');
  };
  classes.add('7A');
  expect([classes.fault, classes.all]).toEqual(['full', []]);
});

test('reads a class of version 1', () => {
  for (const [key, cell] of Object.entries(version1)) local.set(key, JSON.stringify(cell));
  expect(classes.all).toEqual([version1['dicebowl:class:0000000000c1'].value]);
  expect(library.strategies).toMatchObject([{ name: 'Ann' }]);
});

describe('what c484455 stored', () => {
  const isOurs = ({ version }) => version.endsWith('c484455');

  async function restore({ local: cells, databases }) {
    for (const [key, text] of Object.entries(cells)) local.set(key, text);
    const database = await raw();
    for (const [store, rows] of Object.entries(databases[0]?.stores ?? {}))
      for (const [key, value] of rows) await database.put(store, value, key);
    database.close();
  }

  test('becomes the first class, and does not come back once that is deleted', async () => {
    const scene = scenes.filter(isOurs).find(({ file }) => file === 'class-list-finished.json');
    await restore(labs.find(isOurs).stored);
    await restore(Object.values(scene.devices)[0].stored);
    await adoptWhatIsThere('First', clock);
    await adoptWhatIsThere('First', clock);

    expect(classes.all).toMatchObject([{ pupils: ['Ann', 'Bo', '阿宝'] }]);
    const { strategies, games } = await contentsOf(classes.currentId, clock);
    expect(strategies.map(({ name }) => name)).toEqual(['Ann', '阿宝', 'Once']);
    expect(games.map(({ scores }) => scores)).toEqual([[27, 27, 27]]);

    await deleteClass(classes.currentId, clock);
    await adoptWhatIsThere('First', clock);
    expect(classes.all).toEqual([]);
  });

  test('gives the first class the list in the set-up', async () => {
    const value = {
      settings: { rules: 'skunk' },
      aids: [],
      seats: [{ name: 'Ann' }, { name: 'Bo' }],
    };
    local.set('dicebowl:setup:greedy-pig:here', JSON.stringify({ version: 1, value }));
    await adoptWhatIsThere('First', clock);
    expect(classes.all).toMatchObject([{ pupils: ['Ann', 'Bo'], settings: { rules: 'skunk' } }]);
  });

  test('makes no class where there is nothing', async () => {
    await adoptWhatIsThere('First', clock);
    expect(classes.all).toEqual([]);
  });
});
