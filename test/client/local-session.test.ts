import { beforeEach, describe, expect, it } from 'vitest';
import { LocalSession } from '../../src/client/local-session.js';
import { unfinishedOf } from '../../src/app/summary.js';
import bobing from '../../src/games/bobing/rules/index.js';
import { openSave } from '../../src/storage/save.js';
import { clock, later, list, newDevice } from '../storage/device.js';

const plan = {
  game: bobing,
  settings: {},
  seats: [{ name: 'Mei' }, { name: '', level: 'normal' }],
};
const namesAt = ({ table }) => table.match.last.seats.map(({ name }) => name);

let local;
beforeEach(() => void (local = newDevice()));

describe.each([
  ['the site', (save) => ({ plan, save })],
  ['a save-key', () => ({ plan, save: 'lesson', firstName: 'Mei' })],
])('under %s, a reload keeps', (_, configFor) => {
  async function load(opening?) {
    const save = await openSave(clock, 'slot', opening);
    return new LocalSession(clock, configFor(save), save);
  }

  it('aids and auto-throw, before a first throw and into a rematch, but not into a new game', async () => {
    const first = await load();
    first.setAids(['coach']);
    first.setAutoRoll(true);
    const second = await load();
    expect(second).toMatchObject({ aids: ['coach'], autoRoll: true });
    second.start();
    expect(await load()).toMatchObject({ aids: ['coach'], autoRoll: true });
    expect(await load('new')).toMatchObject({ aids: [], autoRoll: false });
  });

  it('a latecomer, before a first throw and into a rematch', async () => {
    (await load()).table.addSeat({ name: '阿嬷' });
    const second = await load();
    expect(namesAt(second)).toEqual(['Mei', '', '阿嬷']);
    second.start();
    const third = await load();
    expect(third.table.match.header.id).toBe(second.table.match.header.id);
    expect(namesAt(third)).toEqual(['Mei', '', '阿嬷']);
  });

  it('a new name and a removal, and the rematch after them', async () => {
    const first = await load();
    first.table.addSeat({ name: '阿嬷' });
    first.changeSeat(0, { name: 'May' });
    first.changeSeat(2, { forfeit: false });
    first.start();
    const second = await load();
    expect(second.table.match.header.id).toBe(first.table.match.header.id);
    expect(namesAt(second)).toEqual(['May', '']);
  });

  it('the match that a new one cut short', async () => {
    const session = await load();
    await session.table.play('roll');
    const { id } = session.table.match.header;
    session.start();
    expect(unfinishedOf((await list()).summaries)).toMatchObject([{ key: id, rolls: 1 }]);
  });

  it('what version 1 stored of them', async () => {
    const session = await load();
    await session.table.play('roll');
    const match = session.table.match.header.id;
    local.set(
      'dicebowl:assists',
      `{"version":1,"value":[{"match":"${match}","aids":["coach"],"autoRoll":true}]}`,
    );
    expect(await load()).toMatchObject({ aids: ['coach'], autoRoll: true });
  });
});

it('offers every unfinished match: the latest, then a family’s, then the rest', async () => {
  for (const names of [['Ma', 'Pa'], ['Bo'], ['Cy'], ['Di']]) {
    const save = await openSave(clock, 'slot', 'new');
    const seats = names.map((name) => ({ name }));
    const { table } = new LocalSession(clock, { plan: { ...plan, seats }, save }, save);
    await table.play('roll');
    if (names[0] === 'Di') await table.call('end');
    await save.close();
    later();
  }
  const offered = unfinishedOf((await list()).summaries);
  expect(offered.map(({ seats }) => seats[0].name)).toEqual(['Cy', 'Ma', 'Bo']);
});
