import { beforeEach, expect, test } from 'vitest';
import { describePlan, needsMending } from '../../src/app/menu/plan.js';
import { readDraft, usualDraft, writeDraft } from '../../src/app/setup/draft.js';
import { info as bobingInfo } from '../../src/games/bobing/info.js';
import { info as pigInfo } from '../../src/games/pig/info.js';
import { outlines } from '../../src/games/outlines.js';
import { savedPreferences } from '../../src/storage/preferences.js';
import { newDevice } from '../storage/device.js';

const { bobing, pig } = outlines;
const draftOf = (names, settings = {}) => ({
  settings,
  aids: [],
  seats: names.map((name) => ({ name })),
});

beforeEach(() => void newDevice());

test('the card says what Play here will start, also of a set-up that was never started', () => {
  expect(describePlan(pigInfo, 'en', 'Mei')).toBe('You against the computer (Normal)');
  writeDraft(pig, draftOf(['', 'Bo', 'Cy', 'Di', 'Ed'], { goal: 50 }));
  expect(describePlan(pigInfo, 'en', 'Mei')).toBe('Mei, Bo, Cy and 2 more, by your rules');
  expect(needsMending(pigInfo)).toBe(false);
  writeDraft(pig, draftOf(['x'.repeat(25), 'Bo']));
  expect(needsMending(pigInfo)).toBe(true);
});

test('a real bowl begins with the family’s names, and leaves Play here as it was', () => {
  const family = draftOf(['Ann', 'Bo']);
  writeDraft(bobing, family);
  expect(readDraft(bobing, true)).toEqual(family);
  const bowl = draftOf(['Ann', 'Bo', 'Cy'], { dice: 'real' });
  writeDraft(bobing, bowl);
  expect([readDraft(bobing), readDraft(bobing, true)]).toEqual([family, bowl]);
  expect(describePlan(bobingInfo, 'en', '')).toBe('Ann, Bo');
});

test('real dice that an earlier release remembered are the real bowl’s alone', () => {
  const bowl = draftOf(['Ann', 'Bo'], { dice: 'real' });
  savedPreferences.setup('bobing', 'here').write(bowl);
  expect([readDraft(bobing), readDraft(bobing, true)]).toEqual([usualDraft(bobing), bowl]);
});
