import { afterEach, expect, test, vi } from 'vitest';
import { Speaker } from '../../src/ui/sound/speaker.js';

const played = vi.hoisted(() => vi.fn());
vi.mock('../../src/ui/sound/synth.js', () => ({
  Synth: class {
    play = played;
  },
}));
afterEach(() => vi.useRealTimers());

test('it rests in silence, wakes for a sound, and drops one that would come late', async () => {
  const context = {
    state: 'running',
    wakeMs: 20,
    suspend: async () => (context.state = 'suspended'),
    resume: async () => {
      await new Promise((resolve) => setTimeout(resolve, context.wakeMs));
      context.state = 'running';
    },
  };
  vi.stubGlobal('AudioContext', function () {
    return context;
  });
  const speaker = new Speaker();
  vi.useFakeTimers();
  speaker.open();
  await vi.dynamicImportSettled();
  await vi.advanceTimersByTimeAsync(5000);
  expect(context.state).toBe('suspended');

  speaker.play({ sound: 'grand' });
  await vi.advanceTimersByTimeAsync(3500);
  expect([context.state, played.mock.calls.length]).toEqual(['running', 1]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(context.state).toBe('suspended');

  context.wakeMs = 2000;
  speaker.play({ sound: 'turn' });
  await vi.advanceTimersByTimeAsync(5000);
  expect([context.state, played.mock.calls.length]).toEqual(['suspended', 1]);
});
