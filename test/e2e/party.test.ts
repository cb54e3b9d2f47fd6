import { readFile } from 'node:fs/promises';
import Papa from 'papaparse';
import { beforeAll, expect, test } from 'vitest';
import { verifyRecord } from '../../src/core.js';
import { shortSeal } from '../../src/match/step.js';
import {
  axeFindings,
  expectFitsPhones,
  hostPage,
  launchBrowser,
  openPage,
  startServer,
} from '../support/index.js';
import { closeSheet, gameIn, giveName, pressInMore, viewOf } from '../support/play.js';

let browser, server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

const open = (url, options = {}) =>
  openPage(browser, `${url}?pace=instant&muted`, { reducedMotion: 'reduce', ...options });
const button = (within, name) => within.getByRole('button', { name, exact: true });
const tab = (page, name) => page.getByRole('radio', { name }).click();
const card = (page, name) => page.getByRole('button', { name: new RegExp(`^${name} `) });
const linkOn = (page, name) => page.getByRole('textbox', { name }).inputValue();
const rowsOf = (csv) => Papa.parse(csv.trim(), { header: true }).data;
const expectView = (element, view) => expect.poll(() => viewOf(element)).toMatchObject(view);
const enter = (page, faces) =>
  gameIn(page).evaluate((game, faces) => game.enter(Array.from(faces, Number)), faces);

async function expectUsable(page, screen) {
  expect.soft(await axeFindings(page), screen).toEqual([]);
  await expectFitsPhones(page, screen);
}

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path(), 'utf8');
}

test(
  'an evening from the menu: phones, a real bowl that is offline, the stage, a final and the accounts',
  { timeout: 400_000 },
  async () => {
    const desk = await openPage(browser, server.url, { reducedMotion: 'reduce' });
    await pressInMore(desk, 'BoBing party');
    await button(desk, 'Organise a party').waitFor();
    await button(desk, 'Organise a party').click();
    await desk.getByLabel('Title').fill('Moon Dinner');
    await desk.getByRole('combobox', { name: 'Tables' }).selectOption('3');
    await desk.getByLabel('Short').check();
    await desk.getByText('Prize names, counts and values').click();
    await desk.getByLabel('XiuCai: value').fill('2.50');
    await desk.getByText('Real bowls', { exact: true }).click();
    await desk.getByLabel('Table 3').check();
    await desk.getByText('Guest list', { exact: true }).click();
    await desk.getByLabel('Names from a chat').fill('Name\tTable\nAnn\t1\nZed\t1\n阿宝\t3\n=Cy\t3');
    await button(desk, 'Seat them').click();
    await desk.getByText('The final 王中王').click();
    await desk.getByLabel('Grand prize').fill('Television');
    await desk.getByLabel('Its value').fill('¥3,000');
    await desk.getByRole('switch', { name: 'At a real bowl', exact: true }).check();
    await expectUsable(desk, 'party-setup');
    await button(desk, 'Next: Invite').click();
    const everyone = await linkOn(desk, 'One link for everyone');
    const own = await linkOn(desk, 'Your own link');
    expect(new URL(desk.url()).hash).toBe(`${new URL(everyone).hash}/organiser`);
    await button(desk, 'Print table cards').click();
    await expect.poll(() => desk.getByRole('img', { name: /QR code: Table/ }).count()).toBe(3);
    await button(desk, 'Close').click();
    const stage = await open(await linkOn(desk, 'The stage'), {
      viewport: { width: 1920, height: 1080 },
    });
    await stage.getByText('Scan to take your seat').waitFor();

    const ann = await open(everyone);
    await button(ann, 'Table 1').waitFor();
    await button(ann, 'Table 1').click();
    await ann.getByLabel('Your name').waitFor();
    await button(ann, 'Join').click();
    await ann.getByText('Give your name first.').waitFor();
    await expectUsable(ann, 'party-name');
    for (const name of ['Ann', 'Join']) await button(ann, name).click();
    const bo = await open(`${everyone}/1`);
    await giveName(bo, 'Bo');
    // A table's card leads a real bowl's keeper to its page, with no name asked.
    const bowl = await open(`${everyone}/3`);
    await bowl.getByText('Keep the score on this phone').click();
    await button(bowl, 'Begin').click();
    await expectView(gameIn(bowl), {
      status: 'playing',
      players: [{ name: '阿宝' }, { name: '=Cy' }],
    });

    await tab(desk, 'Tables');
    await card(desk, 'Table 1').click();
    await desk.getByText('Expected: Zed').waitFor();
    await desk.getByLabel('Move Bo to').waitFor();
    await expectUsable(desk, 'party-table');
    await desk.getByLabel('Move Bo to').selectOption('2');
    await bo.getByText('The organiser has moved you').waitFor();
    await expectUsable(bo, 'party-lobby');
    await closeSheet(desk);
    await expectView(gameIn(ann), { players: [{ name: 'Ann' }] });
    expect(await button(ann, 'Start').count()).toBe(0);
    await button(desk, 'Start all tables').click();
    await expectView(gameIn(bo), { status: 'playing', players: [{ name: 'Bo' }] });

    await enter(bowl, '444426');
    await stage.getByText('ZhuangYuan!').waitFor();
    await expectUsable(desk, 'party-tables');

    // The organiser's laptop dies, and the real bowl's phone is out of reach from here on.
    await desk.context().close();
    await bowl
      .locator('dicebowl-party-guest')
      .evaluate(() => customElements.whenDefined('dicebowl-bobing-options'));
    await bowl.context().setOffline(true);
    await enter(bowl, '444411');
    await enter(bowl, '123346');
    await button(bowl, 'Settings').click();
    await bowl.getByText('End the game early').click();
    for (const name of ['End the game', 'Yes, end it']) await button(bowl, name).click();
    const record = await saved(bowl, 'Download record');
    await bowl.context().close();
    await gameIn(ann).evaluate((game) => game.roll());

    const spare = await open(own, { viewport: { width: 1280, height: 800 } });
    await card(spare, 'Table 1').getByText('1 throw').waitFor();
    // The bowl that has not reported is still counted.
    await spare.getByText('0 of 3 tables finished').waitFor();
    await card(spare, 'Table 3').click();
    await spare.getByText('Hand in a record').click();
    const handIn = (text) =>
      spare
        .getByLabel('For a table that stayed offline')
        .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });
    await handIn(
      record.replace('[1,1,4,4,4,4]', '[4,4,4,4,4,4]').replace('[4,4,4,4,1,1]', '[4,4,4,4,4,4]'),
    );
    await spare.getByText('The file was changed').waitFor();
    await handIn(record);
    await spare.getByText('verified and counted').waitFor();
    await closeSheet(spare);
    await button(spare, 'Finish early').click();
    await button(spare, 'Call a quick finish').click();
    await spare.getByText('This applies to: Table 1').waitFor();
    await expectUsable(spare, 'party-ending');
    await button(spare, 'Yes, throw them').click();
    await closeSheet(spare);
    await spare.getByText('3 of 3 tables finished').waitFor();
    await button(ann, 'All tables').click();
    await ann.getByRole('listitem').filter({ hasText: 'Table 3' }).getByText('=Cy').waitFor();
    await closeSheet(ann);
    await button(spare, 'The final').click();
    await button(spare, 'Call 3 champions to the final').click();

    const final = await open(`${everyone}/final`);
    await final.getByText('Keep the score on this phone').click();
    await button(final, 'Begin').click();
    await expectView(gameIn(final), {
      players: [{ name: 'Ann' }, { name: 'Bo' }, { name: '=Cy' }],
    });
    for (const faces of ['444423', '444441']) await enter(final, faces);
    await stage.getByText('To beat · WuWang').waitFor();
    for (const faces of ['112233', '112233']) await enter(final, faces);
    await stage.getByText('Table 2 · WuWang · Television').waitFor();
    await ann.getByText('Champion of champions').waitFor();

    await button(spare, 'Next: Results').click();
    const rows = rowsOf(await saved(spare, 'Download CSV'));
    const seal = shortSeal(JSON.parse(record).seal);
    expect(rows.filter(({ Table }) => Table === '3').map(Object.values)).toEqual(
      [
        ['阿宝', 'XiuCai', '1', '2.5', '2.5'],
        ["'=Cy", 'ZhuangYuan', '1', '', ''],
        ['Unclaimed', 'BangYan', '1', '', ''],
        ['Unclaimed', 'TanHua', '1', '', ''],
        ['Unclaimed', 'JinShi', '2', '', ''],
        ['Unclaimed', 'JuRen', '4', '', ''],
        ['Unclaimed', 'XiuCai', '7', '2.5', '17.5'],
        ['Total won', '', '2', '', '2.5'],
      ].map((cells) => ['3', ...cells, expect.stringContaining(seal), 'Real dice, typed in']),
    );
    expect(rows.at(-2)).toMatchObject({
      Table: 'All tables',
      Count: '37',
      'Total value': '3042.5',
    });
    await button(spare, 'Print for signatures').click();
    await spare.getByRole('cell', { name: 'ZhuangYuan (Television)' }).waitFor();
    expect(await spare.getByRole('columnheader', { name: 'Signature' }).count()).toBe(4);
    const headings = await spare.locator('.account').first().locator('thead th').allTextContents();
    expect(new Set(headings).size).toBe(6);
    await button(spare, 'Close').click();

    // Once the accounts are closed, a keeper's Undo is shown to the organiser and does not count.
    await button(spare, 'Close the accounts').click();
    await gameIn(final).evaluate((game) => game.undo());
    await spare.getByText('Bo · ZhuangYuan -1').waitFor();
    await button(spare, 'Keep the closed account').click();
    expect(rowsOf(await saved(spare, 'Download CSV')).at(-2)).toEqual(rows.at(-2));

    await tab(spare, 'History');
    await spare.getByText('Called a quick finish: Table 1').waitFor();
    await expectUsable(spare, 'party-history');
    for (const name of ['Delete from this device', 'Yes, delete it'])
      await button(spare, name).click();
    await button(spare, 'Organise a party').waitFor();
    expect(await spare.evaluate(() => JSON.stringify(localStorage))).not.toContain('Moon Dinner');
  },
);

/** Each guest throws whenever it is their turn. */
const js = `
  window.records = {};
  document.addEventListener('dicebowl-change', ({ target, detail }) => {
    if (detail.canRoll && !window.resting) setTimeout(() => target.view.canRoll && target.roll());
  });
  document.addEventListener('dicebowl-end', ({ target }) => (records[target.table] ??= target.record()));
`;

test('by the public interface, champions go to the final by themselves', async () => {
  const shared = `broker="${server.broker}" pace="instant" muted hidden`;
  const page = async (markup) => openPage(browser, await hostPage(server, markup, { js }));
  const desk = await page(
    `<dicebowl-party secret="s3cret" tables="2" seats="2" ${shared}></dicebowl-party>`,
  );
  const party = desk.locator('dicebowl-party');
  await expectView(party, {
    status: 'lobby',
    champion: null,
    tables: [{ number: 1, connected: false }, {}],
  });
  expect(await party.evaluate((party) => party.start().catch(({ code }) => code))).toBe(
    'too-few-players',
  );

  const { code } = await viewOf(party);
  const guest = (table, name) =>
    `<dicebowl-bobing party="${code}" table="${table}" player-name="${name}" ${shared}></dicebowl-bobing>`;
  const phones = await page(guest(1, 'Ann') + guest(1, 'Bo') + guest(2, 'Cy'));
  const guests = await gameIn(phones).all();
  await expectView(party, {
    tables: [{ connected: true, players: [{}, {}] }, { players: [{ name: 'Cy' }] }],
  });
  expect(await guests[2].evaluate((game) => game.start().catch(({ code }) => code))).toBe(
    'not-host',
  );
  await party.evaluate((party) => party.start());
  await expect
    .poll(async () => (await viewOf(party)).tables.map(({ status }) => status), { timeout: 90_000 })
    .toEqual(['finished', 'finished']);

  const { tables } = await viewOf(party);
  const records = await phones.evaluate(() => window.records);
  const rows = rowsOf(await party.evaluate((party) => party.results()));
  for (const [at, { players, rollCount }] of tables.entries()) {
    await expectView(guests[2 * at], { status: 'finished', players, rollCount });
    expect(verifyRecord(records[at + 1])).toEqual({ ok: true });
    const total = rows.find(({ Table, Person }) => Table === `${at + 1}` && Person === 'Total won');
    expect(total.Count).toBe('63');
    expect(total.Seal).toContain(shortSeal(JSON.parse(records[at + 1]).seal));
  }

  await party.evaluate((party) => party.startFinal());
  await expect.poll(async () => (await viewOf(party)).status, { timeout: 60_000 }).toBe('finished');
  const { champion } = await viewOf(party);
  const finalists = tables.map(({ champion: name }) => ({
    name,
    score: Number(name === champion),
  }));
  await expectView(guests[2], { status: 'finished', players: finalists });
  const onlooker = guests[tables[0].champion === 'Ann' ? 1 : 0];
  await expect.poll(() => onlooker.locator('.winner .name').textContent()).toBe(champion);

  // That was the rehearsal. From here on nobody throws by themselves.
  await phones.evaluate(() => (window.resting = true));
  const expectAll = async (view) => {
    for (const element of guests) await expectView(element, view);
    await expectView(party, { champion: null, tables: [view, view] });
  };
  await party.evaluate((party) => party.reset());
  await expectAll({ status: 'lobby' });
  await party.evaluate((party) => party.start());
  await expectAll({ status: 'playing', rollCount: 0 });
  await party.evaluate((party) => party.endEarly('now'));
  await expectAll({ status: 'finished' });
  await party.evaluate((party) => party.undo());
  await expectAll({ status: 'playing' });
  await guests[2].evaluate((game) => game.roll());
  await expectView(party, { tables: [{ rollCount: 0, guests: [] }, { rollCount: 1 }] });
});
