import type { Browser, Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { launchBrowser, layoutFindings, openPage, startServer } from '../support/index.js';
import type { Server } from '../support/index.js';
import { hostPage } from '../support/index.js';
import { gameIn, waitForPlayers } from '../support/play.js';
import { shownOn } from '../support/texts.js';
import { button, expectAccessible, view } from './app-helpers.js';

const HALL = { viewport: { width: 1920, height: 1080 }, reducedMotion: 'reduce' } as const;
const SMALLEST_PX = 26;

/** As long as a name may be, in the widest script and in Latin. */
const longName = (n: number) =>
  n % 2
    ? `Wilhelmina Montgomery ${n + 10}`
    : `厦门鼓浪屿中秋博饼大会市场营销部欧阳明月经理${n + 10}`;
const prizeNames = {
  zhuangyuan: '华为折叠屏旗舰手机一部外加全年话费套餐和无线耳机',
  bangyan: '多功能智能空气炸锅五升大容量家用无油低脂礼盒套装',
  tanhua: 'Strawberry mooncake tins',
  jinshi: '安溪铁观音特级浓香型茶叶礼盒两罐装附紫砂茶具一套',
  juren: 'Waterproof picnic hamper',
  xiucai: '金龙鱼东北大米五公斤装加花生油一桶和洗衣液一大瓶',
};

let browser: Browser;
let server: Server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

/** Asks of the room what its lobby would. */
const ask = (host: Page, ...requests: object[]) =>
  host.locator('dicebowl-room-tools').evaluate((tools, requests) => {
    for (const request of requests) tools.room.request(request);
  }, requests);

/** One device that holds every seat, and a big screen. */
async function hall(game: string, seats: number, settings: object) {
  // As long as a random code.
  const code = `hall${game}${seats}`.padEnd(14, 'x');
  const markup = `<dicebowl-${game} room="${code}" player-name="${longName(0)}" pace="instant" muted
    broker="${server.broker}"></dicebowl-${game}>`;
  const host = await openPage(browser, await hostPage(server, markup));
  await waitForPlayers(gameIn(host), 1);
  const others = Array.from({ length: seats - 1 }, (_, n) => longName(n + 1));
  await ask(host, { type: 'setup', changes: { settings } });
  await ask(host, ...others.map((name) => ({ type: 'add-seat', name })));
  const screen = await openPage(browser, `${server.url}#/room/${code}/screen?pace=instant`, HALL);
  await screen.getByRole('list', { name: 'Players' }).waitFor();
  return { host, screen, code };
}

/** Plays until the match ends or has so many rolls. */
async function play(host: Page, screen: Page, rolls = Infinity) {
  await gameIn(host).evaluate(async (game, rolls) => {
    game.hidden = true;
    while (game.view.status !== 'finished' && game.view.rollCount < rolls) {
      if (game.view.canRoll) await (game.view.pool >= 6 ? game.hold() : game.roll());
      else await new Promise((resolve) => setTimeout(resolve, 10));
    }
    game.hidden = false;
  }, rolls);
  const { rollCount, status } = await view(host);
  await expect.poll(() => view(screen)).toMatchObject({ rollCount, status });
}

const tooSmall = async (screen: Page) =>
  (await shownOn(screen)).evaluate(
    (shown, smallest) =>
      shown
        .filter(({ node, around }) => node instanceof Text && !around[0].closest('.avatar'))
        .filter(({ around }) => around.some((box) => box.matches('dicebowl-big-screen')))
        .filter(({ around }) => parseFloat(getComputedStyle(around[0]).fontSize) < smallest)
        .map(({ node }) => node.data),
    SMALLEST_PX,
  );

/** Nothing is cut, overlaps, scrolls or is too small, in Chinese or English. */
async function expectReadable(screen: Page, name: string) {
  for (const [lang, scan] of [
    ['zh-Hans', /扫码加入|房间已上锁/],
    ['en', /Scan to join|is locked/],
  ] as const) {
    await screen.locator('dicebowl-app').evaluate((app, lang) => (app.lang = lang), lang);
    await screen.getByText(scan).waitFor();
    const findings = [...(await layoutFindings(screen)), ...(await tooSmall(screen))];
    const scrolling = await screen
      .locator('dicebowl-pig-big-stage')
      .evaluateAll((stages) => stages.some((stage) => stage.scrollHeight > stage.clientHeight));
    expect
      .soft({ findings, scrolling }, `${name} ${lang}`)
      .toEqual({ findings: [], scrolling: false });
    const folder = process.env.SCREENSHOTS;
    if (folder) await screen.screenshot({ path: `${folder}/${name} ${lang}.png` });
  }
}

const qrWidth = async (screen: Page) =>
  (await screen.getByRole('img', { name: 'QR code' }).boundingBox())!.width;

const standings = (screen: Page) =>
  screen.getByRole('list', { name: 'Standings' }).locator('.name').allTextContents();

test.each([
  ['bobing', 2, { prizeNames, pool: 'short', laps: 5 }],
  ['bobing', 12, { prizeNames, laps: 2 }],
  ['bobing', 30, { prizeNames, laps: 2 }],
  ['pig', 2, { goal: 20, rounds: 1 }],
  ['pig', 8, { goal: 20, rounds: 1 }],
])('%s for %i long names reads from lobby to results', async (game, seats, settings) => {
  const { host, screen, code } = await hall(game, seats, settings);
  await expectReadable(screen, `${game} ${seats} lobby`);
  const large = await qrWidth(screen);

  await ask(host, { type: 'start' });
  await play(host, screen, game === 'pig' ? 3 : seats + 5);
  await screen.locator(`dicebowl-${game}-big-stage`).waitFor();
  await expectReadable(screen, `${game} ${seats} play`);
  expect(await qrWidth(screen)).toBeLessThan(large / 2);
  const wayIn = screen.locator('dicebowl-way-in');
  await wayIn.getByText(new URL(server.lanUrl).host).waitFor();
  await wayIn.getByText(code).waitFor();

  await play(host, screen);
  const winner = screen.locator('.winner');
  await winner.waitFor();
  expect((await winner.boundingBox())!.width).toBeGreaterThan(1800);
  if (process.env.SCREENSHOTS)
    await screen.screenshot({ path: `${process.env.SCREENSHOTS}/${game} ${seats} winner.png` });
  await expectReadable(screen, `${game} ${seats} results`);
  const onPhone = host.locator('dicebowl-results').locator('.winnings bdi, tbody .name bdi');
  await expect.poll(() => onPhone.count()).toBe(seats);
  expect(await standings(screen)).toEqual(await onPhone.allTextContents());
});

test('a banner moves nothing, a lock is said, and the standings are in the results’ order', async () => {
  const { host, screen, code } = await hall('bobing', 4, { laps: 9 });
  const guest = await openPage(browser, `${server.url}#/room/${code}`);
  await guest.getByLabel('Your name').fill(longName(40));
  await ask(host, { type: 'start' });
  await button(guest, 'Join').click();
  await button(guest, 'People').waitFor();
  await play(host, screen, 20);
  const boxes = () =>
    Promise.all(
      ['dicebowl-bobing-bowl', 'dicebowl-player-list', '.turn', 'dicebowl-way-in'].map((part) =>
        screen.locator(part).boundingBox(),
      ),
    );
  const before = await boxes();
  await guest.locator('dicebowl-room-tools').evaluate((tools) => tools.room.leave());
  await screen.getByText('has left the room').waitFor();
  expect(await boxes()).toEqual(before);
  await expectReadable(screen, 'banner');

  await ask(host, { type: 'setup', changes: { locked: true } });
  await screen.getByText('This room is locked').waitFor();
  expect(await screen.getByText('Scan to join').count()).toBe(0);
  expect(await screen.getByRole('img', { name: 'QR code' }).count()).toBe(0);
  await expectReadable(screen, 'locked');
  await expectAccessible(screen);

  await button(host, 'Scoreboard').click();
  const onPhone = host.locator('.winnings bdi');
  await expect.poll(() => onPhone.count()).toBe(4);
  expect(await standings(screen)).toEqual(await onPhone.allTextContents());
});
