// Makes the README's pictures: npm run script test/support/screenshots.ts
import type { Page } from 'playwright-core';
import { FIRST_SETUP } from '../../src/features/party/logic/setup.js';
import { launchBrowser, openPage, startServer } from './index.js';
import { gameIn, mainButton } from './play.js';

const [browser, server] = await Promise.all([launchBrowser(), startServer()]);

async function shoot(name: string, route: string, options, pose: (page: Page) => Promise<unknown>) {
  const phone = { deviceScaleFactor: 1.25, reducedMotion: 'reduce', ...options };
  const page = await openPage(browser, server.url + route, phone);
  await pose(page);
  // Played out at the instant pace, but shown as people see it.
  await page.locator('dicebowl-app').evaluate((app) => app.removeAttribute('pace'));
  await page.screenshot({ path: `docs/screenshots/${name}.jpg`, quality: 78 });
  await page.close();
}

/** Plays at the first seat until it has the turn and `isReady` holds for the view. */
async function playUntil(page: Page, isReady: (view) => boolean) {
  for (;;) {
    await mainButton(page).waitFor();
    const view = await gameIn(page).evaluate((game) => game.view);
    if (isReady(view)) return gameIn(page).evaluate((game) => game.blur());
    await gameIn(page).evaluate((game) => (game.view.pool >= 16 ? game.hold() : game.roll()));
  }
}

const wonAfter = (rolls: number) => (view) => view.rollCount >= rolls && view.lastDice.includes(4);

await shoot('menu', '', { colorScheme: 'dark' }, (page) =>
  page.getByRole('button', { name: 'With friends' }).first().waitFor(),
);
await shoot('bobing', '#/bobing?pace=instant', { colorScheme: 'dark' }, (page) =>
  playUntil(page, wonAfter(12)),
);
await shoot('pig', '#/pig?pace=instant&opponent=easy', { colorScheme: 'light' }, (page) =>
  playUntil(page, ({ pool, players }) => pool >= 8 && players.every(({ score }) => score > 0)),
);
await shoot(
  'bobing-zh',
  '#/bobing?pace=instant',
  { colorScheme: 'light', locale: 'zh-CN' },
  (page) => playUntil(page, wonAfter(8)),
);

const LEADERS =
  'Jade Rabbit,桂花,Lantern,Mooncake,柚子,Lotus,,Persimmon,月光,Lucky Koi,,锦鲤'.split(',');
const THROWS = ['234444', '144444', '355555', '444456', '124444', '444466', '266666'];
const tables = LEADERS.map((name, at) => ({
  number: at + 1,
  status: at % 5 === 3 ? 'finished' : 'playing',
  leader: name ? { name, dice: Array.from(THROWS[at % THROWS.length], Number) } : null,
}));
const plan = { ...FIRST_SETUP, begun: true, finalists: [], title: 'Mid-Autumn Dinner 中秋博饼' };
const hall = { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1 };
// No organiser answers under this code: the stage is handed standings that are made up.
await shoot('stage', '#/party/P-R3K4-XHN6-C5T5/screen', hall, (page) =>
  page
    .locator('dicebowl-party-standings')
    .evaluate((stage, news) => void Object.assign(stage, news), { plan, standings: { tables } }),
);
