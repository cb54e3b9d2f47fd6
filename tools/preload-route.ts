import { existsSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';
import { LANGUAGES, tagsOf } from '../src/common/language.js';
import { GAME_IDS } from '../src/games/index.js';

/** How an address begins, and the modules under src/ that the app will then ask for. */
const ROUTES: [hash: string, modules: string[]][] = [
  ['#/room/', ['app/invited-page']],
  ...GAME_IDS.map((id): [string, string[]] => [
    `#/${id}`,
    ['app/local-page', `games/${id}/element`],
  ]),
  ['', ['app/menu/menu']],
];

/** The same for the browser's language. A wrong guess costs only the file. */
const TRANSLATIONS: [pattern: string, modules: string[]][] = [
  ...LANGUAGES.filter((language) => existsSync(`src/app/messages/${language}.ts`)).map(
    (language): [string, string[]] => [tagsOf(language).source, [`app/messages/${language}`]],
  ),
  ['', []],
];

const script = (routes: [string, string[]][], languages: [string, string[]][]) =>
  `for(const f of ${JSON.stringify(routes)}.find(r=>location.hash.startsWith(r[0]))[1].concat(` +
  `${JSON.stringify(languages)}.find(r=>RegExp(r[0],"i").test(navigator.language))[1]))` +
  `document.head.append(Object.assign(document.createElement("link"),{rel:"modulepreload",href:f}))`;

/** The files that hold these modules and all that they import, but for those that `page` names. */
function filesOf(modules: string[], bundle: Rolldown.OutputBundle, page: string): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const wanted = new Set(
    modules.map((module) => {
      const path = `/src/${module}.ts`;
      const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(path)));
      if (!chunk) throw new Error(`No chunk holds ${path}`);
      return chunk;
    }),
  );
  for (const { imports } of wanted) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) wanted.add(chunk);
  }
  return [...wanted].map(({ fileName }) => fileName).filter((file) => !page.includes(file));
}

/**
 * Routes live in the hash, which no server sees. This gives the page a script of a few lines that
 * fetches what its address leads to while the app is still on its way, and so saves a round trip.
 */
export const preloadRoute = (): Plugin => ({
  name: 'dicebowl:preload-route',
  apply: 'build',
  enforce: 'post',
  generateBundle(_, bundle) {
    const index = bundle['index.html'];
    if (index?.type !== 'asset') throw new Error('The build has no index.html');
    const page = String(index.source);
    const withFiles = (list: typeof ROUTES): typeof ROUTES =>
      list.map(([key, modules]) => [key, filesOf(modules, bundle, page)]);
    const source = script(withFiles(ROUTES), withFiles(TRANSLATIONS));
    const file = this.getFileName(
      this.emitFile({ type: 'asset', name: 'preload-route.js', source }),
    );
    index.source = page
      .replace('<script', `<script async src="./${file}"></script>\n    $&`)
      // Safari remembers a failed preload even after a reload, and no script could mend this one.
      .replace(
        /<link rel="modulepreload" crossorigin href=(".*?")>/g,
        '<script type="module" crossorigin src=$1></script>',
      );
  },
});
