import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { toLink } from '../../src/features/lab/hand-in.js';
import {
  axeFindings,
  built,
  launchBrowser,
  newDevice,
  openPage,
  startServer,
  staticHost,
} from '../support/index.js';
import { closeSheet, gameIn, pressInMore, viewOf } from '../support/play.js';
import { button } from './app-helpers.js';
import { ourMove } from './pig-helpers.js';

let browser, server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

const linkTo = (name, source) => toLink({ name, definition: { kind: 'code', source } }, server.url);

async function paste(page, text) {
  await button(page, 'Paste strategies').click();
  await page.getByLabel('Links or code').fill(text);
  await button(page, /^Add (to my lab|\d+ strategies)$/).click();
}

async function run(page) {
  await page.getByRole('radio', { name: '100', exact: true }).check();
  await button(page, 'Run the round robin').click();
  await page.getByRole('heading', { name: 'Results' }).waitFor();
}

test('a link’s code waits to be asked, meets the others, and can be played against', async () => {
  const page = await (await newDevice(browser)).newPage();
  const fetched = [];
  page.context().on('request', (request) => fetched.push(request.url()));
  const name = '=<b>Mei</b>';
  await page.goto(linkTo(name, '({ rollNumber }) => rollNumber < 1 // </pre>'));
  await page.getByText('rollNumber < 1 // </pre>').waitFor();
  expect(await axeFindings(page)).toEqual([]);
  await button(page, 'Add to my lab').click();
  await expect.poll(() => page.url()).toMatch(/#\/lab$/);
  await page.reload();
  await paste(
    page,
    `${linkTo('Loop', '() => {\n  while (true);\n}')}
    // Dicebowl strategy: Caller
    () => fetch('${server.url}called')`,
  );
  const engineFiles = () => fetched.filter((url) => /worker|wasm/.test(url));
  expect(engineFiles()).toEqual([]);

  await run(page);
  expect(engineFiles()).not.toEqual([]);
  await page.getByText('Loop is left out. Line 2: The code took too long').waitFor();
  await page.getByText(/Caller is left out. Line 1: .*'fetch' is not defined/).waitFor();
  expect(fetched.filter((url) => url.endsWith('/called'))).toEqual([]);
  expect(await page.getByRole('button', { name: /Win rate .* Exact/ }).count()).toBe(5);
  const phone = page.viewportSize();
  await page.setViewportSize({ width: 1280, height: 800 });
  const linesOfRates = await page
    .locator('.rate')
    .evaluateAll((rates) =>
      rates.map((rate) =>
        Math.round(rate.clientHeight / parseFloat(getComputedStyle(rate).fontSize)),
      ),
    );
  expect(linesOfRates).toEqual([1, 1, 1, 1, 1]);
  await page.setViewportSize(phone);
  await page.getByRole('button', { name: `${name} Win rate` }).click();
  await page.getByRole('img', { name: /^At 0–0 it holds at 21/ }).waitFor();
  expect(await axeFindings(page)).toEqual([]);
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download CSV').click(),
  ]);
  expect(readFileSync(await file.path(), 'utf8')).toContain(`"'${name}","(all)",400,`);

  await page.locator('dicebowl-app').evaluate((app) => app.setAttribute('pace', 'instant'));
  await button(page, 'Play against it').click();
  const game = gameIn(page);
  async function expectOneRollATurn() {
    for (let turn = 0; turn < 3; turn++) {
      const { rollCount } = await ourMove(game);
      await game.evaluate((element) => element.hold());
      expect((await ourMove(game)).rollCount).toBe(rollCount + 1);
    }
  }
  await expectOneRollATurn();
  await page.goto(`${server.url}#/?pace=instant`);
  await page.reload();
  await button(page, /^Resume Pig/).click();
  await expectOneRollATurn();
  expect(await viewOf(game)).toMatchObject({ rollCount: 6, players: [{}, { name }] });
});

test('runs code offline under the static host’s headers, and outlasts a call that never returns', async () => {
  const host = await staticHost(built('site'), '/dice/');
  const page = await openPage(browser, host.url, { serviceWorkers: 'allow' });
  await expect
    .poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)))
    .toBe(true);
  host.stop();
  await page.context().setOffline(true);
  await pressInMore(page, 'Strategy lab');

  await button(page, 'Write code').click();
  await page.getByRole('textbox', { name: 'JavaScript' }).fill('(s) =>\n  s.pool < twenty');
  await button(page, 'Test').click();
  await page.getByText(/Line 2: .*twenty/).waitFor();
  expect(await axeFindings(page)).toEqual([]);
  await page
    .getByRole('textbox', { name: 'JavaScript' })
    .fill('() => [].includes.call({ length: 2 ** 52 }, 1)');
  await button(page, 'Done').click();
  await run(page);
  await page.getByText(/My strategy is left out.* took too long/).waitFor();
  expect(await page.getByRole('button', { name: /Win rate/ }).count()).toBe(4);
});

test('stops a long round robin', async () => {
  const page = await openPage(browser, `${server.url}#/lab`);
  await paste(page, '(s) => s.pool < 20 + s.turnNumber');
  await page.getByRole('radio', { name: '100,000' }).check();
  await button(page, 'Run the round robin').click();

  await button(page, 'Stop').click();
  await page.getByText(/^Stopped after/).waitFor();
  await expect.poll(() => page.workers().length).toBe(0);
});

test('five puzzles a day keep their answers and make a streak', async () => {
  const page = await (await newDevice(browser, { timezoneId: 'UTC' })).newPage();
  await page.clock.setFixedTime('2026-09-25T12:00Z');
  await page.goto(server.url);
  await pressInMore(page, 'Pig puzzles');
  for (let puzzle = 1; puzzle <= 5; puzzle++) {
    await button(page, 'Hold').click();
    await page.getByText(/^Rolling wins \d/).waitFor();
    if (puzzle === 1) expect(await axeFindings(page)).toEqual([]);
    await page.reload();
  }
  await page.getByRole('heading', { name: '2 of 5 right' }).waitFor();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Share the result').click();
  await page.getByText('Copied.').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /2026-09-25\n([✓✗] ){5} 2 of 5 right · 1-day streak\nhttp.*#\/puzzles$/,
  );
  await closeSheet(page);
  await pressInMore(page, 'Pig puzzles done for today');
  await button(page, 'Share the result').waitFor();

  await page.clock.setFixedTime('2026-09-26T12:00Z');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await button(page, 'Roll').waitFor();
  await page.getByText('1-day streak').waitFor();
});
