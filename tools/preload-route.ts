import { existsSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';
import { LANGUAGES, tagsOf } from '../src/common/language.js';
import { GAME_IDS } from '../src/games/index.js';

/** What a page asks for: first what its first screen needs, in its language, and then what follows. */
interface Wants<Text> {
  /** How its address begins. */
  hash: string;
  first: string[];
  text: Text;
  later: string[];
}

/** Modules and catalogues under src/. A room's name is asked for while the room is on its way. */
const ROUTES: Wants<string[]>[] = [
  {
    hash: '#/room/',
    first: ['app/invited-page'],
    text: ['ui', 'table/room'],
    later: ['app/room-page'],
  },
  ...GAME_IDS.map((id) => ({
    hash: `#/${id}`,
    first: ['app/local-page', `games/${id}/element`],
    text: ['ui'],
    later: [],
  })),
  { hash: '', first: ['app/menu/menu'], text: ['ui'], later: [] },
];

/** The pattern of a browser's language, and the files of that language. A wrong guess costs only those. */
type Translations = [pattern: string, files: string[]][];

/** Runs in the browser, so it can use nothing else in this file. */
function ask(routes: Wants<Translations>[]) {
  const route = routes.find(({ hash }) => location.hash.startsWith(hash));
  const text = route?.text.find(([pattern]) => new RegExp(pattern, 'i').test(navigator.language));
  const fetchFile = (href: string) =>
    new Promise((onload) => {
      const link = document.createElement('link');
      document.head.append(Object.assign(link, { rel: 'modulepreload', href, onload }));
    });
  // These are small, and arrive ahead of the app: its last bytes then cover the next round trip.
  void Promise.all([...(route?.first ?? []), ...(text?.[1] ?? [])].map(fetchFile)).then(() =>
    route?.later.map(fetchFile),
  );
}

/** A language need not have every catalogue. */
const exists = (module: string) => existsSync(`src/${module}.ts`);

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
    const files = (modules: string[]) => filesOf(modules, bundle, page);
    const routes = ROUTES.map(({ hash, first, text, later }) => ({
      hash,
      first: files(first),
      text: LANGUAGES.filter((language) => language !== 'en').map((language) => [
        tagsOf(language).source,
        files(text.map((folder) => `${folder}/messages/${language}`).filter(exists)),
      ]),
      later: files(later).filter((file) => !files(first).includes(file)),
    }));
    const source = `(${String(ask)})(${JSON.stringify(routes)})`;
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
