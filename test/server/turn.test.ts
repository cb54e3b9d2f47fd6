import { execFileSync } from 'node:child_process';
import { afterEach, describe, expect, test, vi } from 'vitest';
import netlifyFunction, { config } from '../../src/server/netlify/ice-servers.js';
import { ICE_SERVERS_PATH } from '../../src/server/page.js';
import { fetchServers } from '../../src/net/peer/ice.js';
import { answerIceServers } from '../../src/server/turn.js';
import { CLOUDFLARE, divert, hostedRelays, METERED } from '../support/hosted-relays.js';
import { listen } from '../support/hosts.js';
import { closeAll } from '../support/lifetime.js';

const turn = { urls: ['turn:relay.test:3478'], secret: 'north' };

afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  return closeAll();
});

test('credentials expire in six hours and are signed as coturn expects', async () => {
  const answer = await answerIceServers('GET', { turn }, 1_700_000_000_000);
  expect(answer.headers.get('Cache-Control')).toBe('no-store');
  expect(answer.headers.get('Access-Control-Allow-Origin')).toBe('*');
  const [{ urls, username, credential }] = (await answer.json()).iceServers;
  expect(urls).toEqual(turn.urls);
  expect(username).toMatch(/^1700021600:[^:]+$/);
  const signature = execFileSync('openssl', ['dgst', '-sha1', '-hmac', 'north', '-binary'], {
    input: username,
  });
  expect(credential).toBe(signature.toString('base64'));
});

test('each page gets a name of its own, by which coturn counts its quota', async () => {
  const nameIn = async (answer) => (await (await answer).json()).iceServers[0].username;
  const names = await Promise.all(
    [0, 0].map((now) => nameIn(answerIceServers('GET', { turn }, now))),
  );
  expect(new Set(names).size).toBe(2);
});

test('without a relay, or with another method, the answer says why', async () => {
  const unset = await answerIceServers('GET', {});
  expect(unset.status).toBe(404);
  expect((await unset.json()).error).toContain('DICEBOWL_TURN_SECRET');
  expect((await answerIceServers('POST', { turn })).status).toBe(405);
});

test('the Netlify Function answers where pages ask, and keeps the secret', async () => {
  vi.stubEnv('DICEBOWL_TURN_SECRET', turn.secret);
  vi.stubEnv('DICEBOWL_TURN_URLS', turn.urls[0]);
  expect(config.path).toBe(`/${ICE_SERVERS_PATH}`);
  const text = await (
    await netlifyFunction(new Request(`https://party.test${config.path}`))
  ).text();
  expect(JSON.parse(text).iceServers[0].urls).toEqual(turn.urls);
  expect(text).not.toContain(turn.secret);
});

describe('hosted relays', () => {
  const login = { username: 'guest', credential: 'for-now' };
  const standIns = () => hostedRelays('relay.test:5349', login);
  const fromMetered = [
    { urls: 'stun:relay.test:5349' },
    { urls: 'turn:relay.test:5349', ...login },
    { urls: 'turn:relay.test:5349?transport=tcp', ...login },
  ];

  /** The Netlify Function's answer under these variables, in which no secret may stand. */
  async function answer(environment, origin?) {
    vi.stubGlobal('fetch', divert(fetch, origin ?? (await standIns())));
    for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
    const response = await netlifyFunction(new Request('https://party.test/ice-servers'));
    const text = await response.text();
    for (const value of Object.values(environment)) expect(text).not.toContain(value);
    return { status: response.status, ...JSON.parse(text) };
  }

  test('Cloudflare’s servers are passed on, but for the port that browsers block', async () => {
    const urls = ['turn:relay.test:5349?transport=udp', 'turn:relay.test:5349?transport=tcp'];
    expect(await answer(CLOUDFLARE)).toEqual({
      status: 200,
      iceServers: [{ urls: ['stun:relay.test:5349'] }, { urls, ...login }],
    });
  });

  test.each(['party.metered.live', 'Party', 'https://party.metered.live/api/v1/turn/'])(
    'Metered’s servers are passed on, with the domain given as %s',
    async (domain) => {
      expect(await answer({ ...METERED, DICEBOWL_METERED_DOMAIN: domain })).toEqual({
        status: 200,
        iceServers: fromMetered,
      });
    },
  );

  test('a page can also read Metered’s own answer', async () => {
    const key = encodeURIComponent(METERED.DICEBOWL_METERED_API_KEY);
    const url = `${await standIns()}/party.metered.live/api/v1/turn/credentials?apiKey=${key}`;
    expect(await fetchServers(url)).toEqual(fromMetered);
  });

  test('a wrong key is named as the cause, and the other relay is still given', async () => {
    expect(
      await answer({ ...METERED, ...CLOUDFLARE, DICEBOWL_CLOUDFLARE_API_TOKEN: 'old' }),
    ).toEqual({
      status: 200,
      iceServers: fromMetered,
      error: 'Cloudflare answered 401. Check the DICEBOWL_CLOUDFLARE_ variables.',
    });
  });

  test.each([
    ['answered 503.', (request, response) => response.writeHead(503).end(request.url)],
    ['answered with no list of servers.', (_, response) => response.end('<html>')],
    ['answered with no list of servers.', (_, response) => response.end('[]')],
    ['could not be reached.', (request) => request.destroy()],
    ['could not be reached.', () => undefined],
  ])('a service that fails (%#) is said to have: %s', async (cause, service) => {
    expect(await answer(METERED, (await listen(service)).origin)).toEqual({
      status: 502,
      iceServers: [],
      error: `Metered ${cause}`,
    });
  });
});
