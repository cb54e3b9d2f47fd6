import { expect, test } from 'vitest';
import { siteAddress } from '../../src/table/room/big-screen/address.js';
import { fit, SMALLEST } from '../../src/ui/player-list/fit.js';

test.each([
  ['https://play.example/#/room/ab', 'play.example'],
  ['http://192.168.1.5:8080/dice/index.html#/room/ab', '192.168.1.5:8080/dice'],
  ['https://play.example/join.html?broker=x#/room/ab', undefined],
  ['https://club.example/party', undefined],
])('the address to type for %s is %s', (link, address) => {
  expect(siteAddress(link)).toBe(address);
});

test('a list takes the largest lettering that fits, and else even pages', () => {
  const capacity = (size, columns) => (columns > 2 ? 0 : columns * Math.floor(15 / size));
  expect(fit(2, capacity)).toEqual({ size: 2.6, columns: 1, perPage: 2 });
  expect(fit(12, capacity)).toEqual({ size: 2.2, columns: 2, perPage: 12 });
  expect(fit(30, capacity)).toEqual({ size: SMALLEST, columns: 2, perPage: 15 });
  expect(fit(3, () => 0)).toEqual({ size: SMALLEST, columns: 1, perPage: 1 });
});
