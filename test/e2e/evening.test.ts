import { expect, test } from 'vitest';
import { expectFitsPhones, launchBrowser, openPage, startServer } from '../support/index.js';
import { createRoom, gameIn, giveName, waitForPlayers } from '../support/play.js';
import { button, expectAccessible, playPigOut } from './app-helpers.js';

test('an evening has a title and a time, its invitation says so, and it keeps a tally', async () => {
  const [browser, server] = await Promise.all([launchBrowser(), startServer()]);
  const calm = { reducedMotion: 'reduce', timezoneId: 'Asia/Shanghai' };
  const host = await openPage(browser, `${server.url}#/?pace=instant`, calm);
  await host.evaluate(() => (navigator.share = async ({ text }) => void (window.shared = text)));
  await host.getByLabel('Nickname').fill('Mei');
  await createRoom(host, 'Pig');
  await host.getByText('Title and time').click();
  await host.getByLabel('Title').fill('<b>中秋</b>');
  await host.getByLabel('Time').fill('2027-09-15T19:30');
  await host.getByText('Settings', { exact: true }).click();
  await host.getByLabel('Points to win a round').fill('10');
  await host.getByLabel('Rounds').selectOption('1');
  await button(host, 'Share').click();
  const message = (await host.evaluate(() => window.shared)).split('\n');
  expect(message.slice(0, 3)).toEqual([
    '<b>中秋</b>',
    'Mei invites you to play Pig',
    expect.stringMatching(/September 15.*7:30.*GMT\+8/),
  ]);

  const abroad = { ...calm, timezoneId: 'Europe/London' };
  const guest = await openPage(browser, `${message[3]}&pace=instant`, abroad);
  await guest.getByRole('heading', { name: '<b>中秋</b>' }).waitFor();
  await guest.getByText('Mei invites you to play Pig').waitFor();
  await guest.getByText(/September 15.*12:30/).waitFor();
  await button(guest, 'Large text').waitFor();
  await expectAccessible(guest);
  await button(guest, 'Join').click();
  await guest.getByRole('alert').getByText('Type your name').waitFor();
  await giveName(guest, '阿嬷');
  await guest.getByText('Be the first to bank 10 points').waitFor();
  await waitForPlayers(gameIn(host), 2);

  for (const start of ['Start', 'Play again']) {
    await button(host, start).click();
    for (const page of [host, guest]) await button(page, 'Roll').waitFor();
    await playPigOut(host, guest);
  }
  await guest.reload();
  const tally = guest.getByRole('region', { name: 'The evening’s tally' });
  await tally.getByText('After 2 games').waitFor();
  const wins = await tally.getByRole('cell').allTextContents();
  expect(Number(wins[0]) + Number(wins[1])).toBe(2);
  await expectFitsPhones(guest, 'room-results');
  await button(host, /lobby/).click();
  await guest.getByText('Waiting for Mei to start').waitFor();
  await tally.getByText('After 2 games').waitFor();
  await expectAccessible(guest);
});
