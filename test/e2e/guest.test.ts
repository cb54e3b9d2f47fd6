// The elements are good guests. Every host page here is on another origin, under a strict CSP.
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import {
  built,
  hostPage,
  launchBrowser,
  newDevice,
  openPage,
  scratchFolder,
  startServer,
  staticHost,
  type Server,
} from '../support/index.js';
import {
  gameIn,
  giveName,
  invitationOn,
  mainButton,
  playHere,
  takeRoll,
  viewOf,
  waitForPlayers,
} from '../support/play.js';
import { seedDevices } from '../support/seed.js';

const PIG = '<dicebowl-pig pace="instant"></dicebowl-pig>';
const BOBING = '<dicebowl-bobing pace="instant" mode="free"></dicebowl-bobing>';

let browser;
let server: Server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

const visit = async (body: string, options?) =>
  openPage(browser, await hostPage(server, body, options));

const inRoom = (code: string, more = '') =>
  `<dicebowl-bobing pace="instant" mode="free" room="${code}" broker="${server.broker}" ${more}></dicebowl-bobing>`;

/** A second copy of the embed folder, alone on a static host of its own. */
async function copiedFolder() {
  const folder = scratchFolder();
  cpSync(built('site/embed'), join(folder, 'vendor/dice'), { recursive: true });
  writeFileSync(join(folder, '_headers'), '/*\n  Access-Control-Allow-Origin: *\n');
  return `${(await staticHost(folder)).url}vendor/dice/`;
}

test('several play apart on one page that loads the script twice, lazy chunks and all', async () => {
  const second = `<script type="module" src="${server.script}?again"></script>`;
  const page = await visit(
    `${second}${PIG}${BOBING}${BOBING.replace('mode', 'lang="zh-TW" mode')}`,
  );
  const [pig, english, chinese] = await gameIn(page).all();
  await takeRoll(english);
  expect((await viewOf(pig)).rollCount + (await viewOf(chinese)).rollCount).toBe(0);
  await takeRoll(pig);
  await takeRoll(chinese);
  expect(await mainButton(chinese).textContent()).toMatch(/\p{Script=Han}/u);
});

test('two copies from two hosts share a page', async () => {
  const folder = scratchFolder();
  const scripts = [server.script, `${await copiedFolder()}dicebowl.js`];
  const tags = scripts.map((script) => `<script type="module" src="${script}"></script>`);
  writeFileSync(join(folder, 'index.html'), tags.join('') + PIG);
  await takeRoll(gameIn(await openPage(browser, (await staticHost(folder)).url)));
});

const PUSHY_CSS = `html { font-size: 10px }
  body { direction: rtl; text-align: right; white-space: nowrap }
  * { box-sizing: content-box !important; color: lime !important; font-family: fantasy !important;
    line-height: 4 !important; letter-spacing: 5px; word-spacing: 9px; text-transform: uppercase;
    font-style: italic; font-weight: 900; text-indent: 20px }
  button, div, p, svg, span { display: none !important }`;

/** Where everything inside an element is drawn, and in what letters. */
const layoutOf = (element: Locator) =>
  element.evaluate((host) => {
    const { x, y } = host.getBoundingClientRect();
    const within = (node) =>
      [...node.shadowRoot.querySelectorAll('*')].flatMap((inner) => [
        inner,
        ...(inner.shadowRoot ? within(inner) : []),
      ]);
    return within(host)
      .filter((node) => node.matches('button, h1, h2, p, li') && node.checkVisibility())
      .map((node) => {
        const box = node.getBoundingClientRect();
        const { font, color, textTransform } = getComputedStyle(node);
        return [
          node.localName,
          font,
          color,
          textTransform,
          ...[box.x - x, box.y - y, box.width, box.height].map(Math.round),
        ].join(' ');
      });
  });

test.each(['pig', 'bobing', 'app'])(
  '<dicebowl-%s> looks the same under pushy CSS, and fits a 300 px column',
  async (name) => {
    const body = `<main><dicebowl-${name} player-name="Ann"></dicebowl-${name}></main>`;
    const layouts = [];
    for (const pushy of ['', PUSHY_CSS]) {
      // The menu shows a suggested nickname, which must be the same on both devices.
      seedDevices(name);
      const url = await hostPage(server, body, { css: `main { width: 300px } ${pushy}` });
      const page = await openPage(browser, url, { reducedMotion: 'reduce' });
      const element = page.locator('main > *');
      // What a card will start is the last of the menu to arrive.
      await (
        name === 'app' ? page.locator('.plan').last().getByText(/\w/) : mainButton(page)
      ).waitFor();
      layouts.push(await layoutOf(element));
      const column = (await element.boundingBox())!;
      expect(column.width).toBe(300);
      for (const button of await page.getByRole('button').all()) {
        const { x, width } = (await button.boundingBox())!;
        expect([x >= column.x, x + width <= column.x + 300]).toEqual([true, true]);
      }
    }
    expect(layouts[0].length).toBeGreaterThan(2);
    expect(layouts[1]).toEqual(layouts[0]);
  },
);

test('they leave the page alone, and ask nothing of anyone until a reader joins a room', async () => {
  const url = await hostPage(
    server,
    `<button>Mine</button>${PIG}${inRoom('quiet')}<dicebowl-app></dicebowl-app>`,
  );
  const page = await (await newDevice(browser, { serviceWorkers: 'allow' })).newPage();
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  page.on('websocket', (socket) => asked.push(socket.url()));
  await page.goto(url);
  const outside = () =>
    page.evaluate(async () => ({
      url: location.href,
      history: history.length,
      head: document.head.innerHTML,
      root: document.documentElement.cloneNode().outerHTML,
      sheets: document.adoptedStyleSheets.length,
      workers: (await navigator.serviceWorker.getRegistrations()).length,
    }));
  const before = await outside();
  const [pig, room] = await gameIn(page).all();
  await mainButton(pig).waitFor();
  await room.getByLabel('Your name').waitFor();
  expect(await page.evaluate(() => document.activeElement === document.body && scrollY === 0)).toBe(
    true,
  );

  await page.getByRole('button', { name: 'Mine' }).focus();
  await page.evaluate(() =>
    addEventListener('keydown', (event) => (window.taken ||= event.defaultPrevented)),
  );
  for (const key of ['r', 'h', 't', 'Space', 'Enter']) await page.keyboard.press(key);
  expect([await page.evaluate('taken'), (await viewOf(pig)).rollCount]).toEqual([false, 0]);

  await takeRoll(pig);
  await playHere(page.locator('dicebowl-app'));
  expect(await outside()).toEqual(before);
  expect(
    asked.filter((place) => !place.startsWith(url) && !place.startsWith(`${server.url}embed/`)),
  ).toEqual([]);
  await giveName(room, 'Ann');
  await expect.poll(() => asked.join()).toContain('/broker/peerjs');
});

test('on plain http, and in a frame with storage blocked, two readers share a room', async () => {
  const onLan = (url: string) =>
    url.replace(/127\.0\.0\.1|localhost/g, new URL(server.lanUrl!).hostname);
  const options = { script: onLan(server.script) };
  const host = await openPage(
    browser,
    onLan(await hostPage(server, onLan(inRoom('plain', 'player-name="Ann"')), options)),
  );
  expect(await host.evaluate('isSecureContext')).toBe(false);
  await waitForPlayers(gameIn(host), 1);

  const framed = await hostPage(server, inRoom('plain', 'player-name="Bo"'));
  const guest = gameIn(
    (
      await visit(
        `<iframe sandbox="allow-scripts" src="${framed}" width="340" height="600"></iframe>`,
      )
    ).frameLocator('iframe'),
  );
  await expect(guest.evaluate(() => localStorage.length)).rejects.toThrow('sandboxed');
  await waitForPlayers(gameIn(host), 2);
  await gameIn(host).evaluate((game) => game.start());
  await takeRoll(gameIn(host));
  await takeRoll(guest);
});

test('the site itself plays in a sandboxed frame', async () => {
  const page = await visit(
    `<iframe sandbox="allow-scripts" src="${server.url}#/pig" width="340" height="600"></iframe>`,
  );
  await takeRoll(gameIn(page.frameLocator('iframe')));
});

/** Run before a page's scripts: `busy()` lists the timers and connections that are still open. */
function countWhatIsOpen() {
  const open = new Map();
  for (const [set, clear] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [start, stop] = [window[set], window[clear]];
    window[set] = (task, ms) => {
      const id = start((time) => (set === 'setInterval' || open.delete(set + id), task(time)), ms);
      open.set(set + id, () => true);
      return id;
    };
    window[clear] = (id) => (open.delete(set + id), stop(id));
  }
  const isOpen = {
    WebSocket: (socket) => socket.readyState < 2,
    RTCPeerConnection: (connection) => connection.signalingState !== 'closed',
    BroadcastChannel: (channel) => !channel.closed,
  };
  for (const [kind, check] of Object.entries(isOpen)) {
    let made = 0;
    window[kind] = class extends window[kind] {
      constructor(...args) {
        super(...args);
        open.set(kind + made++, () => check(this));
      }
      close(...args) {
        this.closed = true;
        super.close(...args);
      }
    };
  }
  window.busy = () => [...open].filter(([, check]) => check()).map(([name]) => name);
}

test('moving one keeps its game, and removing it frees its timers and connections', async () => {
  const device = await newDevice(browser);
  await device.addInitScript(countWhatIsOpen);
  const page = await device.newPage();
  await page.goto(
    await hostPage(
      server,
      `<dicebowl-bobing></dicebowl-bobing>${inRoom('tidy', 'player-name="Ann"')}<aside></aside>`,
    ),
  );
  const [local, room] = await gameIn(page).all();
  await waitForPlayers(room, 1);
  const guest = gameIn(await visit(inRoom('tidy', 'player-name="Bo"')));
  await waitForPlayers(room, 2);
  await room.evaluate((game) => game.start());
  await takeRoll(room);
  await takeRoll(local);

  const matches = () =>
    gameIn(page).evaluateAll((games) => games.map((game) => JSON.parse(game.record()).match.id));
  const before = await matches();
  await gameIn(page).evaluateAll((games) => document.querySelector('aside')!.append(...games));
  await takeRoll(guest);
  await takeRoll(room);
  expect(await matches()).toEqual(before);

  expect((await page.evaluate('busy()')).join()).toMatch(/WebSocket.*RTCPeerConnection/);
  await page.evaluate(() => document.querySelector('aside')!.remove());
  await expect.poll(() => page.evaluate('busy()')).toEqual([]);
});

test('a changed attribute takes effect, and a bad one is reported and shown', async () => {
  const page = await visit(PIG, {
    js: `addEventListener('dicebowl-error', (e) => (window.fault = e.detail))`,
  });
  const pig = gameIn(page);
  await takeRoll(pig);
  await pig.evaluate((element) => element.setAttribute('seats', '3'));
  await waitForPlayers(pig, 3);
  await pig.evaluate((element) => element.setAttribute('goal', 'lots'));
  await page.getByRole('alert').getByText(/lots/).waitFor();
  expect(await page.evaluate('fault')).toEqual({
    code: 'bad-attribute',
    message: expect.stringContaining('goal'),
  });
});

test('from a folder copied alone to a static host, an invitation leads to the room', async () => {
  const folder = await copiedFolder();
  const host = await visit(inRoom('中秋 2026', 'player-name="Ann"'), {
    script: `${folder}dicebowl.js`,
  });
  const link = await invitationOn(host);
  expect(link).toContain(`${folder}join.html?`);
  await giveName(await openPage(browser, link), 'Bo');
  await waitForPlayers(gameIn(host), 2);

  await gameIn(host).evaluate((game) => (game.inviteUrl = 'https://blog.test/moon?room={code}'));
  await expect
    .poll(() => invitationOn(host))
    .toBe(`https://blog.test/moon?room=${encodeURIComponent('中秋 2026')}`);
});

test('the join page’s policy lets it reach the broker that its link names', async () => {
  const { url } = await staticHost(built('site'));
  const host = await visit(inRoom('elsewhere', 'player-name="Ann"'), {
    script: `${url}embed/dicebowl.js`,
  });
  await giveName(await openPage(browser, await invitationOn(host)), 'Bo');
  await waitForPlayers(gameIn(host), 2);
});
