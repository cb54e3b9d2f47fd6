import { expect, it } from 'vitest';
import { pigStrategies, pigWinChance } from '../../../src/core.js';
import { resultsCsv } from '../../../src/features/lab/csv.js';
import { sourceOf } from '../../../src/features/class/store/strategies.js';
import { standingsOf } from '../../../src/features/lab/standings.js';
import words from '../../../src/features/lab/messages/en.js';
import { code, contest } from './engine.js';

const easy = { kind: 'level', level: 'easy' };
const normal = { kind: 'level', level: 'normal' };
const rolls = (limit) => ({ kind: 'rolls', limit });

const standings = ({ entrants, pairings }) =>
  Object.fromEntries(standingsOf(entrants, pairings).map((one) => [one.entrant.id, one]));

it('gives each rate an interval, and the exact value with the start shared', async () => {
  const run = await contest({ easy, normal, five: rolls(5) }, { games: 20_000 });
  const table = standings(run);
  const { easy: a, normal: b } = pigStrategies;
  const exact = (pigWinChance(b, a) + 1 - pigWinChance(a, b)) / 2;
  expect(table.normal.against[0]).toMatchObject({
    games: 20_000,
    exact: expect.closeTo(exact, 12),
  });
  for (const { rate, exact, games } of Object.values(table)) {
    expect(games).toBe(40_000);
    expect(Math.abs(rate - exact)).toBeLessThan(0.008);
  }
  const holds = (id) => run.holds.find((report) => report.id === id).holds;
  expect([holds('easy')[0][0], holds('five')[0][0], holds('normal')[18][0]]).toEqual([10, 20, 10]);
  expect(run.optimal[0].holds[0][0]).toBe(21);
});

it('computes Wilson’s interval', () => {
  const pairing = (wins) => ({ ids: ['a', 'b'], wins, turnScores: [[], []] });
  const first = (wins) => standingsOf([{ id: 'a' }, { id: 'b' }], [pairing(wins)]).at(-1);
  expect(first([20, 80])).toMatchObject({
    low: expect.closeTo(0.1334, 4),
    high: expect.closeTo(0.2888, 4),
  });
  expect(first([0, 100])).toMatchObject({ low: 0, high: expect.closeTo(0.037, 3) });
});

it('has an exact value only for code that goes by the position', async () => {
  const { pairings } = await contest({
    normal,
    slider: rolls(2),
    counts: code(sourceOf(rolls(2))),
    unpacks: code('({ turnNumber, rollNumber, pool }) => pool < 60'),
    turns: code('({ turnNumber, pool }) => pool < 20 + (turnNumber > 500)'),
    tosses: code('({ pool }) => pool < 20 || Math.random() < 1e-9'),
    remembers: code('let n = 0;\n() => ++n % 5 > 0'),
  });
  const { against } = standingsOf(
    ['normal', 'slider', 'counts', 'unpacks', 'turns', 'tosses', 'remembers'].map((id) => ({ id })),
    pairings,
  ).find(({ entrant }) => entrant.id === 'normal');
  const exact = Object.fromEntries(against.map(({ entrant, exact }) => [entrant.id, exact]));
  expect(
    Object.keys(exact)
      .filter((id) => exact[id])
      .sort(),
  ).toEqual(['counts', 'slider', 'unpacks']);
  expect(exact.counts).toBeCloseTo(exact.slider, 12);
});

it('lets the others’ results stand when one fails, early or late', async () => {
  const alone = await contest({ easy, normal });
  const run = await contest({
    typo: code('(s) => s.pool <'),
    easy,
    late: code(
      'let n = 0;\n(s) => {\n  if (++n > 20000) throw new Error("tired");\n  return s.pool < 20 + s.turnNumber\n}',
    ),
    normal,
  });
  expect(run.fault).toMatchObject([
    { id: 'typo', fault: { kind: 'syntax' } },
    { id: 'late', fault: { kind: 'threw', line: 3 } },
  ]);
  const sound = run.entrants.filter(({ id }) => id === 'easy' || id === 'normal');
  expect(standings({ entrants: sound, pairings: run.pairings })).toEqual(standings(alone));
  expect((await contest({ easy, normal }, { seed: '2' })).pairings).not.toEqual(alone.pairings);
});

it('passes over a pair that can never finish', async () => {
  const run = await contest({
    never: code('() => false'),
    coin: code('() => Math.random() > 1'),
    easy,
  });
  expect(run.deadlock.map(({ ids }) => ids.sort())).toEqual([['coin', 'never']]);
  expect(standings(run).easy).toMatchObject({ rate: 1, games: 400 });
});

it('writes names, the seed and errors to the CSV as text', async () => {
  const { entrants, pairings } = await contest({ '=1+1': easy, '007': normal, x: code('') });
  const run = {
    entrants: entrants.map((entrant) => ({ ...entrant, name: entrant.id })),
    faults: new Map([['x', { kind: 'threw', line: 2, detail: 'a "b"' }]]),
    pairings,
    seed: '-1',
  };
  const rows = resultsCsv(run, words).trimEnd().split('\r\n');
  expect(rows).toHaveLength(6);
  expect(rows[3]).toMatch(/^"'007","'=1\+1",200,\d+(,0\.\d+){4},"'-1",$/);
  expect(rows[5]).toMatch(/^"x",{8}"'-1","Line 2: .*a ""b""/);
  expect(resultsCsv({ ...run, seed: '1' }, words)).toContain(',1,\r\n');
});
