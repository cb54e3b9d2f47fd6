import { expect, test } from 'vitest';
import bobing from '../../../src/games/bobing/rules/index.js';
import { newIdentity } from '../../../src/match/identity.js';
import { LocalTable } from '../../../src/match/local-table.js';
import { FINAL, readPartyCode } from '../../../src/features/party/logic/code.js';
import { PartyLink } from '../../../src/features/party/logic/link.js';
import { encrypt } from '../../../src/features/party/logic/backup.js';
import { mergeParties, NEW_PARTY } from '../../../src/features/party/logic/party.js';
import { readSetup, writeSetup } from '../../../src/features/party/logic/setup-text.js';
import { FIRST_SETUP, seatGuests } from '../../../src/features/party/logic/setup.js';
import { newlyLed } from '../../../src/features/party/logic/standings.js';
import { CODE, Hall, refusal, twoTables } from './hall.js';

const namesOf = (seats) => seats.map(({ name }) => name);

/** A real bowl at which these throws were made. */
async function bowl(hall, throws, pool = 'short') {
  const table = new LocalTable({ identity: newIdentity(), clock: hall.caller().clock });
  table.start({
    game: bobing,
    settings: { pool, dice: 'real' },
    seats: [{ name: 'Lin' }, { name: 'Lin' }],
  });
  for (const faces of throws) await table.play(Array.from(faces, Number));
  return table;
}

test('every table takes the organiser’s rules, and none starts, ends or changes them by itself', async () => {
  const { hall, one } = twoTables({ settings: { pool: 'short', houseRules: { chase: true } } });
  expect(refusal(() => one[0].room.start())).toBe('not-host');
  expect(refusal(() => one[0].room.setup({ settings: {} }))).toBe('not-host');
  hall.start();
  for (const { match } of hall.phones)
    expect(match.header.rules).toMatchObject({ pool: { xiucai: 8 }, houseRules: { chase: true } });
  expect(refusal(() => one[0].room.request({ type: 'to-lobby' }))).toBe('not-host');
  expect(refusal(() => hall.organiser.configure({ settings: {} }))).toBe('bad-setting');
  expect(refusal(() => hall.organiser.configure({ tables: 1 }))).toBe('bad-setting');
  expect(refusal(() => hall.organiser.startFinal())).toBe('not-playing');
  await expect(one[0].room.call('end')).rejects.toMatchObject({ code: 'not-host' });
});

test('a prize’s name and value can be corrected for the accounts after play, and its count cannot', async () => {
  const hall = new Hall({ settings: { pool: 'short', prizeValues: { xiucai: 250 } } });
  const { organiser } = hall;
  organiser.handIn(1, (await bowl(hall, ['412233'])).match);
  const settings = { pool: 'short', prizeNames: { xiucai: 'Soap' }, prizeValues: { xiucai: 2.5 } };
  organiser.configure({ settings });
  expect(organiser.accounts[0].people[0].items).toMatchObject([{ name: 'Soap', total: 2.5 }]);
  for (const change of [{ pool: 'full' }, { laps: 3 }, { houseRules: { twoTriples: true } }])
    expect(refusal(() => organiser.configure({ settings: { ...settings, ...change } }))).toBe(
      'bad-setting',
    );
});

test('the stage announces a throw that takes a table’s lead, and not an undo that gives it back', () => {
  const led = (dice) => [{ number: 1, status: 'playing', leader: dice && { name: 'Lin', dice } }];
  const [none, low, high] = [null, [2, 3, 4, 4, 4, 4], [1, 4, 4, 4, 4, 4]].map(led);
  expect(newlyLed(FIRST_SETUP, none, low)).toBe(low[0]);
  expect(newlyLed(FIRST_SETUP, low, high)).toBe(high[0]);
  for (const tables of [high, low, none])
    expect(newlyLed(FIRST_SETUP, high, tables)).toBeUndefined();
});

test('a table that fills late waits for a start of its own, and one too many has no seat', () => {
  const hall = new Hall();
  hall.sit(1, 'Ann');
  hall.start();
  const [cy] = hall.sit(2, 'Cy', 'Di', 'En', 'Fa');
  expect(hall.organiser.table(2)).toMatchObject({ status: 'lobby', standing: [{ name: 'Fa' }] });
  hall.start();
  expect(namesOf(cy.match.header.seats)).toEqual(['Cy', 'Di', 'En']);
});

test('a call reaches a table that was out of reach, once', () => {
  const { hall, one, two } = twoTables();
  hall.start();
  two[0].loseNetwork();
  hall.organiser.endEarly(2);
  hall.timeline.advance(20_000);
  expect(hall.organiser.tables.map(({ connected }) => connected)).toEqual([true, false]);
  two[0].recover();
  one[0].crash();
  hall.timeline.advance(30_000);
  for (const { match } of [one[1], two[0]])
    expect(match.entries.filter(({ type }) => type === 'call')).toEqual([
      { type: 'call', call: 'laps', value: 2, order: hall.organiser.latest.at },
    ]);
});

test('a table with no ZhuangYuan sends whom the organiser names, and the final can begin without someone', () => {
  const { hall } = twoTables();
  const { organiser } = hall;
  hall.start();
  organiser.endEarly('now');
  organiser.endEarly('share');
  hall.timeline.advance(1000);
  expect(organiser.tables[0]).toMatchObject({
    champion: null,
    players: [{ score: 8 }, { score: 8 }],
  });
  expect(refusal(() => organiser.startFinal())).toBe('too-few-players');
  organiser.send(1, 1);
  organiser.send(2, 0);
  organiser.startFinal();
  const [bo, cy] = organiser.plan.finalists;
  const phone = hall.advance(bo);
  const stranger = hall.phone(FINAL, 'Cy');
  hall.timeline.advance(5000);
  expect(phone.match).toBeUndefined();
  organiser.startFinal();
  hall.timeline.advance(1000);
  expect(stranger.match.last.seats).toEqual([
    { name: 'Bo', member: bo.member },
    { name: 'Cy', member: cy.member, level: 'normal' },
  ]);
  hall.advance(cy);
  hall.within(5000, () => !phone.match.last.seats[1].level);
  expect(phone.match.last.seats).toHaveLength(2);
});

test('a voided game and a final that was called off stay so, whatever old plan comes back', () => {
  const { hall, one, two } = twoTables();
  const { organiser } = hall;
  hall.start();
  hall.finishQuickly();
  organiser.startFinal();
  hall.timeline.advance(500);
  two[0].close();
  organiser.callOffFinal();
  organiser.void(1);
  two[0].open();
  hall.timeline.advance(10_000);
  expect(one[1].match).toBeUndefined();
  expect(organiser).toMatchObject({
    status: 'playing',
    tables: [{ status: 'lobby' }, { status: 'finished', connected: true }],
  });
});

test('a second page takes the party over with the results of tables that have gone home', () => {
  const { hall } = twoTables({ title: 'Moon' });
  const first = hall.organiser;
  hall.start();
  hall.finishQuickly();
  for (const phone of hall.phones) phone.close();
  hall.newDesk();
  hall.within(5000, () => hall.organiser.reach === 'open');
  expect(first.reach).toBe('moved');
  expect(hall.organiser.plan.title).toBe('Moon');
  expect(hall.organiser.accounts).toEqual(first.accounts);
  expect(refusal(() => first.reset())).toBe('not-host');
});

test('a backup that the organiser did not make is not taken back', () => {
  const hall = new Hall({ title: 'Moon' });
  const caller = hall.caller();
  const party = { ...NEW_PARTY, setup: { ...FIRST_SETUP, title: 'Other' }, revision: 2 ** 50 };
  caller.news.take({ wholeLog: encrypt('other', { party, games: [] }) });
  new PartyLink(caller, () => undefined);
  hall.timeline.advance(1000);
  expect([hall.organiser.plan.title, caller.news.plan.title]).toEqual(['Moon', 'Moon']);
});

test('a real bowl that played offline reports when it reconnects, and an undo after that', async () => {
  const hall = new Hall({ real: [2] });
  const stage = hall.stage();
  const keeper = await hall.keeper(2, ['Lin', 'Lin']);
  keeper.loseNetwork();
  await keeper.enter('444423', ...Array(700).fill('112233'), '444441');
  hall.timeline.advance(60_000);
  expect([keeper.bowl.reporter.away, hall.organiser.table(2).result.rolls]).toEqual([true, 0]);
  keeper.recover();
  hall.timeline.advance(5000);
  const leader = () => stage.heard.standings.tables[1].leader;
  expect(leader()).toEqual({ name: 'Lin (2)', dice: [1, 4, 4, 4, 4, 4] });
  await keeper.enter('undo');
  hall.timeline.advance(100);
  expect(leader().name).toBe('Lin');
  expect(hall.organiser.table(2)).toMatchObject({
    connected: true,
    result: { seal: keeper.match.seal },
  });
});

test('a page of another version is told so, and so is the organiser', () => {
  const hall = new Hall();
  hall.internet.tap = (text) => [text.replace(/"protocol":\d+/, '"protocol":99')];
  const stage = hall.stage();
  hall.timeline.advance(1000);
  expect([stage.otherVersion, stage.plan]).toEqual([true, undefined]);
  expect(hall.organiser.callers.refusals).toHaveLength(1);
});

test.each([
  ['malformed', (page) => ({ ...page, entries: 'none' })],
  ['malformed', (page) => ({ ...page, header: { ...page.header, seats: [] } })],
  [
    'unverified',
    (page) => ({
      ...page,
      entries: page.entries.map((entry) =>
        entry.dice ? { ...entry, dice: [4, 4, 4, 4, 4, 4] } : entry,
      ),
    }),
  ],
])('a report that is %s is refused, and both sides are told', (fault, change) => {
  const { hall, two } = twoTables();
  hall.start();
  hall.desk.close();
  two[0].world.roll(3);
  hall.internet.tap = (text, from) =>
    from === two[0].network && text.startsWith('{"type":"log"')
      ? [JSON.stringify(change(JSON.parse(text)))]
      : [text];
  hall.desk.open();
  hall.timeline.advance(10_000);
  expect(hall.organiser.callers.refusals).toEqual([{ table: 2, fault }]);
  expect(hall.organiser.table(2).result?.rolls ?? 0).toBe(0);
  expect(two[0].party.reporter.fault).toBe(fault);
});

test('a record that is handed in counts once, for one table, and at once only for the party’s prizes', async () => {
  const hall = new Hall();
  const { organiser } = hall;
  const [{ match }, other, long] = [
    await bowl(hall, ['412356']),
    await bowl(hall, ['441123']),
    await bowl(hall, ['112233'], 'full'),
  ];
  expect(organiser.handIn(2, long.match)).toBe('waiting');
  expect(organiser.table(2).result).toBeUndefined();
  expect(organiser.handIn(3, match)).toBe('no-table');
  expect(organiser.handIn(1, match)).toBe('counted');
  expect(organiser.handIn(1, match.upTo(1))).toBe('counted');
  expect(organiser.table(1).result.rolls).toBe(1);
  expect(organiser.handIn(2, match)).toBe('other-table');
  expect(organiser.handIn(1, other.match)).toBe('waiting');
  organiser.void(1);
  expect(organiser.handIn(1, match)).toBe('voided');
  expect(organiser.table(1).result.seal).toBe(other.match.seal);
});

test('the organiser’s link carries the set-up, and takes nothing from a whole copy', () => {
  const { party } = new Hall({ title: '中秋 “Moon”', real: [2], guests: [['Ann']] }).organiser
    .books;
  const text = writeSetup(party);
  expect(readSetup(text)).toEqual({ ...party, guests: [], guestsRevision: 0 });
  expect(mergeParties(readSetup(text), party)).toEqual(party);
  for (const cut of ['', text.slice(0, -1), text.slice(0, -2)])
    expect(readSetup(cut)).toBeUndefined();
});

test('a guest list goes by its tables, and fills the free seats with the rest', () => {
  const list = [{ name: 'A' }, { name: 'B', table: 1 }, { name: 'C' }, { name: 'D', table: 4 }];
  expect(seatGuests(list, 2)).toEqual([['B', 'A'], ['C'], [], ['D']]);
});

test.each([
  [CODE.toLowerCase(), undefined],
  [`${CODE}/3`, 3],
  [`${CODE}-30`, 30],
  [`${CODE}/31`, undefined],
  [`${CODE}/3&appinstall=0`, 3],
  [`${CODE}/final`, FINAL],
])('reads %s', (text, table) => expect(readPartyCode(text)).toEqual({ code: CODE, table }));
