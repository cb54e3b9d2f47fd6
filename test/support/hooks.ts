import { basename } from 'node:path';
import { afterAll, beforeEach, expect } from 'vitest';
import { closeAll, openCount } from './lifetime.js';
import { SEED, seedDevices } from './seed.js';

seedDevices(basename(expect.getState().testPath ?? ''));

beforeEach(({ task, onTestFailed }) => {
  seedDevices(task.fullTestName);
  onTestFailed(({ task }) => {
    for (const error of task.result?.errors ?? [])
      error.message += `\n(The dice had SEED=${SEED}.)`;
  });
  const openedByFile = openCount();
  return () => closeAll(openedByFile);
});

afterAll(() => closeAll());
