import { connect, createServer } from 'node:net';
import { PeerServer } from 'peer';
import { beforeAll, expect, it } from 'vitest';
import { freeze, setHidden } from '../../support/faults.js';
import { closeLater, launchBrowser, openPage, startServer } from '../../support/index.js';
import { expectFitsPhones } from '../../support/layout.js';
import {
  closeSheet,
  createRoom,
  gameIn,
  giveName,
  invitationOn,
  mainButton,
  viewOf as viewIn,
} from '../../support/play.js';
import {
  CALM,
  expectAgreement,
  playing,
  recordOf,
  roll,
  roomPage,
  shows,
  start,
  viewOf,
} from './members.js';

let browser, server;
let rooms = 0;

beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

const NAMES = ['Ann', 'Bo', 'Cy'];
const fresh = () => ({ room: `people ${++rooms}` });
const press = (page, name) =>
  page.getByRole('button', { name, exact: typeof name === 'string' }).click();

/** Closes a page, and returns what opens it again the next day. */
async function goHome(page) {
  const url = page.url();
  await page.goto('about:blank');
  return async () => {
    await page.context().clock.setSystemTime(Date.now() + 86_400_000);
    await page.goto(url);
  };
}

async function lock(page) {
  await press(page, 'People');
  await page.getByLabel('Lock the room').check();
  await closeSheet(page);
}

/** Cy leaves at throw 8, and the others go on to 14 without them. */
async function cyLeavesEarly() {
  const room = fresh();
  const pages = await playing(browser, server, NAMES, room);
  const [ann, bo, cy] = pages;
  await roll(pages, ann, bo, cy, ann, bo, cy, ann, bo);
  const cyBack = await goHome(cy);
  await press(ann, 'Skip until back');
  await roll([ann, bo], ann, bo, ann, bo, ann, bo);
  return { room, pages, cyBack };
}

it('loses no throw and no lock when a stale copy resumes first', async () => {
  const { room, pages, cyBack } = await cyLeavesEarly();
  const [ann, bo, cy] = pages;
  await press(ann, 'People');
  await ann.getByText('Skipped until back').waitFor();
  await closeSheet(ann);
  await lock(ann);
  const { players } = await viewOf(ann);
  const others = [await goHome(bo), await goHome(ann)];
  await cyBack();
  await cy.getByText('last played yesterday. Still away: Ann and Bo.').waitFor();
  await expectFitsPhones(cy, 'resume');
  await press(cy, 'Resume');
  await shows(cy, { status: 'playing', rollCount: 8 });
  for (const back of others) await back();
  for (const page of pages)
    await shows(page, {
      status: 'playing',
      rollCount: 14,
      players: players.map(({ score }) => ({ score })),
    });
  await shows(ann, { isHost: true });
  const stranger = await openPage(browser, await roomPage(server, 'Di', room), CALM);
  await stranger.getByText('This room is locked').waitFor();
});

it('has the owner choose between two copies that were both played on', async () => {
  const { pages, cyBack } = await cyLeavesEarly();
  const [ann, bo, cy] = pages;
  const others = [await goHome(bo), await goHome(ann)];
  await cyBack();
  await press(cy, 'Resume');
  await roll([], cy);
  for (const back of others) await back();
  await cy.getByText('Ann is choosing').waitFor();
  await expectFitsPhones(ann, 'two copies');
  await press(ann, /14 throws/);
  for (const page of pages) await page.getByText('The one at throw 9 was set aside').waitFor();
  expect(await cy.getByText('A new match has begun').count()).toBe(0);
  await expectAgreement(pages);
  const [file] = await Promise.all([cy.waitForEvent('download'), press(cy, 'Download my record')]);
  const text = Buffer.concat(await (await file.createReadStream()).toArray()).toString();
  expect(JSON.parse(text).entries.filter(({ dice }) => dice)).toHaveLength(9);
});

it('finds the match that began after a member left the lobby, of which Start warned', async () => {
  const room = fresh();
  const pages = [];
  for (const name of NAMES) {
    pages.push(await openPage(browser, await roomPage(server, name, room), CALM));
    await shows(pages.at(-1), { status: 'lobby' });
  }
  const [ann, bo, cy] = pages;
  const cyBack = await goHome(cy);
  await shows(ann, { players: [{}, {}, { connected: false }] });
  await press(ann, 'Start');
  await ann.getByText('This match would leave out Cy.').waitFor();
  await expectFitsPhones(ann, 'start warning');
  await press(ann, 'Start anyway');
  await roll([ann, bo], ann, bo, ann, bo, ann, bo, ann, bo);
  const others = [await goHome(bo), await goHome(ann)];
  await cyBack();
  await shows(cy, { status: 'lobby' });
  for (const back of others) await back();
  for (const page of pages) await shows(page, { status: 'playing', rollCount: 8 });
});

it('has a host and the next in line who wake together wait for the new host', async () => {
  const pages = await playing(browser, server, NAMES, fresh());
  const [ann, bo, cy] = pages;
  await roll(pages, ...pages);
  // Ann's tap is the first thing that her page does on waking.
  await ann.evaluate(() => {
    let last = Date.now();
    setInterval(() => {
      if (Date.now() - last > 4000) globalThis.game.roll().catch(() => undefined);
      last = Date.now();
    });
    globalThis.seen = [];
    addEventListener('dicebowl-roll', ({ detail }) => globalThis.seen.push(detail.dice));
  });
  const wake = await Promise.all([freeze(ann), freeze(bo)]);
  await shows(cy, { isHost: true, status: 'playing' });
  await Promise.all(wake.map((each) => each()));
  await shows(ann, { isHost: true, status: 'playing' });
  if ((await viewOf(ann)).canRoll) await roll(pages, ann);
  await shows(cy, { rollCount: 4 });
  await expectAgreement(pages);
  const { entries } = await recordOf(cy);
  expect(entries.findLastIndex(({ type }) => type === 'host')).toBeLessThan(
    entries.findLastIndex(({ dice }) => dice),
  );
  expect(await ann.evaluate(() => globalThis.seen)).toEqual([(await viewOf(cy)).lastDice]);
});

it('turns out a removed stranger who returns first', async () => {
  const pages = await playing(browser, server, NAMES, { ...fresh(), mode: 'prizes' });
  const [ann, bo, cy] = pages;
  const cyBack = await goHome(cy);
  await press(ann, 'People');
  await ann.locator('summary', { hasText: 'Cy' }).click();
  await press(ann, 'Remove');
  await expectFitsPhones(ann, 'removal');
  await press(ann, 'Remove, and put their prizes back');
  await ann.getByLabel('Lock the room').check();
  await bo.getByText('Cy was removed from the room.').waitFor();
  await shows(bo, { players: [{ left: false }, { left: false }, { left: true }] });
  const others = [await goHome(bo), await goHome(ann)];
  await cyBack();
  await press(cy, 'Resume');
  for (const back of others) await back();
  await cy.getByText('The host removed you').waitFor();
  await shows(ann, { isHost: true, status: 'playing', players: [{}, {}, { left: true }] });
  await roll([ann, bo], ann, bo, ann);
});

it('hands a hidden host’s part on, and carries a name and chat through its absence', async () => {
  const pages = await playing(browser, server, ['Ann', 'Bo'], fresh());
  const [ann, bo] = pages;
  await roll(pages, ann);
  await setHidden(ann, true);
  await bo.getByText('You are the host until Ann is back.').waitFor();
  const wake = await freeze(ann);
  await roll([], bo);
  await press(bo, 'Chat');
  await bo.getByLabel('Message').fill('Your turn!');
  await press(bo, 'Send');
  await closeSheet(bo);
  await press(bo, 'People');
  await bo.getByText('Change my name').click();
  await bo.getByLabel('Your name').fill('Bob');
  await press(bo, 'Save');
  await wake();
  await setHidden(ann, false);
  await shows(ann, { isHost: true, canRoll: true, players: [{}, { name: 'Bob' }] });
  await ann.getByText('Your turn!').waitFor();
});

it('keeps a class page’s `guest` from the controls, and lets the next pupil be someone else', async () => {
  const room = fresh();
  const url = await roomPage(server, '', { ...room, guest: '' });
  const pupil = await openPage(browser, url, CALM);
  await giveName(pupil, 'Mei');
  await pupil.getByText('This room is not open yet').waitFor();
  const teacher = await openPage(browser, await roomPage(server, 'Teacher', room), CALM);
  await start([teacher, pupil]);
  await pupil.close({ runBeforeUnload: true });

  const next = await pupil.context().newPage();
  await next.goto(url);
  await press(next, 'Not Mei?');
  await giveName(next, 'Kai');
  await teacher.getByRole('button', { name: 'Add a seat' }).first().click();
  await shows(next, { isHost: false, mySeats: [2] });
  await press(next, 'People');
  await press(next, 'Leave');
  await next.getByText('Leave this room for good').waitFor();
  await next.waitForTimeout(500);
  await press(next, 'Leave');
  await shows(teacher, {
    players: [{}, { name: 'Mei', left: false }, { name: 'Kai', left: true }],
  });
  await next.getByLabel('Your name').waitFor();
});

it('on the site, admits the owner’s big screen to a locked room, and counts an Exit made in the host’s absence', async () => {
  const host = await openPage(browser, server.url, CALM);
  await createRoom(host);
  const guest = await openPage(browser, await invitationOn(host), CALM);
  await giveName(guest, 'Grandma');
  await host.getByRole('button', { name: 'Move Grandma up' }).click();
  const link = await host.getByRole('link', { name: 'Open on a big screen' }).getAttribute('href');
  await lock(host);
  const screen = await openPage(browser, link, CALM);
  await screen.getByText('Grandma').first().waitFor();
  await screen.getByText('This room is locked').waitFor();
  expect(await screen.getByText('Scan to join').count()).toBe(0);
  await screen.context().close();
  await press(host, 'Start');
  await mainButton(guest).waitFor();

  const url = host.url();
  await host.goto('about:blank');
  await press(guest, 'Menu');
  await press(guest, 'Exit');
  await guest.getByRole('button', { name: 'With friends' }).first().waitFor();
  await guest.reload();
  await host.goto(url);
  await expect
    .poll(async () => (await viewIn(gameIn(host))).players[0])
    .toMatchObject({ name: 'Grandma', left: true });
  await expect
    .poll(() => guest.evaluate(() => Object.keys(localStorage).join()))
    .not.toContain(':room:');
});

it('lets a parent at a full table ask for a seat, and tells them the answer', async () => {
  const room = { ...fresh(), seats: 2 };
  const ann = await openPage(browser, await roomPage(server, 'Ann', room), CALM);
  await shows(ann, { status: 'lobby' });
  const bo = await openPage(browser, await roomPage(server, 'Bo', room), CALM);
  await bo.getByText('Add a player on this device').click();
  const ask = async (answer) => {
    await bo.getByLabel('Their name').fill('Didi');
    await press(bo, 'Ask the host');
    await ann.getByText('Bo asks for a seat for Didi.').waitFor();
    await press(ann, answer);
  };
  const refusal = bo.getByText('The host has no seat for Didi');
  await ask('Not now');
  await refusal.waitFor();
  await ask('Add a seat');
  await shows(bo, { mySeats: [1, 2] });
  expect(await refusal.count()).toBe(0);
});

it('waits for a broker that takes 12 s, and does not hang at one that has a single free slot', async () => {
  const slow = createServer((socket) => {
    socket.on('error', () => undefined);
    const timer = setTimeout(() => {
      const broker = connect(server.port, '127.0.0.1').on('error', () => undefined);
      socket.pipe(broker).pipe(socket);
    }, 12_000);
    closeLater(() => (clearTimeout(timer), socket.destroy()));
  }).listen(0, '127.0.0.1');
  const full = await new Promise((ready) =>
    PeerServer({ port: 0, host: '127.0.0.1', concurrent_limit: 1 }, ready),
  );
  closeLater(() => [slow, full].forEach((each) => each.close()));

  const room = fresh();
  await playing(browser, server, ['Ann'], room);
  const at = (each, path = '') => `http://127.0.0.1:${each.address().port}${path}`;
  const patient = await openPage(
    browser,
    await roomPage(server, 'Bo', { ...room, broker: at(slow, '/broker') }),
    CALM,
  );
  const crowded = await openPage(browser, await roomPage(server, 'Cy', { broker: at(full) }), CALM);
  // The page calls the room and claims it at once, and either socket may get the slot.
  const blamed = crowded.getByText('The room service cannot be reached');
  await expect
    .poll(async () => (await blamed.isVisible()) || (await viewOf(crowded))?.isHost)
    .toBe(true);
  await shows(patient, { status: 'playing' });
  expect(await patient.evaluate(() => globalThis.errors)).toEqual([]);
});
