import { expect, test } from 'vitest';
import { isEqual } from '../../src/common/equal.js';

test.each([
  [{ a: undefined }, { b: 1 }, false],
  [{ b: 1 }, { a: undefined }, false],
  [[1], { 0: 1 }, false],
  [{ a: [1, { b: 2 }], c: 3 }, { c: 3, a: [1, { b: 2 }] }, true],
])('%j and %j are equal: %s', (a, b, equal) => {
  expect(isEqual(a, b)).toBe(equal);
});
