import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectFitsPhones, launchBrowser, openPage, startServer } from '../support/index.js';
import { pressInMore, viewOf } from '../support/play.js';
import { button, expectAccessible } from './app-helpers.js';

async function addClass(page, name, list) {
  await page.getByLabel('Name of the new class').fill(name);
  await button(page, 'Add the class').click();
  await page.getByText('Paste a list of names').click();
  await page.getByLabel('Names from a chat').fill(list);
  await button(page, 'Seat them').click();
}

test('a teacher keeps two classes apart, and finds them in a new tab', async () => {
  const [browser, server] = await Promise.all([launchBrowser(), startServer()]);
  let page = await openPage(browser, `${server.url}#/?pace=instant`, { reducedMotion: 'reduce' });
  await pressInMore(page, 'My classes');
  await addClass(page, '7A', 'Ann\nBo');
  await button(page, 'New class').click();
  await addClass(page, '7B', 'Eve\nFlo');
  await page.getByText('Paste a list of names').click();
  await page.getByLabel('Names from a chat').fill('Cy\nDee\nMaximiliana Featherstone\n阿宝');
  expect(await button(page, 'Seat them').isDisabled()).toBe(true);
  await page.getByLabel('Replace them').check();
  await button(page, 'Seat them').click();
  await page.getByText('Pupils 4').click();
  await button(page, 'Remove Cy').click();
  await page.getByRole('checkbox', { name: 'Dee' }).uncheck();
  await page.locator('dicebowl-classes summary').getByText('Rules').click();
  await page.getByRole('combobox', { name: 'Rounds' }).selectOption('1');
  await button(page.locator('dicebowl-classes'), 'Play here').click();

  const game = page.locator('dicebowl-greedy-pig');
  await page.getByText('2 of 2 standing').waitFor();
  await page.reload();
  await page.getByText('2 of 2 standing').waitFor();
  await game.evaluate(async (game) => {
    await game.roll();
    while (game.view.status !== 'finished') await game.hold();
  });
  expect((await viewOf(game)).players).toMatchObject([
    { name: 'Maximiliana Featherstone' },
    { name: '阿宝' },
  ]);

  await page.goto(`${server.url}#/lab?name=Dee&hold=21&v=1`);
  await button(page, 'Add to my lab').click();
  await page.getByRole('radio', { name: '100', exact: true }).check();
  await button(page, 'Run the round robin').click();
  await button(page, /Dee Win rate/).waitFor();
  await page.getByRole('combobox', { name: 'Class' }).selectOption('7A');
  await expect.poll(() => page.getByText('Dee').count()).toBe(0);

  page = await page.context().newPage();
  await page.goto(`${server.url}#/classes`);
  await page.getByText('will be listed here').waitFor();
  await page.getByRole('combobox', { name: 'Class' }).selectOption('7B');
  const results = page.locator('.results li');
  await expect
    .poll(() => results.allInnerTexts())
    .toEqual([
      expect.stringMatching(/^Round robin · .* came first/),
      expect.stringMatching(/^Greedy Pig · Maximiliana Featherstone, 阿宝 came first/),
    ]);
  await page.getByText('Pupils 3').click();
  await expectAccessible(page);
  await expectFitsPhones(page, 'classes');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export the class').click(),
  ]);
  expect(readFileSync(await file.path(), 'utf8')).toContain('"7B","Pupil",,"Dee"');
  await button(results.first(), 'Open').click();
  await button(page, /Dee Win rate/).waitFor();

  await button(page, 'My classes').click();
  await page.getByText('Rename or delete').click();
  await button(page, 'Delete the class').click();
  await page.getByText('Delete 7B, with 3 pupils, 1 strategy and 2 results?').waitFor();
  // Scrolled into view it can lie under the last tap, where a quick second one is ignored.
  await button(page, 'Delete for good').press('Enter');
  await expect.poll(() => page.getByRole('combobox', { name: 'Class' }).innerText()).toBe('7A');
});
