import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { asNumber, Attributes } from '../../src/ui/attributes.js';
import { clock } from '../../src/ui/clock.js';
import { onEnter } from '../../src/ui/input.js';
import { seatNames } from '../../src/client/names.js';
import { distinct } from '../../src/common/text.js';
import { baseMessages } from '../../src/ui/messages/index.js';

describe('names', () => {
  const me = { name: '', member: 'a' };
  const computer = { name: '', level: 'normal' };
  const isPerson = (seat) => !seat.level;

  it('are given to seats that have none, in the reader’s language', async () => {
    expect(seatNames([me, computer], baseMessages.in('en'), isPerson)).toEqual(['You', 'Computer']);
    await baseMessages.load('zh-Hant');
    const names = seatNames(
      [me, computer, { ...me }, { ...computer }],
      baseMessages.in('zh-Hant'),
      isPerson,
    );
    expect(names).toEqual(['玩家 1', '電腦 1', '玩家 3', '電腦 2']);
  });

  it('are numbered where they repeat, without taking one that somebody chose', () => {
    expect(distinct(['Mei', 'mei', 'Mei (2)', 'Ｍei'])).toEqual([
      'Mei',
      'mei (3)',
      'Mei (2)',
      'Ｍei (4)',
    ]);
  });

  it('always come out distinct', () => {
    const name = fc.constantFrom('A', 'A (2)', 'A (3)', 'A (2) (2)', 'B');
    const allDiffer = (names) => new Set(distinct(names)).size === names.length;
    fc.assert(fc.property(fc.array(name), allDiffer), { seed: 1 });
  });
});

it.each([
  ['50', 50, []],
  [null, undefined, []],
  ['9', undefined, ['9']],
  ['50.5', undefined, ['50.5']],
  ['0x20', undefined, ['0x20']],
  ['lots', undefined, ['lots']],
])('reads the attribute %j as %j', (text, value, quoted) => {
  const attributes = new Attributes();
  expect(attributes.integer('goal', asNumber(text), 10, 200)).toBe(value);
  expect(attributes.faults.map((fault) => fault.value)).toEqual(quoted);
});

it.each([
  [{ key: 'Enter', keyCode: 13 }, 1],
  [{ key: 'Enter', keyCode: 13, isComposing: true }, 0],
  [{ key: 'Enter', keyCode: 229 }, 0],
  [{ key: 'a', keyCode: 65 }, 0],
])('submits on %j %d times', (key, times) => {
  const submit = vi.fn();
  onEnter(submit)({ ...key, preventDefault() {} });
  expect(submit).toHaveBeenCalledTimes(times);
});

it('runs tasks due now in order, after the microtasks, and not the cancelled ones', async () => {
  const ran = [];
  clock.setTimeout(() => ran.push('first'), 0);
  clock.clearTimeout(clock.setTimeout(() => ran.push('cancelled'), 0));
  queueMicrotask(() => ran.push('microtask'));
  await new Promise((resolve) => clock.setTimeout(resolve, 0));
  expect(ran).toEqual(['microtask', 'first']);
});
