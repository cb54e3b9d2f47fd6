import { beforeAll, expect, test } from 'vitest';
import { launchBrowser, openPage, startServer } from '../support/index.js';
import { gameIn, mainButton } from '../support/play.js';
import { seedDevices } from '../support/seed.js';
import { playing, recordOf, roll } from './network/members.js';

let browser, server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

test('the tests’ seed gives the same match again, and each device and load another', async () => {
  const thrownOn = async (page) => {
    await mainButton(page).waitFor();
    return gameIn(page).evaluate((game) => game.roll().then(() => JSON.parse(game.record())));
  };
  const open = () => openPage(browser, `${server.url}#/bobing?seats=1&pace=instant`);
  seedDevices('alone');
  const [first, second] = [await thrownOn(await open()), await thrownOn(await open())];
  seedDevices('alone');
  const page = await open();
  expect(await thrownOn(page)).toEqual(first);
  await page.goto(`${server.url}?again#/bobing?seats=1&mode=free&pace=instant`);
  const members = [first, second, await thrownOn(page)].map(({ match }) => match.seats[0].member);
  expect(new Set(members).size).toBe(3);
});

test('and the same match in a room', async () => {
  const records = [];
  for (const room of ['one evening', 'another evening']) {
    seedDevices('together');
    const pages = await playing(browser, server, ['Ann', 'Bo'], { room });
    await roll(pages, ...pages);
    records.push(await recordOf(pages[1]));
    for (const page of pages) await page.context().close();
  }
  expect(records[1]).toEqual(records[0]);
});
