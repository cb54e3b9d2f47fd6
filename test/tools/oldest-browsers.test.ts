import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import oldest from '../../tools/oldest-browsers.json';
import { features } from '../../tools/compat/support.js';
import { isInApp } from '../../src/ui/download.js';
import { TOO_OLD } from '../../src/ui/too-old.js';

const NEWER = {
  'Array.toSorted': '[2, 1].toSorted()',
  'URL.canParse': 'URL.canParse("a")',
  'HTMLElement.showPopover': 'document.createElement("p").showPopover()',
  'AbortSignal.any': 'AbortSignal.any([])',
  OffscreenCanvas: 'new OffscreenCanvas(1, 1)',
  '(?<=)': '/(?<!a)b/',
  'color-mix()': 'css`p { color: color-mix(in srgb, red, blue); }`',
  'grid-template-rows: subgrid': 'css`p { grid-template-rows: subgrid; }`',
  dvh: 'css`p { height: 50dvh; }`',
  nesting: 'css`p { color: red; b { color: blue; } }`',
  ':user-invalid': 'css`input:user-invalid { color: red; }`',
  '@starting-style': 'css`@starting-style { p { opacity: 0; } }`',
  '@media (a < b)': 'css`@media (width < 9em) { p { opacity: 0; } }`',
};
const FINE = [
  '[1].findLast(Boolean)',
  '({ toSorted: () => 1 }).toSorted()',
  'css`p:has(b) { user-select: none; height: 50vh; height: 50dvh; }`',
  'css`@supports (color: color-mix(in srgb, red, red)) { p { color: color-mix(in srgb, red, blue); } }`',
];

test('the linter finds what the oldest browsers lack, and nothing else', async () => {
  const source = [...Object.values(NEWER), ...FINE].join(';\n');
  const [{ messages }] = await new ESLint().lintText(source, { filePath: 'src/ui/copy.ts' });
  const found = messages
    .filter(({ ruleId }) => ruleId === 'dicebowl/oldest-browsers')
    .map(({ message }) => message.split(' is missing')[0]);
  expect(found).toEqual(Object.keys(NEWER));
});

test('the notice names the oldest browsers, and shows in just those before them', () => {
  const { ios, chrome, firefox } = oldest.versions;
  for (const text of Object.values(TOO_OLD)) {
    expect(text.match(/\d+/g)).toEqual([ios, chrome, firefox].map(String));
  }
  const since = (property, browser) =>
    Number(features.css.properties[property].__compat.support[browser].version_added);
  expect([
    since('container-type', 'safari_ios'),
    since('container-type', 'chrome_android'),
    since('content-visibility', 'firefox'),
  ]).toEqual([ios, chrome, firefox]);
});

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 16_0 like Mac OS X) AppleWebKit/605.1.15';
const ANDROID = 'AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0.0.0 Mobile Safari/537.36';

test.each([
  [false, `${IPHONE} Version/16.0 Mobile/15E148 Safari/604.1`],
  [false, `${IPHONE} CriOS/120.0 Mobile/15E148 Safari/604.1`],
  [false, `Mozilla/5.0 (Linux; Android 10; K) ${ANDROID}`],
  [false, 'Mozilla/5.0 (Android 14; Mobile; rv:125.0) Gecko/125.0 Firefox/125.0'],
  [true, `${IPHONE} Mobile/15E148`],
  [true, `${IPHONE} Mobile/15E148 MicroMessenger/8.0.40`],
  [true, `${IPHONE} Mobile/15E148 Safari Line/13.9.0`],
  [true, `Mozilla/5.0 (Linux; Android 13; V2164A; wv) ${ANDROID}`],
])('an app’s own browser: %s for %s', (inApp, userAgent) => {
  expect(isInApp(userAgent)).toBe(inApp);
});
