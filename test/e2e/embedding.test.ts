import { beforeAll, expect, test } from 'vitest';
import {
  axeFindings,
  examplesIn,
  launchBrowser,
  listen,
  openPage,
  startServer,
  type Server,
} from '../support/index.js';
import {
  gameIn,
  giveName,
  invitationOn,
  takeRoll,
  viewOf,
  waitForPlayers,
} from '../support/play.js';

let browser;
let server: Server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

/** Pastes code into a blog on another origin, and does there what a reader would. */
async function tryOut(code: string) {
  const { origin } = await listen((_, response) => {
    response.setHeader('Content-Type', 'text/html; charset=utf-8');
    response.end(`<!doctype html><title>A blog</title>${code}`);
  });
  const page = await openPage(browser, origin);
  const game = gameIn(code.includes('<iframe') ? page.frameLocator('iframe') : page);
  await game.evaluate((element) => (element.pace = 'instant'));
  if (code.includes('room=')) {
    expect(code).toContain(server.broker);
    await giveName(game, 'Ann');
    await waitForPlayers(game, 1);
  } else await takeRoll(game);
  expect(await page.getByRole('alert').count()).toBe(0);
  await page.close();
}

test.each(examplesIn('docs/embedding.md', 'html'))(
  'the manual’s example under $heading works',
  async ({ code }) => {
    await tryOut(code.replaceAll('https://dice.example.com/', server.url));
  },
);

test('the embedding page’s code works once copied', async () => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await openPage(browser, `${server.url}embedding.html`, { permissions });
  const buttons = page.getByRole('button', { name: 'Copy the code' });
  await expect.poll(() => buttons.count()).toBe(6);
  for (const [index, button] of (await buttons.all()).entries()) {
    await button.click();
    await page.locator('main > section').nth(index).getByText('Copied.').waitFor();
    await tryOut(await page.evaluate(() => navigator.clipboard.readText()));
  }
});

test('the embedding page’s examples are live, accessible and in the reader’s language', async () => {
  const page = await openPage(browser, `${server.url}embedding.html`);
  const pig = page.locator('#mine');
  await expect.poll(() => pig.evaluate((element) => typeof element.strategy)).toBe('function');
  expect(await axeFindings(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await takeRoll(pig);
  await giveName(page, 'Ann');
  expect(await invitationOn(page)).toContain(`${server.url}#/room/`);

  await page.getByRole('button', { name: '繁體中文' }).click();
  await page.getByRole('heading', { name: '把 Dicebowl 放進你的網頁' }).waitFor();
  expect((await viewOf(pig)).rollCount).toBeGreaterThan(0);
});

test('the embedding page’s shop lists who won its prizes', async () => {
  const page = await openPage(browser, `${server.url}embedding.html`);
  const shop = page.locator('#shop');
  await shop.evaluate(async (game) => {
    game.dice = 'real';
    for (const faces of ['412233', '441223', '112233', '412233'])
      await game.enter([...faces].map(Number));
  });
  await expect
    .poll(() => page.locator('#winners li').allTextContents())
    .toEqual(['Mei: Sticker × 2', 'Sam: Tea × 1']);
});
