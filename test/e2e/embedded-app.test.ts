import { beforeAll, expect, test } from 'vitest';
import { hostPage, launchBrowser, newDevice, openPage, startServer } from '../support/index.js';
import { createRoom, giveName, invitationOn } from '../support/play.js';

let browser;
let server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

test('an app that invites to its own page follows its links, also in a tab that is there already', async () => {
  const url = await hostPage(
    server,
    `<dicebowl-app broker="${server.broker}" ice-servers="[]" invite-url="./#/room/{code}"></dicebowl-app>`,
  );
  const host = await openPage(browser, url);
  await createRoom(host, 'Pig');
  const invitation = await invitationOn(host);
  const screenLink = await host.getByRole('link', { name: /big screen/i }).getAttribute('href');

  const guest = await openPage(browser, `${url}#/pig`);
  await guest.getByLabel('Nickname').waitFor();
  await guest.evaluate((link) => (location.href = link), invitation);
  await giveName(guest, 'Mei');

  const screen = await openPage(browser, screenLink);
  await screen.locator('dicebowl-big-screen').getByText('Mei').waitFor();
  const players = await host.locator('dicebowl-pig').evaluate(({ view }) => view.players.length);
  expect(players).toBe(2);
});

test.each(['pig', 'bobing', 'greedy-pig'])(
  'an embedded %s whose later files cannot be fetched still shows, says so, and tries again',
  async (game) => {
    const page = await (await newDevice(browser)).newPage();
    await page.route('**/embed/assets/*', (route) =>
      /\/(elements|rolldown-runtime)-/.test(route.request().url())
        ? route.continue()
        : route.abort(),
    );
    await page.goto(await hostPage(server, `<dicebowl-${game}></dicebowl-${game}>`));
    await page.getByRole('button', { name: 'Rules' }).click();
    const notice = page.getByRole('alert').filter({ hasText: 'could not be loaded' });
    await notice.getByRole('button', { name: 'Try again' }).click();
    await page.unrouteAll();
    await page.getByRole('dialog', { name: 'Rules' }).waitFor();
    expect(await notice.count()).toBe(0);
  },
);
