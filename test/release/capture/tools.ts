import { setTimeout as sleep } from 'node:timers/promises';
import { launchBrowser, openPage, startServer } from '../../support/index.js';
import { openMore } from '../../support/play.js';
import { CALM, readStorage, recordOn, standing, viewOn } from '../devices.js';

/** Longer than a guest takes to write what it has been sent. */
export const SAVING_MS = 1500;
const PATIENCE_MS = 60_000;

export const [browser, server] = await Promise.all([launchBrowser(), startServer()]);

/** What is to be written, by its path in the release's folder. */
export const files = new Map();

export async function until(page, holds) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!holds(await viewOn(page))) {
    if (Date.now() > deadline) throw new Error(`This never came about: ${holds}`);
    await sleep(50);
  }
}

/** Notes the match that `pages` share, by their players' names, and what each has stored. */
export async function capture(name, status, pages, markup?) {
  const [first] = Object.values(pages);
  const record = JSON.parse(await recordOn(first));
  const view = await viewOn(first);
  if (view.status !== status) throw new Error(`${name} is ${view.status}. Capture again.`);
  const devices = {};
  for (const [player, page] of Object.entries(pages)) {
    const stored = await readStorage(page);
    devices[player] = { mySeats: (await viewOn(page)).mySeats, stored };
  }
  const place = markup ? { markup } : { route: new URL(first.url()).hash };
  const scene = { capturedAt: Date.now(), ...place, status, standing: standing(view), devices };
  files.set(`records/${name}.json`, record).set(`scenes/${name}.json`, scene);
}

export async function atMenu(name) {
  const page = await openPage(browser, server.url, CALM);
  await page.getByLabel('Nickname').fill(name);
  await openMore(page);
  await page.getByLabel('Pace').selectOption('Instant');
  return page;
}

/** Fills in a setting, however deep it is folded away. */
export async function choose(page, label, value) {
  const field = page.getByLabel(label);
  do {
    await page.locator('details').evaluateAll((all) => all.forEach((one) => (one.open = true)));
    await sleep(100);
  } while (!(await field.isVisible()));
  await field.fill(String(value));
  await page.keyboard.press('Tab');
}
