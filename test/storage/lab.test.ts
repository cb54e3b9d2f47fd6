import { beforeEach, expect, test } from 'vitest';
import { library } from '../../src/features/lab/library.js';
import { puzzleAnswers } from '../../src/features/puzzles/storage.js';
import { newDevice, type WebStorage } from './device.js';
import stored from './lab-version-1.json';

let local: WebStorage;
beforeEach(() => {
  local = newDevice();
  for (const [key, cell] of Object.entries(stored)) local.set(key, JSON.stringify(cell));
});

test('reads the lab and the puzzles of version 1', () => {
  expect(library.strategies).toMatchObject([
    { name: '', definition: { kind: 'hold', limit: 25 } },
    { name: '阿美', definition: { kind: 'code', source: '({ pool }) => pool < 20' } },
    { name: 'Bo', definition: { kind: 'rolls', limit: 5 } },
  ]);
  expect(library.settings).toEqual({ games: 1000, seed: '7B', leftOut: ['easy', '0000000000b0'] });
  expect(puzzleAnswers.read()).toEqual(stored['dicebowl:puzzles'].value);
});

test('leaves a newer strategy alone, and keeps one for the page when the disk is full', () => {
  const newer = 'dicebowl:lab:strategy:0000000000a0';
  local.set(newer, '{"version":3}');
  local.setItem = () => {
    throw new DOMException('', 'QuotaExceededError');
  };
  const { id } = library.add({ name: 'Lin', definition: { kind: 'hold', limit: 9 } });
  expect(library.fault).toBe('full');
  expect(library.strategies.map(({ name }) => name)).toEqual(['', 'Bo', 'Lin']);
  library.remove(id);
  expect(library.strategies).toHaveLength(2);
  expect(local.get(newer)).toBe('{"version":3}');
});
