import { readFile } from 'node:fs/promises';
import { beforeAll, expect, test } from 'vitest';
import { verifyRecord } from '../../src/core.js';
import {
  axeFindings,
  expectFitsPhones,
  launchBrowser,
  layoutFindings,
  openPage,
  startServer,
} from '../support/index.js';
import {
  closeSheet,
  createRoom,
  gameIn,
  giveName,
  invitationOn,
  pressInMore,
  viewOf,
  waitForPlayers,
} from '../support/play.js';

let browser, server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

const open = (url) => openPage(browser, url, { reducedMotion: 'reduce' });
const button = (within, name) => within.getByRole('button', { name, exact: true });
const expectView = (page, view) => expect.poll(() => viewOf(gameIn(page))).toMatchObject(view);
async function tap(within, faces) {
  for (const face of faces) await button(within, face).click();
}
async function paste(page, names) {
  await page.getByText('Paste a list of names').click();
  await page.getByLabel('Names from a chat').fill(names);
  await button(page, 'Seat them').click();
}

test('one phone keeps the score, from a pasted list to the CSV', async () => {
  const page = await open(`${server.url}#/`);
  await pressInMore(page, 'BoBing with real dice');
  await page.getByText('What did I throw?').click();
  await tap(page, '522262');
  await page.getByText('JinShi · SiJin').waitFor();
  await page.getByText('Paste a list of names').click();
  await page.getByLabel('Names from a chat').fill('Dinner\n1. Ann\n2. 阿宝\n3. Cy');
  // Start does not go on without a list that is still in its box.
  await tap(page, ['Start', 'Seat them']);
  await page.getByText('Prize names, counts and values').click();
  await page.getByLabel('XiuCai: value').fill('¥2.50');
  await button(page, 'Start').click();

  await tap(page, ['4', '4', '6', 'Erase the last die', '1', '4', '4', '1']);
  await page.getByText('ZhuangYuan · ChaJinHua', { exact: true }).waitFor();
  await button(page, 'Nothing').click();
  await button(page, 'Out of the bowl').click();
  await page.keyboard.type('423356');
  await expectView(page, {
    rollCount: 4,
    turn: 1,
    players: [{ name: 'Ann', score: 1 }, { name: '阿宝' }, {}],
  });
  expect(await axeFindings(page)).toEqual([]);
  await expectFitsPhones(
    page,
    'real-bowl',
    ['6', 'Nothing'].map((name) => button(page, name)),
  );

  await page.setViewportSize({ width: 640, height: 360 });
  expect(await layoutFindings(page)).toEqual([]);
  await page.setViewportSize({ width: 360, height: 640 });

  await button(page, 'Rules').click();
  await page.getByText('What did I throw?').click();
  await tap(page.locator('dicebowl-sheet'), '123456');
  await page.getByText('BangYan · DuiTang').waitFor();
  await closeSheet(page);

  await button(page, 'Settings').click();
  await page.getByLabel('1st to 6th prize').check();
  await page.getByText('End the game early').click();
  await tap(page, ['End the game', 'Yes, end it']);
  await page.getByRole('heading', { name: 'Ann wins the 1st prize!' }).waitFor();
  await tap(page, ['Share what is left', 'Yes, share them']);
  await page.getByText('Shared out:').first().waitFor();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save as CSV').click(),
  ]);
  const [header, ann] = (await readFile(await file.path(), 'utf8')).split('\r\n');
  expect(header).toMatch(
    /"Total","ZhuangYuan throw","6th prize value","Total value","Shared out"$/,
  );
  expect(ann).toBe(
    '"Ann",1,0,0,3,5,12,21,"1st prize · ChaJinHua (1 1 4 4 4 4)",30,30,"4th prize ×3 + 5th prize ×5 + 6th prize ×11"',
  );

  await page.reload();
  await expectView(page, { status: 'finished' });
  await button(page, 'Undo the sharing').click();
  await button(page, 'Undo the ending').press('Enter');
  await button(page, 'Undo the throw by Ann').press('Enter');
  await expectView(page, { status: 'playing', rollCount: 3, turn: 0 });
});

test('a page enters and undoes throws', async () => {
  const page = await open(`${server.url}#/bobing?dice=real&seats=2`);
  await button(page, 'Nothing').waitFor();
  const { record, ...seen } = await gameIn(page).evaluate(async (game) => {
    const rolls = [];
    game.addEventListener('dicebowl-roll', ({ detail }) => rolls.push(detail));
    const codeOf = (promise) => promise.catch(({ code }) => code);
    const refused = [await codeOf(game.undo()), await codeOf(game.roll())];
    await game.enter([4, 1, 2, 2, 3, 6]);
    await game.enter([6, 5, 4, 3, 2, 1]);
    for (const faces of [[], 'undo', [1, 2, 3, 4, 5, 7], undefined])
      refused.push(await codeOf(game.enter(faces)));
    await game.undo();
    return { rolls, refused, view: game.view, record: game.record() };
  });
  expect(seen).toMatchObject({
    rolls: [{ seat: 0 }, { seat: 1, dice: [1, 2, 3, 4, 5, 6] }],
    refused: ['not-playing', 'not-playing', ...Array(4).fill('bad-dice')],
    view: { mySeats: [0, 1], turn: 1, rollCount: 1, lastDice: [1, 2, 2, 3, 4, 6] },
  });
  expect(verifyRecord(record)).toEqual({ ok: true });

  // No key is lost while the throw before it is being entered.
  await button(page, 'Nothing').focus();
  await page.keyboard.type('0442356x411236'.repeat(2));
  await expectView(page, { rollCount: 9, players: [{ score: 5 }, { score: 0 }] });
});

test('a room follows a real bowl, and claims no fair dice', async () => {
  const host = await open(`${server.url}#/`);
  await createRoom(host);
  const guest = await open(await invitationOn(host));
  await giveName(guest, 'Bo');
  const screen = await open(`${await invitationOn(host)}/screen`);
  await waitForPlayers(gameIn(host), 2);
  await paste(host, 'Grandma, Grandpa');
  await host.getByText(/settings$/i).click();
  await host.getByLabel('A real bowl').check();
  await waitForPlayers(gameIn(guest), 4);
  await host.getByRole('button', { name: /^Start/ }).click();
  await host.getByText('Throw your dice').waitFor();
  // Nobody else is on turn, or keeps the score.
  for (const other of [guest, screen]) await other.getByText('Good luck!').waitFor();

  await button(host, 'Nothing').click();
  await expectView(guest, { canRoll: true });
  await tap(guest, '444423');
  await host.getByText('Bo holds the ZhuangYuan', { exact: true }).first().waitFor();
  await button(host, 'Undo the throw by Bo').click();
  await expectView(host, { turn: 1 });
  await tap(host, '412233');
  await expectView(guest, { turn: 2, canRoll: false, lastDice: [1, 2, 2, 3, 3, 4] });
  await screen.getByText('Bo wins XiuCai').first().waitFor();
  expect(await button(screen, 'Nothing').count()).toBe(0);
  expect(await guest.getByRole('button', { name: /fair/i }).count()).toBe(0);
});

test('a table of thirty shows the seats near the turn, and finishes quickly', async () => {
  const page = await open(`${server.url}#/setup/bobing?pace=instant`);
  await paste(page, Array.from({ length: 30 }, (_, seat) => `Guest ${seat + 1}`).join('\n'));
  await button(page, 'Start').click();
  await page.getByText('Guest 1’s turn').first().waitFor();
  const shown = await page.locator('.seat:not(.unseen) .name').allTextContents();
  expect(shown).toEqual(expect.arrayContaining(['Guest 30', 'Guest 1', 'Guest 2']));
  expect(shown).not.toContain('Guest 15');

  await button(page, 'Settings').click();
  await page.getByText('Quick finish').click();
  await tap(page, ['Finish quickly', 'Yes, throw them']);
  await page.getByRole('heading', { name: /wins the ZhuangYuan/ }).waitFor();
  const { players } = await viewOf(gameIn(page));
  expect(players.reduce((sum, { score }) => sum + score, 0)).toBe(63);
});
