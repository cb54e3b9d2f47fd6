import { beforeAll, expect, test } from 'vitest';
import {
  expectFitsPhones,
  launchBrowser,
  layoutFindings,
  openPage,
  startServer,
} from '../support/index.js';
import {
  closeSheet,
  createRoom,
  gameIn,
  giveName,
  invitationOn,
  mainButton,
  openMore,
  viewOf,
} from '../support/play.js';
import { button } from './app-helpers.js';

const NAMES = [
  'Uncle Wei',
  'Grandma Chen',
  '欧阳家的小明',
  'Persimmon',
  'Auntie Mei Ling',
  'Christopher',
];
const named = (count) =>
  Array.from(
    { length: count },
    (_, seat) => NAMES[seat % NAMES.length] + (seat < NAMES.length ? '' : ` ${seat}`),
  );

let browser;
let server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

const open = (url) => openPage(browser, `${url}?pace=instant`, { reducedMotion: 'reduce' });

/** Opens every fold, those inside folds too, once `last` shows that they have been fetched. */
async function unfold(page, last) {
  await expect
    .poll(async () => {
      await page
        .locator('details')
        .evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
      return page.getByText(last).first().isVisible();
    })
    .toBe(true);
}

async function expectSheetFits(page, screen, opener, text) {
  await button(page, opener).click();
  await unfold(page, text);
  await expectFitsPhones(page, screen);
  await closeSheet(page);
}

/** Starts a table of people by the set-up that the device remembers. */
async function table(game, names, settings = {}) {
  const page = await open(`${server.url}#/`);
  const setup = { settings, aids: ['coach'], seats: names.map((name) => ({ name })) };
  await page.evaluate(
    ([key, value]) => localStorage.setItem(key, value),
    [`dicebowl:setup:${game}:here`, JSON.stringify({ version: 1, value: setup })],
  );
  await page.goto(`${server.url}#/${game}?pace=instant`);
  await mainButton(page).waitFor();
  expect((await viewOf(gameIn(page))).players).toHaveLength(names.length);
  return page;
}

/** Plays for every seat, holding from 20, for some rolls or to the end. */
const play = (page, rolls = Infinity) =>
  gameIn(page).evaluate(async (game, rolls) => {
    while (game.view.status === 'playing' && game.view.rollCount < rolls) {
      if (game.view.canRoll) await (game.view.pool >= 20 ? game.hold() : game.roll());
      else
        await new Promise((resolve) =>
          game.addEventListener('dicebowl-change', resolve, { once: true }),
        );
    }
  }, rolls);

test('Pig fits small phones with large text', async () => {
  const page = await table('pig', named(2), { rounds: 1 });
  await play(page, 12);
  await button(page, 'Hint').click();
  await gameIn(page)
    .locator('dicebowl-pig-stage')
    .evaluate((stage) => stage.scrollTo(0, 0));
  await expectFitsPhones(page, 'pig', [page.locator('dicebowl-die')]);
  await expectSheetFits(page, 'pig-rules', 'Rules', 'Computer players');
  await play(page);
  await page.getByText('Congratulations,').waitFor();
  await page.getByRole('figure').waitFor();
  await expectFitsPhones(page, 'pig-results');

  await button(page, 'Menu').click();
  await expectSheetFits(page, 'pig-setup', 'Set up Pig', 'Points to win a round');
  await openMore(page);
  await expectSheetFits(page, 'kept', 'Kept matches', 'Grandma Chen');
  await expectSheetFits(page, 'check', 'Connection check', 'the same Wi-Fi');
});

test('a full table of Pig fits', async () => {
  const page = await table('pig', named(8), { goal: 10 });
  await play(page, 40);
  await expectFitsPhones(page, 'pig-full', [page.locator('dicebowl-die')]);
  await expectSheetFits(page, 'pig-tally', 'Scoreboard', /^Round 2$/);
});

test('BoBing fits small phones with large text', async () => {
  const page = await table('bobing', named(12), { laps: 4 });
  await play(page, 38);
  await expectFitsPhones(page, 'bobing', [page.locator('dicebowl-bobing-bowl')]);
  await expectSheetFits(page, 'bobing-rules', 'Rules', 'ChaJinHua');
  await expectSheetFits(page, 'bobing-scores', 'Scoreboard', 'Oldest');
  await expectSheetFits(page, 'settings', 'Settings', 'End the game early');
  await button(page, 'Menu').click();
  await button(page, /^Resume/).waitFor();
  await expectFitsPhones(page, 'menu');
  await expectSheetFits(page, 'bobing-setup', 'Set up BoBing', 'Limit on laps');

  await button(page, /^Resume/).click();
  await mainButton(page).waitFor();
  await play(page);
  await page.getByText('Who takes what home').waitFor();
  await expectFitsPhones(page, 'bobing-results');
});

test('a room fits small phones with large text', async () => {
  const host = await open(`${server.url}#/`);
  await host.getByLabel('Nickname').fill('Uncle Wei');
  await createRoom(host, 'Pig');
  const guest = await open(await invitationOn(host));
  await guest.getByLabel('Your name').waitFor();
  await expectFitsPhones(guest, 'invitation');
  await giveName(guest, 'Grandma Chen');
  await guest.getByText('Waiting for Uncle Wei').waitFor();
  await expectFitsPhones(guest, 'lobby-guest');
  for (let computers = 0; computers < 3; computers++) await button(host, 'Add a computer').click();
  await unfold(host, 'Points to win a round');
  await expectFitsPhones(host, 'lobby');

  await button(host, 'Start').click();
  await button(guest, 'Chat').click();
  await guest.getByRole('textbox', { name: 'Message' }).fill('Happy Mid-Autumn, everyone!');
  await guest.keyboard.press('Enter');
  await expectSheetFits(host, 'chat', 'Chat, 1 unread', 'Happy Mid-Autumn');
  await expectSheetFits(host, 'people', 'People', 'Make host');
  await expectSheetFits(host, 'fairness', 'Fair dice', /Fair dice/);
  await guest.close();
  await gameIn(host).evaluate((game) => game.hold());
  await host.getByText('who is disconnected').waitFor();
  await expectFitsPhones(host, 'room');
  await expectSheetFits(host, 'leaving', 'Menu', 'Back to the menu');
});

const SCREENS = [
  [360, 640],
  [844, 390],
  [1280, 800],
  [1920, 1080],
];

test('a long name stays whole in its seat, on turn and holding the ZhuangYuan', async () => {
  const names = [1, 2, 3, 4].map((seat) => `Christopher ${seat}`);
  const page = await table('bobing', names, { pool: 'full' });
  const holder = page.locator('.holder.held');
  // A match can end before anyone is seen to hold it.
  while ((await holder.count()) === 0) {
    await gameIn(page).evaluate((game) =>
      game.view.status === 'playing' ? game.roll() : game.start(),
    );
  }
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    expect.soft(await layoutFindings(page), `at ${width} px`).toEqual([]);
  }
});

test.each([12, 30])('%i seats fit round the bowl on every screen', async (count) => {
  const page = await table('bobing', named(count));
  await play(page, count - 1);
  const seats = page.getByRole('list', { name: 'Players' }).getByRole('listitem');
  expect(await seats.count()).toBe(count);
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    const near = width > 1000 ? await seats.all() : [seats.nth(-2), seats.last(), seats.first()];
    const inView = await Promise.all(near.map((seat) => seat.elementHandle()));
    expect.soft(await layoutFindings(page, inView), `at ${width} px`).toEqual([]);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/seats ${count} ${width}.png` });
  }
});
