import { hostPage, newDevice } from '../support/index.js';

/*
 * What the capture script and the tests share. It knows the browser's storage and the public
 * elements, and nothing of Dicebowl's own formats, so it serves any release.
 */

/** Every device comes back a day after its capture, whatever today's date is. */
export const DAY_MS = 24 * 60 * 60_000;

export const CALM = { reducedMotion: 'reduce' };

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const gameOn = (page) => page.locator('dicebowl-pig, dicebowl-bobing, dicebowl-greedy-pig');
export const partyOn = (page) => page.locator('dicebowl-party');
export const viewOn = (page) => gameOn(page).evaluate((game) => game.view);
export const recordOn = (page) => gameOn(page).evaluate((game) => game.record());

/** The part of a view that a stored match must give back, whoever is connected. */
export const standing = ({ players, rollCount, lastDice, turn, pool, roundsWon }) => ({
  players: players.map(({ name, score }) => ({ name, score })),
  rollCount,
  lastDice,
  turn,
  ...(pool !== undefined && { pool }),
  ...(roundsWon && { roundsWon }),
});

/** Where a scene is played: someone else's page if it has `markup`, and otherwise the site. */
export const addressOf = async (server, { markup, route }) =>
  markup ? hostPage(server, markup) : server.url + route;

/** Plays this device's seats until the match ends, holding as soon as there is a pool. */
export const playOut = (page) =>
  gameOn(page).evaluate(async (game) => {
    const led = game.localName === 'dicebowl-greedy-pig';
    const mayHold = () => game.view.pool > 0 && (!led || game.view.mySeats.length > 0);
    while (game.view.status !== 'finished') {
      if (game.view.canRoll) await (mayHold() ? game.hold() : game.roll());
      else await new Promise((go) => game.addEventListener('dicebowl-change', go, { once: true }));
    }
  });

/** All that a tab has stored. Journals are read before the database that they drain into. */
export const readStorage = (page) =>
  page.evaluate(async () => {
    const answer = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const stored = { local: { ...localStorage }, session: { ...sessionStorage }, databases: [] };
    for (const { name, version } of await indexedDB.databases()) {
      const database = await answer(indexedDB.open(name));
      const names = [...database.objectStoreNames];
      const transaction = database.transaction(names);
      const stores = {};
      for (const storeName of names) {
        const store = transaction.objectStore(storeName);
        if (store.keyPath !== null || store.autoIncrement || store.indexNames.length > 0) {
          throw new Error(`Key paths and indexes are not captured yet, and ${storeName} has one.`);
        }
        const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
        stores[storeName] = keys.map((key, index) => [key, values[index]]);
      }
      database.close();
      stored.databases.push({ name, version, stores });
    }
    return stored;
  });

/** A tab on a new device that holds `stored` for the origin of `url`, and whose date is `now`. */
export async function restore(browser, url, stored, now) {
  const device = await newDevice(browser, { ...CALM, timezoneId: 'UTC' });
  await device.addInitScript((shift) => {
    const { now } = Date;
    Date.now = () => now() + shift;
  }, now - Date.now());
  const page = await device.newPage();
  // Any file of the origin will do, so long as it runs none of Dicebowl.
  const blank = new URL('/blank', url).href;
  await page.route(blank, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(blank);
  await page.unrouteAll();
  await page.evaluate(async ({ local, session, databases }) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
    for (const { name, version, stores } of databases) {
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = () => {
        for (const [storeName, rows] of Object.entries(stores)) {
          const store = opening.result.createObjectStore(storeName);
          for (const [key, value] of rows) store.put(value, key);
        }
      };
      await new Promise((resolve, reject) => {
        opening.onsuccess = resolve;
        opening.onerror = () => reject(opening.error);
      });
      opening.result.close();
    }
  }, stored);
  return page;
}
