import { defineConfig } from 'vitest/config';

const SIMULATIONS = 'test/**/simulation.test.ts';

const inNode = {
  testTimeout: 60_000,
  // Vitest would leave a core idle, which is half of a small machine.
  maxWorkers: '100%',
  // The simulations make much garbage that does not last.
  execArgv: ['--max-semi-space-size=64'],
};

const slow = {
  setupFiles: 'test/support/hooks.ts',
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 20_000 } },
  // One more than a small machine has cores, because these tests also wait for timers.
  maxWorkers: 3,
};

export default defineConfig({
  test: {
    projects: [
      { test: { ...inNode, name: 'simulation', include: [SIMULATIONS] } },
      {
        test: {
          ...inNode,
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{e2e,package,release}/**', SIMULATIONS],
        },
      },
      {
        test: {
          ...slow,
          name: 'e2e',
          include: ['test/{e2e,release}/**/*.test.ts'],
          globalSetup: 'test/support/build.js',
          // Each file closes what it opened, and a new process would load Playwright again.
          isolate: false,
          sequence: { groupOrder: 1 },
        },
      },
      {
        test: {
          ...slow,
          name: 'package',
          include: ['test/package/*.test.ts'],
          hookTimeout: 600_000,
          sequence: { groupOrder: 2 },
        },
      },
    ],
  },
});
