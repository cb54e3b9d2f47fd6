import { describe, expect, it } from 'vitest';
import { MAX_ENTRIES } from '../../src/match/entries.js';
import { newIdentity } from '../../src/match/identity.js';
import { LocalTable } from '../../src/match/local-table.js';
import { openMatch } from '../../src/match/replay.js';
import { finishedPig, localTable } from './local.js';

function copyOf(match, length = match.length) {
  const copy = openMatch(match.header);
  for (const entry of match.entries.slice(0, length)) copy.append(entry);
  return copy;
}

describe('a table on one device', () => {
  it('resolves a move with its step, and marks no roll', async () => {
    const { table } = localTable('bobing', { mode: 'free' });
    const step = table.match.steps[await table.play('roll')];
    expect(step).toMatchObject({ rolls: 1, mark: null, entry: { type: 'roll', seat: 0 } });
    expect(step.dice).toEqual(step.entry.dice.toSorted());
  });

  it('gives the same dice after a reload that lost the roll', async () => {
    const { table } = localTable('bobing', { mode: 'free' });
    await table.play('roll');
    const first = table.match;
    table.resume(copyOf(first, 1));
    await table.play('roll');
    expect(table.match.entries).toEqual(first.entries);
  });

  it('carries on with another device’s match under a commitment of its own', async () => {
    const { table, clock } = localTable('bobing', { mode: 'free' });
    await table.play('roll');
    const other = new LocalTable({ identity: newIdentity(), clock });
    other.resume(copyOf(table.match));
    await other.play('roll');
    expect(other.match.entries.map(({ type }) => type)).toEqual(['host', 'roll', 'host', 'roll']);
  });

  it('refuses what the game does not have, and anything after the end', async () => {
    const { table } = localTable('pig', {});
    await expect(table.play('skip')).rejects.toMatchObject({ code: 'not-playing' });
    await expect(table.call('hold')).rejects.toMatchObject({ code: 'not-playing' });
    await expect(table.call('skip', { at: 5 })).rejects.toMatchObject({ code: 'stale' });
    table.resume(await finishedPig());
    await expect(table.play('roll')).rejects.toMatchObject({ code: 'not-playing' });
  });

  it('starts a rematch with the same seats and rules', async () => {
    const { table } = localTable('pig', { goal: 30 });
    const { header } = table.match;
    table.start();
    expect(table.match.header).toEqual({ ...header, id: expect.not.stringMatching(header.id) });
  });

  it('throws in a seat’s place, and says so in the log', async () => {
    const { table } = localTable('bobing', {});
    await expect(table.play({ move: 'roll', seat: 1 })).rejects.toMatchObject({
      code: 'not-your-turn',
    });
    await table.play({ move: 'roll', seat: 0 });
    expect(table.match.last.entry).toMatchObject({ type: 'roll', seat: 0, proxy: true });
  });

  it('renames, passes over and removes seats, and keeps all but the passing in a rematch', async () => {
    const { table } = localTable(
      'bobing',
      {},
      ['Ann', 'Bo', 'Cy', 'Di'].map((name) => ({ name })),
    );
    table.changeSeat(0, { passed: true });
    table.changeSeat(1, { name: ' Grandpa ' });
    table.changeSeat(2, { forfeit: false });
    for (let throws = 0; throws < 4; throws++) await table.play('roll');
    table.changeSeat(0, { passed: false });
    for (let throws = 0; throws < 3; throws++) await table.play('roll');
    const throwers = table.match.entries.filter(({ dice }) => dice).map(({ seat }) => seat);
    expect(throwers).toEqual([1, 3, 1, 3, 1, 3, 0]);
    table.changeSeat(3, { passed: true });
    table.start();
    expect(table.match.last.seats).toEqual(
      ['Ann', 'Grandpa', 'Di'].map((name) => ({ name, member: table.me })),
    );
  });

  it('makes no throw of a quick finish for a seat that is passed over', async () => {
    const { table, timeline } = localTable('bobing', { pool: 'short' });
    table.changeSeat(1, { passed: true });
    await table.call('quick');
    timeline.until(() => table.match.finished, 10_000);
    expect(table.match.last.standing).toMatchObject({ scores: [17, 0], winners: [0] });
  });

  it('says when a match has reached its limit', async () => {
    const { table } = localTable('bobing', { mode: 'free' });
    while (!table.match.append({ type: 'call', call: 'skip' }));
    expect(table.match).toHaveLength(MAX_ENTRIES);
    await expect(table.play('roll')).rejects.toMatchObject({ code: 'match-full' });
  });
});
