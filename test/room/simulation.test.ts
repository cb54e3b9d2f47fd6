import { expect, it, vi } from 'vitest';
import { evening, evenings } from './simulation/evening.js';

vi.mock('../../src/room/keys.js', () => import('./simulation/keys.js'));

const MATCHES = Number(process.env.MATCHES ?? 1000);

it(
  `keeps ${MATCHES} matches whole while people sleep, hide, leave, are removed and return`,
  { timeout: 600 * MATCHES },
  async () => {
    const totals = await evenings(1, MATCHES);
    expect(totals.faults).toBeGreaterThan(2 * MATCHES);
    expect(totals.takeovers).toBeGreaterThan(MATCHES / 10);
    for (const kind of ['choices', 'timed', 'removals', 'exits'])
      expect(totals[kind], kind).toBeGreaterThan(MATCHES / 200);
  },
);

const RELAYED = Math.ceil(MATCHES / 5);

it(
  `keeps ${RELAYED} matches whole by a relay that restarts, while direct paths come and go`,
  { timeout: 1200 * RELAYED },
  async () => {
    const totals = await evenings(1, RELAYED, { relay: true });
    for (const kind of ['directPaths', 'fallbacks'])
      expect(totals[kind], kind).toBeGreaterThan(RELAYED);
    for (const kind of ['restarts', 'takeovers', 'timed'])
      expect(totals[kind], kind).toBeGreaterThan(RELAYED / 25);
  },
);

it.each([
  ['one guest misses the last ping, and so calls the silent host', 20_727],
  ['a member exits while the host looks for their other tab', 31_794],
  ['an old copy finds the address free while a passed-over player hosts', 7504],
  ['an old copy is resumed just as its host loses the network', 48_063],
  ['the same, and a third player finds the address free', 90_567],
  ['the broker restarts while the host is cut off from its guest', 66_256],
  ['the same with three guests, and the host then goes offline', 72_484],
  ['a host freezes while it looks for a caller’s other tab', 81_031],
])('holds where %s', (_, seed) => {
  expect(evening(seed).faults).toBeGreaterThan(0);
});
