import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ESLint } from 'eslint';
import { afterAll, expect, test } from 'vitest';
import ts from 'typescript-eslint';
import { closeAll } from '../support/lifetime.js';
import { scratchFolder } from '../support/scratch.js';

// These files do not exist, so there are no types to check them with.
const eslint = new ESLint({ overrideConfig: ts.configs.disableTypeChecked });

test.each([
  ['src/games/pig/rules/x.ts', 'export const face = Math.random();', 'dice arrive inside events'],
  ['src/games/pig/rules/x.ts', 'export const now = Date.now();', 'dice arrive inside events'],
])('the linter refuses, in %s, %s', async (filePath, code, reason) => {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.map(({ message }) => message)).toEqual([expect.stringContaining(reason)]);
});

/** The rules that a source tree of these files breaks. */
function broken(files) {
  const root = scratchFolder();
  for (const [path, code] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), code);
  }
  const options = ['src', '--config', resolve('.dependency-cruiser.js'), '--output-type', 'json'];
  const { stdout } = spawnSync(resolve('node_modules/.bin/depcruise'), options, { cwd: root });
  return JSON.parse(stdout.toString()).summary.violations.map(({ from, rule }) => [
    from,
    rule.name,
  ]);
}

afterAll(() => closeAll());

test('imports may run only down the layers, and never in a circle', () => {
  const violations = broken({
    'src/games/pig/rules/x.ts': "import '../../../match/match.js';",
    'src/match/match.ts': '',
    'src/match/x.ts': "export * from '../room/code.js';",
    'src/room/code.ts': '',
    'src/room/x.ts': "await import('../storage/save.js');",
    'src/storage/save.ts': '',
    'src/app/menu/x.ts': "import '../../site/config.js';",
    'src/site/config.ts': '',
    'src/games/bobing/x.ts': "import type { X } from '../pig/rules/x.js';",
    'src/features/lab/x.ts': "import '../party/x.js';",
    'src/features/history/x.ts': "import '../party/x.js';",
    'src/features/party/x.ts': "import './y.js';",
    'src/features/party/y.ts': '',
    'src/ui/a.ts': "import type { B } from './b.js';",
    'src/ui/b.ts': "await import('./a.js');",
  });
  expect(Object.fromEntries(violations)).toEqual({
    'src/games/pig/rules/x.ts': 'layer-rules',
    'src/match/x.ts': 'layer-match',
    'src/room/x.ts': 'layer-room',
    'src/app/menu/x.ts': 'layer-app',
    'src/games/bobing/x.ts': 'layer-games',
    'src/features/lab/x.ts': 'layer-lab',
    'src/features/history/x.ts': 'layer-features',
    'src/ui/a.ts': 'no-circle',
  });
});
