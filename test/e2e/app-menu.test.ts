import { readFile } from 'node:fs/promises';
import type { Browser, Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { withhold } from '../support/faults.js';
import { launchBrowser, newDevice, openPage, startServer, type Server } from '../support/index.js';
import { gameIn, mainButton, openMore, playHere, pressInMore, takeRoll } from '../support/play.js';
import { button, cutNames, expectAccessible, hashOf, playPigOut, view } from './app-helpers.js';

let browser: Browser;
let server: Server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

const open = (route = '') =>
  openPage(browser, `${server.url}#/${route}`, { reducedMotion: 'reduce' });

const recordOn = (page: Page) => gameIn(page).evaluate((game) => game.record());

/** Throws once, and waits for the computers to bring the turn back. */
async function takeTurn(page: Page) {
  await takeRoll(gameIn(page));
  await mainButton(page).waitFor();
}

test('the menu suggests a name, remembers choices, and Exit signs the name out', async () => {
  const page = await open();
  const name = page.getByLabel('Nickname');
  expect(await name.inputValue()).not.toBe('');
  await expectAccessible(page);

  await name.fill('x'.repeat(25));
  await playHere(page);
  expect(await page.getByRole('alert').textContent()).toContain('at most 24');
  await name.fill('Mei');
  for (const [code, fault] of [
    ['x', 'at least 2'],
    ['https://example.com/', 'no room code'],
  ]) {
    await page.getByLabel('Room code or link').fill(code);
    await button(page, 'Join').click();
    expect(await page.getByRole('alert').textContent()).toContain(fault);
  }

  await page.getByLabel('Language').selectOption('繁體中文');
  await page.reload();
  expect(await page.getByLabel('暱稱').inputValue()).toBe('Mei');
  expect(await page.locator('html').getAttribute('lang')).toBe('zh-Hant');
  await pressInMore(page, '退出');
  await page.reload();
  expect(await page.getByLabel('暱稱').inputValue()).not.toBe('Mei');
});

test('a match survives Back, a reload and a closed tab, and two tabs keep their own', async () => {
  const page = await open();
  await openMore(page);
  await page.getByLabel('Pace').selectOption('Instant');
  await playHere(page);
  await mainButton(page).and(page.locator(':focus')).waitFor();
  await takeTurn(page);
  const played = await recordOn(page);
  expect(await hashOf(page)).toBe('#/bobing');
  await expect.poll(() => page.title()).toBe('Your turn · BoBing · Dicebowl');

  await page.reload();
  await mainButton(page).waitFor();
  expect(await recordOn(page)).toBe(played);
  await page.goBack();
  await button(page, /^Resume BoBing/).waitFor();
  expect(await page.title()).not.toContain('Your turn');
  await page.goForward();
  await mainButton(page).waitFor();

  const second = await page.context().newPage();
  await second.goto(server.url);
  await button(second, /^Resume BoBing/).click();
  await mainButton(second).waitFor();
  expect(await recordOn(second)).toBe(played);

  await takeTurn(page);
  await button(second, 'Menu').click();
  await playHere(second);
  await takeTurn(second);
  for (const tab of [page, second]) {
    const own = await recordOn(tab);
    await tab.reload();
    await mainButton(tab).waitFor();
    expect(await recordOn(tab)).toBe(own);
  }
});

test('set-up seats people and computers, is remembered, and is no stop for Back', async () => {
  const page = await open();
  await page.getByLabel('Nickname').fill('Mei');
  await button(page, 'Set up Pig').click();
  await button(page, 'Add a person').click();
  await page.getByLabel('Name in seat 3').fill('<b>阿嬷</b>');
  await page.getByLabel('Who plays seat 2').selectOption('Hard');
  await page.getByText('Rules and settings').click();
  await expectAccessible(page);
  await button(page, 'Start').click();
  const seated = async () => {
    await mainButton(page).waitFor();
    return JSON.parse(await recordOn(page)).match.seats.map((seat) => seat.level ?? seat.name);
  };
  expect(await seated()).toEqual(['Mei', 'hard', '<b>阿嬷</b>']);

  await page.goBack();
  expect(await hashOf(page)).toBe('#/');
  await page.reload();
  await playHere(page, 'Pig');
  expect(await seated()).toEqual(['Mei', 'hard', '<b>阿嬷</b>']);
});

test('a finished match is listed, downloaded, deleted and opened again from its file', async () => {
  const page = await open('pig?goal=10&rounds=1&pace=instant&player-name=Mei&room=never');
  await mainButton(page).waitFor();
  await playPigOut(page);
  const end = await view(page);
  const winner = end.players[end.roundsWon.indexOf(1)].name;

  await button(page, 'Menu').click();
  await pressInMore(page, 'Kept matches');
  await page.getByRole('heading', { name: `Pig · ${winner} won` }).waitFor();
  await expectAccessible(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download').click(),
  ]);
  const record = await readFile(await download.path(), 'utf8');
  await button(page, 'Delete').click();
  await button(page, 'Delete for good').click();
  await page.getByText('Matches that you play are kept here').waitFor();

  const choose = (text: string) =>
    page
      .getByLabel('Open a record file')
      .setInputFiles({ name: 'match.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
  for (const [text, message] of [
    [record.slice(0, 400), 'not JSON'],
    ['{"hello":1}', 'not a Dicebowl record'],
    [record.replace('"version":3', '"version":4'), 'newer version'],
    [record.replace(/"dice":\[(\d)/, (_, face) => `"dice":[${(face % 6) + 1}`), 'entry 1 shows'],
  ]) {
    await choose(text);
    await page.getByRole('alert').filter({ hasText: message }).waitFor();
  }
  await choose(`\ufeff${JSON.stringify(JSON.parse(record), null, 4).replaceAll('\n', '\r\n')}`);
  await expect.poll(() => view(page)).toEqual(end);
});

test('with storage blocked the game plays, and says that it is not saving', async () => {
  const device = await newDevice(browser);
  await device.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
  const page = await device.newPage();
  await page.goto(`${server.url}#/?pace=instant`);
  await page.getByText('This browser blocks storage').waitFor();
  await page.getByLabel('Nickname').fill('Mei');
  await playHere(page);
  await takeTurn(page);
  await page.getByText('Not saving').waitFor();
  expect((await view(page)).players[0].name).toBe('Mei');
});

test('a first visit that loses the network before it can save still keeps every throw', async () => {
  const page = await (await newDevice(browser)).newPage();
  await withhold(page, '**/database-*');
  await page.goto(`${server.url}#/bobing?pace=instant&mode=free&seats=1`);
  await mainButton(page).waitFor();
  await gameIn(page).evaluate(async (game) => {
    for (let roll = 0; roll < 250; roll++) await game.roll();
  });
  expect(await page.getByText('Not saving').count()).toBe(0);
  const record = await recordOn(page);

  await page.unrouteAll();
  await page.reload();
  await mainButton(page).waitFor();
  expect(await recordOn(page)).toBe(record);
});

test('the menu shows without the table’s code, and says so if that never comes', async () => {
  const page = await (await newDevice(browser)).newPage();
  await page.route('**/table-*', (route) => route.abort());
  await page.goto(server.url);
  await playHere(page);
  await page.getByRole('alert').filter({ hasText: 'could not be loaded' }).waitFor();
  await button(page, 'Menu').click();
  await page.getByLabel('Nickname').waitFor();
});

test('a bad broker is named, and the connection check begins once it is mended', async () => {
  const page = await open();
  await page.locator('dicebowl-app').evaluate((app) => app.setAttribute('broker', 'nonsense'));
  await page.getByRole('alert').filter({ hasText: 'broker="nonsense"' }).waitFor();
  await pressInMore(page, 'Connection check');
  await expect.poll(() => hashOf(page)).toBe('#/check');
  await page
    .locator('dicebowl-app')
    .evaluate((app, broker) => (app.broker = broker), server.broker);
  await page.getByText('friends on the same Wi-Fi').waitFor();
});

test('a room that cannot be reached leaves the focus on the way back', async () => {
  const page = await open();
  await page.route('**/room-*', (route) => route.abort());
  await button(page, 'With friends').first().click();
  await page.getByText('could not be loaded').waitFor();
  await button(page, 'Menu').and(page.locator(':focus')).waitFor();
});

test('a phone shows the usual names whole, upright and on its side', async () => {
  const page = await open('bobing');
  await mainButton(page).waitFor();
  expect(await cutNames(page)).toEqual([]);
  await page.setViewportSize({ width: 844, height: 390 });
  expect(await cutNames(page)).toEqual([]);
});
