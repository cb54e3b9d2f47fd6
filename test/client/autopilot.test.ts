import { describe, expect, it, vi } from 'vitest';
import { Autopilot } from '../../src/client/autopilot.js';
import pig from '../../src/games/pig/rules/index.js';
import { localTable } from '../match/local.js';

const COMPUTER = { name: '', level: 'normal' };

describe('the autopilot', () => {
  function piloted(seats, display = {}) {
    const { table, clock, timeline } = localTable('pig', { goal: 10 }, seats);
    const autopilot = new Autopilot(table, clock, () => ({
      tempo: 1,
      choose: () => (table.match.last.entry.type === 'roll' ? 'hold' : 'roll'),
      pause: () => 100,
      ...display,
    }));
    const pass = async (ms) => {
      autopilot.wake();
      timeline.advance(ms);
      await new Promise(setImmediate);
    };
    return { table, autopilot, pass };
  }

  it('makes one move after each pause, and the calls that come due, to the end', async () => {
    const { table, pass } = piloted([COMPUTER, COMPUTER]);
    await pass(99);
    expect(table.match.last.plays).toBe(0);
    await pass(1);
    expect(table.match.last.plays).toBe(1);
    for (let turn = 0; turn < 100; turn++) await pass(500);
    expect(table.match.finished).toBe(true);
  });

  it('tries again where the computer’s code could not be fetched', async () => {
    const fetching = vi.spyOn(pig, 'computer').mockRejectedValueOnce(new Error('offline'));
    const { table, pass } = piloted([COMPUTER, COMPUTER], { choose: undefined });
    await pass(100);
    expect([fetching.mock.calls.length, table.match.last.plays]).toEqual([1, 0]);
    await pass(2000);
    await vi.waitFor(() => expect(table.match.last.plays).toBe(1));
    fetching.mockRestore();
  });

  it('leaves a person’s seat alone unless they asked', async () => {
    const { table, autopilot, pass } = piloted([{ name: 'Ann' }, COMPUTER]);
    await pass(1000);
    expect(table.match.last.plays).toBe(0);
    autopilot.autoRoll = true;
    await pass(1000);
    expect(table.match.last.rolls).toBe(1);
  });

  it('drops a slow choice that the table has moved on from', async () => {
    let decide;
    const { table, pass } = piloted([COMPUTER, { name: 'Ann' }], { choose: undefined });
    const computer = await pig.computer();
    vi.spyOn(pig, 'computer').mockReturnValueOnce(new Promise((resolve) => (decide = resolve)));
    await pass(100);
    await table.call('skip');
    decide(computer);
    await pass(100);
    expect(table.match.last.rolls).toBe(0);
  });

  it('carries on when an entry comes during its pause', async () => {
    const { table, pass } = piloted([COMPUTER, COMPUTER]);
    await pass(50);
    await table.call('skip');
    await pass(100);
    expect(table.match.last.rolls).toBe(1);
  });
});
