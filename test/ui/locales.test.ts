import { expect, it } from 'vitest';
import { Catalogue } from '../../src/ui/catalogue.js';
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
    'zh-Hans': async () => ({ default: '掷' }),
    'zh-Hant': () => Promise.reject(new Error('offline')),
  });
  await Promise.all([catalogue.load('zh-Hans'), catalogue.load('zh-Hant')]);
  expect([catalogue.in('zh-Hans'), catalogue.in('zh-Hant')]).toEqual(['掷', 'Roll']);
  expect([catalogue.load('zh-Hans'), catalogue.load('zh-Hant')]).toEqual([undefined, undefined]);
});
