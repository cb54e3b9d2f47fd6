import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, describe, expect, it } from 'vitest';
import { verifyRecord } from '../../../src/core.js';
import { PUBLIC_STUN } from '../../../src/net/route.js';
import { startCaddy } from '../../support/caddy.js';
import { examplesIn } from '../../support/docs.js';
import { setHidden } from '../../support/faults.js';
import { newDevice } from '../../support/index.js';
import { obstacle, SERVER_ADDRESS, SERVER_NAME, smallInternet } from '../../support/internet.js';
import { createRoom, gameIn, giveName, invitationOn } from '../../support/play.js';
import { startProgram } from '../../support/programs.js';
import {
  CALM,
  expectAgreement,
  finishPig,
  recordOf,
  roll,
  shows,
  start,
  viewOf,
} from './members.js';
import { needs } from './programs.js';

/* Only outcomes are awaited here. `npm run bench -- networks` measures how long a seat takes. */

const SITE = `http://${SERVER_ADDRESS}:8080/`;
const TASTES = '?pace=instant&muted';

const why = obstacle();
if (why && process.env.CI) throw new Error(`No small internet can be made: ${why}.`);
if (why) console.warn(`Skipped the tests across networks: ${why}.`);

/** Two networks of each kind that is paired with itself. */
let internet, home, otherHome, carrier, otherCarrier, school, otherSchool;

async function pageIn(browser, prepare?) {
  const device = await newDevice(browser, { ...CALM, ignoreHTTPSErrors: true });
  if (prepare) await device.addInitScript(prepare);
  return device.newPage();
}

/** The first makes a room from the menu, and the others follow its link and give a name. */
async function gather(pages, { site = SITE, game = 'BoBing' } = {}) {
  const [host, ...guests] = pages;
  await host.goto(`${site}#/${TASTES}`);
  await createRoom(host, game);
  const link = await invitationOn(host);
  for (const [index, guest] of guests.entries()) {
    await guest.goto(link + TASTES);
    await giveName(guest, `Guest ${index + 1}`);
    await host
      .getByText(`Guest ${index + 1}`)
      .first()
      .waitFor();
  }
  for (const page of pages) await gameIn(page).evaluate((game) => (globalThis.game = game));
  return pages;
}

async function playALap(pages) {
  await start(pages);
  await roll(pages, ...pages);
  await expectAgreement(pages);
}

const pagesIn = (...browsers) => Promise.all(browsers.map((browser) => pageIn(browser)));
const pathsOf = (pages) => Promise.all(pages.map(async (page) => (await viewOf(page)).connection));

function noWebRtc() {
  delete globalThis.RTCPeerConnection;
  delete globalThis.webkitRTCPeerConnection;
}

/** Notes the servers that a page would call, and lets it call none. */
function noIceServers() {
  globalThis.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(config) {
      super({ ...config, iceServers: [] });
      globalThis.iceServers = config.iceServers;
    }
  };
}

describe.skipIf(why)('across networks', () => {
  beforeAll(async () => {
    internet = await smallInternet();
    const kinds = ['home', 'home', 'carrier', 'carrier', 'school', 'school'];
    [home, otherHome, carrier, otherCarrier, school, otherSchool] = await Promise.all(
      kinds.map(internet.browser),
    );
  });

  it('a home hosts a whole game for another home, directly, and for a carrier and a school', async () => {
    await internet.serve();
    const pages = await gather(await pagesIn(home, otherHome, carrier, school), { game: 'Pig' });
    await expect.poll(() => pathsOf(pages)).toEqual([null, 'direct', 'relayed', 'relayed']);
    await pages[0].getByText('Settings', { exact: true }).click();
    await pages[0].getByLabel('Points to win').fill('10');
    await pages[0].keyboard.press('Tab');
    await start(pages);
    expect((await recordOf(pages[3])).match.rules).toMatchObject({ goal: 10 });
    await finishPig(pages);
    await expectAgreement(pages);
    const record = await recordOf(pages[3]);
    expect(verifyRecord(JSON.stringify(record))).toEqual({ ok: true });
    expect(await pathsOf(pages)).toEqual([null, 'direct', 'relayed', 'relayed']);
  });

  it('a carrier hosts a carrier and a school, who play on when it leaves', async () => {
    await internet.serve();
    const pages = await gather(await pagesIn(carrier, otherCarrier, school));
    await playALap(pages);
    const [host, ...others] = pages;
    expect(await pathsOf(others)).toEqual(['relayed', 'relayed']);
    await roll(pages, host);
    await host.close({ runBeforeUnload: true });
    await expect.poll(() => pathsOf(others)).toEqual([null, 'relayed']);
    await roll(others, ...others);
    await expectAgreement(others);
  });

  it('a school hosts a school', async () => {
    await internet.serve();
    const pages = await gather(await pagesIn(school, otherSchool));
    await playALap(pages);
    await pages[1].goto(`${SITE}#/check`);
    await pages[1].getByText('All set on this device').waitFor();
  });

  it.each(['guest', 'host'])('a browser with no WebRTC plays as %s', async (role) => {
    await internet.serve();
    const pages = await Promise.all([pageIn(home), pageIn(otherHome, noWebRtc)]);
    if (role === 'host') pages.reverse();
    await playALap(await gather(pages));
    expect(await pathsOf(pages)).toEqual([null, 'relayed']);
  });

  it('the manual’s two commands serve a home, a carrier and a school over TLS', async (context) => {
    const [{ code }] = examplesIn('docs/hosting.md', 'sh');
    const [command, proxy] = code
      .trim()
      .split('\n')
      .map((line) => line.split(' '));
    expect([...command.slice(0, 3), proxy[0]]).toEqual(['npm', 'start', '--', 'caddy']);
    await internet.serve({ args: command.slice(3) });
    await startCaddy([...internet.onServer, needs(context, 'caddy'), ...proxy.slice(1)]);

    const browsers = [home, carrier, school];
    const pages = await Promise.all(browsers.map((browser) => pageIn(browser, noIceServers)));
    await playALap(await gather(pages, { site: `https://${SERVER_NAME}/` }));
    const seen = await pages[1].evaluate(async () => ({
      secure: isSecureContext,
      iceServers: globalThis.iceServers,
      health: (await fetch('/healthz')).status,
      picture: document.querySelector('[property="og:image"]').content,
    }));
    expect(seen).toEqual({
      secure: true,
      iceServers: PUBLIC_STUN,
      health: 200,
      picture: `https://${SERVER_NAME}/preview.jpg`,
    });
  });

  it('with a plain PeerServer, two who reach only the host are not stranded by its absence', async () => {
    await internet.serve();
    const peerServer = [process.execPath, resolve('node_modules/.bin/peerjs'), '--port', '9000'];
    await startProgram([...internet.onServer, ...peerServer], 'Started PeerServer');
    const route = new URLSearchParams({
      broker: `http://${SERVER_ADDRESS}:9000`,
      'ice-servers': JSON.stringify([{ urls: `stun:${SERVER_ADDRESS}:8080` }]),
    });
    const browsers = [await internet.browser('open'), carrier, otherCarrier];
    const pages = await gather(await pagesIn(...browsers), {
      site: `${SITE}embed/join.html?${route}`,
    });
    await playALap(pages);
    expect(await pathsOf(pages)).toEqual([null, 'direct', 'direct']);

    await setHidden(pages[0], true);
    await sleep(5000);
    await setHidden(pages[0], false);
    const players = pages.map(() => ({ connected: true }));
    for (const page of pages) await shows(page, { status: 'playing', players });
    await roll(pages, ...pages);
    await expectAgreement(pages);
  });
});
