import { setTimeout as sleep } from 'node:timers/promises';
import { openPage } from '../../support/index.js';
import { pressInMore } from '../../support/play.js';
import { addressOf, button, CALM, gameOn, playOut, viewOn } from '../devices.js';
import { atMenu, browser, capture, choose, SAVING_MS, server, until } from './tools.js';

async function takeTurn(page) {
  await until(page, (view) => view.canRoll);
  await gameOn(page).evaluate(async (game) => {
    await game.roll();
    if (game.view.pool > 0 && game.view.canRoll) await game.hold();
  });
}

/** It is captured at once when under way, so that the last moves are still in the journal. */
async function solo(name, page, markup?) {
  await takeTurn(page);
  await until(page, (view) => view.canRoll);
  await capture(`${name}-under-way`, 'playing', { Mei: page }, markup);
  await playOut(page);
  await sleep(SAVING_MS);
  await capture(`${name}-finished`, 'finished', { Mei: page }, markup);
  await page.close();
}

async function soloPig() {
  const page = await atMenu('Mei');
  await page.goto(`${server.url}#/pig?opponent=easy&goal=20&rounds=1`);
  await solo('pig-solo', page);
}

async function soloBobing() {
  const page = await atMenu('Mei');
  await button(page, 'Set up BoBing').click();
  await choose(page, 'Limit on laps', 2);
  await button(page, 'Start').click();
  await solo('bobing-solo', page);
}

async function embedded() {
  const markup =
    '<dicebowl-pig save-key="lesson" player-name="Mei" opponent="easy" goal="20" rounds="1" pace="instant"></dicebowl-pig>';
  const page = await openPage(browser, await addressOf(server, { markup }), CALM);
  await solo('pig-embed', page, markup);
}

async function crash(page) {
  const session = await page.context().newCDPSession(page);
  session.send('Page.crash').catch(() => undefined);
  await page.waitForEvent('crash');
}

/** Ann opens it and Bo joins. 阿嬷 comes late, Ann's tab ends, Bo hosts, and Ann returns. */
async function room(game, settings, endTab) {
  const opener = await atMenu('Ann');
  const card = opener.getByRole('group', { name: new RegExp(game) });
  await button(card, 'With friends').click();
  await until(opener, (view) => view.status === 'lobby');
  const link = opener.url();
  const arrive = async (name) => {
    const page = await atMenu(name);
    await page.getByLabel('Room code or link').fill(link);
    await button(page, 'Join').click();
    return page;
  };
  const bo = await arrive('Bo');
  await until(opener, (view) => view.players.length === 2);
  for (const [label, value] of Object.entries(settings)) await choose(opener, label, value);
  await button(opener, 'Start').click();
  await until(bo, (view) => view.status === 'playing');
  const late = await arrive('阿嬷');
  await until(late, (view) => view.status === 'playing');
  await takeTurn(opener);
  await until(bo, (view) => view.canRoll);
  await sleep(SAVING_MS);

  await endTab(opener);
  await until(bo, (view) => !view.players[0].connected && view.canRoll);
  await takeTurn(bo);
  const ann = await opener.context().newPage();
  await ann.goto(link);
  const pages = { Ann: ann, Bo: bo, 阿嬷: late };
  const { rollCount } = await viewOn(bo);
  for (const page of Object.values(pages)) {
    await until(page, (view) => view.status === 'playing' && view.rollCount === rollCount);
  }
  await sleep(SAVING_MS);
  const name = `${game.toLowerCase()}-room`;
  await capture(`${name}-under-way`, 'playing', pages);
  await Promise.all(Object.values(pages).map(playOut));
  await sleep(SAVING_MS);
  await capture(`${name}-finished`, 'finished', pages);
  for (const page of Object.values(pages)) await page.close();
}

async function pasteNames(page, names) {
  await page.getByText('Paste a list of names').click();
  await page.getByLabel('Names from a chat').fill(names.join('\n'));
  await button(page, 'Seat them').click();
}

/** It has an undone throw, and ends early with its prizes shared out. */
async function realBowl() {
  const page = await atMenu('Mei');
  await pressInMore(page, 'BoBing with real dice');
  await pasteNames(page, ['Ann', '阿宝', 'Cy']);
  await choose(page, 'XiuCai: value', '2.50');
  await button(page, 'Start').click();
  await button(page, 'Out of the bowl').click();
  await gameOn(page).evaluate(async (game) => {
    await game.enter([4, 4, 4, 4, 1, 1]);
    await game.enter([1, 2, 3, 4, 5, 6]);
    await game.undo();
    await game.enter([4, 2, 3, 3, 5, 6]);
  });
  await capture('bobing-real-under-way', 'playing', { Mei: page });
  await button(page, 'Settings').click();
  await page.getByText('End the game early').click();
  for (const name of ['End the game', 'Yes, end it', 'Share what is left', 'Yes, share them'])
    await button(page, name).click();
  await page.getByText('Shared out:').first().waitFor();
  await sleep(SAVING_MS);
  await capture('bobing-real-finished', 'finished', { Mei: page });
  await page.close();
}

async function rollForPool(page) {
  do {
    await until(page, (view) => view.canRoll);
    await gameOn(page).evaluate((game) => game.roll());
  } while ((await viewOn(page)).pool === 0);
}

/** A projector's list, on which Ann has sat down. */
async function classList() {
  const page = await atMenu('Mei');
  await page.goto(`${server.url}#/greedy-pig?rules=skunk`);
  await button(page, 'Settings').click();
  await pasteNames(page, ['Ann', 'Bo', '阿宝']);
  await page.keyboard.press('Escape');
  await rollForPool(page);
  await gameOn(page).evaluate((game) => game.hold(0));
  await capture('class-list-under-way', 'playing', { Mei: page });
  await playOut(page);
  await sleep(SAVING_MS);
  await capture('class-list-finished', 'finished', { Mei: page });
  await page.close();
}

async function classRoom() {
  const teacher = await atMenu('Ms Lin');
  await pressInMore(teacher, 'Greedy Pig');
  await button(teacher.getByRole('group', { name: /Greedy Pig/ }), 'With friends').click();
  await until(teacher, (view) => view.status === 'lobby');
  const pages = { 'Ms Lin': teacher };
  for (const name of ['Ann', '阿宝']) {
    pages[name] = await atMenu(name);
    await pages[name].getByLabel('Room code or link').fill(teacher.url());
    await button(pages[name], 'Join').click();
    await until(teacher, (view) => view.players.some((player) => player.name === name));
  }
  await button(teacher, 'Start').click();
  await rollForPool(teacher);
  await until(pages.Ann, (view) => view.pool > 0);
  await gameOn(pages.Ann).evaluate((game) => game.hold());
  await sleep(SAVING_MS);
  await capture('class-room-under-way', 'playing', pages);
  for (const page of Object.values(pages)) await page.close();
}

export async function matches() {
  await soloPig();
  await soloBobing();
  await embedded();
  await realBowl();
  await classList();
  await classRoom();
  await room('Pig', { 'Points to win': 10 }, (page) => page.close({ runBeforeUnload: true }));
  await room('BoBing', { 'Limit on laps': 2 }, crash);
}
