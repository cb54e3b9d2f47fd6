import { expect, it, vi } from 'vitest';
import { Evening } from './evening.js';

vi.mock('../../../src/room/keys.js', () => import('../../room/simulation/keys.js'));

const EVENINGS = Number(process.env.PARTIES ?? 12);
const FIRST = Number(process.env.SEED ?? 1);

it('counts 30 tables of 30 and their final through every fault', { timeout: 900_000 }, async () => {
  const setup = { tables: 30, seats: 30, real: [7, 19, 30], settings: { pool: 'short' } };
  const counts = await new Evening(1, setup, 70).run();
  expect(counts.phone).toBeGreaterThan(60);
  expect(counts.desk).toBeGreaterThan(1);
  expect(counts.finish).toBeGreaterThan(1);
  expect(counts.undo).toBeGreaterThan(1);
});

it(
  `counts ${EVENINGS} small parties through every fault`,
  { timeout: 30_000 * EVENINGS },
  async () => {
    const all = [];
    for (let seed = FIRST; seed < FIRST + EVENINGS; seed++)
      all.push(await new Evening(seed, { tables: 4, seats: 3, real: [4] }).run());
    const kinds = ['desk', 'phone', 'bowl', 'finish', 'undo', 'void', 'reset', 'keeper', 'order'];
    expect(kinds.filter((kind) => !all.some((counts) => counts[kind] > 0))).toEqual([]);
  },
);
