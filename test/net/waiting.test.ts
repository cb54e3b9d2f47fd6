import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { addressOf } from '../../src/net/address.js';
import { PeerNetwork } from '../../src/net/peer/peer-network.js';
import { clock } from '../../src/ui/clock.js';
import { seeded } from '../room/simulation/random.js';
import { standInBroker, standInWebRtc } from './stand-ins.js';

const ROOM = addressOf('room', 'MID-AUTUMN');
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

// PeerJS looks for WebRTC as it is loaded.
vi.stubGlobal('RTCPeerConnection', standInWebRtc().RTCPeerConnection);
await import('peerjs');

let broker, webRtc;

function setUp(options?, seed = 1) {
  vi.clearAllTimers();
  vi.spyOn(Math, 'random').mockImplementation(seeded(seed));
  [broker, webRtc] = [standInBroker(options), standInWebRtc()];
  vi.stubGlobal('WebSocket', broker.WebSocket);
  vi.stubGlobal('RTCPeerConnection', webRtc.RTCPeerConnection);
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('document', { baseURI: 'https://page.test/' });
  vi.stubGlobal('RTCSessionDescription', Object);
  vi.stubGlobal('fetch', () => Promise.reject(new Error('Nothing is to be fetched')));
  setUp();
});

afterEach(() => vi.useRealTimers());

/** Dials again and again until a link opens. */
function guest({ restMs = 0, route = {} } = {}) {
  const network = new PeerNetwork(route, clock);
  const self = { network, troubles: [] };
  const dial = () =>
    network.dial(ROOM, 5000, {
      open: (link) => Object.assign(self, { link, openedAt: Date.now() }),
      fail: (reason) => {
        self.troubles.push(reason);
        setTimeout(dial, restMs);
      },
    });
  dial();
  return self;
}

function host() {
  const self = { links: [], news: [], unreachable: 0 };
  self.lock = new PeerNetwork({}, clock).lock(ROOM, {
    held: () => self.news.push('held'),
    lost: (reason) => self.news.push(reason),
    link: (link) => self.links.push(link),
    unreachable: () => self.unreachable++,
  });
  self.lock.claim('token', []);
  return self;
}

const WAITS = Array.from({ length: 12 }, (_, seed) => [
  seed,
  90_000 + 700 * seed,
  (seed % 4) * 1000,
]);

describe('a guest who waits 90 s for the host', () => {
  test('is polite to a broker like the public one, and is in soon after the host', async () => {
    for (const [seed, waitMs, restMs] of WAITS) {
      setUp({}, seed);
      const waiting = guest({ restMs });
      await pass(waitMs);
      const { links } = host();
      await pass(8000);
      expect(waiting.link.binding).toBe(links[0].binding);
      // The host has one of each.
      expect(broker.sockets.length - 1).toBe(2);
      expect(webRtc.connections.length - 1).toBe(5);
      expect(broker.signals).toBeLessThan(50);
      expect(broker.malformed).toEqual([]);
      expect(new Set(waiting.troubles)).toEqual(new Set(['not-open']));
    }
  });

  test('keeps an offer waiting at a PeerServer, and after that makes no more connections', async () => {
    for (const [waitMs, withinMs] of [
      [30_000, 1000],
      [600_000, 8000],
    ]) {
      setUp({ keepsMs: 5500 });
      const waiting = guest();
      await pass(waitMs);
      host();
      await pass(withinMs);
      expect(waiting.link).toBeDefined();
      expect(broker.sockets.length - 1).toBeLessThanOrEqual(2);
      expect(webRtc.connections.length).toBeLessThan(25);
    }
  });

  test('is as polite where the host holds the address and sleeps', async () => {
    host();
    await pass(1000);
    broker.sockets[0].deaf = true;
    const waiting = guest();
    await pass(90_000);
    expect(broker.sockets.length - 1).toBeLessThanOrEqual(3);
    expect(webRtc.connections.length).toBeLessThanOrEqual(15);
    broker.sockets[0].deaf = false;
    await pass(15_000);
    expect(waiting.link).toBeDefined();
  });
});

test('a call that nobody takes up again is ended, and so is all else when the network closes', async () => {
  const isBusy = () =>
    broker.sockets.some(({ readyState }) => readyState !== 3) ||
    webRtc.connections.some(({ signalingState }) => signalingState !== 'closed');
  new PeerNetwork({}, clock).dial(ROOM, 1000, { fail: () => undefined });
  await pass(2000);
  expect(isBusy()).toBe(true);
  await pass(7000);
  expect(isBusy()).toBe(false);

  const { network } = guest();
  await pass(22_000);
  network.close();
  await pass(100);
  expect([isBusy(), vi.getTimerCount()]).toEqual([false, 0]);
});

describe('while the broker is down', () => {
  test.each([
    ['by WebRTC', undefined],
    ['by the relay alone', 'https://relay.test/broker'],
  ])('retries %s back off', async (_, relaying) => {
    if (relaying) {
      vi.stubGlobal('fetch', async () => Response.json({ relay: 1 }));
      vi.stubGlobal('RTCPeerConnection', undefined);
    }
    broker.state = 'down';
    guest({ route: { broker: relaying } });
    await pass(30_000);
    const times = broker.sockets.map(({ openedAt }) => openedAt);
    const gaps = times.slice(1).map((time, index) => time - times[index]);
    expect(gaps[0]).toBeLessThan(600);
    expect(Math.min(...gaps.slice(3))).toBeGreaterThan(1250);
    expect(Math.max(...gaps)).toBeLessThan(2600);
  });

  test('those who lost it together do not return together', async () => {
    broker.state = 'down';
    const guests = Array.from({ length: 30 }, () => guest({ restMs: 1000 }));
    await pass(20_000);
    broker.state = 'up';
    host();
    await pass(5000);
    const times = guests.map(({ openedAt }) => openedAt);
    expect(Math.max(...times) - Math.min(...times)).toBeGreaterThan(1500);
  });

  test('the ICE servers are asked for again with the first call after it', async () => {
    const turn = { urls: 'turn:turn.test', username: 'a', credential: 'b' };
    vi.stubGlobal('fetch', async () =>
      Response.json([turn], { status: broker.state === 'up' ? 200 : 502 }),
    );
    broker.state = 'down';
    const waiting = guest({ restMs: 1000, route: { iceServersUrl: 'ice-servers' } });
    await pass(120_000);
    broker.state = 'up';
    host();
    await pass(5000);
    expect(waiting.link).toBeDefined();
    expect(webRtc.connections[0].config.iceServers).toContainEqual(turn);
  });
});

test.each([
  ['the browser refuses a peer connection', 'no-route', 1000, () => (webRtc.refuses = true)],
  ['no offer is ever made', 'not-open', 6000, () => (webRtc.hangs = true)],
  ['there is no route', 'no-route', 10_000, () => (webRtc.routed = false)],
  ['the broker never answers', 'broker', 15_000, () => (broker.state = 'silent')],
  ['the browser refuses a socket', 'broker', 100, () => vi.stubGlobal('WebSocket', undefined)],
])('a dial ends where %s', async (_, reason, withinMs, spoil) => {
  host();
  await pass(1000);
  spoil();
  const { troubles } = guest({ restMs: 60_000 });
  expect(troubles).toEqual([]);
  await pass(withinMs);
  expect(troubles).toEqual([reason]);
});

test('the holder hears of a guest who found no route, and of no other', async () => {
  const holder = host();
  guest();
  await pass(5000);
  webRtc.routed = false;
  guest();
  await pass(9000);
  expect(holder.unreachable).toBe(0);
  await pass(1000);
  expect(holder.unreachable).toBe(1);
});

test('a claim is held, refused, or lost with the broker, and a released one hears nothing', async () => {
  const [first, second, third] = [host(), host(), host()];
  third.lock.release();
  await pass(1000);
  broker.sockets[0].close();
  await pass(1000);
  expect([first, second, third].map(({ news }) => news)).toEqual([
    ['held', 'broker'],
    ['taken'],
    [],
  ]);
});
