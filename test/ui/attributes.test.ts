import * as v from 'valibot';
import { expect, test } from 'vitest';
import bobing from '../../src/games/bobing/rules/index.js';
import { Attributes } from '../../src/ui/attributes.js';

function readSettings(given) {
  const attributes = new Attributes();
  const kept = attributes.fields('settings', attributes.object('settings', given), bobing.settings);
  return { kept, faults: attributes.faults.map(Object.values) };
}

test('an object and its JSON read alike, and nothing reads as no choice', () => {
  const settings = { pool: { xiucai: 3 }, laps: 2 };
  for (const given of [settings, JSON.stringify(settings)])
    expect(readSettings(given)).toEqual({ kept: settings, faults: [] });
  for (const given of [undefined, null, ''])
    expect(readSettings(given)).toEqual({ kept: {}, faults: [] });
});

test.each([
  [{ laps: 0 }, 'settings.laps', '0', '>=1'],
  [{ pool: { xiucai: 500 } }, 'settings.pool.xiucai', '500', '<=200'],
  [{ pool: { xiucai: '3' } }, 'settings.pool.xiucai', '3', 'number'],
  [{ pool: { zhuangyuan: 2 } }, 'settings.pool.zhuangyuan', '2', '1'],
  [{ pool: { first: 1 } }, 'settings.pool.first', '1', expect.stringContaining('bangyan, tanhua')],
  [{ pool: 'huge' }, 'settings.pool', 'huge', expect.stringContaining('"short"')],
  [{ lap: 3 }, 'settings.lap', '3', expect.stringContaining('laps')],
  [
    { prizeNames: { juren: 'x'.repeat(25) } },
    'settings.prizeNames.juren',
    'x'.repeat(25),
    expect.stringContaining('24'),
  ],
])('in %j the bad field is named, and the others are kept', (bad, ...fault) => {
  expect(readSettings({ mode: 'prizes', ...bad })).toEqual({
    kept: { mode: 'prizes' },
    faults: [fault],
  });
});

test('every unknown field is named', () => {
  const { kept, faults } = readSettings({ a: 1, laps: 2, b: 1 });
  expect([kept, faults.map(([name]) => name)]).toEqual([{ laps: 2 }, ['settings.a', 'settings.b']]);
});

test.each(['{laps: 2}', '[]', '3', false])('%j is no object', (given) => {
  expect(readSettings(given)).toEqual({ kept: {}, faults: [['settings', String(given), '{…}']] });
});

test.each([
  ['["Ann", "Bo"]', ['Ann', 'Bo'], []],
  [['Ann', 7], [], ['players.1']],
  ['Ann, Bo', [], ['players']],
  [['Ann', 'Bo', 'Cy'], [], ['players']],
])('a list of two at most reads %j as %j', (given, items, faults) => {
  const attributes = new Attributes();
  expect(attributes.list('players', given, v.string(), 2)).toEqual(items);
  expect(attributes.faults.map(({ name }) => name)).toEqual(faults);
});
