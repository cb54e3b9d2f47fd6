import { expect, it } from 'vitest';
import { Catalogue, loadLanguage } from '../../src/ui/catalogue.js';
import { nearestLanguage } from '../../src/common/language.js';

it.each([
  [['zh'], 'zh-Hans'],
  [['zh-CN'], 'zh-Hans'],
  [['zh-SG'], 'zh-Hans'],
  [['zh-Hans-HK'], 'zh-Hans'],
  [['ZH_tw'], 'zh-Hant'],
  [['zh-HK'], 'zh-Hant'],
  [['zh-Hant-CN'], 'zh-Hant'],
  [['yue'], 'zh-Hant'],
  [['ms', 'zh-MY', 'en'], 'zh-Hans'],
  [['en-US', 'zh-CN'], 'en'],
  [['fr'], 'en'],
  [[], 'en'],
])('reads %j as %s', (tags, language) => {
  expect(nearestLanguage(tags)).toBe(language);
});

it('waits for a translation once, and falls back to English where it cannot be fetched', async () => {
  const catalogue = new Catalogue('Roll', {
    './zh-Hans.ts': async () => ({ default: '掷' }),
    './zh-Hant.ts': () => Promise.reject(new Error('offline')),
  });
  await Promise.all([loadLanguage('zh-Hans'), loadLanguage('zh-Hant')]);
  expect([catalogue.in('zh-Hans'), catalogue.in('zh-Hant')]).toEqual(['掷', 'Roll']);
  expect([loadLanguage('zh-Hans'), loadLanguage('zh-Hant')]).toEqual([undefined, undefined]);
});

it('fills in with English whatever a translation lacks, at any depth', async () => {
  const english = { roll: 'Roll', sheet: { title: 'Rules', lines: ['One', 'Two'], end: 'End' } };
  const catalogue = new Catalogue(english, {
    './zh-Hans.ts': async () => ({ default: { sheet: { title: '规则', lines: ['一'] } } }),
  });
  await loadLanguage('zh-Hans');
  expect(catalogue.in('zh-Hans').roll).toBe('Roll');
  expect(catalogue.section('sheet').in('zh-Hans')).toEqual({
    title: '规则',
    lines: ['一'],
    end: 'End',
  });
  expect(catalogue.in('zh-Hant')).toEqual(english);
});
