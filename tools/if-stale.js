// `npm start` builds only when something has changed since the last build.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['index.html', 'embedding.html', 'vite.config.ts', 'package.json'];
const FOLDERS = ['src', 'public', 'tools'];
const WRITTEN_LAST = 'dist/lib/command.js';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((file) => join(folder, file));

const builtAt = changedAt(WRITTEN_LAST);
if ([...SOURCES, ...FOLDERS.flatMap(filesIn)].some((path) => changedAt(path) > builtAt)) {
  console.log('Building…');
  // Its warnings are for a static host.
  const build = spawnSync('vite build --logLevel error', { shell: true, stdio: 'inherit' });
  process.exitCode = build.status ?? 1;
}
