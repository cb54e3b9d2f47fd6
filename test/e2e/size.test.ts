import { beforeAll, expect, test } from 'vitest';
import { launchBrowser, newDevice, startServer } from '../support/index.js';
import { weighLink, weighRoom } from '../support/weight.js';

/** No targets: they leave room to spare, and catch an accident such as a library in the first files. */
const CEILINGS = { alone: 125_000, room: 250_000 };

let browser;
let server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

const expectWithin = (ceiling: number, { files, total }) =>
  expect(total, `Bytes: ${JSON.stringify(files, null, 1)}`).toBeLessThanOrEqual(ceiling);

test.each(['pig', 'bobing'] as const)('%s alone stays under its size ceiling', async (game) => {
  const weight = await weighLink(browser, server, game);
  expectWithin(CEILINGS.alone, weight);
  expect(Object.keys(weight.files).join()).not.toMatch(/zh-Han/);
});

test('a room stays under its size ceiling', async () => {
  const { guest, host } = await weighRoom(browser, server);
  expectWithin(CEILINGS.room, guest);
  expectWithin(CEILINGS.room, host);
});

test.each([
  ['#/', 'menu', 'en'],
  ['#/pig', 'pig', 'en'],
  ['#/bobing?seats=2', 'bobing', 'en'],
  ['#/room/party', 'gate', 'en'],
  ['#/room/party', 'room', 'en'],
  ['#/room/party', 'zh-Hans', 'zh-CN'],
  ['#/', 'zh-Hant', 'zh-TW'],
])('%s asks for %s while the app is still on its way', async (route, chunk, locale) => {
  const page = await (await newDevice(browser, { locale })).newPage();
  await page.route('**/shell-*.js', () => {});
  const asked = page.waitForRequest(new RegExp(`/${chunk}-[\\w-]{8}\\.js$`));
  await page.goto(server.url + route, { waitUntil: 'commit' });
  expect((await (await asked).response()).status()).toBe(200);
});
