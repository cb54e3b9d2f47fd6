import { expect, test } from 'vitest';
import { readCopyFile, writeCopyFile } from '../../../src/features/party/logic/backup.js';
import { PartyLink } from '../../../src/features/party/logic/link.js';
import { Hall, SECRET, twoTables } from './hall.js';

const rollCounts = ({ organiser }) => organiser.tables.map(({ result }) => result?.rolls);

test('keeps every throw that it has shown, through a crash', () => {
  const { hall, one } = twoTables();
  hall.start();
  hall.table(1).roll(4);
  for (const phone of one) phone.close();
  hall.desk.crash();
  hall.desk.open();
  expect(rollCounts(hall)).toEqual([4, 0]);
});

/** Table 1 has finished and gone home, the laptop has died, and a new device has heard table 2. */
function replaced() {
  const { hall, one } = twoTables({ title: 'Moon', guests: [['Ann'], ['Cy']] });
  hall.start();
  hall.finishQuickly();
  for (const phone of one) phone.close();
  const old = hall.desk;
  const { accounts } = hall.organiser;
  old.freeze();
  hall.newDesk();
  hall.within(60_000, () => rollCounts(hall)[1] > 0);
  return { hall, old, accounts };
}

test('a new device has the set-up, the list and the decisions from a table, and the rest from a file', () => {
  const { hall, old, accounts } = replaced();
  expect(hall.organiser.plan).toMatchObject({
    title: 'Moon',
    guests: [['Ann'], ['Cy']],
    started: [1, 2],
  });
  expect(rollCounts(hall)[0]).toBeUndefined();
  const file = writeCopyFile(SECRET, old.organiser.books.copy);
  hall.organiser.books.merge(readCopyFile(SECRET, file));
  expect(hall.organiser.accounts).toEqual(accounts);
  expect(file).not.toMatch(/Ann|Moon/);
  expect([
    readCopyFile('other', file),
    readCopyFile(SECRET, file.slice(0, -40)),
    readCopyFile(SECRET, file.replace(/..(?="}$)/, 'zz')),
    readCopyFile(SECRET, file.replace('"version":2', '"version":3')),
    readCopyFile(SECRET, '{"format":"dicebowl-record"}'),
  ]).toEqual(['other-party', 'damaged', 'damaged', 'newer', 'foreign']);
});

test('an old device that wakes hands its results to the new one, which keeps the party', () => {
  const { hall, old, accounts } = replaced();
  old.recover();
  hall.within(120_000, () => old.organiser.reach === 'moved');
  expect([hall.organiser.reach, hall.organiser.accounts]).toEqual(['open', accounts]);
});

test('any phone of a table can give a new device what was decided about it', () => {
  const { hall, one, two } = twoTables({ title: 'Moon' });
  hall.start();
  hall.table(1).roll(2);
  hall.desk.crash();
  for (const phone of [one[0], two[0]]) phone.close('stepAway');
  hall.newDesk();
  hall.within(60_000, () => rollCounts(hall)[0] === 2);
  expect(hall.organiser.plan).toMatchObject({ title: 'Moon', started: [1] });
});

const HINDI = 'श्रीमती प्रियदर्शिनी त्रिपाठी ';
const listOf = (tables) =>
  Array.from({ length: tables }, (_, table) =>
    Array.from({ length: 30 }, (_, seat) => `${HINDI}${table + 1}.${seat}`),
  );

/** All that is sent while `action` takes effect. */
function sentBy(hall, action) {
  const sent = [];
  hall.internet.tap = (text) => (sent.push(text), [text]);
  action();
  hall.timeline.advance(1000);
  return sent.filter((text) => !/^{"type":"p[io]ng"}$/.test(text)).join('');
}

test('a phone is told only its own table’s names, and values only if the organiser shows them', () => {
  const settings = { prizeNames: { xiucai: 'Soap' }, prizeValues: { xiucai: 7.77 } };
  const hall = new Hall({ tables: 30, seats: 30, guests: listOf(30), settings });
  const caller = hall.caller(2);
  const sent = sentBy(hall, () => {
    new PartyLink(caller, () => undefined);
    hall.sit(2, listOf(2)[1][4], 'Bo');
    hall.start();
  });
  expect(caller.news.heard).toMatchObject({ guests: listOf(2)[1], taken: [listOf(2)[1][4], 'Bo'] });
  expect(sent).toContain('Soap');
  expect(sent).not.toMatch(new RegExp(`7\\.77|${HINDI}(?!2\\.)`));
  expect(sentBy(hall, () => hall.organiser.configure({ showValues: true }))).toContain('7.77');
  hall.desk.crash();
  hall.newDesk();
  hall.within(60_000, () => hall.organiser.plan.guests.length > 0);
  expect(hall.organiser.plan.guests).toEqual(listOf(30));
});

test('traffic grows with the guests, and not with their square', () => {
  const perGuest = (tables) => {
    const hall = new Hall({ tables, seats: 30, guests: listOf(tables) });
    for (let table = 1; table <= tables; table++) hall.sit(table, 'Ann', 'Bo');
    hall.start();
    const sent = sentBy(hall, () => {
      hall.organiser.configure({ title: 'Moon' });
      hall.organiser.endEarly('now');
    });
    return sent.length / tables;
  };
  expect(perGuest(30)).toBeLessThan(1.1 * perGuest(5));
});

test('a crowd that is choosing its names takes turns, and keeps no table from reporting', () => {
  const hall = new Hall({ guests: [['Ann']] });
  const crowd = Array.from({ length: 170 }, () => hall.caller(1));
  for (const caller of crowd) new PartyLink(caller, () => undefined);
  hall.sit(2, 'Cy');
  hall.timeline.advance(1000);
  expect(crowd.filter(({ news }) => news.heard.guests?.[0] !== 'Ann')).toEqual([]);
  expect(sentBy(hall, () => undefined)).toBe('');
  expect(hall.organiser.callers.size).toBeLessThanOrEqual(151);
  expect(hall.organiser.table(2).connected).toBe(true);
});
