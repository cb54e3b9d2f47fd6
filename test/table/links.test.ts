import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import * as links from '../../src/table/room/invitation/links.js';
import { placeOfText } from '../../src/app/router.js';
import { readCode } from '../../src/room/code.js';
import { invitationPass } from '../../src/room/passes.js';

const options = {
  code: '中秋 2026!',
  invited: false,
  setup: { game: 'pig', settings: {} },
  route: {},
};

beforeEach(() => void vi.stubGlobal('location', new URL('https://blog.example/post?page=2')));
afterEach(() => void vi.unstubAllEnvs());

test.each([
  ['https://play.example/#/room/{code}', 'https://play.example/#/room/'],
  ['/party?room={code}', 'https://blog.example/party?room='],
  [undefined, 'https://blog.example/post?page=2#/room/'],
])('with invite-url %s, the link gives its code back when pasted', (inviteUrl, start) => {
  const link = links.invitationLink({ ...options, inviteUrl });
  expect(link.slice(0, start.length)).toBe(start);
  expect(readCode(`Come and play (${link}).`)).toMatchObject({ code: options.code, invited: true });
});

test('an embed invites to its join page, which it tells of its broker', () => {
  vi.stubEnv('VITE_JOIN_PAGE', 'join.html');
  const link = new URL(links.invitationLink({ ...options, route: { broker: '/broker' } }));
  expect(link.pathname).toMatch(/\/join\.html$/);
  expect(link.searchParams.get('broker')).toBe('https://blog.example/broker');
});

test('the big screen and the check are linked only where the page has those routes', () => {
  const site = 'https://play.example/#/room/{code}';
  expect(links.screenLink({ ...options, code: 'ab', inviteUrl: site })).toBe(
    'https://play.example/#/room/ab/screen',
  );
  expect(links.checkLink(site)).toBe('https://play.example/#/check');
  expect(links.screenLink({ ...options, inviteUrl: '/party?room={code}' })).toBeUndefined();
  expect(links.screenLink(options)).toBeUndefined();
});

test.each([
  ['localhost:8080', 'computer'],
  ['[::1]', 'computer'],
  ['192.168.1.20:8080', 'network'],
  ['172.31.0.1', 'network'],
  ['laptop.local', 'network'],
  ['172.32.0.1', undefined],
  ['10.example.com', undefined],
])('a link to %s reaches: %s', (host, range) => {
  expect(links.rangeOf(`http://${host}/`)).toBe(range);
});

test('an invitation carries the room’s pass, and leads back to it when pasted', () => {
  const inviteUrl = 'https://play.example/#/room/{code}';
  const roster = { id: 'ab'.repeat(10), admits: 'pass' };
  const link = links.roomLink({ options: { ...options, inviteUrl }, roster, inside: true });
  expect(placeOfText(`来吧${link}。`)).toMatchObject({
    code: options.code,
    pass: invitationPass(roster),
  });
  expect(link).not.toContain(roster.id);
});

test.each([
  ['family', 'https://play.example/#/room/{code}', true],
  ['happy new year', undefined, true],
  ['7K2M-9PQX-4TWD', undefined, false],
  ['family', '/party?room={code}', false],
])('a room “%s” whose invitations lead to %s asks for a pass: %s', (code, inviteUrl, asks) => {
  expect(links.needsPass({ code, route: {}, inviteUrl })).toBe(asks);
});
