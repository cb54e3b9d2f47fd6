import express from 'express';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { ExpressPeerServer } from 'peer';
import { addressOf } from '../../src/net/address.js';
import { PeerNetwork } from '../../src/net/peer/peer-network.js';
import { createBroker } from '../../src/server/broker.js';
import { clock } from '../../src/ui/clock.js';
import { listen } from '../support/hosts.js';
import { closeAll, closeLater } from '../support/lifetime.js';

/* The pages' own network code, as in a browser with no WebRTC, on real sockets to the real broker. */

const ROOM = addressOf('room', 'MID-AUTUMN');
/** Every socket that a page has opened, and all that they have sent. */
let sockets, wire;

beforeEach(() => {
  [sockets, wire] = [[], []];
  vi.stubGlobal('document', { baseURI: 'http://page.test/' });
  vi.stubGlobal(
    'WebSocket',
    class extends WebSocket {
      constructor(url) {
        super(url);
        this.on('error', () => undefined);
        sockets.push(this);
        wire.push(url);
      }
      send(data) {
        wire.push(Buffer.from(data).toString('latin1'));
        super.send(data);
      }
    },
  );
});

afterEach(() => closeAll());

async function startBroker(make = createBroker) {
  let app;
  const { server, origin } = await listen((request, response) => app(request, response));
  const streams = [];
  server.on('upgrade', (_, stream) => streams.push(stream));
  const stop = () => {
    server
      .listeners('upgrade')
      .slice(1)
      .forEach((listener) => server.off('upgrade', listener));
    for (const stream of streams) stream.destroy();
  };
  const start = () => (app = express().use('/broker', make(server)));
  closeLater(stop);
  start();
  const page = () => {
    const network = new PeerNetwork({ broker: `${origin}/broker` }, clock);
    closeLater(() => network.close());
    return network;
  };
  return { page, restart: () => (stop(), start()) };
}

function hear(link) {
  const end = { link, heard: [], closed: false };
  link.listen({ message: (text) => end.heard.push(text), close: () => (end.closed = true) });
  closeLater(() => link.close());
  return end;
}

/** Claims the room's address, and resolves with the broker's word. */
async function hold(network, token, revoke = []) {
  const host = { guests: [], news: [] };
  host.lock = network.lock(ROOM, {
    held: () => host.news.push('held'),
    lost: (reason) => host.news.push(reason),
    link: (link) => host.guests.push(hear(link)),
  });
  host.lock.claim(token, revoke);
  await until(() => host.news.length > 0);
  return host;
}

const until = (holds) => expect.poll(holds, { timeout: 10_000, interval: 10 }).toBeTruthy();

const dial = (network, patience = 10_000, address = ROOM) =>
  new Promise((end) =>
    network.dial(address, patience, { open: (link) => end(hear(link)), fail: end }),
  );

test('carries text of any size both ways, and the server sees none of it', async () => {
  const { page } = await startBroker();
  const host = await hold(page(), 'one');
  const guest = await dial(page());
  const texts = ['Grandma says hello', '博'.repeat(80_000), 'x'.repeat(16 * 1024 - 4), '🎲'];
  for (const text of texts) for (const { link } of [guest, host.guests[0]]) link.send(text);
  await until(() => guest.heard.length + host.guests[0].heard.length === 8);
  expect([guest.heard, host.guests[0].heard]).toEqual([texts, texts]);
  expect(guest.link.path).toBe('relayed');
  expect(wire.join()).not.toMatch(/Grandma|xxxxxxxx|MID-AUTUMN/);
});

test('gives both ends of a link one binding, and no other link the same', async () => {
  const { page } = await startBroker();
  const host = await hold(page(), 'one');
  const bindings = [await dial(page()), await dial(page())].map(({ link }) => link.binding);
  expect(host.guests.map(({ link }) => link.binding)).toEqual(bindings);
  expect(bindings[0]).not.toBe(bindings[1]);
});

test('does not connect one who knows the address but not the code', async () => {
  const { page } = await startBroker();
  const host = await hold(page(), 'one');
  expect(await dial(page(), 300, { ...addressOf('room', 'GUESS'), id: ROOM.id })).toBe('not-open');
  expect(host.guests).toEqual([]);
});

test('closes a link on which a frame is replayed', async () => {
  const { page } = await startBroker();
  const host = await hold(page(), 'one');
  const guest = await dial(page());
  guest.link.send('roll');
  sockets.at(-1).send(Buffer.from(wire.at(-1), 'latin1'));
  await until(() => guest.closed);
  expect(host.guests[0]).toMatchObject({ heard: ['roll'], closed: true });
});

test('a call stands on one socket from dial to dial, until a host comes', async () => {
  const { page } = await startBroker();
  const network = page();
  for (let calls = 0; calls < 3; calls++) expect(await dial(network, 20)).toBe('not-open');
  expect(sockets).toHaveLength(1);
  const host = await hold(page(), 'one');
  await until(() => host.guests.length === 1);
  host.guests[0].link.send('said before the next dial');
  const guest = await dial(network);
  await until(() => guest.heard.length > 0);
  expect(guest.heard).toEqual(['said before the next dial']);
  expect(host.guests).toHaveLength(1);
});

test('a call that a frozen host leaves ringing goes to the deputy who takes over', async () => {
  const { page } = await startBroker();
  await hold(page(), 'one');
  await dial(page());
  for (const socket of sockets) socket.pause();
  const calling = dial(page());
  expect((await hold(page(), 'two', ['wrong'])).news).toEqual(['taken']);
  const deputy = await hold(page(), 'two', ['wrong', 'one']);
  expect((await calling).link.binding).toBe(deputy.guests[0].link.binding);
});

test('links outlive a new token and the address, and the last to close takes the socket along', async () => {
  const { page } = await startBroker();
  const host = await hold(page(), 'one');
  const guest = await dial(page());
  host.lock.claim('two', ['one']);
  await until(() => host.news.length === 2);
  const second = await dial(page());
  host.lock.release();
  for (const { link } of host.guests) {
    link.send('goodbye');
    link.close();
  }
  await until(() => guest.closed && second.closed);
  expect([guest.heard, second.heard]).toEqual([['goodbye'], ['goodbye']]);
  await until(() => sockets.every(({ readyState }) => readyState === WebSocket.CLOSED));
});

test('a restart closes relayed links, and the same pages meet again', async () => {
  const { page, restart } = await startBroker();
  const network = page();
  const host = await hold(page(), 'one');
  const guest = await dial(network);
  restart();
  await until(() => guest.closed && host.guests[0].closed && host.news.length === 2);
  host.lock.claim('two', ['one']);
  expect((await dial(network)).link.binding).toBe(host.guests[1].link.binding);
  expect(host.news).toEqual(['held', 'broker', 'held']);
});

test('a host whose socket to the relay drops opens another', async () => {
  const { page } = await startBroker();
  const host = await hold(page(), 'one');
  const guest = await dial(page());
  sockets.find(({ url }) => url.includes('hold=')).terminate();
  await until(() => guest.closed);
  expect((await dial(page())).link.binding).toBe(host.guests[1].link.binding);
});

test('a plain PeerServer is found not to relay, and is sent nothing', async () => {
  const { page } = await startBroker(ExpressPeerServer);
  expect(await dial(page())).toBe('no-webrtc');
  expect((await hold(page(), 'one')).news).not.toContain('held');
  expect(wire).toEqual([]);
});
