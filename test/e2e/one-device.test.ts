import { beforeAll, expect, test } from 'vitest';
import { launchBrowser, openPage, startServer } from '../support/index.js';
import { closeSheet, gameIn, mainButton, playHere, pressInMore } from '../support/play.js';
import { button } from './app-helpers.js';
import { reachGoal } from './pig-helpers.js';

let browser;
let server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

const open = () => openPage(browser, `${server.url}#/?pace=instant`, { reducedMotion: 'reduce' });

const headerOn = async (page) => {
  await mainButton(page).waitFor();
  return JSON.parse(await gameIn(page).evaluate((game) => game.record())).match;
};

const sizeOf = (locator) =>
  locator.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

test('large text is switched on the first screen or in the settings, and remembered', async () => {
  const page = await open();
  await button(page, 'Large text').click();
  await page.reload();
  await expect.poll(() => sizeOf(button(page, 'Join'))).toBe(24);
  await playHere(page);
  await mainButton(page).waitFor();
  const large = await sizeOf(mainButton(page));
  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'Large text', checked: true }).click();
  await expect.poll(() => sizeOf(mainButton(page))).toBeLessThan(large);
});

test('Play here starts what its card says, after a reset that was undone and a real bowl', async () => {
  const page = await open();
  await button(page, 'Set up BoBing').click();
  await page.getByLabel('Name in seat 1').fill('小明');
  await page.getByLabel('Who plays seat 2').selectOption('Person');
  await page.getByLabel('Name in seat 2').fill('小红');
  await button(page, 'Reset').click();
  expect(await page.getByLabel('Name in seat 2').inputValue()).toBe('');
  await button(page, 'Undo the reset').click();
  await closeSheet(page);

  await pressInMore(page, 'BoBing with real dice');
  await button(page, 'Start').click();
  await button(page, 'Out of the bowl').waitFor();
  await button(page, 'Menu').click();
  await page.getByText('小明, 小红 against 2 computers').waitFor();
  await playHere(page);
  const { seats, rules } = await headerOn(page);
  expect(seats.map(({ name, level }) => level ?? name)).toEqual([
    '小明',
    '小红',
    'normal',
    'normal',
  ]);
  expect(rules.dice).toBeUndefined();
});

test('a win at Pig offers the next level, Play here follows, and its deleted record is kept again', async () => {
  const page = await open();
  await button(page, 'Set up Pig').click();
  await page.getByLabel('Who plays seat 2').selectOption('Easy');
  await page.getByText('Rules and settings').click();
  await page.getByLabel('Points to win a round').fill('10');
  await page.getByLabel('Rounds').selectOption('1');
  await button(page, 'Start').click();
  await mainButton(page).waitFor();
  // The computer passes, so that the reader is sure to win.
  await gameIn(page).evaluate((game) => void (game.strategy = () => false));
  await reachGoal(gameIn(page), 10);
  await button(page, 'Hold').click();
  await button(page, 'Try the next level: Normal').click();
  expect(await headerOn(page)).toMatchObject({
    rules: { goal: 10, rounds: 1 },
    seats: [{}, { level: 'normal' }],
  });
  await button(page, 'Menu').click();
  await page.getByText('You against the computer (Normal), by your rules').waitFor();

  await pressInMore(page, 'Kept matches');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download').click(),
  ]);
  await button(page, 'Delete').click();
  await button(page, 'Undo').waitFor();
  await page.getByLabel('Open a record file').setInputFiles(await download.path());
  await button(page, 'Play again').waitFor();
  await page.reload();
  await page.getByRole('heading', { name: /^Congratulations/ }).waitFor();
});

test('each doubtful amount keeps its question until it is answered', async () => {
  const page = await open();
  await button(page, 'Set up BoBing').click();
  await page.getByText('Rules and settings').click();
  await page.getByLabel('Red packets').check();
  const amounts = { JinShi: '12 50', JuRen: '2 mil', XiuCai: '1万' };
  for (const [tier, text] of Object.entries(amounts)) {
    await page.getByLabel(`${tier}: amount`).fill(text);
    await page.keyboard.press('Tab');
  }
  await page.getByText('Read as 10,000.').waitFor();
  for (const amount of ['12.50', '2,000']) await button(page, amount).click();
  await button(page, 'Start').click();
  const { prizeValues } = (await headerOn(page)).rules;
  expect(prizeValues).toEqual({ jinshi: 12.5, juren: 2000, xiucai: 10_000 });
});
