import { readFile } from 'node:fs/promises';
import { beforeAll, describe, expect, it } from 'vitest';
import { judgeThrow } from '../../src/core.js';
import words from '../../src/games/bobing/messages/en.js';
import { resultName } from '../../src/games/bobing/board/narration.js';
import { axeFindings, launchBrowser, openPage, startServer } from '../support/index.js';
import { gameIn, mainButton, takeRoll, viewOf } from '../support/play.js';

let browser, server, page, game;
const button = (name) => page.getByRole('button', { name, exact: true });
const sheet = () => page.locator('dicebowl-sheet');
const seats = () => game.getByRole('list', { name: 'Players' }).getByRole('listitem');

async function open(route, options?) {
  page = await openPage(browser, `${server.url}${route}`, options);
  game = gameIn(page);
}

beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

describe('free play', () => {
  beforeAll(() => open('#/bobing?mode=free&seats=1&pace=instant&player-name=Mei'));

  it('shows a throw sorted and named, with the dice that made it lit', async () => {
    let dice;
    do {
      await takeRoll(game);
      dice = (await viewOf(game)).lastDice;
    } while (judgeThrow(dice).rank !== 'erju');
    await game.getByText('JuRen · ErJu', { exact: true }).waitFor();
    const flat = await game
      .locator('dicebowl-bobing-bowl')
      .getByRole('img')
      .evaluateAll((all) => all.map((die) => [Number(die.ariaLabel), 'lit' in die.dataset]));
    expect(flat).toEqual(dice.map((die) => [die, die === 4]));

    // At any other pace they are cubes.
    await page.locator('dicebowl-app').evaluate((app) => (app.pace = 'fast'));
    const labels = () =>
      game.getByRole('img', { name: /^Die/ }).evaluateAll((all) => all.map((die) => die.ariaLabel));
    await expect
      .poll(labels)
      .toEqual(dice.map((die) => `Die showing ${die}${die === 4 ? ', highlighted' : ''}`));
    await page.locator('dicebowl-app').evaluate((app) => (app.pace = 'instant'));
    expect(await axeFindings(page)).toEqual([]);
  });

  it('pages through every throw, and clears them only after asking', async () => {
    const throws = await game.evaluate(async (element) => {
      while (element.view.rollCount < 130) await element.roll();
      return JSON.parse(element.record()).entries.filter(({ type }) => type === 'roll');
    });
    await button('Scoreboard').click();
    const rows = sheet().getByRole('list', { name: 'Throws' }).getByRole('listitem');
    const expectPage = async (from, to) => {
      await sheet().getByText(`${from}–${to} of 130`).waitFor();
      const names = throws
        .slice(from - 1, to)
        .map(({ dice }) => resultName(judgeThrow(dice), words));
      expect(await rows.allTextContents()).toEqual(
        names.reverse().map((name) => expect.stringContaining(name)),
      );
    };
    await expectPage(111, 130);
    await button('Older').click();
    await expectPage(91, 110);
    await button('Oldest').click();
    await expectPage(1, 20);

    await button('Clear the scoreboard').click();
    expect(await axeFindings(page)).toEqual([]);
    await button('Cancel').click();
    expect(await rows.count()).toBe(20);
    await button('Clear the scoreboard').click();
    await button('Clear').click();
    await sheet().getByText('No throws yet.').waitFor();
    expect((await viewOf(game)).players[0].score).toBe(0);
    await button('Close').click();
  });

  it('seats a latecomer, and throws by itself when asked', async () => {
    await button('Settings').click();
    await sheet().getByText('Seat a latecomer').click();
    await sheet().getByLabel('Name').fill('x'.repeat(25));
    await button('Seat').click();
    await sheet().getByText('at most 24 characters').waitFor();
    await sheet().getByLabel('Name').fill('<b>阿嬷</b>');
    await page.keyboard.press('Enter');
    await sheet().getByText('<b>阿嬷</b> has a seat.').waitFor();

    const auto = sheet().getByRole('switch', { name: 'Auto-throw' });
    await auto.check();
    await expect.poll(async () => (await viewOf(game)).players[1].score).toBeGreaterThan(0);
    await auto.uncheck();
    await button('Close').click();
    expect(await seats().count()).toBe(2);
  });
});

it('keeps a result up for five seconds without holding up play', async () => {
  await open('#/');
  await page.clock.install();
  await page.goto(`${server.url}#/bobing?mode=free&seats=1`);
  await page.reload();
  await mainButton(game).waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  await mainButton(game).click();
  while ((await viewOf(game)).rollCount === 0) await page.clock.runFor(100);
  const name = resultName(judgeThrow((await viewOf(game)).lastDice), words);
  const result = game.getByText(name, { exact: true });
  await page.clock.runFor(4800);
  expect([await result.count(), await mainButton(game).count()]).toEqual([1, 1]);
  await page.clock.runFor(300);
  expect(await result.count()).toBe(0);
});

describe('an organiser’s prize game', () => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  beforeAll(() => open('#/setup/bobing?pace=instant', { permissions, colorScheme: 'dark' }));

  it('is set up with own prizes and a house rule, and refuses a bad count', async () => {
    await page.getByLabel('Name in seat 1').fill('=1+1');
    await page.getByLabel('Name in seat 2').fill('阿嬷');
    await page.getByText('Rules and settings').click();
    await page.getByText(/^17 prizes: about \d+ throws/).waitFor();
    await page.getByRole('radio', { name: 'Own' }).check();
    await page.getByLabel('XiuCai: name of the prize').fill('茶叶');
    await page.getByLabel('XiuCai: how many').fill('8.5');
    await page.getByText('Enter a whole number from 0 to 200.').waitFor();
    await page.getByText('Rules and house rules').click();
    await page.getByRole('switch', { name: /^Chase/ }).check();
    expect(await axeFindings(page)).toEqual([]);
    await page.getByLabel('XiuCai: how many').fill('２００');
    await page.getByLabel('JinShi: how many').fill('200');
    await page.getByLabel('BangYan: how many').fill('0');
    await page.keyboard.press('Tab');
    await page.getByText(/^406 prizes/).waitFor();
    await button('Start').click();

    const left = game.getByRole('list', { name: 'Prizes left' }).getByRole('listitem');
    await mainButton(game).waitFor();
    expect(await left.count()).toBe(4);
    expect(await left.last().textContent()).toMatch(/茶叶\s*200 left/);
  });

  it('shows the exact odds and the house rules in force', async () => {
    await button('Rules').click();
    await sheet().getByText('1,875 of 46,656').waitFor();
    expect(
      await sheet()
        .getByText(/ of 46,656$/)
        .count(),
    ).toBe(13);
    expect(
      await sheet()
        .getByText(/^(Chase|Face first)$/)
        .allTextContents(),
    ).toEqual(['Chase']);
    expect(await axeFindings(page)).toEqual([]);
    await button('Close').click();
  });

  it('shows who holds the ZhuangYuan and the throw to beat', async () => {
    const holder = game.getByRole('region', { name: 'ZhuangYuan' });
    await game.evaluate(async (element) => {
      const fiveAlike = (dice) => dice[0] === dice[4] || dice[1] === dice[5];
      let held = false;
      element.addEventListener('dicebowl-roll', ({ detail: { dice } }) => {
        held ||= fiveAlike(dice) || dice.filter((die) => die === 4).length === 4;
      });
      while (!held || !element.view.canRoll) {
        if (element.view.canRoll) await element.roll();
        else
          await new Promise((resolve) =>
            element.addEventListener('dicebowl-change', resolve, { once: true }),
          );
      }
    });
    await holder.getByText('To beat').waitFor();
    const dice = await holder
      .getByRole('img')
      .evaluateAll((all) => all.map((die) => Number(die.ariaLabel)));
    expect(judgeThrow(dice).tier).toBe('zhuangyuan');
    expect(await game.getByRole('img', { name: 'Holds the ZhuangYuan' }).count()).toBe(1);
    expect(await axeFindings(page)).toEqual([]);
  });

  it('ends after one last lap when the host says so', async () => {
    const { rollCount } = await viewOf(game);
    await button('Settings').click();
    await sheet().getByText('End the game early').click();
    await sheet().getByRole('combobox', { name: 'When' }).selectOption({ label: 'After 1 lap' });
    await button('End the game').click();
    expect(await axeFindings(page)).toEqual([]);
    await button('Yes, end it').click();
    await button('Close').click();
    await game.getByText('Last lap · 4 throws left').first().waitFor();
    await takeRoll(game);
    await game.getByText('Who takes what home').waitFor();
    expect(await viewOf(game)).toMatchObject({ status: 'finished', rollCount: rollCount + 4 });
    expect(await axeFindings(page)).toEqual([]);
  });

  it('gives its results as text and as CSV', async () => {
    await button('Copy as text').click();
    await game.getByText('Copied.').waitFor();
    const text = await page.evaluate(() => navigator.clipboard.readText());
    expect(text).toMatch(/^BoBing results\n.+ the ZhuangYuan! ZhuangYuan · /);
    expect(text).toMatch(/^=1\+1: /m);

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button('Save as CSV').click(),
    ]);
    const csv = await readFile(await download.path(), 'utf8');
    const rows = csv
      .trimEnd()
      .split('\r\n')
      .map((row) => row.split(','));
    expect(rows[0]).toContain('"XiuCai (茶叶)"');
    expect(rows.map(([name]) => name)).toEqual(
      expect.arrayContaining(['\ufeff"Player"', `"'=1+1"`, '"阿嬷"']),
    );
    expect(rows.slice(1).reduce((sum, row) => sum + Number(row[7]), 0)).toBe(406);
  });
});
