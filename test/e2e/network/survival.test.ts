import { beforeAll, describe, expect, it } from 'vitest';
import {
  closeLater,
  launchBrowser,
  listen,
  newDevice,
  openPage,
  startServer,
} from '../../support/index.js';
import { crash, freeze } from '../../support/faults.js';
import { plainBroker } from '../../support/plain-broker.js';
import {
  errorsOf,
  expectAgreement,
  playing,
  recordOf,
  roll,
  roomPage,
  shows,
  viewOf,
} from './members.js';

let browser, server;
let rooms = 0;

beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

/** Three in a fresh room, one lap into a match. */
async function family(attributes = {}) {
  const room = { room: `family ${++rooms}`, ...attributes };
  const pages = await playing(browser, server, ['Ann', 'Bo', 'Cy'], room);
  await roll(pages, ...pages);
  for (const guest of pages.slice(1)) await shows(guest, { connection: 'direct' });
  return { pages, room };
}

async function reopen(device, url) {
  const page = await device.newPage();
  await page.goto(url);
  return page;
}

async function newHostAmong(pages) {
  const hosts = async () => (await Promise.all(pages.map(viewOf))).filter((view) => view?.isHost);
  await expect.poll(hosts, { timeout: 60_000 }).toHaveLength(1);
  await expectAgreement(pages);
}

const hostsIn = async (page) =>
  (await recordOf(page)).entries.filter(({ type }) => type === 'host');

describe('a room', () => {
  it('gives seats back after reloads, a closed tab and a crash, with no takeover', async () => {
    const { pages } = await family();
    const [ann, bo, cy] = pages;
    const before = await viewOf(bo);
    await bo.reload();
    await shows(bo, before);

    await ann.reload();
    await shows(ann, { isHost: true, status: 'playing', rollCount: 3 });
    await roll(pages, ann);

    const [boUrl, cyUrl] = [bo.url(), cy.url()];
    await bo.close({ runBeforeUnload: true });
    await ann.getByText('Waiting for Bo, who is disconnected.').waitFor();
    await crash(cy);
    const back = [ann, await reopen(bo.context(), boUrl), await reopen(cy.context(), cyUrl)];
    await roll(back, back[1], back[2]);
    await expectAgreement(back);
    expect(await hostsIn(ann)).toHaveLength(1);
  });

  it.each([
    ['closed', (page) => page.close({ runBeforeUnload: true })],
    ['crashed', crash],
  ])('gets another host, under the same link, when the host’s tab has %s', async (_, end) => {
    const { pages } = await family();
    const [ann, ...others] = pages;
    await roll(pages, ann);
    const { entries } = await recordOf(ann);
    const url = ann.url();
    await end(ann);
    if (end !== crash) await others[0].getByText('Waiting for the host').waitFor();
    await newHostAmong(others);
    await roll(others, ...others);

    const back = await reopen(ann.context(), url);
    await shows(back, { isHost: true, mySeats: [0], rollCount: 6 });
    await roll([back, ...others], back);
    expect((await recordOf(back)).entries.slice(0, entries.length)).toEqual(entries);
    for (const page of [back, ...others]) expect(await errorsOf(page)).toEqual([]);
  });

  it('replaces a frozen host, who has the controls again on waking', async () => {
    const { pages } = await family();
    const [ann, ...others] = pages;

    let wake = await freeze(ann);
    await wake();
    await roll(pages, ann);
    expect(await hostsIn(ann)).toHaveLength(1);

    wake = await freeze(ann);
    const pending = others[0].evaluate(() => globalThis.game.roll());
    await newHostAmong(others);
    await pending;
    await wake();
    await shows(ann, { isHost: true, status: 'playing', rollCount: 5 });
    await expectAgreement(pages);
    expect((await recordOf(ann)).entries.at(-1)).toMatchObject({ seat: 1, again: true });

    await others[1].getByText('Ann is the host now.').waitFor();
    await roll(pages, others[1], ann);
  });

  it('plays on without the broker, and lets people in when it is back', async () => {
    const broker = await startServer();
    const { pages, room } = await family({ broker: broker.broker });
    await broker.stop('SIGKILL');
    const late = await openPage(browser, await roomPage(server, 'Di', room));
    await late.getByText('The room service cannot be reached').waitFor();
    expect(await errorsOf(late)).toEqual(['broker']);
    await roll(pages, ...pages);

    await startServer({ port: broker.port });
    await shows(late, { status: 'playing', rollCount: 6 });
    await shows(pages[0], { isHost: true });
    await expectAgreement([...pages, late]);
  });

  it('pauses a host that has neither broker nor guests', async () => {
    const broker = await startServer();
    const [ann, bo] = await playing(browser, server, ['Ann', 'Bo'], { broker: broker.broker });
    await broker.stop('SIGKILL');
    await bo.goto('about:blank');
    await shows(ann, { status: 'paused', canRoll: false });
    await ann.getByText('this device has lost the other players').waitFor();
    await startServer({ port: broker.port });
    await shows(ann, { status: 'playing', canRoll: true });
  });

  it('renames a player whose page changes `player-name`, and knows them after a reload', async () => {
    const room = `renamed ${++rooms}`;
    const [ann, bo] = await playing(browser, server, ['Ann', 'Bo'], { room });
    await bo.evaluate(() => (globalThis.game.playerName = 'Bob'));
    await shows(ann, { players: [{ name: 'Ann' }, { name: 'Bob', connected: true }] });
    await bo.reload();
    await shows(bo, { mySeats: [1], players: { length: 2 } });
  });

  it('puts two who open one code at once together', async () => {
    const urls = await Promise.all([
      roomPage(server, 'Ann', { room: '中秋 Party' }),
      roomPage(server, 'Ann', { room: '中秋ｐａｒｔｙ' }),
    ]);
    const pages = await Promise.all(urls.map((url) => openPage(browser, url)));
    for (const page of pages) await shows(page, { status: 'lobby', players: { length: 2 } });
    const views = await Promise.all(pages.map(viewOf));
    expect(views.filter(({ isHost }) => isHost)).toHaveLength(1);
    expect(new Set(views[0].players.map(({ name }) => name)).size).toBe(2);
  });
});

describe('someone who cannot get in is told why:', () => {
  async function told(page, code, text) {
    await page.getByText(text).waitFor({ timeout: 40_000 });
    await expect.poll(() => errorsOf(page)).toEqual([code]);
    await shows(page, { status: 'failed' });
  }

  it('a silent broker, no route, no WebRTC, another version and another game', async () => {
    const room = { room: `closed ${++rooms}`, broker: await plainBroker() };
    const [host] = await playing(browser, server, ['Ann'], room);
    const silent = await listen(() => undefined);
    silent.server.on('upgrade', (_, socket) => {
      closeLater(() => socket.destroy());
      socket.on('error', () => undefined);
    });
    const visitor = async (attributes, script = () => undefined) => {
      const device = await newDevice(browser);
      await device.addInitScript(script);
      return reopen(device, await roomPage(server, 'Bo', { ...room, ...attributes }));
    };

    const unanswered = await visitor({ broker: silent.origin });
    // A browser that may use only relays, and has none.
    const walled = await visitor({}, () => {
      globalThis.RTCPeerConnection = class extends RTCPeerConnection {
        constructor(config) {
          super({ ...config, iceTransportPolicy: 'relay' });
        }
      };
    });
    const inApp = await visitor({}, () => {
      delete globalThis.RTCPeerConnection;
      delete globalThis.webkitRTCPeerConnection;
    });
    const newer = await visitor({}, () => {
      const { send } = RTCDataChannel.prototype;
      RTCDataChannel.prototype.send = function (text) {
        send.call(this, text.replace('"protocol":3', '"protocol":2'));
      };
    });
    const pig = await visitor({ tag: 'dicebowl-pig' });

    await told(inApp, 'no-webrtc', 'Open this link in a real browser');
    await told(newer, 'version', 'The host has another version');
    await told(pig, 'other-game', 'This room is playing another game');
    await told(unanswered, 'broker', 'The room service cannot be reached');
    await told(walled, 'no-route', 'No route to the host');
    await host.getByText('Someone is trying to join').first().waitFor();
  });

  it('a host whose dice do not pass the checks', async () => {
    const room = { room: `rigged ${++rooms}`, broker: await plainBroker() };
    const [ann, bo] = await playing(browser, server, ['Ann', 'Bo'], room);
    await ann.evaluate(() => {
      const { send } = RTCDataChannel.prototype;
      RTCDataChannel.prototype.send = function (text) {
        send.call(
          this,
          text.replace(/"dice":\[(\d)/, (_, face) => `"dice":[${(face % 6) + 1}`),
        );
      };
    });
    await roll([], ann);
    await told(bo, 'unfair', 'The dice of the host, Ann, failed');
    await shows(bo, { rollCount: 0 });
  });
});
