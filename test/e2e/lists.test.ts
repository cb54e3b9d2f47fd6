import { expect, test } from 'vitest';
import { expectFitsPhones, launchBrowser, openPage, startServer } from '../support/index.js';
import { pressInMore } from '../support/play.js';
import { button, expectAccessible } from './app-helpers.js';

test('a guest list waits for its question, and follows a role that is changed', async () => {
  const [browser, server] = await Promise.all([launchBrowser(), startServer()]);
  const desk = await openPage(browser, server.url, { reducedMotion: 'reduce' });
  await pressInMore(desk, 'BoBing party');
  await button(desk, 'Organise a party').click();
  await desk.getByText('Guest list', { exact: true }).click();
  await desk
    .getByLabel('Names from a chat or a spreadsheet')
    .fill(
      'Guest\tDept\tTable\nAda\tIT\t2\nEli\tHR\tHead table\n<b>Nia\tIT\t1\nRui\tIT\t1\nTotal\t\t4',
    );
  const seat = button(desk, 'Seat them');
  await expect.poll(() => seat.isDisabled()).toBe(true);
  await expectAccessible(desk);
  // The grid is as wide as what was pasted, and scrolls by itself. All else must fit.
  const grid = desk.locator('dicebowl-paste-box .grid');
  await grid.evaluate((grid) => (grid.hidden = true));
  await expectFitsPhones(desk, 'list-question');
  await grid.evaluate((grid) => (grid.hidden = false));

  await button(desk, 'Make it Table 3').click();
  await desk.getByLabel('Row 5').selectOption('Left out');
  await desk.getByText('Left out: “Rui IT 1”, “Total 4”.').waitFor();
  await seat.click();
  const tables = desk.locator('li.names');
  await expect
    .poll(() => tables.allInnerTexts())
    .toEqual(['Table 1 <b>Nia', 'Table 2 Ada', 'Table 3 Eli']);
});
