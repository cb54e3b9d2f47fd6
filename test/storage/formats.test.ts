import { beforeEach, expect, test } from 'vitest';
import { savedPreferences } from '../../src/storage/preferences.js';
import {
  belongsTo,
  exits,
  membershipCell,
  memberships,
  tabMember,
} from '../../src/storage/rooms.js';
import { memberId } from '../../src/match/identity.js';
import { list, newDevice, newTab, raw, sit, type WebStorage } from './device.js';
import rooms from './room-version-2.json';
import keyed from './room-version-3.json';
import stored from './version-1.json';

let local: WebStorage;
beforeEach(async () => {
  local = newDevice();
  const db = await raw();
  for (const row of stored.matches) await db.put('matches', row, row.key);
  for (const { key, entry } of stored.entries) await db.put('entries', entry, key);
  const session = newTab();
  for (const [key, cell] of Object.entries(stored.local)) local.set(key, JSON.stringify(cell));
  for (const [key, cell] of Object.entries(stored.session)) session.set(key, JSON.stringify(cell));
});

test('reads the preferences of version 1', () => {
  const { name, lang, muted, pace, setup } = savedPreferences;
  expect([name, lang, muted, pace].map((cell) => cell.read())).toEqual([
    '阿美',
    'zh-Hant',
    true,
    'fast',
  ]);
  expect(setup('pig', 'here').read()).toMatchObject({ settings: { goal: 50 }, aids: ['coach'] });
});

test('reads a match of version 1, part in the database and part in a journal', async () => {
  const { match, save } = await sit();
  expect([match.last.rolls, save.fault]).toEqual([3, undefined]);
  expect((await list()).summaries).toHaveLength(1);
});

test('finds a room of version 1 however its code is typed, and can forget it', () => {
  const [membership] = memberships('ｍｏｏｎ 中秋');
  expect(membership).toMatchObject({ name: '阿美', copy: { roster: { game: 'bobing' } } });
  expect(tabMember('MOON中秋').read()).toBe(memberId(membership!.identity));
  expect(memberships('moon')).toEqual([]);
  membershipCell(membership!).clear();
  expect(memberships()).toEqual([]);
});

test('reads every field of a room of version 2, and an Exit that is still to be told', () => {
  local.clear();
  for (const [key, cell] of Object.entries(rooms)) local.set(key, JSON.stringify(cell));
  const [staying, leaving] = Object.values(rooms).map(({ value }) => value);
  const upgraded = ({ copy, ...rest }) => ({
    ...rest,
    copy: { ...copy, roster: { ...copy.roster, admits: 'link' } },
  });
  expect([memberships(), exits()]).toEqual([[upgraded(staying)], [upgraded(leaving)]]);
});

test('reads every field of a room of version 3, and offers its seat to its own broker only', () => {
  local.clear();
  for (const [key, cell] of Object.entries(keyed)) local.set(key, JSON.stringify(cell));
  const [membership] = memberships('family');
  expect(membership).toEqual(Object.values(keyed)[0].value);
  const fits = (broker) => belongsTo({ broker }, membership);
  expect(['https://dice.example/broker', 'wss://DICE.example:443/broker/'].map(fits)).toEqual([
    true,
    true,
  ]);
  const others = ['https://dice.example/other', 'https://dice.example:8443/broker', undefined];
  expect(others.map(fits)).toEqual([false, false, false]);
});

test.each(['{"version":2,"value":"Mei"}', '{"version":1,"value":7}', '{"vers'])(
  'neither replaces nor clears the unreadable value %s',
  (text) => {
    local.set('dicebowl:name', text);
    expect(savedPreferences.name.read()).toBeUndefined();
    expect(savedPreferences.name.write('Lin')).toBe('unreadable');
    savedPreferences.name.clear();
    expect(local.get('dicebowl:name')).toBe(text);
  },
);

test('leaves a journal that it cannot read', async () => {
  local.set('dicebowl:journal:other', '{"version":2}');
  await list();
  expect(local.has('dicebowl:journal:other')).toBe(true);
});
