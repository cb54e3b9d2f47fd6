import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_RECORD_BYTES, checkRecord, verifyRecord } from '../../src/match/record-reader.js';
import { writeRecord } from '../../src/match/record.js';
import { finishedPig } from './local.js';
import { mutationOf } from './mutations.js';

const match = await finishedPig();
const text = writeRecord(match);
const json = JSON.parse(text);
const fixture = (name) => readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8');

function edited(change) {
  const copy = structuredClone(json);
  change(copy);
  return JSON.stringify(copy);
}

describe('a record', () => {
  it.each([
    ['as written', text],
    ['with a BOM', `\ufeff${text}`],
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['indented with tabs', JSON.stringify(json, null, '\t')],
    [
      'with its keys sorted',
      JSON.stringify(json, (_, value) =>
        value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
      ),
    ],
    ['as bytes with a BOM', Buffer.from(`\ufeff${text}`)],
  ])('opens the same %s', (_, source) => {
    expect(checkRecord(source).match.seal).toBe(match.seal);
  });

  it.each(
    [
      ['empty', ' \n'],
      ['too-large', `[${'{},'.repeat(MAX_RECORD_BYTES / 3 - 2)}{}]`],
      ['foreign', '{"name":"dicebowl"}'],
      ['foreign', 'null'],
      ['too-large', '饼'.repeat(MAX_RECORD_BYTES / 3 + 1)],
      ['newer', edited((record) => Object.assign(record, { version: 4, entries: 'unknown' }))],
      ['cut-short', edited((record) => record.entries.pop())],
      ['damaged', edited((record) => delete record.seal)],
      ['header', edited((record) => (record.match.game = 'chess'))],
    ].map(([fault, source]) => ({ fault, source })),
  )('is refused as $fault', ({ fault, source }) => {
    expect(checkRecord(source)).toEqual({ ok: false, fault });
  });

  it.each([
    ['CSV', 'name,score\nAnn,3'],
    ['a missing comma', text.replace('},\n', '}\n')],
    ['a trailing comma', `${text},`],
    ['a code fence', `\`\`\`json\n${text}\`\`\``],
    [
      'an unclosed string of 10 million characters',
      `{"format":"dicebowl-record","x":"${'a'.repeat(1e7)}`,
    ],
  ])('with %s is refused in the parser’s words', (_, source) => {
    const { reason } = verifyRecord(source);
    expect(() => JSON.parse(source)).toThrow(reason.replace('The file is not JSON: ', ''));
  });

  it('is refused wherever it is cut', () => {
    for (let end = 1; end < text.trimEnd().length; end++) {
      expect(checkRecord(text.slice(0, end)).fault, text.slice(0, end)).toBe('not-json');
    }
  });

  it('is refused after a change to any field', () => {
    fc.assert(
      fc.property(mutationOf([json, JSON.parse(fixture('bobing-room-v2'))]), (record) => {
        const source = JSON.stringify(record);
        const unchanged = [text, fixture('bobing-room-v2')].some(
          (sound) => JSON.stringify(JSON.parse(sound)) === source,
        );
        expect(verifyRecord(source).ok).toBe(unchanged);
      }),
      { seed: 2, numRuns: 3000 },
    );
  });

  it.each([
    [
      'a hold turned into a skip',
      (record) =>
        record.entries.splice(
          record.entries.findIndex(({ move }) => move),
          1,
          { type: 'call', call: 'skip' },
        ),
    ],
    ['its end cut off and its length mended', (record) => (record.entries.pop(), record.length--)],
    ['a space added to a name', (record) => (record.match.seats[0].name += ' ')],
    ['a field added', (record) => (record.winner = 'Eve')],
    [
      'its seal taken off, as version 1',
      (record) => Object.assign(record, { version: 1, seal: undefined }),
    ],
    [
      'every sign of version 2 taken off',
      (record) => (
        Object.assign(record, { version: 1, seal: undefined }),
        delete record.match.version
      ),
    ],
  ])('is refused with %s', (_, change) => {
    expect(verifyRecord(edited(change)).ok).toBe(false);
  });

  it('has its first wrong entry named', () => {
    json.entries.forEach((entry, index) => {
      if (!entry.dice) return;
      const rigged = edited((record) => (record.entries[index].dice = [(entry.dice[0] % 6) + 1]));
      expect(verifyRecord(rigged)).toEqual({
        ok: false,
        entry: index,
        reason: expect.stringContaining(`Entry ${index} shows dice`),
      });
    });
    expect(verifyRecord(edited((record) => record.entries.splice(1, 1)))).toMatchObject({
      entry: 1,
    });
  });

  it.each([
    ['a name edited', text.replace('"Ann"', '"Eve"')],
    ['a rule edited', text.replace('"goal":20', '"goal":21')],
    ['a name saved as question marks', text.replace('"Ann"', '"??"')],
    [
      'a Chinese name read as Latin-1',
      readFileSync('test/release/0.1.0-c484455/records/bobing-real-finished.json', 'latin1'),
    ],
  ])('is said to have been changed, and not to have wrong dice, with %s', (_, source) => {
    expect(verifyRecord(source)).toEqual({
      ok: false,
      reason: expect.stringMatching(/^The file was changed .* encoding\.$/),
    });
  });

  it.each([
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['Latin-1', Buffer.from(text.replace('"Ann"', '"Zoë"'), 'latin1')],
  ])('is said to have another encoding as %s', (_, file) => {
    expect(checkRecord(file)).toEqual({ ok: false, fault: 'encoding' });
  });

  it('never makes verifyRecord throw', () => {
    const input = fc.oneof(
      mutationOf([json]).map((record) => JSON.stringify(record)),
      fc.json(),
      fc.anything(),
    );
    fc.assert(
      fc.property(input, (source) => {
        const verdict = verifyRecord(source);
        expect(verdict).toEqual(
          verdict.ok ? { ok: true } : { ...verdict, reason: expect.any(String) },
        );
        if (verdict.ok) expect(checkRecord(source).match.last.dice).toEqual(match.last.dice);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe('version 1', () => {
  const STANDINGS = {
    pig: { turn: null, scores: [11, 20], winners: [0, 1] },
    'bobing-room': { turn: null, scores: [4, 4, 0], winners: [], forfeits: true, listed: 11 },
  };

  it.each(['pig', 'bobing-room'])('of %s opens whole', (name) => {
    const { match, sealed } = checkRecord(fixture(`${name}-v1`));
    expect(sealed).toBe(false);
    expect(match.finished).toBe(true);
    expect(JSON.parse(writeRecord(match))).toEqual({
      ...JSON.parse(fixture(`${name}-v1`)),
      version: 3,
      seal: match.seal,
    });
    expect(checkRecord(writeRecord(match)).sealed).toBe(true);
    expect(match.last.standing).toEqual(STANDINGS[name]);
  });
});

it('opens a version 2 record whole, with a latecomer and a seat that left', () => {
  const { match } = checkRecord(fixture('bobing-room-v2'));
  expect(JSON.parse(writeRecord(match))).toEqual({
    ...JSON.parse(fixture('bobing-room-v2')),
    version: 3,
  });
  expect(match.last.seats.map(({ name, left }) => [name, left])).toEqual([
    ['Ann', undefined],
    ['Bo', true],
    ['Cy', undefined],
  ]);
});

it('opens a version 3 record whole, with a throw in a player’s place and a minute gone', () => {
  const { match } = checkRecord(fixture('bobing-room-v3'));
  expect(JSON.parse(writeRecord(match))).toEqual(JSON.parse(fixture('bobing-room-v3')));
  expect(match.entries.filter(({ dice }) => dice).map(({ proxy }) => proxy)).toEqual([
    undefined,
    true,
    undefined,
  ]);
  expect(match.last.state.minutes).toBe(4);
});
