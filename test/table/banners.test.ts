import { expect, it } from 'vitest';
import { MAX_ENTRIES } from '../../src/match/entries.js';
import { banners } from '../../src/table/frame/header.js';

function saidAt(index, winners = null) {
  const step = { index, standing: { turn: 0, winners } };
  const props = { step, language: 'en', players: [{ computer: true }] };
  return JSON.stringify(banners({ props }).values);
}

it('announces the limit on entries with a computer on turn, once a roll no longer fits', () => {
  expect(saidAt(MAX_ENTRIES - 2)).not.toContain('50,000');
  expect(saidAt(MAX_ENTRIES - 1)).toContain('50,000');
  expect(saidAt(MAX_ENTRIES, [0])).not.toContain('50,000');
});
