import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { features, lacking } from '../../tools/compat/support.js';
import { verifyRecord } from '../../src/match/record-reader.js';
import { flakySite } from '../support/flaky-site.js';
import {
  built,
  hostPage,
  launchBrowser,
  newDevice,
  openPage,
  problemsOf,
  scratchFolder,
  startServer,
  staticHost,
} from '../support/index.js';
import {
  closeSheet,
  createRoom,
  gameIn,
  giveName,
  invitationOn,
  takeRoll,
  viewOf,
  waitForPlayers,
} from '../support/play.js';
import { button } from './app-helpers.js';

let browser;
let server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

async function openWith(script, argument, url, options?) {
  const device = await newDevice(browser, options);
  await device.addInitScript(script, argument);
  const page = await device.newPage();
  await page.goto(url);
  return page;
}

/** The members of JavaScript's built-ins that one of the oldest browsers lacks. */
const NEWER = Object.entries(features.javascript.builtins).flatMap(([owner, members]) =>
  Object.keys(members)
    .filter((name) => name !== owner && lacking(members[name]).length > 0)
    .map((name) => [owner, name]),
);

function actOld(newer) {
  for (const [owner, name] of newer) {
    delete globalThis[owner]?.[name];
    delete globalThis[owner]?.prototype?.[name];
  }
  delete Document.prototype.adoptedStyleSheets;
  delete ShadowRoot.prototype.adoptedStyleSheets;
}

function countLocks() {
  globalThis.locks = 0;
  const request = async () => {
    globalThis.locks++;
    return { release: async () => void globalThis.locks-- };
  };
  Object.defineProperty(navigator, 'wakeLock', { value: { request } });
}

test('a room plays with only the built-ins of iOS 16.0, styled under the site’s CSP', async () => {
  const host = await openWith(actOld, NEWER, `${server.url}#/?pace=instant`);
  expect(await host.evaluate(() => 'toSorted' in [])).toBe(false);
  await createRoom(host);
  const guest = await openWith(actOld, NEWER, await invitationOn(host));
  await giveName(guest, 'Grandma');
  await waitForPlayers(gameIn(host), 2);
  await button(host, 'Start').click();
  await takeRoll(gameIn(host));
  await expect.poll(async () => (await viewOf(gameIn(guest))).rollCount).toBe(1);

  const dieHeight = () =>
    guest
      .locator('dicebowl-die .props')
      .first()
      .evaluate((die) => die.offsetHeight);
  expect(await dieHeight()).toBeGreaterThan(24);
  await guest.locator('dicebowl-app').evaluate((app) => app.parentNode.append(app));
  expect(await dieHeight()).toBeGreaterThan(24);
  for (const page of [host, guest]) {
    await page.close();
    // Lit's own <style> elements are refused.
    const others = problemsOf(page)
      .splice(0)
      .filter((text) => !/inline style/.test(text));
    expect(others).toEqual([]);
  }
});

test('an older browser is told so in two languages, on the site and in an embed', async () => {
  const notices = (page) => page.getByText(/relative’s phone|家人的手机/).filter({ visible: true });
  for (const path of ['', 'embed/join.html']) {
    const page = await openPage(browser, server.url + path, { javaScriptEnabled: false });
    expect(await notices(page).count()).toBe(0);
    await page.route('**/*.css', async (route) => {
      const css = await (await route.fetch()).text();
      await route.fulfill({
        contentType: 'text/css',
        body: css.replace('container-type', 'unknown'),
      });
    });
    await page.reload();
    expect(await notices(page).count()).toBe(2);
  }

  const firefox124 = () => {
    CSS.supports = () => false;
    delete Intl.Segmenter;
  };
  const page = await openWith(
    firefox124,
    0,
    await hostPage(server, '<dicebowl-pig></dicebowl-pig>'),
  );
  await expect.poll(() => notices(page).count()).toBe(2);
  expect(problemsOf(page).splice(0)).toEqual([expect.stringContaining('Segmenter')]);
});

test('a part that failed to load comes once the network is back', async () => {
  async function recovers(where: string, down: RegExp, name: string | RegExp) {
    const site = await flakySite(server.url);
    site.down = down;
    const script = `${site.url}embed/dicebowl.js`;
    const url = where.startsWith('<')
      ? await hostPage(server, where, { script })
      : site.url + where;
    const page = await openPage(browser, url);
    // A translation has English to stand in for it.
    await page.getByText('could not be loaded').or(button(page, 'Throw')).first().waitFor();
    expect(await button(page, name).count(), where).toBe(0);
    site.down = undefined;
    await button(page, name).first().waitFor();
    // Each part that failed tries again in its own time.
    await page.getByText(/could not be loaded|没能加载/).waitFor({ state: 'detached' });
  }
  await Promise.all([
    recovers('#/pig', /\/table-/, 'Roll'),
    recovers('#/bobing?lang=zh-Hans', /\/zh-Hans-/, '掷骰子'),
    recovers('#/', /\/(menu|recover)/, /^With friends/),
    recovers('<dicebowl-pig room="party"></dicebowl-pig>', /\/room-/, 'Join'),
  ]);
});

test('a translator leaves the scores alone, and forced dark mode the die', async () => {
  const body =
    '<dicebowl-die value="6"></dicebowl-die><dicebowl-pig pace="instant"></dicebowl-pig>';
  const page = await openPage(browser, await hostPage(server, body));
  await takeRoll(gameIn(page));
  const translatable = await page.locator('dicebowl-pig *').evaluateAll((all) =>
    all
      .filter((element) => element.translate)
      .flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text))
      .map((text) => text.data.trim())
      .filter(Boolean),
  );
  expect(translatable).toEqual([]);

  await page.evaluate(() => scrollTo(0, 0));
  const { x, y, width } = await page.locator('body > dicebowl-die').boundingBox();
  const shoot = (clip) => page.screenshot({ clip, animations: 'disabled' });
  const face = { x: x + width / 3, y: y + width / 3, width: width / 3, height: width / 3 };
  const paper = { x: 200, y: 0, width: 4, height: 4 };
  const before = [await shoot(face), await shoot(paper)];
  // With a light scheme preferred, as in some apps' browsers, no page can opt out.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await shoot(paper)).equals(before[1])).toBe(false);
  expect((await shoot(face)).equals(before[0])).toBe(true);
});

test('the screen stays on in a lobby and on a big screen, and not on the menu', async () => {
  const locks = (page) => expect.poll(() => page.evaluate(() => globalThis.locks));
  const host = await openWith(countLocks, 0, server.url);
  await createRoom(host);
  await locks(host).toBe(1);
  const screen = await openWith(countLocks, 0, `${await invitationOn(host)}/screen`);
  await locks(screen).toBe(1);
  await host.evaluate(() => (location.hash = '#/'));
  await locks(host).toBe(0);
});

test('in a chat app’s browser a record can be shared or copied', async () => {
  const canShare = () => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => void (globalThis.shared = await files[0].text());
  };
  const page = await openWith(canShare, 0, `${server.url}#/pig?pace=instant`, {
    userAgent: 'Mozilla/5.0 (iPhone) Mobile/15E148 MicroMessenger/8.0.40',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await takeRoll(gameIn(page));
  await button(page, 'Settings').click();
  await button(page, /^Download/).click();
  await button(page, 'Share the file').click();
  await button(page, 'Copy its text').click();
  await page.getByText('Copied.').waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(verifyRecord(copied)).toEqual({ ok: true });
  expect(await page.evaluate(() => globalThis.shared)).toBe(copied);

  await closeSheet(page);
  await button(page, /^Download/).waitFor();
});

async function deployedSite() {
  const folder = scratchFolder();
  cpSync(built('site'), folder, { recursive: true });
  const { url } = await staticHost(folder);
  /** The next version has none of this one's parts. */
  function deploy() {
    rmSync(join(folder, 'assets'), { recursive: true });
    const worker = join(folder, 'sw.js');
    writeFileSync(worker, readFileSync(worker, 'utf8').replace(/\{url:"assets\/.*?\},/g, ''));
  }
  return { url: `${url}#/bobing?pace=instant`, deploy };
}

async function readRules(page) {
  await button(page, 'Rules').click();
  await page.locator('dicebowl-bobing-rules .die-face').first().waitFor();
}

test('a game outlasts an update that another tab accepts', async () => {
  const { url, deploy } = await deployedSite();
  const page = await openPage(browser, url, { serviceWorkers: 'allow' });
  await expect
    .poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)))
    .toBe(true);
  deploy();
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  const state = () =>
    page.evaluate(async () => {
      const { installing, waiting, active } = await navigator.serviceWorker.ready;
      waiting?.postMessage({ type: 'SKIP_WAITING' });
      return (installing ?? waiting ?? active).state;
    });
  await expect.poll(state).toBe('activated');
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await readRules(page);
});

test('without a service worker a game outlasts a deploy, and asks to keep its storage', async () => {
  const { url, deploy } = await deployedSite();
  const inApp = () => {
    delete Navigator.prototype.serviceWorker;
    const persist = async () => (globalThis.asked = true);
    Object.defineProperty(navigator, 'storage', { value: { persist } });
  };
  const page = await openWith(inApp, 0, url, { serviceWorkers: 'allow' });
  const last = JSON.parse(readFileSync(built('site/chunks.json'), 'utf8')).at(-1);
  const fetched = page.waitForEvent(
    'requestfinished',
    (request) => request.resourceType() === 'fetch' && request.url().endsWith(last),
  );
  await takeRoll(gameIn(page));
  await fetched;
  deploy();
  await readRules(page);
  expect(await page.evaluate(() => globalThis.asked)).toBe(true);
});

test.each(['site', 'site/embed'])('%s has the notices of its libraries', (folder) => {
  const notices = readFileSync(built(`${folder}/licenses.txt`), 'utf8');
  for (const name of ['lit', 'idb', 'peerjs', 'xstate', 'eventemitter3']) {
    expect(notices).toContain(readFileSync(`node_modules/${name}/LICENSE`, 'utf8').trim());
  }
});
