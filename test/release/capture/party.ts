import { setTimeout as sleep } from 'node:timers/promises';
import { openPage, startServer } from '../../support/index.js';
import { pressInMore } from '../../support/play.js';
import {
  button,
  CALM,
  gameOn,
  partyOn,
  readStorage,
  restore,
  standing,
  viewOn,
} from '../devices.js';
import { browser, files, SAVING_MS, server, until } from './tools.js';

const open = (url) => openPage(browser, `${url}?pace=instant&muted`, CALM);
const routeOf = (page) => new URL(page.url()).hash.split('?')[0];
const card = (page, name) => page.getByRole('button', { name: new RegExp(`^${name} `) });
const enter = (page, faces) =>
  gameOn(page).evaluate((game, faces) => game.enter(Array.from(faces, Number)), faces);

async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

async function closeSheet(page) {
  await page.keyboard.press('Escape');
  await sleep(500);
}

const accountsOn = (desk) =>
  partyOn(desk).evaluate((party) => ({ view: party.view, results: party.results() }));

/** What the organiser's device knows with no table in reach: it does not save every throw. */
async function reopenAlone(route, stored) {
  const elsewhere = await startServer();
  const page = await restore(browser, elsewhere.url, stored, Date.now());
  await page.goto(elsewhere.url + route);
  await page.getByRole('radio', { name: 'Tables' }).waitFor();
  await sleep(SAVING_MS);
  const accounts = await accountsOn(page);
  await page.context().close();
  return accounts;
}

/** Notes the organiser's view and accounts, each guest's game, and what all have stored. */
async function capture(name, desk, phones, links) {
  await sleep(SAVING_MS);
  const guests = {};
  for (const [guest, page] of Object.entries(phones)) {
    const view = await viewOn(page);
    guests[guest] = {
      route: routeOf(page),
      status: view.status,
      mySeats: view.mySeats,
      standing: standing(view),
      stored: await readStorage(page),
    };
  }
  const [route, stored] = [routeOf(desk), await readStorage(desk)];
  const alone = await reopenAlone(route, stored);
  const organiser = { route, ...(await accountsOn(desk)), alone, stored };
  files.set(`parties/${name}.json`, { capturedAt: Date.now(), links, organiser, guests });
}

async function setUp() {
  const desk = await openPage(browser, server.url, CALM);
  await pressInMore(desk, 'BoBing party');
  await press(desk, 'Organise a party');
  await desk.getByLabel('Title').fill('Moon Dinner');
  await desk.getByRole('combobox', { name: 'Tables' }).selectOption('3');
  await desk.getByLabel('Short').check();
  await desk.getByText('Prize names, counts and values').click();
  await desk.getByLabel('XiuCai: value').fill('2.50');
  await desk.getByText('Real bowls', { exact: true }).click();
  await desk.getByLabel('Table 3').check();
  await desk.getByText('Guest list', { exact: true }).click();
  await desk.getByLabel('Names from a chat').fill('Ann\t1\nDi\t1\nZed\t2\n阿宝\t3\nCy\t3');
  await press(desk, 'Seat them');
  await desk.getByText('The final 王中王').click();
  await desk.getByLabel('Grand prize').fill('Television');
  await desk.getByLabel('Its value').fill('3000');
  await press(desk, 'Next: Invite');
  return desk;
}

/**
 * Ann and Di share table 1, Bo is moved to table 2, whose first game is voided, and table 3 is a
 * real bowl. A quick finish is called, and the champions play the final on their phones.
 */
export async function party() {
  const desk = await setUp();
  const linkOn = (name) => desk.getByRole('textbox', { name }).inputValue();
  const everyone = await linkOn('One link for everyone');
  const links = {
    everyone: new URL(everyone).hash,
    organiser: new URL(await linkOn('Your own link')).hash,
    stage: new URL(await linkOn('The stage')).hash,
  };

  const phones = {};
  for (const name of ['Ann', 'Di', 'Bo']) {
    phones[name] = await open(`${everyone}/1`);
    await phones[name].getByLabel('Your name').fill(name);
    await press(phones[name], 'Join');
    await until(phones[name], (view) => view.mySeats.length === 1);
  }
  const { Ann, Di, Bo } = phones;
  const bowl = (phones.bowl = await open(`${everyone}/3`));
  await bowl.getByText('Keep the score on this phone').click();
  await press(bowl, 'Begin');
  await desk.getByRole('radio', { name: 'Tables' }).click();
  await card(desk, 'Table 1').click();
  await desk.getByLabel('Move Bo to').selectOption('2');
  await Bo.getByText('The organiser has moved you').waitFor();
  await closeSheet(desk);
  await capture('before-the-start', desk, phones, links);

  const throwOnce = async (page) => {
    await until(page, (view) => view.canRoll);
    await gameOn(page).evaluate((game) => game.roll());
  };
  await press(desk, 'Start all tables');
  for (const page of [Ann, Di, Ann, Bo]) await throwOnce(page);
  for (const faces of ['444426', '412233', '444411']) await enter(bowl, faces);
  await card(desk, 'Table 2').getByText('1 throw').click();
  await desk.getByText('Void this game').click();
  await press(desk, 'Void it');
  await closeSheet(desk);
  await until(Bo, (view) => view.rollCount === 0);
  await press(desk, 'Start the rest');
  await throwOnce(Bo);
  await throwOnce(Bo);
  await capture('under-way', desk, phones, links);

  await press(bowl, 'Settings');
  await bowl.getByText('End the game early').click();
  await press(bowl, 'End the game', 'Yes, end it');
  await press(desk, 'Finish early', 'Call a quick finish');
  await closeSheet(desk);
  await desk.getByText('3 of 3 tables finished').waitFor();
  await capture('tables-finished', desk, phones, links);

  await press(desk, 'The final', 'Call 3 champions to the final');
  while ((await partyOn(desk).evaluate((party) => party.view.status)) !== 'finished') {
    for (const page of Object.values(phones))
      await gameOn(page).evaluate((game) => game.view.canRoll && game.roll().catch(() => {}));
    await sleep(50);
  }
  await capture('finished', desk, phones, links);
}
