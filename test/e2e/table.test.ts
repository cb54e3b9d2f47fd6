import { beforeAll, expect, test } from 'vitest';
import {
  hostPage,
  launchBrowser,
  layoutFindings,
  openPage,
  startServer,
} from '../support/index.js';
import { closeSheet, gameIn, mainButton, takeRoll } from '../support/play.js';
import { button, expectAccessible, view } from './app-helpers.js';

let browser, server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

/** Notes what would be said, as a test machine has no voice. */
const SPEECH = `globalThis.said = [];
  speechSynthesis.speak = ({ text }) => text && said.push(text);`;

async function table(players, settings = {}) {
  const html = `<dicebowl-bobing pace="instant"
    players='${JSON.stringify(players)}' settings='${JSON.stringify(settings)}'></dicebowl-bobing>`;
  const page = await openPage(browser, await hostPage(server, html, { js: SPEECH }), {
    reducedMotion: 'reduce',
  });
  await mainButton(page).waitFor();
  return page;
}

const bowlOn = (page) => page.locator('dicebowl-bobing-bowl');

test('once the small prizes have gone, the table offers its endings and leaves the bowl be', async () => {
  const settings = { pool: { bangyan: 50, juren: 1, xiucai: 1 }, prizeValues: { xiucai: 88 } };
  const page = await table(['Grandmother', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'], settings);
  const bowl = await bowlOn(page).boundingBox();
  expect(await layoutFindings(page)).toEqual([]);
  await gameIn(page).evaluate(async (game) => {
    let late = false;
    game.addEventListener('dicebowl-roll', ({ detail: { rank, won } }) => {
      late = rank === 'yixiu' && won.length === 0;
    });
    while (!late || game.view.prizesLeft.juren > 0) await game.roll();
  });
  await page.getByText('No XiuCai left', { exact: true }).waitFor();
  expect(await page.locator('.brush, [data-lit]').count()).toBe(0);
  expect(await page.locator('.badge.money').allTextContents()).toEqual(['88']);
  const stillWin = await page.getByRole('list', { name: 'Prizes left' }).textContent();
  expect([stillWin.includes('1 to 6'), stillWin.includes('One 4')]).toEqual([true, false]);

  await button(page, /^Play on about \d+ hours$/).waitFor();
  expect(await bowlOn(page).boundingBox()).toEqual(bowl);
  await expectAccessible(page);
  await button(page, /^Quick finish about \d+ s$/).click();
  await button(page, 'Cancel').click();
  await button(page, 'Last 5 laps about 3 min').click();
  await button(page, 'Yes, end it').click();
  await page.locator('.countdown', { hasText: '5 laps left' }).waitFor();
  expect(await button(page, /^Play on/).count()).toBe(0);
});

test('seats on one device are renamed, skipped and removed, and calls are spoken', async () => {
  const page = await table(['Ann', 'Bo', 'Cy', 'Di']);
  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'Spoken calls' }).check();
  await page.getByText('Seat a latecomer').click();
  await button(page, 'Seat').click();
  await page.getByText('A name needs at least one character').waitFor();

  await page.getByText('Change the players').click();
  await button(page, 'Di').click();
  await page.getByLabel('New name').fill('ann');
  await button(page, 'Rename').click();
  await page.getByText('ann is at the table already').waitFor();
  await page.getByLabel('New name').fill('Diana');
  await page.keyboard.press('Enter');
  await button(page, 'Bo').click();
  await page.getByRole('switch', { name: 'Skip their turns' }).check();
  await button(page, 'Cy').click();
  await button(page, 'Remove').click();
  await expectAccessible(page);
  await button(page, 'Remove, and put their prizes back').click();
  await closeSheet(page);

  await takeRoll(gameIn(page));
  await expect.poll(() => page.evaluate(() => globalThis.said.at(-1))).toMatch(/Diana’s turn$/);
  await gameIn(page).evaluate(async (game) => {
    while (game.view.rollCount < 2 || game.view.players[0].prizes.xiucai === 0)
      await game.roll(game.view.turn);
  });
  expect(await page.evaluate(() => globalThis.said.join())).toContain('Ann wins XiuCai');
  const { entries } = JSON.parse(await gameIn(page).evaluate((game) => game.record()));
  const throws = entries.filter(({ type }) => type === 'roll');
  expect(new Set(throws.map(({ seat }) => seat))).toEqual(new Set([0, 3]));
  expect(throws.map(({ proxy }) => proxy ?? false).lastIndexOf(false)).toBe(0);
});

test('a double flick throws for one person, and a throw scrolls back to the dice', async () => {
  const page = await table(['Ann', 'Bo', 'Cy']);
  const { x, y, width, height } = await bowlOn(page).boundingBox();
  const input = await page.context().newCDPSession(page);
  const from = Date.now();
  // The strokes carry their own times, so a busy machine does not draw them apart.
  const flick = async (after) => {
    const at = {
      x: x + width / 2,
      timestamp: (from + after) / 1000,
      button: 'left',
      clickCount: 1,
    };
    await input.send('Input.dispatchMouseEvent', {
      ...at,
      type: 'mousePressed',
      y: y + height / 2,
    });
    await input.send('Input.dispatchMouseEvent', { ...at, type: 'mouseReleased', y: y + 20 });
    await mainButton(page).waitFor();
    return (await view(page)).rollCount;
  };
  expect([await flick(0), await flick(200), await flick(400), await flick(900)]).toEqual([
    1, 1, 1, 2,
  ]);

  await input.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  const stage = page.locator('dicebowl-bobing-stage');
  await page.getByRole('list', { name: 'Prizes left' }).scrollIntoViewIfNeeded();
  expect(await stage.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  await takeRoll(gameIn(page));
  expect(await stage.evaluate(({ scrollTop }) => scrollTop)).toBe(0);
});
