import { readFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { beforeAll, describe, expect, test } from 'vitest';
import { hostPage, launchBrowser, openPage, startServer } from '../support/index.js';
import {
  closeSheet,
  gameIn,
  mainButton,
  playHere,
  pressInMore,
  takeRoll,
} from '../support/play.js';
import { button, expectAccessible, hashOf, view } from './app-helpers.js';

let browser, server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

const PHONE = { hasTouch: true, reducedMotion: 'reduce' };
const open = (route) => openPage(browser, server.url + route, PHONE);
const embed = async (body, js?) => openPage(browser, await hostPage(server, body, { js }), PHONE);
const sheetOn = (page) => page.getByRole('dialog');

/**
 * Taps where a control is, whatever comes to be there. The taps carry their own times, so a busy
 * machine does not turn a double tap into two.
 */
async function tapOn(control, { times = 2, apart = 80, between = () => undefined } = {}) {
  await control.hover({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const page = control.page();
  const input = await page.context().newCDPSession(page);
  const from = Date.now();
  for (let tap = 0; tap < times; tap++) {
    const timestamp = (from + tap * apart) / 1000;
    await setTimeout(Math.max(0, timestamp * 1000 - Date.now()));
    const touchPoints = [{ x: x + width / 2 + (tap % 2) * 4, y: y + height / 2 }];
    await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await between();
  }
}

/** A person in every seat, on one phone. */
async function passAndPlay(game) {
  const page = await open(`#/setup/${game}?pace=instant`);
  await button(page, 'Start').waitFor();
  for (const seat of await page.getByLabel(/^Who plays/).all()) await seat.selectOption('Person');
  await button(page, 'Start').click();
  await mainButton(page).waitFor();
  return page;
}

describe('one tap means one thing', () => {
  test('Hold does not pass the next turn, nor Roll go on past a bust', async () => {
    const page = await passAndPlay('pig');
    await tapOn(button(page, 'Hold'));
    expect(await view(page)).toMatchObject({ turn: 1 });
    await button(page, 'Hold').dblclick();
    expect(await view(page)).toMatchObject({ turn: 0 });

    await gameIn(page).evaluate((game) => game.start());
    await tapOn(mainButton(page), { times: 15 });
    const { entries } = JSON.parse(await gameIn(page).evaluate((game) => game.record()));
    const faces = entries.flatMap(({ dice }) => dice ?? []);
    expect(faces).toHaveLength(faces.indexOf(1) + 1 || 15);
  });

  test('neither Throw nor the bowl throws for the next person, who can after a pause', async () => {
    const page = await passAndPlay('bobing');
    await tapOn(mainButton(page), { times: 4 });
    expect(await view(page)).toMatchObject({ turn: 1, rollCount: 1 });
    await tapOn(page.locator('[data-throws]').first());
    expect(await view(page)).toMatchObject({ turn: 2, rollCount: 2 });
    await takeRoll(gameIn(page));
  });

  test('every brisk tap on Roll counts, but none on the results, and Play again does not roll', async () => {
    const page = await embed('<dicebowl-pig pace="instant" goal="10" rounds="1"></dicebowl-pig>');
    const game = gameIn(page);
    await game.evaluate((pig) => (pig.strategy = () => false));
    await tapOn(mainButton(page), { times: 12, between: () => mainButton(page).waitFor() });
    expect(await view(page)).toMatchObject({ rollCount: 12 });

    const finish = () =>
      game.evaluate(async (pig) => {
        pig.strategy = ({ pool }) => pool < 10;
        while (pig.view.status === 'playing')
          await (pig.view.canRoll ? pig.hold() : new Promise(requestAnimationFrame));
      });
    await tapOn(mainButton(page), { times: 3, apart: 800, between: finish });
    expect(await view(page)).toMatchObject({ status: 'finished' });
    await button(page, 'Play again').dblclick();
    expect(await view(page)).toMatchObject({ status: 'playing', rollCount: 0 });
  });

  test('a sheet stays open, and Seat and Add seat one person', async () => {
    const page = await open('#/bobing?seats=1');
    await tapOn(button(page, 'Settings'), { between: () => sheetOn(page).waitFor() });
    await page.getByText('Seat a latecomer').click();
    await page.getByLabel('Name').fill('Bo');
    await tapOn(button(page, 'Seat'));
    expect((await view(page)).players).toHaveLength(2);

    await page.goto(`${server.url}#/setup/bobing`);
    for (const [name, seats] of [
      ['Add a person', 5],
      ['Remove seat 2', 4],
    ]) {
      await tapOn(button(page, name));
      expect(await page.getByLabel(/^Name in seat/).count()).toBe(seats);
    }
  });
});

describe('nothing is dropped silently', () => {
  test('set-up keeps what was typed, and Start stays at the first error', async () => {
    const page = await open('#/setup/pig');
    await page.getByLabel('Name in seat 2').fill('阿嬷');
    await page.touchscreen.tap(5, 5);
    await button(page, 'Set up Pig').click();
    await page.getByLabel('Name in seat 1').fill('Mei');
    await page.reload();
    await page.getByText('Rules and settings').click();

    // As on iOS, the field keeps the focus.
    const start = () => button(page, 'Start').evaluate((start) => start.click());
    const goal = page.getByLabel('Points to win');
    await goal.fill('5');
    await start();
    await page.getByText('from 10 to 200').waitFor();
    await page.getByText('Rules and settings').click();
    await button(page, 'Start').click();
    await goal.and(page.locator(':focus')).waitFor();
    expect(await hashOf(page)).toBe('#/setup/pig');
    await goal.fill('50');
    await start();
    await page.getByText('First to 50').waitFor();
    expect((await view(page)).players).toMatchObject([{ name: 'Mei' }, { name: '阿嬷' }]);
  });

  test('a lobby’s Start stays at an error, and a room keeps auto-throw over a reload', async () => {
    const page = await embed(
      `<dicebowl-bobing room="lobby" player-name="Mei" broker="${server.broker}"></dicebowl-bobing>`,
    );
    await page.locator('summary', { hasText: /settings/i }).click();
    await page.getByRole('radio', { name: 'Own' }).check();
    const count = page.getByLabel('XiuCai: how many');
    await count.fill('lots');
    await button(page, 'Start').click();
    await count.and(page.locator(':focus')).waitFor();
    expect(await view(page)).toMatchObject({ status: 'lobby' });
    await count.fill('9');
    await button(page, 'Start').click();

    await button(page, 'Settings').click();
    await page.getByRole('switch', { name: 'Auto-throw' }).check();
    await page.reload();
    await button(page, 'Settings').click();
    await page.getByRole('switch', { name: 'Auto-throw', checked: true }).waitFor();
  });

  test('the menu offers each unfinished match, and a deletion can be undone later', async () => {
    const page = await open('#/?pace=instant');
    for (let match = 0; match < 3; match++) {
      await playHere(page);
      await takeRoll(gameIn(page));
      await button(page, 'Menu').click();
    }
    await button(page, '1 more to resume').click();
    const offers = button(page, /^Resume BoBing .*Computer 1: \d+ · Computer 2: \d/);
    await expect.poll(() => offers.count()).toBe(3);

    await pressInMore(page, 'Kept matches');
    await tapOn(button(page, 'Delete').first(), { between: () => button(page, 'Undo').waitFor() });
    await expectAccessible(page);
    await page.reload();
    await page.getByText('Recently deleted').click();
    expect(await button(page, 'Resume').count()).toBe(2);
    await button(page, 'Undo').click();
    await expect.poll(() => button(page, 'Resume').count()).toBe(3);
  });

  test('Back closes a sheet first, and is not spent on one that was closed', async () => {
    const page = await open('#/');
    const openRules = async () => {
      await button(page, 'Rules').click();
      await sheetOn(page).waitFor();
    };
    await playHere(page, 'Pig');
    await openRules();
    await page.goBack();
    await sheetOn(page).waitFor({ state: 'detached' });
    expect(await hashOf(page)).toBe('#/pig');

    for (const leave of [() => page.goBack(), () => button(page, 'Menu').click()]) {
      await openRules();
      await closeSheet(page);
      await leave();
      await expect.poll(() => hashOf(page)).toBe('#/');
      await playHere(page, 'Pig');
    }
  });

  test('a suggested nickname follows the language, and a typed one does not', async () => {
    const page = await open('#/');
    await playHere(page);
    await button(page, 'Menu').click();
    await page.getByLabel('Language').selectOption('简体中文');
    expect(await page.getByLabel('昵称').inputValue()).toMatch(/^\p{Script=Han}+$/u);
    await page.getByLabel('昵称').fill('桂花');
    await page.getByLabel('语言').selectOption('English');
    await page.reload();
    expect(await page.getByLabel('Nickname').inputValue()).toBe('桂花');
  });

  test.each(['%23/room/CODE来玩吧', '?from=singlemessage%23/room/CODE。'])(
    '%s leads to its room',
    async (route) => {
      const page = await open(route.replace('CODE', 'KQHA-JY3Z-45FA'));
      await page.getByText('Room KQHA-JY3Z-45FA', { exact: true }).waitFor();
    },
  );
});

describe('in someone else’s page', () => {
  test('typing fires no shortcut, and hiding a game with a sheet open frees the page', async () => {
    const page = await embed(
      '<button>Theirs</button><main><dicebowl-bobing></dicebowl-bobing></main>',
      `addEventListener('keydown', (event) => event.key === 's' && event.preventDefault());`,
    );
    await button(page, 'Settings').click();
    await page.getByText('Seat a latecomer').click();
    await page.getByLabel('Name').pressSequentially('Ross');
    expect(await page.getByLabel('Name').inputValue()).toBe('Ross');
    await page.locator('main').evaluate((main) => (main.hidden = true));
    await button(page, 'Theirs').click();
  });

  test('a frame leaves the page’s history alone, and keeps its link’s settings', async () => {
    const page = await embed(
      `<iframe src="${server.url}#/pig?goal=50" width="340" height="600"></iframe>`,
    );
    const frame = page.frameLocator('iframe');
    const length = await page.evaluate(() => history.length);
    await button(frame, 'Rules').click();
    await button(frame, 'Close').click();
    await button(frame, 'Menu').click();
    await playHere(frame, 'Pig');
    await frame.getByText('First to 50').waitFor();
    expect(await page.evaluate(() => history.length)).toBe(length);
  });

  test('start() in mid-match tells the players, who can still download the old match', async () => {
    const page = await embed('<dicebowl-bobing seats="1" pace="instant"></dicebowl-bobing>');
    await takeRoll(gameIn(page));
    const old = await gameIn(page).evaluate((game) => game.record());
    await gameIn(page).evaluate((game) => game.start());
    await page.getByRole('alert').getByText('A new match has begun').waitFor();
    await button(page, 'Settings').click();
    const download = page.waitForEvent('download');
    await button(page, 'Download the unfinished match').click();
    expect(await readFile(await (await download).path(), 'utf8')).toBe(old);
  });

  test('errors are in words, and a missing game is the page’s affair', async () => {
    const page = await embed(
      `<dicebowl-pig pace="instant"></dicebowl-pig><dicebowl-scoreboard for="gone"></dicebowl-scoreboard>`,
    );
    await page.getByText('No game is being played').waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
    const refusal = await gameIn(page).evaluate(async (pig) => {
      pig.strategy = 'hard';
      await pig.hold();
      return pig.roll().catch(({ code, message }) => ({ code, message }));
    });
    expect(refusal).toEqual({ code: 'not-your-turn', message: 'It is not your turn.' });
    await page.getByText('strategy must be a function, not "hard"').waitFor();
  });
});
