import { posix } from 'node:path';
import { parseSync, Visitor, type ESTree, type Plugin, type Rolldown } from 'vite';

/*
 * A browser remembers that a module failed to load: Chrome until the page is reloaded, and Safari,
 * after a `modulepreload`, even beyond that. Another URL for the module is not enough, because all
 * that imports it still names the old one. So each chunk has a spare, which can be fetched under
 * any URL and asks `recovery` for its imports. None of this is fetched until an import has failed.
 */

const RECOVERY = 'assets/recover.spare.js';
/** For site/persistence.ts. */
const CHUNK_LIST = 'chunks.json';
const LOAD = '$load';

type Graph = Record<string, string[]>;
type Load = (url: string) => Promise<unknown>;

/** Runs in the browser, so it can use nothing else in this file. `graph` lists static imports. */
function recovery(graph: Graph, base: string, fetchModule: Load): Load {
  const modules = new Map<string, Promise<unknown>>();
  const spared = new Set<string>();
  const imports = new Map(
    Object.entries(graph).map(([file, files]) => [
      new URL(file, base).href,
      files.map((other) => new URL(other, base).href),
    ]),
  );
  /** Its own file would then bring a second instance of a module that the page has as a spare. */
  const needsSpare = (url: string): boolean =>
    spared.has(url) || (imports.get(url) ?? []).some(needsSpare);
  const spare = (url: string) => {
    spared.add(url);
    return fetchModule(`${url.replace(/js$/, 'spare.js')}?${Math.random()}`);
  };
  return (url) => {
    const known = modules.get(url);
    if (known) return known;
    const module = needsSpare(url) ? spare(url) : fetchModule(url).catch(() => spare(url));
    modules.set(url, module);
    module.catch(() => modules.delete(url));
    return module;
  };
}

const relative = (from: string, to: string) =>
  posix.relative(posix.dirname(from), to).replace(/^(?!\.)/, './');

/** What stands for `import()` in a chunk. */
const loader = (file: string, slot: string) =>
  `function ${LOAD}(f){f=new URL(f,import.meta.url).href;return ${slot}?.(f)??import(f).catch(` +
  `()=>import("${relative(file, RECOVERY)}?"+Math.random()).then(()=>${slot}(f)))}`;

function awaited({ specifiers, source }: ESTree.ImportDeclaration): string {
  const module = `await ${LOAD}(${JSON.stringify(source.value)});`;
  const names = specifiers.map((specifier) => {
    const { local } = specifier;
    if (specifier.type === 'ImportNamespaceSpecifier') throw new Error('A chunk imports `*`');
    if (specifier.type === 'ImportDefaultSpecifier') return `default:${local.name}`;
    const { imported } = specifier;
    return `"${'name' in imported ? imported.name : imported.value}":${local.name}`;
  });
  return `const{${names.join()}}=${module}`;
}

/** A chunk whose `import()` can be tried again, and its spare. */
export function withRetry(file: string, code: string, slot: string) {
  type Edit = [start: number, end: number, text: string];
  const dynamic: Edit[] = [];
  const fixed: Edit[] = [];
  new Visitor({
    ImportExpression: ({ start }) => void dynamic.push([start, start + 'import'.length, LOAD]),
    ImportDeclaration: (node) => void fixed.push([node.start, node.end, awaited(node)]),
  }).visit(parseSync(file, code).program);
  const edited = (edits: Edit[]) =>
    edits
      .toSorted(([a], [b]) => b - a)
      .reduce((text, [start, end, put]) => text.slice(0, start) + put + text.slice(end), code) +
    (edits.length > 0 ? `\n${loader(file, slot)}` : '');
  return { chunk: edited(dynamic), spare: edited([...dynamic, ...fixed]) };
}

function refuseCircle(graph: Graph, path: string[]): void {
  for (const next of graph[path.at(-1) ?? ''] ?? []) {
    if (path.includes(next)) throw new Error(`Chunks import each other: ${path.join(', ')}`);
    refuseCircle(graph, [...path, next]);
  }
}

/** Makes every `import()` of a build one that succeeds once the network is back. */
export const retryImports = (name: string): Plugin => ({
  name: 'dicebowl:retry-imports',
  apply: 'build',
  generateBundle: {
    // After Vite has read the imports, to preload them.
    order: 'post',
    handler(_, bundle) {
      // Where a page keeps its `recovery`, once it has needed one.
      const slot = `self[Symbol.for("${name}")]`;
      const chunks = Object.values(bundle).filter(
        (file): file is Rolldown.OutputChunk => file.type === 'chunk',
      );
      const emit = (fileName: string, source: string) =>
        this.emitFile({ type: 'asset', fileName, source });
      const graph: Graph = {};
      for (const file of chunks) {
        const { chunk, spare } = withRetry(file.fileName, file.code, slot);
        file.code = chunk;
        if (!file.isEntry) emit(file.fileName.replace(/js$/, 'spare.js'), spare);
        graph[relative(RECOVERY, file.fileName)] = file.imports.map((to) => relative(RECOVERY, to));
      }
      // A spare waits for its imports, so in a circle it would wait for ever.
      for (const file of Object.keys(graph)) refuseCircle(graph, [file]);
      emit(CHUNK_LIST, JSON.stringify(chunks.map(({ fileName }) => fileName)));
      const given = `${JSON.stringify(graph)},import.meta.url,f=>import(f)`;
      emit(RECOVERY, `${slot}??=(${String(recovery)})(${given})`);
    },
  },
});
