import { setTimeout as sleep } from 'node:timers/promises';
import { newDevice } from '../../support/index.js';
import { openMore } from '../../support/play.js';
import { button, CALM, gameOn, readStorage, standing, viewOn } from '../devices.js';
import { atMenu, browser, choose, files, SAVING_MS, server, until } from './tools.js';

/** A reader who has changed all that is remembered. `stored.test.ts` expects these choices. */
export async function preferences() {
  const page = await atMenu('Mei');
  await button(page, 'Set up Pig').click();
  await button(page, 'Add a person').click();
  await page.getByLabel('Name in seat 3').fill('阿嬷');
  await page.getByLabel('Who plays seat 2').selectOption('Hard');
  await choose(page, 'Points to win', 35);
  await button(page, 'Start').click();
  await button(page, 'Menu').click();
  await button(page.getByRole('group', { name: /Pig/ }), 'With friends').click();
  await choose(page, 'Points to win', 45);
  await button(page, 'Add a computer').click();
  await button(page, 'Start').click();
  await until(page, (view) => view.status === 'playing');
  await page.goBack();
  await button(page, 'Set up BoBing').click();
  await page.getByLabel('Name in seat 1').fill('Not started');
  await page.goBack();
  await page.getByLabel('Night theme').click();
  await openMore(page);
  await page.getByLabel('Pace').selectOption('fast');
  await page.getByLabel('Sound').click();
  await page.getByLabel('Language').selectOption('繁體中文');
  await sleep(SAVING_MS);
  files.set('preferences.json', { capturedAt: Date.now(), stored: await readStorage(page) });
}

/** One strategy of each kind, changed settings, and a match against the code. */
export async function lab() {
  const page = await atMenu('Mei');
  await page.goto(`${server.url}#/lab`);
  const handIns = [
    `${server.url}#/lab?name=Ann&hold=25&v=1`,
    `${server.url}#/lab?name=${encodeURIComponent('阿宝')}&rolls=5&v=1`,
    '// Dicebowl strategy: Once\n({ rollNumber }) => rollNumber < 1',
  ];
  await button(page, 'Paste strategies').click();
  await page.getByLabel('Links or code').fill(handIns.join('\n'));
  await button(page, 'Add 3 strategies').click();
  await page.getByRole('checkbox', { name: /^Easy/ }).uncheck();
  await page.getByRole('checkbox', { name: /^阿宝/ }).uncheck();
  await page.getByRole('radio', { name: '100', exact: true }).check();
  await page.getByRole('textbox', { name: 'Seed' }).fill('class 4b');
  await button(page, 'Play against Once').click();
  await until(page, (view) => view.canRoll);
  await gameOn(page).evaluate((game) => game.hold());
  await until(page, (view) => view.canRoll);
  await sleep(SAVING_MS);
  const match = standing(await viewOn(page));
  files.set('lab.json', { capturedAt: Date.now(), match, stored: await readStorage(page) });
}

/** All five of one day, and two of the next. */
export async function puzzles() {
  const page = await (await newDevice(browser, { ...CALM, timezoneId: 'UTC' })).newPage();
  const days = { '2026-09-25T12:00Z': 5, '2026-09-26T12:00Z': 2 };
  for (const [day, answers] of Object.entries(days)) {
    await page.clock.setFixedTime(day);
    await page.goto(`${server.url}#/puzzles`);
    for (let answer = 0; answer < answers; answer++) {
      await page.reload();
      await button(page, 'Hold').click();
      await page.getByText(/^Rolling wins \d/).waitFor();
    }
  }
  const capturedAt = await page.evaluate(() => Date.now());
  files.set('puzzles.json', { capturedAt, stored: await readStorage(page) });
}
