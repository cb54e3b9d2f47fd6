// A copy of the project gains a game and a language and loses a feature, each as the manual says.
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { build } from '../support/build.js';
import {
  closeLater,
  launchBrowser,
  openPage,
  scratchFolder,
  startServer,
} from '../support/index.js';
import {
  createRoom,
  giveName,
  invitationOn,
  mainButton,
  playHere,
  viewOf,
} from '../support/play.js';

const PROJECT = [
  'src',
  'tools',
  'public',
  'index.html',
  'embedding.html',
  'vite.config.ts',
  'package.json',
  'tsconfig.json',
  'LICENSE',
];

let browser;
let server;

beforeAll(async () => {
  const root = scratchFolder();
  for (const part of PROJECT) cpSync(part, join(root, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  const inSource = (path) => join(root, 'src', path);
  const edit = (path, from, to) => {
    const text = readFileSync(inSource(path), 'utf8');
    expect(text).toMatch(from);
    writeFileSync(inSource(path), text.replace(from, to));
  };

  cpSync('test/extending/high-die', inSource('games/high-die'), { recursive: true });
  edit('games/index.ts', "'greedy-pig'", "$&, 'high-die'");

  writeFileSync(inSource('app/messages/nl.ts'), "export default { playHere: 'Speel hier' };");
  edit('common/language.ts', 'const TABLE = {', "$& nl: { name: 'Nederlands', tags: /^nl/ },");

  rmSync(inSource('features/party'), { recursive: true });
  edit('features/index.ts', /^.*\bparty\b.*\n/gm, '');
  edit('index.ts', /^.*\/party\/.*\n/gm, '');
  edit(
    'games/bobing/element.ts',
    /.*\/party\/.*/,
    "import { GameElement as PartyGameElement } from '../../table/element/game-element.js';",
  );

  const { dist, remove } = build({}, root);
  closeLater(remove);
  const command = [process.execPath, join(dist, 'lib/command.js')];
  [browser, server] = await Promise.all([launchBrowser(), startServer({ command })]);
});

async function expectOver(page) {
  await page.getByText('All have rolled').first().waitFor();
  const { players, status } = await viewOf(page.locator('dicebowl-high-die'));
  const scores = players.map(({ score }) => score);
  expect(scores).toEqual([
    expect.toSatisfy((face) => face > 0),
    expect.toSatisfy((face) => face > 0),
  ]);
  expect(status).toBe('finished');
  return scores;
}

test('a new game is played against the computer', async () => {
  const page = await openPage(browser, server.url);
  await playHere(page, 'High Die');
  await mainButton(page).click();
  await expectOver(page);
});

test('a new game is played in a room', async () => {
  const host = await openPage(browser, server.url);
  await createRoom(host, 'High Die');
  const guest = await openPage(browser, await invitationOn(host));
  await giveName(guest, 'Mei');
  await host.getByRole('listitem').filter({ hasText: 'Mei' }).waitFor();
  await host.getByRole('button', { name: 'Start', exact: true }).click();
  await mainButton(host).click();
  await mainButton(guest).click();
  expect(await expectOver(guest)).toEqual(await expectOver(host));
});

test('a new language falls back to English for what it lacks', async () => {
  const page = await openPage(browser, server.url, { locale: 'nl-BE' });
  await page.getByRole('button', { name: 'With friends' }).first().waitFor();
  await page.getByRole('button', { name: 'Speel hier' }).first().click();
  await mainButton(page).waitFor();
});

test('a language takes at most 14 files', () => {
  const catalogues = readdirSync('src', { recursive: true }).filter((path) =>
    /\bzh-Hans\.ts$/.test(path),
  );
  expect(catalogues.length).toBeGreaterThan(0);
  expect(catalogues.length).toBeLessThanOrEqual(14);
});

test('with the party deleted, its address is the menu and BoBing plays', async () => {
  const page = await openPage(browser, `${server.url}#/party/`);
  await playHere(page, 'BoBing');
  await mainButton(page).click();
  await expect
    .poll(async () => (await viewOf(page.locator('dicebowl-bobing'))).rollCount)
    .toBeGreaterThan(0);
});
