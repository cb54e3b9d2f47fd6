import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { isLoadFailing, load, loadsChanged, preload, retryLoads } from '../../src/common/loader.js';

const clock = {
  now: () => Date.now(),
  setTimeout: (task, ms) => setTimeout(task, ms),
  clearTimeout: (handle) => clearTimeout(handle),
};

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function failing(times) {
  return vi.fn(async () => {
    if (times-- > 0) throw new Error('offline');
    return 'code';
  });
}

test('a part that fails is reported until it comes, by itself or at a tap', async () => {
  const seen = [];
  const unsubscribe = loadsChanged.subscribe(() => seen.push(isLoadFailing()));
  const fetch = failing(2);
  const loading = load(clock, fetch);
  await vi.advanceTimersByTimeAsync(2000);
  expect(fetch).toHaveBeenCalledTimes(2);
  retryLoads();
  expect(await loading).toBe('code');
  expect(seen).toEqual([true, true, false]);
  expect(vi.getTimerCount()).toBe(0);
  unsubscribe();
});

test('a part that is no longer wanted is neither reported nor tried again', async () => {
  let wanted = true;
  const fetch = failing(Infinity);
  const loading = load(clock, fetch, { wanted: () => wanted });
  await vi.advanceTimersByTimeAsync(0);
  expect(isLoadFailing()).toBe(true);
  wanted = false;
  expect(isLoadFailing()).toBe(false);
  await vi.runAllTimersAsync();
  expect(await loading).toBeUndefined();
  expect(fetch).toHaveBeenCalledTimes(1);
});

test('the page says nothing of a failure that is shown in place, or of a preload', async () => {
  const failed = vi.fn();
  const loading = load(clock, failing(1), { failed, shownInPlace: () => true });
  expect(await preload(failing(1))).toBeUndefined();
  expect([failed.mock.calls.length, isLoadFailing()]).toEqual([1, false]);
  await vi.runAllTimersAsync();
  expect(await loading).toBe('code');
});
