import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { built, launchBrowser, openPage, startServer } from '../support/index.js';
import {
  createRoom,
  gameIn,
  giveName,
  invitationOn,
  viewOf,
  waitForPlayers,
} from '../support/play.js';
import { button, expectAccessible } from './app-helpers.js';

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});

test('a stranger who types a made-up code waits to be let in, and its link takes one tap', async () => {
  const server = await startServer();
  async function type(name: string) {
    const page = await openPage(browser, server.url);
    await page.getByLabel('Nickname').fill(name);
    await page.getByLabel('Room code or link').fill('p-team-2026-fall');
    await button(page, 'Join').click();
    return page;
  }
  const mei = await type('Grandma Mei');
  const link = await invitationOn(mei);
  expect((await viewOf(gameIn(mei))).inviteUrl).toBe(link);
  const lin = await type('Lin');
  await lin.getByText('Waiting to be let in').waitFor();
  await giveName(await openPage(browser, link), 'Bao');
  await waitForPlayers(gameIn(mei), 2);
  expect(await lin.getByText(/Grandma Mei|Bao/).count()).toBe(0);
  await expectAccessible(lin);

  await button(mei, 'Turn away').click();
  await lin.getByText('The host did not let you in').waitFor();
  await button(lin, 'Try again').click();
  await button(mei, 'Let in').click();
  await waitForPlayers(gameIn(lin), 3);
});

/** This build as an earlier one: its files have other names, and it calls in another protocol. */
function earlierBuild(): string[] {
  const folder = built('../earlier');
  cpSync(built(), folder, { recursive: true, filter: (path) => !/\.br$|\/embed$/.test(path) });
  const renamed = (text: string) => text.replace(/(-[\w-]{8})\.js\b/g, '$1.earlier.js');
  for (const name of readdirSync(join(folder, 'site'), { recursive: true })) {
    const path = join(folder, 'site', name);
    if (!/\.(js|json|html)$/.test(name)) continue;
    const text = renamed(readFileSync(path, 'utf8'))
      .replace(/(type:.hello.,protocol:)\w+/, (_, start) => `${start}0`)
      .replaceAll('revision:"', 'revision:"earlier');
    writeFileSync(path, text);
    renameSync(path, join(folder, 'site', renamed(name)));
  }
  return [process.execPath, join(folder, 'lib/command.js')];
}

test('visitors who have an earlier version cached update, and are then in the room', async () => {
  const earlier = await startServer({ command: earlierBuild() });
  const [ann, bo] = await Promise.all(
    [1, 2].map(async () => {
      const page = await openPage(browser, earlier.url, { serviceWorkers: 'allow' });
      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
      return page;
    }),
  );
  // The first releases' pages had no button to update with, and their worker left no such mark.
  expect(
    await bo.evaluate((url) => caches.delete(`dicebowl-asks-to-update-${url}`), earlier.url),
  ).toBe(true);
  await earlier.stop();
  rmSync(built('../earlier'), { recursive: true });

  const { url } = await startServer({ port: earlier.port });
  const mei = await openPage(browser, url);
  await createRoom(mei);
  const { hash } = new URL(await invitationOn(mei));
  for (const [page, name] of [
    [ann, 'Ann'],
    [bo, 'Bo'],
  ]) {
    await page.goto(`${url}?from=chat${hash}`);
    await giveName(page, name);
    await page.getByText('The host has another version').waitFor();
  }
  await button(ann, 'Update this page').click();
  await waitForPlayers(gameIn(mei), 2);

  const isReplaced = () => bo.evaluate((url) => caches.has(`dicebowl-asks-to-update-${url}`), url);
  await expect.poll(isReplaced).toBe(true);
  await bo.reload();
  await waitForPlayers(gameIn(mei), 3);
});
