import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const RETRY_MS = 4000;
const PATIENCE_MS = 5 * 60_000;

/** The environment without the developer's own settings, which could name an outside service. */
export const plainEnvironment = () =>
  Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(DICEBOWL_|PORT$|NODE_ENV$)/.test(name)),
  );

/** Vite allows one build of a project at a time, so test runs side by side take turns. */
function viteBuild(settings, cwd) {
  const options = { cwd, env: { ...plainEnvironment(), ...settings }, encoding: 'utf8' };
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const run = spawnSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], options);
    if (!run.stderr.includes('Found another Vite build') || Date.now() > deadline) return run;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
}

/** Builds into a temporary folder laid out like the installed package. */
export function build(settings = {}, project = '.') {
  const folder = mkdtempSync(join(tmpdir(), 'dicebowl-build-'));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  copyFileSync('package.json', join(folder, 'package.json'));
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const dist = join(folder, 'dist');
  const { status, stdout, stderr } = viteBuild({ ...settings, DICEBOWL_DIST: dist }, project);
  if (status === 0) return { dist, remove };
  remove();
  throw new Error(`The build failed.\n${stdout}${stderr}`);
}

/** Makes the build that the helpers serve, unless TEST_DIST names one. Returns what removes it. */
export default function setUp() {
  if (process.env.TEST_DIST) return () => {};
  const { dist, remove } = build();
  process.env.TEST_DIST = dist;
  return remove;
}
