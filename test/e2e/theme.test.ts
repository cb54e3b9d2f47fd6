import { beforeAll, expect, test } from 'vitest';
import {
  contrastFindings,
  hostPage,
  launchBrowser,
  openPage,
  startServer,
} from '../support/index.js';
import { mainButton, openMore, pressInMore } from '../support/play.js';
import { button } from './app-helpers.js';

let browser;
let server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

const schemes = (page) =>
  page
    .locator('[part=root]')
    .evaluateAll((roots) =>
      roots.map((root) => /dark|light/.exec(getComputedStyle(root).colorScheme)[0]),
    );
const expectSchemes = (page, ...expected) => expect.poll(() => schemes(page)).toEqual(expected);

test.each([
  ['light', ''],
  ['dark', ''],
  ['dark', '--dicebowl-surface: #fff; --dicebowl-text: #222'],
  ['light', '--dicebowl-surface: #123; --dicebowl-text: #eee'],
])('text can be read in %s mode, on a page with {%s}', async (colorScheme, colours) => {
  const body = `<dicebowl-app></dicebowl-app>
    <dicebowl-pig id="pig" seats="3"></dicebowl-pig>
    <dicebowl-bobing></dicebowl-bobing>
    <dicebowl-scoreboard for="pig"></dicebowl-scoreboard>`;
  const css = `body { display: grid; grid-template-columns: repeat(4, 360px); margin: 0; ${colours} }`;
  const viewport = { width: 1440, height: 680 };
  const page = await openPage(browser, await hostPage(server, body, { css }), {
    colorScheme,
    viewport,
  });
  await openMore(page);
  await page.getByRole('table').waitFor();
  await mainButton(page.locator('dicebowl-bobing')).waitFor();
  expect(await contrastFindings(page)).toEqual([]);

  await button(page, 'Rules').last().click();
  await page.getByText('ChaJinHua').first().waitFor();
  expect(await contrastFindings(page)).toEqual([]);
});

test('`scheme` outranks the device, reaches the scoreboard, and is checked', async () => {
  const body =
    '<dicebowl-pig id="pig" scheme="light"></dicebowl-pig><dicebowl-scoreboard for="pig"></dicebowl-scoreboard>';
  const page = await openPage(browser, await hostPage(server, body), { colorScheme: 'dark' });
  const set = (tag, scheme) =>
    page.locator(tag).evaluate((element, scheme) => (element.scheme = scheme), scheme);
  await expectSchemes(page, 'light', 'light');
  await set('dicebowl-scoreboard', 'dark');
  await expectSchemes(page, 'light', 'dark');
  await set('dicebowl-pig', 'night');
  await page.getByText('scheme="night" is not valid. Allowed: light, dark').waitFor();
  await expectSchemes(page, 'dark', 'dark');
  await page.emulateMedia({ colorScheme: 'light' });
  await expectSchemes(page, 'light', 'dark');
});

test('the night theme is switched in the menu or the settings, and remembered', async () => {
  const page = await openPage(browser, server.url, { colorScheme: 'light' });
  await pressInMore(page, 'Night theme');
  await expectSchemes(page, 'dark');
  await page.goto(`${server.url}?again#/pig?scheme=light`);
  await expectSchemes(page, 'light', 'light');
  await page.goto(`${server.url}#/pig`);
  await expectSchemes(page, 'dark', 'dark');

  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'Night theme', checked: true }).click();
  await expectSchemes(page, 'light', 'light');
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.reload();
  await expectSchemes(page, 'dark', 'dark');
});

test('a big screen starts in the night theme, unless its link says otherwise', async () => {
  const page = await openPage(browser, `${server.url}#/room/hall/screen`, { colorScheme: 'light' });
  await expectSchemes(page, 'dark');
  await page.goto(`${server.url}#/`);
  await expectSchemes(page, 'light');
  await page.goto(`${server.url}#/room/hall/screen?scheme=light`);
  await page.getByText('HALL').first().waitFor();
  await expectSchemes(page, 'light');
});

test('an element has a width where the page sizes it by its content', async () => {
  const pig = '<dicebowl-pig></dicebowl-pig>';
  const body = `<div class="flex"><div>${pig}</div></div>
    <div class="grid"><div>${pig}</div></div>
    <table><tr><td>${pig}</td></tr></table>
    <div class="flex"><div><dicebowl-scoreboard for="plain"></dicebowl-scoreboard></div></div>
    <dicebowl-pig id="plain"></dicebowl-pig>`;
  const css = `body { margin: 0 } dicebowl-pig { display: block } .flex { display: flex }
    .grid { display: grid; place-content: center } table { border-spacing: 0 } td { padding: 0 }`;
  const page = await openPage(browser, await hostPage(server, body, { css }));
  const widths = () =>
    page.locator('[part=root]').evaluateAll((roots) => roots.map((root) => root.offsetWidth));
  await expect.poll(widths).toEqual([360, 360, 360, 360, 360]);
  await page.setViewportSize({ width: 1000, height: 640 });
  await expect.poll(widths).toEqual([640, 640, 640, 640, 1000]);
});
