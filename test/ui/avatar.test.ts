import { expect, it } from 'vitest';
import { badgeOf } from '../../src/ui/theme/avatar.js';

it.each([
  [
    ['小明', '小红', '小刚', '大姑', '二姑', '王大明', '欧阳小兰', '妈', '🌙阿嬷 Ama'],
    ['小明', '小红', '小刚', '大姑', '二姑', '大明', '小兰', '妈', '阿嬷'],
  ],
  [
    ['mei', 'Mei (2)', 'Lin 林小美', '小明 (2)', 'Player 12'],
    ['M', 'M2', 'L', '2', '12'],
  ],
])('tells %o apart', (names, badges) => {
  expect(names.map((name) => badgeOf(name))).toEqual(badges);
});
