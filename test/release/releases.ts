import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

/*
 * Each release has a folder here, which is never edited again: `public.json` lists the promises that
 * it added, and the rest is what `capture.ts` found in its browsers. Every later build answers to
 * them all.
 */

const HERE = import.meta.dirname;
const read = (...path) => JSON.parse(readFileSync(join(HERE, ...path), 'utf8'));

const versions = readdirSync(HERE).filter((name) => /^\d/.test(name));
const having = (path) => versions.filter((version) => existsSync(join(HERE, version, path)));

const everyRelease = (file) => having(file).map((version) => ({ version, ...read(version, file) }));

const everyFileIn = (folder) =>
  having(folder).flatMap((version) =>
    readdirSync(join(HERE, version, folder)).map((file) => ({
      version,
      file,
      name: `${version} ${basename(file, '.json')}`,
      ...read(version, folder, file),
    })),
  );

function merge(earlier, later) {
  if (earlier === undefined) return later;
  if (Array.isArray(earlier)) return [...earlier, ...later];
  const added = Object.entries(later).map(([key, value]) => [key, merge(earlier[key], value)]);
  return { ...earlier, ...Object.fromEntries(added) };
}

export const promised = versions.map((version) => read(version, 'public.json')).reduce(merge);
export const preferences = everyRelease('preferences.json');
export const labs = everyRelease('lab.json');
export const puzzles = everyRelease('puzzles.json');
export const parties = everyFileIn('parties');

export const scenes = everyFileIn('scenes').map((scene) => ({
  ...scene,
  recordFile: join(HERE, scene.version, 'records', scene.file),
  record: read(scene.version, 'records', scene.file),
}));
