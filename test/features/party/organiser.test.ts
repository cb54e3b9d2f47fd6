import { expect, test } from 'vitest';
import bobing from '../../../src/games/bobing/rules/index.js';
import { newIdentity } from '../../../src/match/identity.js';
import { LocalTable } from '../../../src/match/local-table.js';
import { FINAL, readPartyCode } from '../../../src/features/party/logic/code.js';
import { PartyLink } from '../../../src/features/party/logic/link.js';
import { FIRST_PLAN, outranks, seatGuests } from '../../../src/features/party/logic/plan.js';
import { Reporter } from '../../../src/features/party/logic/reporter.js';
import { readSetup, writeSetup } from '../../../src/features/party/logic/setup-text.js';
import { sign } from '../../../src/features/party/logic/signed.js';
import { newlyLed } from '../../../src/features/party/logic/standings.js';
import { CODE, Hall } from './hall.js';

const REPORT = { term: 0, bowl: true, lobby: false, paused: false, seats: [], standing: [] };
const namesOf = (seats) => seats.map(({ name }) => name);

function refusal(action) {
  try {
    action();
  } catch (error) {
    return error.code;
  }
}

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

function twoTables(setup = {}) {
  const hall = new Hall(setup);
  return { hall, one: hall.sit(1, 'Ann', 'Bo'), two: hall.sit(2, 'Cy') };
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
  expect(newlyLed(FIRST_PLAN, none, low)).toBe(low[0]);
  expect(newlyLed(FIRST_PLAN, low, high)).toBe(high[0]);
  for (const tables of [high, low, none])
    expect(newlyLed(FIRST_PLAN, high, tables)).toBeUndefined();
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
  hall.organiser.call('end', 2);
  hall.timeline.advance(20_000);
  expect(hall.organiser.tables.map(({ connected }) => connected)).toEqual([true, false]);
  two[0].recover();
  one[0].crash();
  hall.timeline.advance(30_000);
  for (const { match } of [one[1], two[0]])
    expect(match.entries.filter(({ type }) => type === 'call')).toEqual([
      { type: 'call', call: 'end', value: 2 },
    ]);
});

test('a table with no ZhuangYuan sends whom the organiser names, and the final can begin without someone', () => {
  const { hall } = twoTables();
  const { organiser } = hall;
  hall.start();
  organiser.call('end');
  organiser.call('share');
  hall.timeline.advance(1000);
  expect(organiser.tables[0]).toMatchObject({
    champion: null,
    players: [{ score: 8 }, { score: 8 }],
  });
  expect(refusal(() => organiser.startFinal())).toBe('too-few-players');
  organiser.name(1, 1);
  organiser.name(2, 0);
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
  organiser.cancelFinal();
  organiser.restart(1);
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
  expect(refusal(() => first.call('end'))).toBe('not-host');
});

test('a plan that the organiser did not sign is not taken back', () => {
  const hall = new Hall({ title: 'Moon' });
  const caller = hall.caller();
  caller.news.takePlan(sign('other', { ...FIRST_PLAN, title: 'Other', reached: 2 }), 'copy');
  new PartyLink(caller, () => undefined);
  hall.timeline.advance(1000);
  expect([hall.organiser.plan.title, caller.news.plan.title]).toEqual(['Moon', 'Moon']);
});

test('a real bowl that played offline reports when it reconnects, and an undo after that', async () => {
  const hall = new Hall({ real: [2] });
  const stage = hall.stage();
  const caller = hall.caller(2);
  const table = await bowl(hall, ['444423', ...Array(150).fill('112233'), '444441']);
  caller.network.offline = true;
  const reporter = new Reporter(
    caller,
    () => ({ report: REPORT, match: table.match }),
    () => undefined,
  );
  hall.timeline.advance(60_000);
  expect([reporter.away, hall.organiser.table(2).result]).toEqual([true, undefined]);
  caller.network.offline = false;
  hall.timeline.advance(5000);
  expect(stage.standings.tables[1].leader).toEqual({ name: 'Lin (2)', dice: [1, 4, 4, 4, 4, 4] });
  await table.play('undo');
  reporter.update();
  hall.timeline.advance(100);
  expect(stage.standings.tables[1].leader.name).toBe('Lin');
  expect(hall.organiser.table(2)).toMatchObject({
    connected: true,
    result: { seal: table.match.seal },
  });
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
  expect(hall.organiser.refusals).toEqual([{ table: 2, fault }]);
  expect(hall.organiser.table(2).result?.rolls ?? 0).toBe(0);
  expect(two[0].party.reporter.fault).toBe(fault);
});

test('a record that is handed in counts once, for one table, and only for the party’s prizes', async () => {
  const hall = new Hall();
  const { organiser } = hall;
  const [{ match }, other, long] = [
    await bowl(hall, ['412356']),
    await bowl(hall, ['441123']),
    await bowl(hall, [], 'full'),
  ];
  expect(organiser.handIn(1, long.match)).toBe('other-prizes');
  expect(organiser.handIn(3, match)).toBe('no-table');
  expect(organiser.handIn(1, match)).toBeUndefined();
  expect(organiser.handIn(1, match.upTo(1))).toBeUndefined();
  expect(organiser.table(1).result.rolls).toBe(1);
  expect(organiser.handIn(2, match)).toBe('other-table');
  expect(organiser.handIn(1, other.match)).toBe('other-match');
  organiser.restart(1);
  expect(organiser.handIn(1, match)).toBe('dropped');
  expect(organiser.handIn(1, other.match)).toBeUndefined();
});

test('the organiser’s link carries the set-up, and gives way to the whole plan', () => {
  const { plan } = new Hall({ title: '中秋 “Moon”', real: [2], guests: [['Ann']] }).organiser;
  const text = writeSetup(plan);
  expect(readSetup(text)).toEqual({ ...plan, guests: [], revision: plan.revision - 1 });
  expect(outranks(plan, readSetup(text))).toBe(true);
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
