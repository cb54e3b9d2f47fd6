// Settings for `cem analyze`, which writes dist/custom-elements.json from the elements' comments.
import { readFileSync } from 'node:fs';

const MODULE = 'dist/lib/index.js';

/** `DicebowlPig` is `<dicebowl-pig>`. The public elements are the classes that index.ts exports. */
const exported = new Set(readFileSync('src/index.ts', 'utf8').match(/\bDicebowl[A-Z]\w+/g));
const tagOf = (name) => name.replace(/\B[A-Z]/g, '-$&').toLowerCase();

/** A tool that reads the manifest cannot follow a type's name, so the error codes are spelt out. */
const [, errorCodes] = /type ErrorCode =\s*\|([^;]+);/.exec(
  readFileSync('src/ui/events.ts', 'utf8'),
);
const PROBLEM = `{code: ${errorCodes.trim().replace(/\s+/g, ' ')}, message: string}`;
const withCodes = (event) =>
  event.name === 'dicebowl-error' ? { ...event, type: { text: `CustomEvent<${PROBLEM}>` } } : event;

const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  privacy === 'public' && !isStatic && !name.startsWith('#');

/** The source's modules and base classes are not in the package, so nothing may point at them. */
const withoutOrigin = (list = []) => list.map(({ inheritedFrom, ...rest }) => rest);

const publish = (element) => ({
  ...element,
  tagName: tagOf(element.name),
  customElement: true,
  superclass: { name: 'LitElement', package: 'lit' },
  members: withoutOrigin(element.members?.filter(isPublic)),
  attributes: withoutOrigin(element.attributes),
  events: withoutOrigin(element.events?.filter(({ description }) => description)).map(withCodes),
  cssParts: withoutOrigin(element.cssParts),
  cssProperties: withoutOrigin(element.cssProperties),
  slots: withoutOrigin(element.slots),
});

function keepPublicElements({ customElementsManifest: manifest }) {
  const declarations = manifest.modules
    .flatMap((module) => module.declarations)
    .filter(({ kind, name }) => kind === 'class' && exported.has(name))
    .map(publish);
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: 'js', name, declaration: { name, module: MODULE } },
    { kind: 'custom-element-definition', name: tagName, declaration: { name, module: MODULE } },
  ]);
  manifest.modules = [{ kind: 'javascript-module', path: MODULE, declarations, exports }];
}

export default {
  globs: ['src/{app,games,features,table,ui}/**/*.ts'],
  outdir: 'dist',
  litelement: true,
  packagejson: false,
  quiet: true,
  plugins: [{ name: 'public-elements', packageLinkPhase: keepPublicElements }],
};
