import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from 'vitest';
import { plainEnvironment } from '../support/build.js';
import {
  examplesIn,
  launchBrowser,
  openPage,
  scratchFolder,
  startServer,
  staticHost,
} from '../support/index.js';
import { gameIn, takeRoll } from '../support/play.js';

const MANUAL = 'docs/embedding.md';
const FRAMEWORKS = 'react@19 react-dom@19 vue@3 @vitejs/plugin-vue@6 vite@8';

// As in a user's terminal: without what `npm test` tells its children about this package.
const env = {
  ...Object.fromEntries(
    Object.entries(plainEnvironment()).filter(
      ([name]) => !/^(npm_(?!config_(registry|cache))|GIT_)/.test(name),
    ),
  ),
  npm_config_audit: 'false',
  npm_config_prefer_offline: 'true',
};

async function sh(cwd: string, line: string) {
  const run = promisify(execFile)('sh', ['-c', line], { cwd, env });
  const { stdout } = await run.catch((error) =>
    Promise.reject(new Error(error.message + error.stdout)),
  );
  return stdout;
}

let clone: string;
let project: string;
let gitProject: string;

/** A new project, with the package installed by one of the manual's lines. */
async function install(way: string, alsoInstall?: string) {
  const { code } = examplesIn(MANUAL, 'sh').find(({ code }) => code.includes(way))!;
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{"private": true, "type": "module"}');
  await sh(folder, code.replace('/path/to/dicebowl', clone));
  if (alsoInstall) await sh(folder, `npm install ${alsoInstall}`);
  return folder;
}

beforeAll(async () => {
  // The working tree as a repository of its own, so that changes not yet committed are tested too.
  clone = scratchFolder();
  const files = await sh('.', 'git ls-files --cached --others --exclude-standard');
  for (const file of files.split('\n').filter(existsSync)) cpSync(file, join(clone, file));
  await sh(
    clone,
    'git init -q && git add . && git -c user.name=T -c user.email=t@test commit -qm T',
  );
  symlinkSync(resolve('node_modules'), join(clone, 'node_modules'));
  [project, gitProject] = await Promise.all([
    sh(clone, 'npm pack').then(() => install('.tgz', FRAMEWORKS)),
    install('git+file'),
  ]);
});

const tool = (name: string) => resolve('node_modules/.bin', name);

async function playOnCommandOf(folder: string) {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await sh(folder, 'npx --no -- dicebowl --version')).toBe(`${version}\n`);
  const server = await startServer({ command: [join(folder, 'node_modules/.bin/dicebowl')] });
  expect((await fetch(`${server.broker}/peerjs/id`)).status).toBe(200);
  await takeRoll(gameIn(await openPage(await launchBrowser(), `${server.url}#/bobing`)));
}

test('installed from its packed file, the command serves the game', () => playOnCommandOf(project));

test('installed from a git URL, the command serves the game', () => playOnCommandOf(gitProject));

test('publint and attw find nothing', async () => {
  expect(await sh(clone, `${tool('publint')} --strict *.tgz`)).toContain('All good');
  await sh(clone, `${tool('attw')} *.tgz`);
});

test('importing the elements in Node is harmless', async () => {
  const script = `import('dicebowl').then((module) => console.log(Object.keys(module).join()))`;
  expect(await sh(project, `node -e "${script}"`)).toBe(
    'DicebowlApp,DicebowlBobing,DicebowlDie,DicebowlGreedyPig,DicebowlParty,DicebowlPig,DicebowlScoreboard\n',
  );
});

test('the manual’s use of dicebowl/core prints what its comments say', async () => {
  const [{ code }] = examplesIn(MANUAL, 'js');
  writeFileSync(join(project, 'core.js'), code);
  expect((await sh(project, 'node core.js')).trim().split('\n')).toEqual(
    code.match(/(?<=; \/\/ ).*/g),
  );
});

test('its types check in a strict project, those of dicebowl/core with no DOM', async () => {
  cpSync('test/package/typed', project, { recursive: true });
  const tsc = `${tool('tsc')} --strict --noEmit --module nodenext --target es2022`;
  await sh(
    project,
    `${tsc} --lib es2022,dom elements.ts && ${tsc} --lib es2022 --skipLibCheck rules.ts`,
  );
});

test('the manifest and the manual describe the same elements', () => {
  const file = join(project, 'node_modules/dicebowl/dist/custom-elements.json');
  const [{ declarations }] = JSON.parse(readFileSync(file, 'utf8')).modules;
  const names = ({ attributes, events, cssProperties, cssParts }) =>
    [attributes, events, cssProperties, cssParts].flat().map(({ name }) => name);
  expect(declarations.map(({ tagName }) => tagName).sort()).toEqual([
    'dicebowl-app',
    'dicebowl-bobing',
    'dicebowl-die',
    'dicebowl-greedy-pig',
    'dicebowl-party',
    'dicebowl-pig',
    'dicebowl-scoreboard',
  ]);
  expect(names(declarations.find(({ tagName }) => tagName === 'dicebowl-pig'))).toEqual(
    expect.arrayContaining([
      'goal',
      'player-name',
      'ice-servers',
      'dicebowl-roll',
      '--dicebowl-accent',
      'root',
    ]),
  );
  for (const { events } of declarations) {
    const { type } = events.find(({ name }) => name === 'dicebowl-error');
    expect(type.text).toMatch(/code: 'bad-attribute' \| 'strategy' \| .*, message: string/);
  }
  const manual = readFileSync(MANUAL, 'utf8');
  expect(declarations.flatMap(names).filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

const VITE_CONFIG = `import vue from '@vitejs/plugin-vue';
  const compilerOptions = { isCustomElement: (tag) => tag.startsWith('dicebowl-') };
  export default { plugins: [vue({ template: { compilerOptions } })] };`;

const APPS = {
  jsx: `import { createElement } from 'react'; import { createRoot } from 'react-dom/client';
    createRoot(document.querySelector('main')).render(createElement(App));`,
  vue: `import { createApp } from 'vue'; createApp(App).mount('main');`,
};

test.each(['jsx', 'vue'] as const)(
  'the manual’s %s app sets properties and receives events',
  async (kind) => {
    const root = join(project, kind);
    mkdirSync(root);
    writeFileSync(join(root, `App.${kind}`), examplesIn(MANUAL, kind)[0].code);
    writeFileSync(
      join(root, 'index.html'),
      `<main></main><script type="module">import App from './App.${kind}'; ${APPS[kind]}</script>`,
    );
    writeFileSync(join(root, 'vite.config.js'), VITE_CONFIG);
    await sh(root, '../node_modules/.bin/vite build');

    const page = await openPage(await launchBrowser(), (await staticHost(join(root, 'dist'))).url);
    await takeRoll(gameIn(page));
    expect(await gameIn(page).evaluate((pig) => [pig.goal, pig.strategy({ pool: 7 })])).toEqual([
      50,
      true,
    ]);
    await expect.poll(() => page.locator('output').last().textContent()).toMatch(/^[1-6]$/);
  },
);
