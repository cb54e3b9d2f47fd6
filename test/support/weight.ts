import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { newDevice } from './browser.js';
import { createRoom, gameIn, giveName, invitationOn, mainButton, playHere } from './play.js';
import type { Server } from './server.js';

/** The aim, in gzipped bytes before the first roll. It is not met: docs/performance.md says why. */
export const TARGETS = { solo: 60_000, room: 100_000 };

/** What the tests allow: a little over the present sizes. Lower these as the sizes fall. */
export const CEILINGS = { link: 74_000, menu: 81_000, guest: 115_500, host: 127_500 };

export const GAMES = ['Pig', 'BoBing'];

/** A new device that notes what it fetches. `weigh` gives the gzipped size of each file so far. */
async function watched(browser: Browser, url: string) {
  const page = await (await newDevice(browser)).newPage();
  // A headless browser does not ask for the favicon, but any other does.
  const fetched = new Set([new URL('icons/icon.svg', url).href]);
  page.on('request', (request) => fetched.add(request.url()));
  await page.goto(url);

  async function weigh() {
    const files: Record<string, number> = {};
    for (const file of [...fetched]) {
      files[new URL(file).pathname] = gzipSync(await (await fetch(file)).arrayBuffer()).length;
    }
    return { files, total: Object.values(files).reduce((sum, size) => sum + size) };
  }
  return { page, weigh };
}

async function readyToRoll(page: Page) {
  await mainButton(page).waitFor();
  // What the page fetches by itself, while a person looks at the table, counts too.
  await page.waitForTimeout(1000);
}

/** What is fetched for a first roll against the computer, by a link straight to the game. */
export async function weighLink(browser: Browser, server: Server, game: string) {
  const { page, weigh } = await watched(browser, `${server.url}#/${game.toLowerCase()}`);
  await readyToRoll(page);
  return weigh();
}

/** What is fetched on the way from the menu to a first roll against the computer. */
export async function weighMenu(browser: Browser, server: Server, game: string) {
  const { page, weigh } = await watched(browser, server.url);
  await playHere(page, game);
  await readyToRoll(page);
  return weigh();
}

/** What a room's host, and a guest who follows the link, have fetched when its first roll is due. */
export async function weighRoom(browser: Browser, server: Server, game: string) {
  const host = await watched(browser, server.url);
  await createRoom(host.page, game);
  const guest = await watched(browser, await invitationOn(host.page));
  await giveName(guest.page, 'Grandma');
  await host.page.getByText('Grandma').first().waitFor();
  await host.page.getByRole('button', { name: 'Start', exact: true }).click();
  await readyToRoll(host.page);
  await gameIn(guest.page)
    .getByRole('button', { name: /^(Roll|Throw)$/ })
    .waitFor();
  return { host: await host.weigh(), guest: await guest.weigh() };
}
