import { spawnSync } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join, resolve } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { beforeAll, describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { version } from '../../package.json';
import pig from '../../src/games/pig/rules/index.js';
import { newIdentity } from '../../src/match/identity.js';
import { LocalTable } from '../../src/match/local-table.js';
import { writeRecord } from '../../src/match/record.js';
import { PUBLIC_STUN } from '../../src/net/route.js';
import { diverted, METERED } from '../support/hosted-relays.js';
import { built, closeLater, listen, scratchFolder, startServer } from '../support/index.js';

const dicebowl = (...args: string[]) =>
  spawnSync(process.execPath, [built('lib/command.js'), ...args], { encoding: 'utf8' });

let server;
beforeAll(async () => {
  server = await startServer();
});

/** Unlike `fetch`, this sends the path exactly as it is written. */
async function ask(path: string, headers = {}) {
  const [response] = await once(
    get({ host: 'localhost', port: server.port, path, headers }),
    'response',
  );
  return response.resume();
}

async function register(broker: string, id: string) {
  const socket = new WebSocket(`${broker}/peerjs?key=peerjs&token=t&id=${id}`);
  closeLater(() => socket.terminate());
  const [answer] = await once(socket, 'message');
  expect(JSON.parse(answer)).toEqual({ type: 'OPEN' });
  return socket;
}

test('--help and --version', () => {
  expect(dicebowl('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('verify FILE'),
  });
  expect(dicebowl('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test('it prints an address that other devices can open, and its QR code', async () => {
  expect((await fetch(server.lanUrl!)).status).toBe(200);
  for (const row of renderUnicodeCompact(server.lanUrl!, { border: 2 }).split('\n')) {
    expect(server.output()).toContain(row);
  }
});

test('its snippet names what its own pages are told, at the published address if there is one', async () => {
  const { lanUrl } = server;
  expect(server.output()).toContain(
    `<dicebowl-app broker="${lanUrl}broker" ice-servers='[{"urls":"stun:${new URL(lanUrl!).host}"}]'>`,
  );
  const published = await startServer({ env: { DICEBOWL_URL: 'https://dice.test' } });
  expect(published.output()).toContain(
    `broker="https://dice.test/broker" ice-servers='${JSON.stringify(PUBLIC_STUN)}'>`,
  );
});

test('on a platform that gives it only $PORT, it is healthy and tells pages of public STUN', async () => {
  const { port, stop } = await listen(() => {});
  stop();
  const { url } = await startServer({ port: null, env: { PORT: String(port) } });
  expect(url).toBe(`http://localhost:${port}/`);
  const health = await fetch(`${url}healthz`);
  expect([health.status, health.headers.get('Cache-Control')]).toEqual([200, 'no-store']);
  const settings = await fetch(`${url}settings.json`, {
    headers: { 'X-Forwarded-Proto': 'https' },
  });
  expect((await settings.json()).iceServers).toEqual(PUBLIC_STUN);
});

test('a busy port gets one clear line', () => {
  const { status, stderr } = dicebowl('--port', String(server.port));
  expect(status).toBe(1);
  expect(stderr).toMatch(/^Port \d+ is already in use\..*--port \d+\n$/);
});

test('pages are told of its STUN; with that UDP port taken, it says so and serves without', async () => {
  const iceServersOf = async ({ url }) =>
    (await (await fetch(`${url}settings.json`)).json()).iceServers;
  expect(await iceServersOf(server)).toEqual([{ urls: `stun:${new URL(server.lanUrl!).host}` }]);
  const taken = createSocket('udp4').bind(0);
  closeLater(() => taken.close());
  await once(taken, 'listening');
  const without = await startServer({ port: taken.address().port });
  await expect.poll(without.output).toContain('there is no STUN');
  expect(await iceServersOf(without)).toEqual([]);
});

test('hashed files are compressed and kept for a year; pages and the worker are asked for again', async () => {
  const script = /src="\.(.*?)"/.exec(await (await fetch(server.url)).text())![1];
  const plain = await ask(script);
  expect(plain.headers['cache-control']).toBe('public, max-age=31536000, immutable');
  expect(plain.headers['content-encoding']).toBeUndefined();
  for (const encoding of ['br', 'gzip']) {
    const { headers } = await ask(script, { 'Accept-Encoding': encoding });
    expect(headers).toMatchObject({ 'content-encoding': encoding, vary: 'Accept-Encoding' });
    expect(+headers['content-length']).toBeLessThan(+plain.headers['content-length']);
  }
  for (const path of ['/', '/sw.js', '/embed/dicebowl.js']) {
    const { headers } = await ask(path);
    expect(headers['cache-control']).toBe('no-cache');
    expect((await ask(path, { 'If-None-Match': headers.etag })).statusCode).toBe(304);
  }
});

test.each([
  ['/../lib/command.js', 404],
  ['/assets/..%2f..%2flib/command.js', 404],
  ['/embed/', 404],
  ['/_headers', 404],
  ['/%00', 404],
  ['/broker/%zz/id', 400],
  ['/broker/peerjs/peers', 401],
])('%s is not served', async (path, status) => {
  expect((await ask(path)).statusCode).toBe(status);
});

test('the broker carries on after a message that is not JSON, and one that is too long', async () => {
  const clumsy = await register(server.broker, 'clumsy');
  clumsy.send('{');
  clumsy.send('x'.repeat(100_000));
  await once(clumsy, 'close');
  const [ann, bo] = [await register(server.broker, 'ann'), await register(server.broker, 'bo')];
  ann.send(JSON.stringify({ type: 'OFFER', dst: 'bo' }));
  const [offer] = await once(bo, 'message');
  expect(JSON.parse(offer)).toMatchObject({ type: 'OFFER', src: 'ann' });
});

test('with a TURN secret it issues credentials, and tells the site where but not the secret', async () => {
  const env = { DICEBOWL_TURN_SECRET: 'hush-hush', DICEBOWL_TURN_URLS: 'turn:127.0.0.1:3478' };
  const { url, lanUrl, output } = await startServer({ env });
  expect(output()).toContain(`ice-servers-url="${lanUrl}ice-servers"`);
  const [page, answer] = await Promise.all(
    [url, `${url}ice-servers`].map(async (place) => (await fetch(place)).text()),
  );
  expect(page).toContain('ice-servers');
  expect(JSON.parse(answer).iceServers[0].urls).toEqual([env.DICEBOWL_TURN_URLS]);
  expect(page + answer).not.toContain('hush-hush');
});

test.each(['SIGINT', 'SIGTERM'] as const)(
  '%s stops it cleanly with a player connected',
  async (signal) => {
    const own = await startServer();
    const closed = once(await register(own.broker, 'ann'), 'close');
    expect(await own.stop(signal)).toBe(0);
    await closed;
  },
);

test('SIGTERM turns newcomers away, and lets a request that is under way finish', async () => {
  const slowService = await listen(() => {});
  const own = await startServer({ env: { ...METERED, ...diverted(slowService.origin) } });
  const answer = fetch(`${own.url}ice-servers`);
  const [, service] = await once(slowService.server, 'request');
  const stopped = own.stop('SIGTERM');
  await expect.poll(() => fetch(`${own.url}healthz`).catch(() => 'refused')).toBe('refused');
  service.end('[{"urls":"stun:127.0.0.1:9"}]');
  expect(await (await answer).json()).toEqual({ iceServers: [{ urls: 'stun:127.0.0.1:9' }] });
  expect(await stopped).toBe(0);
});

describe('verify', () => {
  let record: string;
  beforeAll(async () => {
    const clock = { now: Date.now, setTimeout, clearTimeout };
    const table = new LocalTable({ identity: newIdentity(), clock });
    table.start({ game: pig, settings: {}, seats: [{ name: '阿嬷' }, { name: 'Bo' }] });
    for (let roll = 0; roll < 3; roll++) await table.play('roll');
    record = writeRecord(table.match!);
    table.close();
  });

  function verify(content: string | Buffer) {
    const file = join(scratchFolder(), '记录 1.json');
    writeFileSync(file, content);
    return dicebowl('verify', file);
  }

  test('a sound record exits 0, also with Windows line ends, but not as UTF-16', () => {
    expect(verify(record)).toMatchObject({ status: 0, stdout: expect.stringContaining('OK') });
    const windows = `\ufeff${record.replaceAll('\n', '\r\n')}`;
    expect(verify(windows).status).toBe(0);
    expect(verify(Buffer.from(windows, 'utf16le'))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('changed by being saved in another encoding'),
    });
  });

  test('it prints the seal, or says that a version 1 record has none', () => {
    const { seal } = JSON.parse(record);
    expect(verify(record).stdout.replaceAll('-', '')).toContain(
      `Seal: ${seal.slice(0, 12).toUpperCase()}`,
    );
    expect(dicebowl('verify', resolve('test/match/fixtures/pig-v1.json'))).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('has no seal'),
    });
  });

  test('a changed die exits 1 and names its entry', () => {
    const json = JSON.parse(record);
    const last = json.entries.length - 1;
    json.entries[last].dice[0] = (json.entries[last].dice[0] % 6) + 1;
    const { status, stderr } = verify(JSON.stringify(json));
    expect(status).toBe(1);
    expect(stderr).toContain(`Entry ${last} shows dice`);
  });

  test('a missing file or a folder exits 1 with the cause', () => {
    const folder = scratchFolder();
    expect(dicebowl('verify', folder)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('a folder'),
    });
    expect(dicebowl('verify', join(folder, 'x')).stderr).toContain('no such file');
  });
});
