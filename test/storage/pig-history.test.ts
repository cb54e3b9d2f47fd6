import { beforeEach, expect, test } from 'vitest';
import { assessDuel, duelsIn, roundScores } from '../../src/features/history/pig-history.js';
import pig from '../../src/games/pig/rules/index.js';
import { LocalTable } from '../../src/match/local-table.js';
import { openSave } from '../../src/storage/save.js';
import { clock, later, list, newDevice } from './device.js';

beforeEach(() => void newDevice());

/** Keeps a match of two rounds to 10, in which all but the round's winner pass. */
async function keep(slot, seats, winners, opening = 'new') {
  later();
  const save = await openSave(clock, slot, opening);
  const table = new LocalTable({ identity: save.identity, clock, keep: save.keep });
  if (save.match) table.resume(save.match);
  else table.start({ game: pig, settings: { goal: 10, rounds: 2 }, seats });
  while (!table.match.finished) {
    const { state, standing } = table.match.last;
    if (standing.due) await table.call(standing.due);
    else
      await table.play(
        state.seat === winners[state.round - 1] && state.pool < 10 ? 'roll' : 'hold',
      );
  }
  await save.close();
  return table.match;
}

const against = (level) => [{ name: 'Mei' }, { name: '', level }];

test('counts only the reader’s own matches against a level', async () => {
  const match = await keep('app/pig?', against('easy'), [0, 0]);
  await keep('app/pig?opponent=hard', against('hard').reverse(), [0, 0]);
  await keep('app/pig?', against('optimal'), [0, 1]);
  await keep('app/pig?lab=0000000000a0', against('normal'), [0, 0]);
  await keep('blog', against('normal'), [0, 0]);
  await keep('app/pig?', [{ name: 'Mei' }, { name: 'Bo' }], [0, 0]);
  await keep('app/pig?', [...against('easy'), { name: 'Bo' }], [0, 0]);
  await keep('app/pig?', [], [], { match });

  const duels = duelsIn((await list()).summaries);
  expect(duels.map(({ level, outcome }) => `${level} ${outcome}`)).toEqual([
    'easy won',
    'hard lost',
    'optimal drawn',
  ]);
  expect(await assessDuel(duels[1])).toMatchObject({ best: 0, result: 0 });
  const rounds = await roundScores(duels[2].summary);
  expect(rounds.map((scores) => scores.map((score) => score >= 10))).toEqual([
    [true, false],
    [false, true],
  ]);
});
