import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fillPage, pageSettings } from '../../src/server/page.js';
import { readSettings } from '../../src/server/settings.js';
import { costOf } from '../../tools/static-hosting.js';
import { examplesIn } from '../support/docs.js';
import { CLOUDFLARE, METERED } from '../support/hosted-relays.js';

const TURN = {
  DICEBOWL_TURN_SECRET: 'hush',
  DICEBOWL_TURN_URLS: 'turn:a.test:3478, turns:a.test:443?transport=tcp',
};

test('unset and blank variables choose nothing', () => {
  expect(readSettings({ DICEBOWL_BROKER: ' ', URL: 'not ours' })).toEqual({});
});

test('the site’s address is DICEBOWL_URL, or else Netlify’s', () => {
  const netlify = { NETLIFY: 'true', URL: 'https://party.test' };
  expect(readSettings(netlify).url).toBe('https://party.test/');
  expect(readSettings({ ...netlify, DICEBOWL_URL: 'https://a.test/dice' }).url).toBe(
    'https://a.test/dice/',
  );
});

test('a page is told where to ask for TURN credentials, and never the secret', () => {
  const settings = readSettings(TURN);
  expect(settings.turn?.urls).toEqual(['turn:a.test:3478', 'turns:a.test:443?transport=tcp']);
  expect(JSON.stringify(pageSettings(settings))).toBe('{"iceServersUrl":"ice-servers"}');
});

test.each([CLOUDFLARE, METERED])('nor is it told anything of %j', (environment) => {
  expect(pageSettings(readSettings(environment))).toEqual({ iceServersUrl: 'ice-servers' });
});

test.each([
  [{ DICEBOWL_BROKER: 'broker.test' }, 'DICEBOWL_BROKER must be a URL'],
  [{ DICEBOWL_BROKER: 'https://a.test;script-src' }, 'DICEBOWL_BROKER must be a URL'],
  [{ DICEBOWL_ICE_SERVERS: 'stun:a.test' }, 'DICEBOWL_ICE_SERVERS must be a JSON array'],
  [{ DICEBOWL_ICE_SERVERS: '[{"urls":"turn:a.test"}]' }, 'needs a username and a credential'],
  [{ DICEBOWL_TURN_SECRET: 'hush' }, 'Set both'],
  [{ DICEBOWL_CLOUDFLARE_KEY_ID: 'a1' }, 'and DICEBOWL_CLOUDFLARE_API_TOKEN, or neither'],
  [{ DICEBOWL_METERED_API_KEY: 'a1' }, 'Set both DICEBOWL_METERED_DOMAIN'],
  [{ ...CLOUDFLARE, DICEBOWL_CLOUDFLARE_KEY_ID: '../a1' }, 'KEY_ID must be the ID'],
  [{ ...CLOUDFLARE, DICEBOWL_CLOUDFLARE_API_TOKEN: 'Bearer a1' }, 'must be the token alone'],
  [{ ...METERED, DICEBOWL_METERED_DOMAIN: 'party.test' }, 'DOMAIN must be a domain such as'],
  [{ ...TURN, DICEBOWL_TURN_URLS: 'a.test:3478' }, 'DICEBOWL_TURN_URLS must be'],
])('%j is refused with its cause', (environment, cause) => {
  expect(() => readSettings(environment)).toThrow(cause);
});

test('settings stay text in a page, however often it is filled', () => {
  const page = '<meta name="dicebowl-settings" content="{}" />';
  const filled = fillPage(page, { broker: '"><script>$&' });
  expect(filled).toContain('&#34;&#62;&#60;script&#62;$&#38;');
  expect(fillPage(filled, {})).toBe(page);
});

test.each(examplesIn('docs/hosting.md', 'ini'))(
  'the manual’s settings under $heading reach the page',
  ({ code }) => {
    const lines = code.trim().split(/\s*\n\s*/);
    const environment = Object.fromEntries(lines.map((line) => line.split(/=(.*)/)));
    const told = Object.values(pageSettings(readSettings(environment)));
    expect(told.filter(Boolean)).toHaveLength(1);
  },
);

test('a static site with neither a broker nor a relay is told what that costs', () => {
  const costWith = (environment) => costOf(readSettings(environment));
  for (const environment of [{}, { DICEBOWL_ICE_SERVERS: '[{"urls":"stun:a.test"}]' }])
    expect(costWith(environment)).toMatch(/will not get into a room[^]*DICEBOWL_BROKER/);
  const remedies = [
    { DICEBOWL_BROKER: 'https://a.test/broker' },
    { DICEBOWL_ICE_SERVERS_URL: 'https://a.test/ice-servers' },
    { DICEBOWL_ICE_SERVERS: '[{"urls":"turn:a.test","username":"a","credential":"b"}]' },
    TURN,
    CLOUDFLARE,
    METERED,
  ];
  expect(remedies.map(costWith)).toEqual(remedies.map(() => undefined));
});

test('a deploy to Netlify asks for a broker or a hosted relay, and either answer is enough', () => {
  const [, template] = readFileSync('netlify.toml', 'utf8').split('[template.environment]');
  const blank = Object.fromEntries(template.match(/^DICEBOWL_\w+/gm).map((name) => [name, '']));
  expect(costOf(readSettings(blank))).toBeDefined();
  for (const answers of [{ DICEBOWL_BROKER: 'https://a.test/broker' }, CLOUDFLARE]) {
    expect(Object.keys(blank)).toEqual(expect.arrayContaining(Object.keys(answers)));
    expect(costOf(readSettings({ ...blank, ...answers }))).toBeUndefined();
  }
});
