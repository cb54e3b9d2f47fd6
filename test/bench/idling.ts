import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { launchBrowser, newDevice } from '../support/index.js';
import { createRoom, gameIn, giveName, invitationOn, mainButton } from '../support/play.js';
import type { Bench, Figure } from './figure.js';
import { keepToPath } from './pages.js';

/** Long enough for what a page fetches ahead of need, and for its sound to rest. */
const SETTLE_MS = 6000;
const WATCH_MS = 5000;

/** A phone with a browser to itself, so that all of that browser's work is the phone's. */
async function phone(bench: Bench, url: string) {
  const device = await newDevice(await launchBrowser());
  await keepToPath(device, bench);
  const page = await device.newPage();
  await page.goto(url);
  return page;
}

/** The share of one core that all of a browser's processes take. */
async function load(browser: Browser) {
  const devtools = await browser.newBrowserCDPSession();
  const spent = async () =>
    new Map(
      (await devtools.send('SystemInfo.getProcessInfo')).processInfo.map(({ id, cpuTime }) => [
        id,
        cpuTime * 1000,
      ]),
    );
  const before = await spent();
  await sleep(WATCH_MS);
  const after = await spent();
  return [...after].reduce((sum, [id, time]) => sum + time - (before.get(id) ?? 0), 0) / WATCH_MS;
}

export async function idling(bench: Bench): Promise<Figure[]> {
  const { url } = bench.server;
  const [alone, host] = [await phone(bench, `${url}#/bobing`), await phone(bench, url)];
  await createRoom(host);
  const guests = [];
  for (const path of ['direct', 'relayed'] as const) {
    const guest = await phone({ ...bench, path }, await invitationOn(host));
    await giveName(guest, `Guest ${path}`);
    await gameIn(guest).evaluate(
      (game, path) =>
        new Promise(function look(done) {
          if (game.view.connection === path) done();
          else setTimeout(look, 50, done);
        }),
      path,
    );
    guests.push(guest);
  }
  await host.getByRole('button', { name: 'Start', exact: true }).click();
  for (const page of [alone, host]) await mainButton(page).waitFor();
  // A first tap turns the sound on, which has a cost of its own.
  for (const page of [alone, ...guests]) await page.locator('[part~=turn]').click();
  await sleep(SETTLE_MS);

  const pages = Object.entries({
    'A table that waits for a turn': alone,
    'The same as the host of two guests': host,
    'The same as a guest, direct': guests[0],
    'The same as a guest, relayed': guests[1],
  });
  return Promise.all(
    pages.map(async ([what, page]) => {
      const share = 100 * (await load(page.context().browser()));
      return { what, measured: `${share.toFixed(1)} %`, target: 'under 2 %', met: share < 2 };
    }),
  );
}
