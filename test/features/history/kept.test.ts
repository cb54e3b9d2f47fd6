import { beforeEach, expect, test } from 'vitest';
import { headingOf, scoresOf } from '../../../src/features/history/describe.js';
import { restoreCopy } from '../../../src/features/history/kept-copy.js';
import { info as greedy } from '../../../src/games/greedy-pig/info.js';
import { info as pig } from '../../../src/games/pig/info.js';
import { newIdentity } from '../../../src/match/identity.js';
import { checkRecord } from '../../../src/match/record-reader.js';
import { recordFile } from '../../../src/match/record.js';
import { Database } from '../../../src/storage/database.js';
import { clock, list, newDevice, sit } from '../../storage/device.js';

beforeEach(() => void newDevice());

/** Plays and keeps a match, and answers with what reads its record anew. */
async function download(rolls = 3) {
  const { save, match, roll } = await sit('new');
  await roll(rolls);
  await save.close();
  const { text } = recordFile(match);
  return () => checkRecord(text).match;
}

/** Opens a record as Kept matches does. */
async function open(match) {
  const kept = await restoreCopy(clock, match);
  return sit(kept ? { key: kept.key } : { match });
}

test('a deleted match is kept again once its record is opened', async () => {
  const record = await download();
  await Database.use(clock, (database) => database.markDeleted(record().header.id, 1));
  await (await open(record())).save.close();
  await Database.use(clock, (database) => database.eraseDeleted(Infinity));
  expect((await list()).summaries).toMatchObject([{ rolls: 3 }]);
});

test('an unfinished record is one match however often it is opened, and goes on from where it got', async () => {
  const record = await download();
  newDevice();
  for (let opened = 1; opened <= 3; opened++) {
    const { save, roll } = await open(record());
    await roll();
    await save.close();
    expect((await list()).summaries).toMatchObject([{ rolls: 3 + opened }]);
  }
});

test('a record that was played on another way is kept beside ours', async () => {
  const record = await download();
  const playOn = async () => {
    newDevice();
    const { save, match, roll } = await open(record());
    await roll();
    await save.close();
    return recordFile(match).text;
  };
  const theirs = await playOn();
  await playOn();
  for (let opened = 0; opened < 2; opened++)
    await (await open(checkRecord(theirs).match)).save.close();
  expect((await list()).summaries).toHaveLength(2);
});

test('the rematch of an opened record is the reader’s own', async () => {
  const record = (await download())();
  newDevice();
  const reader = (await open(record)).table;
  reader.start();
  expect(reader.match.header.seats).toEqual([{ name: 'Mei', member: reader.me }]);
});

const summaryOf = (names, winners, header = {}) => ({
  slot: '',
  header,
  identity: newIdentity(),
  seats: names.map((name) => ({ name, member: 'a' })),
  winners,
});

test('a heading names the class and the variant, and counts a large tie', () => {
  const names = ['Ann', 'Bo', 'Cy', 'Di'];
  const skunk = summaryOf(names, [0, 1, 3], { title: '7B', rules: { rules: 'skunk' } });
  expect(headingOf(skunk, greedy, 'en')).toBe('7B · SKUNK · A draw between 3 players');
  const plain = summaryOf(names, [0, 1], { rules: { rules: 'greedy' } });
  expect(headingOf(plain, greedy, 'en')).toBe('Greedy Pig · A draw: Ann, Bo');
});

test.each([
  [['Ann', 'Bo'], [0, 1], '100 87|12 104', ['Ann, Bo', 'Score: 100–87, 12–104']],
  [['Ann', 'Bo', 'Cy'], [1], '40 100 75', ['3 players', 'Bo 100', 'Cy 75', 'Ann 40']],
  [
    ['Ann', 'Bo', 'Cy'],
    [2],
    '9 9 100|100 9 9|9 9 100',
    ['3 players · rounds won', 'Cy 2', 'Ann 1', 'Bo 0'],
  ],
  [
    ['Ann', 'Bo', 'Cy'],
    null,
    '9 9 100|50 9 9',
    ['3 players · rounds won', 'Cy 1', 'Ann 0', 'Bo 0'],
  ],
])('the scores of %o can be told apart', (names, winners, scores, shown) => {
  const rounds = scores.split('|').map((round) => round.split(' ').map(Number));
  const { lines, standings = [] } = scoresOf(summaryOf(names, winners), rounds, pig, 'en');
  expect([...lines, ...standings.map(({ name, figure }) => `${name} ${figure}`)]).toEqual(shown);
});
