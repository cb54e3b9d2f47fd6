import { once } from 'node:events';
import express from 'express';
import { afterEach, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { END, MAX_FRAME_BYTES, readFrame, writeFrame } from '../../src/net/relay/frames.js';
import { createBroker, LIMITS } from '../../src/server/broker.js';
import { RELAY_LIMITS } from '../../src/server/relay-limits.js';
import { listen } from '../support/hosts.js';
import { closeAll, closeLater } from '../support/lifetime.js';

afterEach(() => closeAll());

const MB = 2 ** 20;
const BULK = new Uint8Array(16 * 1024);
const BYTE = Uint8Array.of(1);
const until = (holds) => expect.poll(holds, { timeout: 20_000, interval: 5 }).toBeTruthy();

/** A relay on which another room is playing. */
async function startRelay(limits = {}) {
  const app = express();
  const { server, port } = await listen(app);
  app.use('/broker', createBroker(server, LIMITS, { ...RELAY_LIMITS, ...limits }));

  async function open(path, options?) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/broker/${path}`, options);
    closeLater(() => socket.terminate());
    const client = {
      socket,
      frames: [],
      texts: [],
      closed: false,
      send: (body, circuit = 0) =>
        new Promise((sent) => socket.send(writeFrame({ circuit, body }), sent)),
    };
    socket.on('message', (data, isBinary) =>
      isBinary ? client.frames.push(readFrame(data)) : client.texts.push(String(data)),
    );
    socket.on('error', () => undefined).on('close', () => (client.closed = true));
    await until(() => client.closed || client.texts.length > 0);
    return client;
  }
  const call = (id, options?) => open(`relay?call=${id}&hello=ab`, options);

  async function room(id, size = 1) {
    await open(`peerjs?key=peerjs&id=${id}&token=secret`);
    const host = await open(`relay?hold=${id}&token=secret`);
    const guests = [];
    for (let circuit = 1; circuit <= size; circuit++) {
      const guest = await call(id);
      await until(() => host.frames.length === circuit);
      await host.send(BYTE, circuit);
      await until(() => guest.frames.length === 1);
      guests.push(guest);
    }
    /** Fails unless a frame gets from this guest to the host, and one back. */
    async function plays(index = 0) {
      const heard = once(guests[index].socket, 'message');
      const mark = Buffer.from(`${Math.random()}`);
      await guests[index].send(mark);
      await until(() => host.frames.some(({ body }) => mark.equals(body)));
      await host.send(mark, index + 1);
      expect(readFrame((await heard)[0]).body).toEqual(mark);
    }
    const hasLost = (circuit) => host.frames.some((f) => f.circuit === circuit && !f.body.length);
    return { host, guests, plays, hasLost };
  }
  return { open, call, room, other: await room('other') };
}

/** Sends until `done`, and answers with how many frames that took. It gives up at 20,000. */
async function flood(send, done) {
  let frames = 0;
  for (; frames < 20_000 && !done(); frames++) {
    await send(frames);
    if (frames % 16 === 0) await new Promise(setImmediate);
  }
  return frames;
}

test('rings only a page that has the token under which the broker holds the address', async () => {
  const { open, call, room } = await startRelay();
  const { host } = await room('room');
  const [impostor, squatter] = [
    await open('relay?hold=room&token=guess'),
    await open('relay?hold=free&token=any'),
  ];
  const callers = [await call('room'), await call('free')];
  await until(() => host.frames.length === 2);
  expect(callers.map(({ texts }) => texts[0])).toEqual(['held', 'vacant']);
  expect([impostor.frames, squatter.frames]).toEqual([[], []]);
});

test('keeps rooms apart, whatever circuit a frame names', async () => {
  const { room, other } = await startRelay();
  const { host, guests, plays } = await room('room', 2);
  await guests[0].send(Uint8Array.of(7), 2);
  await host.send(END, 3);
  await plays();
  expect(host.frames[2]).toMatchObject({ circuit: 1, body: { 0: 7 } });
  expect([other.host.frames.length, guests[1].frames.length]).toEqual([1, 1]);
});

test.each(['relay', 'relay?call=room', 'relay?call=room&hello=xyz', 'relay?hold=a/b'])(
  'hangs up on %s',
  async (path) => {
    const { open } = await startRelay();
    expect(await open(path)).toMatchObject({ closed: true, texts: [] });
  },
);

test('drops the sender of an oversized frame, and passes none of it on', async () => {
  const { room, other } = await startRelay();
  const { host, guests, plays, hasLost } = await room('room', 2);
  await guests[0].send(new Uint8Array(MAX_FRAME_BYTES));
  await until(() => guests[0].closed && hasLost(1));
  expect(host.frames).toHaveLength(3);
  await Promise.all([plays(1), other.plays()]);
});

test.each([
  ['small frames', (guest) => guest.send(BYTE), 6000],
  ['large frames', (guest) => guest.send(BULK), 2000],
  ['questions', ({ socket }) => socket.send(''), 6000],
  ['pings', ({ socket }) => socket.ping(), 6000],
])('drops a guest who floods it with %s', async (_, send, most) => {
  // With no refill, the count does not depend on how fast this machine is.
  const { room, other } = await startRelay({ bytesPerSecond: 0 });
  const { guests, plays } = await room('room', 2);
  const flooding = flood(
    () => send(guests[0]),
    () => guests[0].closed,
  );
  await other.plays();
  expect(await flooding).toBeLessThan(most);
  await Promise.all([plays(1), other.plays()]);
});

test('drops a host who floods it', async () => {
  const { room, other } = await startRelay();
  const { host } = await room('room');
  await flood(
    () => host.send(BULK, 1),
    () => host.closed,
  );
  expect(host.closed).toBe(true);
  await other.plays();
});

test('lets a sender go on at its rate after a burst', async () => {
  const { room } = await startRelay({ burstBytes: 10 * RELAY_LIMITS.frameBytes });
  const { guests, plays } = await room('room');
  for (let frame = 0; frame < 30; frame++) {
    await guests[0].send(BYTE);
    await new Promise((resume) => setTimeout(resume, 10));
  }
  await plays();
});

/** Leaves only the limits on what waits. */
const ANY_RATE = { burstBytes: 1000 * MB };

test('drops a guest who never reads, and keeps their host', async () => {
  const { room, other } = await startRelay(ANY_RATE);
  const { host, guests, plays, hasLost } = await room('room', 2);
  guests[0].socket.pause();
  const frames = await flood(
    () => host.send(BULK, 1),
    () => hasLost(1),
  );
  // The system's own buffers take several megabytes first.
  expect(frames * BULK.length).toBeLessThan(24 * MB);
  await Promise.all([plays(1), other.plays()]);
});

test('drops a guest who outruns a slow host, and keeps the host', async () => {
  const { room } = await startRelay(ANY_RATE);
  const { host, guests, plays } = await room('room', 2);
  host.socket.pause();
  await flood(
    () => guests[0].send(BULK),
    () => guests[0].closed,
  );
  expect(guests[0].closed).toBe(true);
  host.socket.resume();
  await plays(1);
});

test.each([
  ['its own', { callBacklog: 1000 * MB }],
  ['the total', { callBacklog: 1000 * MB, socketBacklog: 1000 * MB, totalBacklog: 2 * MB }],
])('drops a host who never reads, when %s backlog is full', async (_, limits) => {
  const { room, other } = await startRelay({ ...ANY_RATE, ...limits });
  const { host, guests } = await room('room', 2);
  host.socket.pause();
  const frames = await flood(
    () => guests[0].send(BULK),
    () => guests[1].closed,
  );
  expect(frames * BULK.length).toBeLessThan(32 * MB);
  await other.plays();
});

test('drops a socket that answers no ping, and keeps a silent one that does', async () => {
  const { call, other } = await startRelay({ pingMs: 300 });
  const dead = await call('room', { autoPong: false });
  await until(() => dead.closed);
  await other.plays();
});

test('refuses a socket too many, and takes one when another has gone', async () => {
  const { call, other } = await startRelay({ sockets: 3 });
  const last = await call('room');
  expect((await call('room')).closed).toBe(true);
  last.socket.close();
  await until(async () => !(await call('room')).closed);
  await other.plays();
});
