import { expect, test } from 'vitest';
import { placeOfText, readPlace, shownPlace, writePlace } from '../../src/app/router.js';

test.each([
  '#/',
  '#/kept',
  '#/check',
  '#/puzzles',
  '#/lab',
  '#/lab?name=Mei&code=s%3D%3Es.pool%3C9%3F1%3A0&v=1',
  '#/setup/pig',
  '#/bobing',
  '#/pig?opponent=optimal&goal=50',
  '#/room/ABCD-EFGH',
  '#/room/family/0123456789abcdef0123',
  '#/room/family/screen/0123456789abcdef0123',
  '#/party/P-ABCD-EFGH-JKLM/3',
  '#/room/%E4%B8%AD%E7%A7%8B/screen',
  '#/room/a%2Fb%3F%21',
])('%s is read and written back unchanged', (route) => {
  expect(writePlace(readPlace(route))).toBe(route);
});

test.each([
  ['', '#/'],
  ['#/nowhere', '#/'],
  ['#/setup/chess', '#/'],
  ['#pig', '#/pig'],
  ['#/Pig/', '#/pig'],
  ['#/room/abcd?lang=zh-Hant', '#/room/abcd'],
  ['#/room/abcd/screen&appinstall=0', '#/room/abcd/screen'],
  ['#/room/abcd&from=timeline', '#/room/abcd'],
  ['#/room/abcd%EF%BC%8C%E6%9D%A5', '#/room/abcd'],
  ['#/check%E3%80%82', '#/check'],
  ['#/pig?goal=50?from=singlemessage&isappinstalled=0', '#/pig?goal=50'],
  ['#/pig?goal=50&room=abcd&broker=https://elsewhere.example&onclick=x', '#/pig?goal=50'],
])('"%s" is taken as %s', (route, meant) => {
  expect(writePlace(readPlace(route))).toBe(meant);
});

test('an invitation with a bad code leads to the menu, which says why', () => {
  expect(readPlace('#/room/x')).toEqual({ at: 'menu', fault: 'too-short' });
  expect(readPlace(`#/room/${'x'.repeat(41)}`)).toEqual({ at: 'menu', fault: 'too-long' });
});

test.each([
  ['family', '#/room/family'],
  [
    'Come! https://a.example/#/room/family/0123456789abcdef0123.',
    '#/room/family/0123456789abcdef0123',
  ],
  ['https://a.example/%23/room/family/screen', '#/room/family/screen'],
  ['https://a.example/play?room=family', '#/room/family'],
  ['p-abcd-efgh-jklm', '#/party/p-abcd-efgh-jklm'],
  ['Your table: Ｐ-ABCD-EFGH-JKLM-3!', '#/party/P-ABCD-EFGH-JKLM-3'],
  ['https://a.example/#/party/P-ABCD-EFGH-JKLM/final', '#/party/P-ABCD-EFGH-JKLM/final'],
  ['https://a.example/#/room/P-ABCD-EFGH-JKLM-FINAL', '#/party/P-ABCD-EFGH-JKLM-FINAL'],
  ['p-team-2026-fall', '#/room/p-team-2026-fall'],
  ['top-team-cake-days', '#/room/top-team-cake-days'],
  ['our-p-team-cake-days', '#/room/our-p-team-cake-days'],
  ['p-team-cake-days-here', '#/room/p-team-cake-days-here'],
])('in the code box, "%s" leads to %s', (text, route) => {
  expect(writePlace(shownPlace(placeOfText(text, undefined)))).toBe(route);
});
