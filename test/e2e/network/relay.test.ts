import { spawn } from 'node:child_process';
import { createHmac } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { answerBinding } from '../../../src/server/stun.js';
import { CLOUDFLARE, diverted, hostedRelays, METERED } from '../../support/hosted-relays.js';
import { closeLater, launchBrowser, newDevice, startServer } from '../../support/index.js';
import { plainBroker } from '../../support/plain-broker.js';
import { createRoom, giveName, invitationOn } from '../../support/play.js';
import {
  CALM,
  expectAgreement,
  finishPig,
  playing,
  roll,
  roomPage,
  shows,
  start,
} from './members.js';
import { needs } from './programs.js';

const SECRET = 'known to the relay and the server alone';
let browser;

beforeAll(async () => {
  browser = await launchBrowser();
});

/** Starts coturn on loopback, and gives its address once it answers a STUN request. */
async function startCoturn(context, { carries = true } = {}) {
  const program = needs(context, 'turnserver');
  const probe = createSocket('udp4');
  closeLater(() => probe.close());
  const spare = createSocket('udp4').bind(0, '127.0.0.1');
  await once(spare, 'listening');
  const { port } = spare.address();
  await once(spare.close(), 'close');

  const folder = mkdtempSync(join(tmpdir(), 'dicebowl-coturn-'));
  const options = `-n -L 127.0.0.1 -E 127.0.0.1 -p ${port} --no-cli --no-tls --no-dtls
    --realm dicebowl --use-auth-secret --log-file stdout`.split(/\s+/);
  if (carries) options.push('--allow-loopback-peers');
  const files = ['--pidfile', join(folder, 'pid'), '--db', join(folder, 'db')];
  const coturn = spawn(program, [...options, ...files, '--static-auth-secret', SECRET], {
    stdio: 'ignore',
  });
  closeLater(() => {
    coturn.kill('SIGKILL');
    rmSync(folder, { recursive: true });
  });

  let answered = false;
  probe.on('message', () => (answered = true));
  const bindingRequest = Buffer.from(`000100002112a442${'00'.repeat(12)}`, 'hex');
  await expect.poll(() => (probe.send(bindingRequest, port, '127.0.0.1'), answered)).toBe(true);
  return `127.0.0.1:${port}`;
}

const serverFor = (relay, env = {}) =>
  startServer({
    env: {
      DICEBOWL_TURN_SECRET: SECRET,
      DICEBOWL_TURN_URLS: `turn:${relay},stun:${relay}`,
      ...env,
    },
  });

/** A STUN server as one on the internet is: it tells of an address beyond this network. */
async function outsideStun() {
  const socket = createSocket('udp4', (request, { address, port }) => {
    socket.send(answerBinding(request, { address: '203.0.113.7', port }), port, address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  closeLater(() => socket.close());
  return { DICEBOWL_ICE_SERVERS: `[{"urls":"stun:127.0.0.1:${socket.address().port}"}]` };
}

/** Opens the connection check, and gives its words on broker, STUN and relay, and its verdict. */
async function check(server, prepare?) {
  const page = await (await newDevice(browser, CALM)).newPage();
  // The command’s own relay would make up for whatever else fails.
  await page.route(`${server.broker}/`, (route) => route.fulfill({ json: {} }));
  await prepare?.(page);
  await page.goto(`${server.url}#/check`);
  await page.getByRole('button', { name: 'Check again', disabled: false }).waitFor();
  const sheet = page.locator('dicebowl-check');
  const results = (await sheet.locator('.result').allInnerTexts()).slice(1);
  return [...results, await sheet.getByRole('status').innerText()].map((text) => text.trim());
}

const ALL_SET = expect.stringContaining('All set');
const MOSTLY = expect.stringContaining('most friends');
const NEARBY = expect.stringContaining('the same Wi-Fi');

/** Makes a browser as one behind a strict carrier's network: it can use nothing but a relay. */
function relayOnly() {
  globalThis.connections = [];
  globalThis.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(config) {
      super({ ...config, iceTransportPolicy: 'relay' });
      globalThis.connections.push(this);
    }
  };
}

async function routesInUse() {
  const open = globalThis.connections.filter(
    ({ connectionState }) => connectionState === 'connected',
  );
  const reports = await Promise.all(open.map((connection) => connection.getStats()));
  return reports.map((report) => {
    const { selectedCandidatePairId } = [...report.values()].find(
      ({ type }) => type === 'transport',
    );
    return report.get(report.get(selectedCandidatePairId).localCandidateId).candidateType;
  });
}

it('plays a match through coturn, on credentials that the command issues', async (context) => {
  const server = await serverFor(await startCoturn(context));
  const attributes = {
    tag: 'dicebowl-pig',
    goal: 20,
    broker: await plainBroker(),
    'ice-servers-url': `${server.url}ice-servers`,
  };
  const pages = [];
  const bodies = [];
  for (const name of ['Ann', 'Bo']) {
    const device = await newDevice(browser, CALM);
    await device.addInitScript(relayOnly);
    device.on('response', (response) => bodies.push(response.text().catch(() => '')));
    const page = await device.newPage();
    await page.goto(await roomPage(server, name, attributes));
    await shows(page, { status: 'lobby' });
    pages.push(page);
  }
  await start(pages);
  await finishPig(pages);
  await expectAgreement(pages);
  for (const page of pages) expect(await page.evaluate(routesInUse)).toEqual(['relay']);
  const fetched = (await Promise.all(bodies)).join();
  expect(fetched).toContain('"credential"');
  expect(fetched).not.toContain(SECRET);
});

it('says in the connection check which of broker, STUN and relay work', async (context) => {
  const relay = await startCoturn(context);
  const stun = await outsideStun();
  const [sound, wrongSecret, plain, bare] = await Promise.all([
    serverFor(relay, stun),
    serverFor(relay, { ...stun, DICEBOWL_TURN_SECRET: 'the wrong secret' }),
    startServer(),
    startServer({ env: { DICEBOWL_ICE_SERVERS: '[]' } }),
  ]);
  expect(await check(sound)).toEqual(['Works', 'Works', 'Works', ALL_SET]);
  expect(await check(wrongSecret)).toEqual(['Works', 'Works', 'Fails', MOSTLY]);
  expect(await check(plain)).toEqual(['Works', 'Local only', 'Not set up', NEARBY]);
  expect(await check(bare)).toEqual(['Works', 'Not set up', 'Not set up', NEARBY]);
});

it('waits 12 s for a broker, and fails a relay that gives an address but carries nothing', async (context) => {
  const server = await serverFor(await startCoturn(context, { carries: false }));
  const candidates = [];
  const results = await check(server, async (page) => {
    await page.routeWebSocket(/broker/, (socket) => {
      setTimeout(() => socket.connectToServer(), 12_000);
    });
    await page.exposeFunction('note', (type) => candidates.push(type));
    await page.addInitScript(() => {
      globalThis.RTCPeerConnection = class extends RTCPeerConnection {
        onCandidate = this.addEventListener('icecandidate', ({ candidate }) =>
          globalThis.note(candidate?.type),
        );
      };
    });
  });
  expect(candidates).toContain('relay');
  expect(results).toEqual(['Works', 'Local only', 'Fails', NEARBY]);
});

it('gets a relay that carries data from Cloudflare’s API, and from Metered’s', async (context) => {
  const username = `${Math.floor(Date.now() / 1000) + 3600}:hosted`;
  const credential = createHmac('sha1', SECRET).update(username).digest('base64');
  const origin = await hostedRelays(await startCoturn(context), { username, credential });
  for (const variables of [CLOUDFLARE, METERED]) {
    const server = await startServer({ env: { ...variables, ...diverted(origin) } });
    const bodies = [];
    const results = await check(server, (page) =>
      page.on('response', (response) => bodies.push(response.text().catch(() => ''))),
    );
    expect(results.slice(2)).toEqual(['Works', ALL_SET]);
    const fetched = (await Promise.all(bodies)).join();
    expect(fetched).toContain(credential);
    expect(fetched).not.toContain('stays-behind');
  }
});

/**
 * Makes a browser as one on a network that filters multicast: no mDNS name leads anywhere. Other
 * candidates wait until both sides have given a name, as a side that is connected stops gathering.
 */
function noMulticast() {
  const isName = (candidate) => candidate?.candidate.includes('.local ');
  globalThis.unresolved = 0;
  globalThis.RTCPeerConnection = class extends RTCPeerConnection {
    theirName = Promise.withResolvers();
    ourName = new Promise((resolve) =>
      this.addEventListener('icecandidate', ({ candidate }) => isName(candidate) && resolve()),
    );

    onState = this.addEventListener('connectionstatechange', () => {
      globalThis.connected ||= this.connectionState === 'connected';
    });

    async addIceCandidate(candidate) {
      if (isName(candidate)) {
        globalThis.unresolved++;
        return this.theirName.resolve();
      }
      await Promise.all([this.ourName, this.theirName.promise]);
      await super.addIceCandidate(candidate);
    }
  };
}

it('connects a room by the command’s own STUN where mDNS names do not resolve', async () => {
  const server = await startServer();
  const [host, guest] = await Promise.all(
    [0, 1].map(async () => {
      const device = await newDevice(browser, CALM);
      await device.addInitScript(noMulticast);
      return device.newPage();
    }),
  );
  await host.goto(server.url);
  await createRoom(host);
  await guest.goto(await invitationOn(host));
  await giveName(guest, 'Grandma');
  await host.getByText('Grandma').first().waitFor();
  for (const page of [host, guest]) {
    await expect.poll(() => page.evaluate(() => globalThis.unresolved)).toBeGreaterThan(0);
    await expect.poll(() => page.evaluate(() => globalThis.connected)).toBe(true);
  }
});

it('still connects directly when the relay’s URL fails', async () => {
  const server = await startServer();
  const attributes = { broker: await plainBroker(), 'ice-servers-url': `${server.url}nowhere` };
  const pages = await playing(browser, server, ['Ann', 'Bo'], attributes);
  await roll(pages, ...pages);
  await expectAgreement(pages);
});
