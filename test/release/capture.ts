// `npm run script test/release/capture.ts NAME` plays on the build, or on the one in TEST_DIST, and
// writes what the browsers stored into a folder of that name. Run it once, at a release.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { matches } from './capture/matches.js';
import { party } from './capture/party.js';
import { lab, preferences, puzzles } from './capture/reader.js';
import { files } from './capture/tools.js';

const name = process.argv[3] ?? '';
if (!/^\d/.test(name)) throw new Error('Name the release, beginning with its version.');
const folder = join('test/release', name);
if (existsSync(join(folder, 'scenes'))) throw new Error(`${folder} is captured already.`);

for (const part of [preferences, lab, puzzles, matches, party]) await part();

for (const [file, content] of files) {
  const filepath = join(folder, file);
  const style = { ...(await resolveConfig(filepath)), filepath };
  mkdirSync(dirname(filepath), { recursive: true });
  writeFileSync(filepath, await format(JSON.stringify(content), style));
}
console.log(`Wrote ${files.size} files to ${folder}.`);
