import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PUBLIC_STUN } from '../../src/net/route.js';
import { answerBinding, stunFor } from '../../src/server/stun.js';

const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');
const TRANSACTION = '2112a442 b7e7a701bc34d686fa87dfae';
const sender = { address: '192.0.2.1', port: 32853 };

test('a Binding request is answered with the address of RFC 5769’s sample', () => {
  const answer = hex(`0101 000c ${TRANSACTION} 0020 0008 0001 a147 e112a643`);
  expect(answerBinding(hex(`0001 0000 ${TRANSACTION}`), sender)).toEqual(answer);
  expect(answerBinding(hex(`0001 0008 ${TRANSACTION} 8028 0004 00000000`), sender)).toEqual(answer);
});

test('nothing else is answered, least of all an answer', () => {
  for (const text of ['', `0101 0000 ${TRANSACTION}`, `0001 0004 ${TRANSACTION}`]) {
    expect(answerBinding(hex(text), sender)).toBeUndefined();
  }
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 40 }), (tail) => {
      expect(answerBinding(Buffer.concat([hex('0001 0000'), tail]), sender)).toBeUndefined();
    }),
    { seed: 1 },
  );
});

const OURS = { port: 8080, answering: true, lan: 'http://192.168.1.2:8080/' };

test.each([
  ['10.0.0.5:8080', 'stun:10.0.0.5:8080'],
  ['Laptop.local:8080', 'stun:laptop.local:8080'],
  ['localhost:8080', 'stun:192.168.1.2:8080'],
  ['[fd00::1]:8080', 'stun:192.168.1.2:8080'],
  ['not a host', undefined],
  [undefined, undefined],
])('a page asked for at %s is given %s, and no outside server', (host, urls) => {
  expect(stunFor({ host }, OURS)).toEqual(urls ? [{ urls }] : []);
  expect(stunFor({ host }, { ...OURS, answering: false })).toEqual([]);
});

test.each([
  { host: 'dice.test' },
  { host: 'dice.test:8080', 'x-forwarded-proto': 'https' },
  { host: '127.0.0.1:8080', 'x-forwarded-for': '203.0.113.7' },
  { host: '127.0.0.1:8080', forwarded: 'for=203.0.113.7' },
])('a page asked for through a proxy, with %j, is given public STUN', (headers) => {
  for (const answering of [true, false])
    expect(stunFor(headers, { ...OURS, answering })).toEqual(PUBLIC_STUN);
});
