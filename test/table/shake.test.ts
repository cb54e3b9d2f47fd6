import { expect, it } from 'vitest';
import { shakeDetector } from '../../src/table/frame/shake.js';

/** How many shakes are found in so many seconds of motion along one axis, read 60 times a second. */
function shakesIn(seconds: number, acceleration: (second: number) => number) {
  const completesShake = shakeDetector();
  const times = Array.from({ length: seconds * 60 }, (_, reading) => reading / 60);
  return times.filter((at) => completesShake(at * 1000, [acceleration(at), 0, 9.8])).length;
}
const wave = (size: number, hertz: number) => (at) => size * Math.sin(2 * Math.PI * hertz * at);

it('takes a shake for one throw, however long it goes on', () => {
  expect([1, 5].map((seconds) => shakesIn(seconds, wave(18, 4)))).toEqual([1, 1]);
});

it('takes a second shake after a pause', () => {
  expect(shakesIn(3, (at) => (at > 1 && at < 2 ? 0 : wave(18, 4)(at)))).toBe(2);
});

it('takes neither walking nor a knock for a shake', () => {
  expect(shakesIn(10, wave(6, 2))).toBe(0);
  expect(shakesIn(2, (at) => (at === 1 ? 40 : 0))).toBe(0);
});
