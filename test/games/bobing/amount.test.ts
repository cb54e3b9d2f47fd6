import { expect, it } from 'vitest';
import { readAmount } from '../../../src/games/bobing/board/setup/amount.js';

it.each([
  '1200.5',
  '1,200.50',
  '1 200,5',
  '1.200,50',
  '¥１２００．５',
  '1200。5元',
  'PHP 1,200.50',
  'HK$1200.5',
])('reads %j as an amount', (text) => expect(readAmount(text)).toBe(1200.5));

it.each(['1.200', '-5', '1e3', '12,34,5', '¥', 'tea', '5k'])('does not guess at %j', (text) =>
  expect(readAmount(text)).toBeUndefined(),
);
