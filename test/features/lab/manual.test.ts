import { expect, it } from 'vitest';
import { standingsOf } from '../../../src/features/lab/standings.js';
import { examplesIn } from '../../support/docs.js';
import { code, contest } from './engine.js';

it('bears out the lesson: its example beats "hold at 20", which beats "roll 5 times"', async () => {
  const { entrants, pairings, fault } = await contest({
    lesson: code(examplesIn('docs/teachers.md', 'js')[0].code),
    lab: code(examplesIn('docs/lab.md', 'js')[0].code),
    twenty: { kind: 'hold', limit: 20 },
    five: { kind: 'rolls', limit: 5 },
    hard: { kind: 'level', level: 'hard' },
  });
  const exact = (...ids) =>
    standingsOf(
      entrants.filter(({ id }) => ids.includes(id)),
      pairings,
    ).find(({ entrant }) => entrant.id === ids[0]).exact;
  expect(fault).toEqual([]);
  for (const pair of [
    ['hard', 'lesson'],
    ['lesson', 'twenty'],
    ['twenty', 'five'],
  ]) {
    expect(exact(...pair)).toBeGreaterThan(0.5);
  }
});
