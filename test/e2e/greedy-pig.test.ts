import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import {
  axeFindings,
  expectFitsPhones,
  hostPage,
  launchBrowser,
  openPage,
  startServer,
} from '../support/index.js';
import {
  closeSheet,
  createRoom,
  giveName,
  invitationOn,
  pressInMore,
  takeRoll,
  viewOf,
  waitForPlayers,
} from '../support/play.js';

let browser;
let server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

const gameOn = (page) => page.locator('dicebowl-greedy-pig');
const button = (page, name) => page.getByRole('button', { name, disabled: false });

test('a teacher opens a room from the menu, and a pupil sits down and wins', async () => {
  const teacher = await openPage(browser, `${server.url}#/?pace=instant`);
  await pressInMore(teacher, 'Greedy Pig');
  await createRoom(teacher, 'Greedy Pig');
  await teacher.getByText('Settings', { exact: true }).click();
  await teacher.getByLabel('Rounds').selectOption('1');
  const pupil = await openPage(browser, await invitationOn(teacher));
  await giveName(pupil, 'Ann');
  await waitForPlayers(gameOn(teacher), 1);
  await button(teacher, 'Start').click();

  await pupil.getByText('You are standing').waitFor();
  expect(await viewOf(gameOn(pupil))).toMatchObject({
    canRoll: false,
    turn: null,
    round: 1,
    pool: 0,
    players: [{ name: 'Ann', standing: true }],
  });
  expect(await viewOf(gameOn(teacher))).toMatchObject({ canRoll: true, mySeats: [] });
  expect(await pupil.getByRole('button', { name: /^(Roll|Chat)$/ }).count()).toBe(0);
  await expectFitsPhones(pupil, 'greedy-pupil');
  await button(pupil, 'Sit down').click();
  await teacher.getByRole('heading', { name: 'Ann wins!' }).waitFor();

  await button(teacher, 'Menu').click();
  await button(teacher, 'Exit').click();
  await pupil.getByText('The host has left for good').first().waitFor();
});

test('a projector plays from a pasted list, and its CSV says what each pupil did', async () => {
  const page = await openPage(browser, `${server.url}#/greedy-pig?rules=skunk&pace=instant`);
  const game = gameOn(page);
  await button(page, 'Settings').click();
  await page.getByText('Paste a list of names').click();
  await page.getByLabel('Names').fill('Ann\n=Bo\nMaximiliana Featherstone\n阿宝');
  await button(page, 'Seat them').click();
  await closeSheet(page);
  await button(page, /^Ann, standing/).click();
  await page.getByText('3 of 4 standing').waitFor();
  await expectFitsPhones(page, 'greedy-list');
  await takeRoll(game);
  expect((await viewOf(game)).lastDice).toHaveLength(2);

  await game.evaluate(async (game) => {
    while (game.view.status !== 'finished') {
      if (!game.view.canRoll) await new Promise((resolve) => setTimeout(resolve, 10));
      else await (game.view.pool > 12 ? game.hold() : game.roll());
    }
  });
  await page.getByText('Sit at 20').waitFor();
  expect(await page.locator('.plot circle').count()).toBe(4);
  await expectFitsPhones(page, 'greedy-results');
  expect(await axeFindings(page)).toEqual([]);
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download CSV').click(),
  ]);
  const csv = readFileSync(await file.path(), 'utf8');
  const [ann] = (await viewOf(game)).players;
  expect(csv).toMatch(new RegExp(`^"Ann",\\d,${ann.score},0,0,"sat",`, 'm'));
  expect(csv).toContain(`"'=Bo"`);
});

test('the element is ready at once, and a page of Pig fetches none of its sheets', async () => {
  const page = await openPage(browser, await hostPage(server, '<dicebowl-pig></dicebowl-pig>'));
  await button(page, 'Roll').waitFor();
  expect(await page.evaluate(() => Boolean(customElements.get('dicebowl-greedy-rules')))).toBe(
    false,
  );
  const seen = await page.evaluate(async () => {
    const game = document.createElement('dicebowl-greedy-pig');
    document.body.append(Object.assign(game, { seats: 3, pace: 'instant' }));
    await game.hold();
    await game.hold(2);
    return [
      game.view.players.map(({ standing }) => standing),
      await game.hold(2).catch(({ code }) => code),
    ];
  });
  expect(seen).toEqual([[false, true, false], 'not-your-turn']);
});
