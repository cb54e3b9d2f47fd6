import fc from 'fast-check';
import { expect, it } from 'vitest';
import { roomAddress } from '../../src/room/address.js';
import { linkCode, newCode, normaliseCode, readCode } from '../../src/room/code.js';

it.each([
  ['Moon Cake', 'mooncake'],
  ['ＭＯＯＮ　２０２６', 'moon2026'],
  ['K7QF－2M9X—ABCD', 'k7qf2m9xabcd'],
  ['中秋 快乐\u200b', '中秋快乐'],
  ['straße', 'STRASSE'],
])('takes %s and %s for one room', (typed, other) => {
  expect(roomAddress(typed)).toEqual(roomAddress(other));
});

it('gives other codes other addresses, all fit for the broker', () => {
  expect(roomAddress('中秋').id).not.toBe(roomAddress('秋中').id);
  expect(roomAddress('中秋').id).toMatch(/^dicebowl-[0-9a-f]{32}$/);
});

it.each([
  ['https://example.org/games/#/room/K7QF-2M9X', 'K7QF-2M9X'],
  ['来博饼吧 http://10.0.0.2:8080/#/room/%E4%B8%AD%E7%A7%8B，快来', '中秋'],
  ['https://example.org/play?room=family&x=1', 'family'],
  ['https://example.org/room/booking/#/room/family', 'family'],
  ['https://example.org/#/room/v1.2(b)', 'v1.2(b)'],
  ['#/room/🥮🥮', '🥮🥮'],
  ['Join us (https://example.org/#/room/family).', 'family'],
  ['https://example.org/#/room/family).', 'family'],
  ['https://example.org/%23/room/family', 'family'],
  ['example.org/%23/room/%E4%B8%AD%E7%A7%8B%E3%80%82', '中秋'],
  ['https://example.org/#/room/class4中秋', 'class4中秋'],
  ['https://example.org/#/room/TEAM-GAME-WEEKEND', 'TEAM-GAME-WEEKEND'],
])('finds the code in %s', (pasted, code) => {
  expect(readCode(pasted)).toEqual({ ok: true, code, invited: true });
});

it.each([
  ['KQHA-JY3Z-45FA', true],
  [' kqha-jy3z-45fa ', true],
  ['family', false],
  ['best game ever', false],
  ['TEAM-GAME-WEEKEND', false],
])('takes a typed %s for an invitation: %s', (typed, invited) => {
  expect(readCode(typed)).toMatchObject({ ok: true, invited });
});

it.each(['。', '来玩吧', ')', '！快来', '”', '🥮', '...', ' come', '&from=singlemessage'])(
  'finds a code that runs on with “%s”, pasted or opened',
  (tail) => {
    const link = `https://example.org/#/room/KQHA-JY3Z-45FA${tail}`;
    for (const input of [link, `来博饼 ${link}`, new URL(link).hash, link.replace('#', '%23')]) {
      expect(readCode(input)).toEqual({ ok: true, code: 'KQHA-JY3Z-45FA', invited: true });
    }
  },
);

it.each([
  ['a', 'too-short'],
  [' - - ', 'too-short'],
  ['饼'.repeat(41), 'too-long'],
  ['https://example.org/', 'no-code-in-link'],
])('refuses “%s” as %s', (typed, fault) => {
  expect(readCode(typed)).toEqual({ ok: false, fault });
});

it('reads any code back from its own link', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', minLength: 2, maxLength: 12 }), (typed) => {
      const reading = readCode(typed);
      fc.pre(reading.ok);
      const back = readCode(`https://example.org/#/room/${linkCode(reading.code)}`);
      expect(normaliseCode(back.code)).toBe(normaliseCode(typed));
    }),
    {
      seed: 1,
      numRuns: 2000,
      examples: [['world!'], ['(us)'], ['v1.'], ['好。'], ['「家」'], ['KQHA-JY3Z-45FA 2']],
    },
  );
});

it('makes codes of 60 bits that are easy to read out', () => {
  const codes = Array.from({ length: 2000 }, newCode);
  expect(new Set(codes).size).toBe(codes.length);
  expect(new Set(codes.join('').replaceAll('-', '')).size).toBe(32);
  for (const code of codes) expect(code).toMatch(/^[2-9A-HJ-NP-Z]{4}(-[2-9A-HJ-NP-Z]{4}){2}$/);
});
