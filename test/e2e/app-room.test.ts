import type { Browser, Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { hostPage, launchBrowser, newDevice, openPage, startServer } from '../support/index.js';
import type { Server } from '../support/index.js';
import {
  closeSheet,
  createRoom,
  gameIn,
  giveName,
  invitationOn,
  pressInMore,
  takeRoll,
} from '../support/play.js';
import { viewOf, waitForPlayers } from '../support/play.js';
import { button, cutNames, expectAccessible, hashOf, playPigOut, view } from './app-helpers.js';

let browser: Browser;
let server: Server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

const open = (url: string) => openPage(browser, `${url}?pace=instant`, { reducedMotion: 'reduce' });

async function host(game: string) {
  const page = await open(`${server.url}#/`);
  await page.getByLabel('Nickname').fill('Mei');
  await createRoom(page, game);
  return [page, await invitationOn(page)] as const;
}

async function guest(link: string, name: string) {
  const page = await open(link);
  await giveName(page, name);
  await button(page, 'People').waitFor();
  return page;
}

const names = async (page: Page) => (await view(page)).players.map(({ name }) => name);

async function scoreboardOn(page: Page) {
  await button(page, 'Scoreboard').click();
  const list = page.locator('dicebowl-panel').getByRole('list').last();
  await list.getByRole('listitem').nth(7).waitFor();
  const text = await list.ariaSnapshot();
  await closeSheet(page);
  return text;
}

test('four join BoBing by the link, throw by clicking, and see one scoreboard', async () => {
  const [mei, link] = await host('BoBing');
  expect(link).toBe(server.lanUrl + (await hashOf(mei)));
  await mei.getByText('for this network only').waitFor();
  await mei.getByText('This room is new').waitFor();
  await mei.getByRole('img', { name: 'QR code' }).waitFor();
  await mei.getByText('Settings', { exact: true }).click();
  await mei.getByRole('radio', { name: 'Free play' }).check();

  const pages = [mei];
  for (const name of ['Lin', 'Lin', '阿嬷']) pages.push(await guest(link, name));
  await waitForPlayers(gameIn(mei), 4);
  expect(await names(mei)).toEqual(['Mei', 'Lin', 'Lin (2)', '阿嬷']);
  await expectAccessible(mei);
  await button(mei, 'Start').click();
  for (const page of [...pages, ...pages]) await takeRoll(gameIn(page));

  const boards = [];
  for (const page of pages) {
    await expect.poll(async () => (await view(page)).rollCount).toBe(8);
    boards.push(await scoreboardOn(page));
  }
  expect(boards[0]).toContain('阿嬷');
  expect(new Set(boards).size).toBe(1);

  const screen = await openPage(browser, `${link}/screen`, {
    viewport: { width: 960, height: 540 },
  });
  await screen.getByRole('img', { name: 'QR code' }).waitFor();
  const standings = screen.getByRole('list', { name: 'Standings' }).getByRole('listitem');
  await expect.poll(() => standings.count()).toBe(4);
  expect(await view(screen)).toMatchObject({ mySeats: [], rollCount: 8 });
  await expectAccessible(screen);
});

test('a room switches to Pig, chats, plays a whole match and loses a guest by Exit', async () => {
  const [mei, link] = await host('BoBing');
  const lin = await open(`${server.url}#/`);
  await lin.getByLabel('Nickname').fill('Lin');
  await lin.getByLabel('Room code or link').fill(`Come and play! ${link.toLowerCase()}`);
  await lin.keyboard.press('Enter');

  await button(lin, 'Chat').click();
  const box = lin.getByRole('textbox', { name: 'Message' });
  await box.fill('x'.repeat(501));
  await box.press('Enter');
  await lin.locator('dicebowl-chat').getByText('at most 500 characters').waitFor();
  await box.fill('<i>中秋</i>');
  await box.dispatchEvent('keydown', { key: 'Enter', isComposing: true });

  await mei.getByRole('radio', { name: 'Pig', exact: true }).click();
  await lin.locator('dicebowl-pig').waitFor();
  await mei.getByRole('radio', { name: 'Pig', checked: true }).and(mei.locator(':focus')).waitFor();
  expect(await box.inputValue()).toBe('<i>中秋</i>');
  await box.press('Enter');
  await button(mei, 'Chat, 1 unread').click();
  await mei.getByRole('log', { name: 'Chat' }).getByText('<i>中秋</i>').waitFor();
  await expectAccessible(mei);
  for (const page of [mei, lin]) await closeSheet(page);

  await mei.getByText('Settings', { exact: true }).click();
  await mei.getByLabel('Points to win').fill('10');
  await mei.keyboard.press('Tab');
  await button(mei, 'Start').click();
  await playPigOut(mei, lin);
  const [ours, theirs] = await Promise.all([view(mei), view(lin)]);
  expect(ours.roundsWon[0] + ours.roundsWon[1]).toBe(2);
  const own = { isHost: false, mySeats: [1], connection: 'direct' };
  expect(theirs).toEqual({ ...ours, ...own, inviteUrl: expect.any(String) });

  await button(lin, 'Menu').click();
  await button(lin, 'Exit').click();
  await lin.getByLabel('Nickname').waitFor();
  expect(await lin.getByLabel('Nickname').inputValue()).not.toBe('Lin');
  await button(mei, 'People').click();
  await button(mei.locator('dicebowl-people'), 'Back to the lobby').click();
  await expect.poll(() => names(mei)).toEqual(['Mei']);
});

test('a second tab moves the seat or adds a player, and the host can lock and remove', async () => {
  const [mei, link] = await host('Pig');
  const first = await guest(link, 'Lin');
  const newTab = async () => {
    const tab = await first.context().newPage();
    await tab.goto(link);
    return tab;
  };

  const second = await newTab();
  await button(second, 'Continue as Lin').waitFor();
  await expectAccessible(second);
  await button(second, 'Continue as Lin').click();
  await first.getByText('Your seat moved to another tab').waitFor();
  const third = await newTab();
  await button(third, 'Add a player').click();
  await expectAccessible(third);
  await giveName(third, 'Bao');
  await expect.poll(() => names(mei)).toEqual(['Mei', 'Lin', 'Bao']);
  await second.reload();
  await expect.poll(() => view(second)).toMatchObject({ status: 'lobby', mySeats: [1] });

  await button(mei, 'People').click();
  const people = mei.locator('dicebowl-people');
  await people.getByText('Bao').first().click();
  await expectAccessible(mei);
  await button(people, 'Remove').click();
  await people.getByText('Remove Bao from this room?').waitFor();
  await button(people, 'Remove').click();
  await third.getByText('The host removed you').waitFor();
  await people.getByRole('switch', { name: 'Lock the room' }).click();
  const late = await open(link);
  await giveName(late, 'Late');
  await late.getByText('This room is locked').waitFor();
  await people.getByRole('switch', { name: 'Lock the room' }).click();
  await button(late, 'Try again').click();
  await expect.poll(() => names(mei)).toEqual(['Mei', 'Lin', 'Late']);
});

test('the menu keeps a room, the host plays on past an absent guest, and Exit leaves', async () => {
  const [mei, link] = await host('BoBing');
  const lin = await guest(link, 'Lin');
  await button(mei, 'Start').click();
  await takeRoll(gameIn(mei));
  await expect.poll(() => lin.title()).toMatch(/^Your turn · Room /);
  const stepAway = async () => {
    await button(lin, 'Menu').click();
    await button(lin, 'Back to the menu').click();
  };
  await stepAway();

  await mei.getByText('Waiting for Lin, who is disconnected').waitFor();
  await expectAccessible(mei);
  await button(mei, 'Throw for them').click();
  await takeRoll(gameIn(mei));
  await button(mei, 'Scoreboard').click();
  await mei.getByRole('list', { name: 'Throws' }).getByText('Thrown for Lin').waitFor();
  await button(mei, 'Close').click();
  await button(mei, 'Throw until back').click();
  await takeRoll(gameIn(mei));
  await button(lin, /^Room /).click();
  await expect.poll(() => view(lin)).toMatchObject({ status: 'playing', mySeats: [1] });

  await stepAway();
  await button(lin, /^Room /).waitFor();
  await pressInMore(lin, 'Exit');
  await button(mei, 'People').click();
  await expect.poll(() => mei.locator('dicebowl-people').getByRole('listitem').count()).toBe(1);
  expect(await button(lin, /^Room /).count()).toBe(0);
});

test('a host seats a watcher, skips, gives a seat away, and hands over and back', async () => {
  const tag = (name: string) =>
    `<dicebowl-bobing id="${name}" player-name="${name}" room="helm" broker="${server.broker}"
      seats="1" mode="free" pace="instant" no-chat></dicebowl-bobing>`;
  const page = await openPage(browser, await hostPage(server, tag('Mei')));
  const [mei, lin, bao] = ['#Mei', '#Lin', '#Bao'].map((id) => page.locator(id));
  const arrive = (name: string) =>
    page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), tag(name));
  await button(mei, 'Start').click();
  await button(mei, 'Throw').waitFor();
  expect(await button(mei, 'Chat').count()).toBe(0);

  await arrive('Lin');
  await lin.getByText('You are watching').waitFor();
  await button(mei, 'Add a seat').click();
  await takeRoll(mei);
  await takeRoll(lin);
  await lin.evaluate((element) => element.remove());
  await takeRoll(mei);
  await button(mei, 'Skip once').click();
  await expect.poll(() => viewOf(mei)).toMatchObject({ turn: 0, rollCount: 3 });

  await arrive('Bao');
  await button(mei, 'People').click();
  await mei.locator('dicebowl-people').getByText('Bao').first().click();
  await button(mei, 'Give them Lin’s seat').click();
  await expect.poll(() => viewOf(bao)).toMatchObject({ mySeats: [1] });
  await button(mei, 'Make host').click();
  await expect.poll(() => viewOf(bao)).toMatchObject({ isHost: true, status: 'playing' });
  await expect.poll(() => viewOf(mei)).toMatchObject({ isHost: false, status: 'playing' });
  await button(mei, 'Take hosting back').first().click();
  await expect.poll(() => viewOf(mei)).toMatchObject({ isHost: true, status: 'playing' });
});

test('a browser with neither WebRTC nor a relay is told what to do, and the check says what works', async () => {
  const device = await newDevice(browser, { reducedMotion: 'reduce' });
  await device.addInitScript(
    'delete window.RTCPeerConnection; delete window.webkitRTCPeerConnection',
  );
  await device.addInitScript(() => {
    addEventListener('dicebowl-error', ({ detail }) => (document.body.dataset.code = detail.code));
  });
  const page = await device.newPage();
  await page.route(`${server.broker}/`, (route) => route.fulfill({ json: {} }));
  await page.goto(`${server.url}#/room/party`);
  await giveName(page, 'Mei');
  await page.getByText('Open this link in a real browser').waitFor();
  await page.locator('body[data-code=no-webrtc]').waitFor();
  await expectAccessible(page);
  await button(page, 'Check my connection').click();
  await page.getByText('Rooms cannot work here').waitFor();

  const check = await open(`${server.url}#/check`);
  await check.getByText('friends on the same Wi-Fi').waitFor();
  const results = await check.getByRole('list').first().getByRole('listitem').allInnerTexts();
  expect(results.map((row) => row.trim().split('\n').at(-1))).toEqual([
    'Works',
    'Works',
    'Local only',
    'Local only',
  ]);
  await expectAccessible(check);
});

test('the title stays whole beside a room’s buttons, on phones of every width', async () => {
  const [mei, link] = await host('BoBing');
  await guest(link, 'Lin');
  await waitForPlayers(gameIn(mei), 2);
  await button(mei, 'Start').click();
  await button(mei, 'Scoreboard').waitFor();
  for (const width of [345, 360, 375, 390, 412, 417, 430]) {
    await mei.setViewportSize({ width, height: 640 });
    expect(await cutNames(mei), `at ${width} px`).toEqual([]);
  }
});
