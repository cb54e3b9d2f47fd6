/** The lists of games, which name no game's file, and so are all that the engine knows of them. */
const GAME_LISTS = ['games/(index|outlines|rules)\\.ts'];
const ENGINE = ['client/', 'storage/', 'room/', 'net/', 'match/', 'common/', ...GAME_LISTS];
const TABLE = ['table/', 'ui/', 'games/infos\\.ts', ...ENGINE];
const FEATURE = ['app/', 'games/', ...TABLE];

/** What each part of src/ may import, besides itself. */
const LAYERS = {
  'common/': [],
  'match/': ['common/', ...GAME_LISTS],
  'net/': ['common/'],
  'room/': ['net/', 'match/', 'common/', ...GAME_LISTS],
  'storage/': ['room/', 'net/', 'match/', 'common/'],
  'client/': ENGINE,
  'ui/': ['common/'],
  'table/': TABLE,
  'games/[^/]+/rules/': ['games/machine\\.ts', 'match/(game|aids)\\.ts'],
  'games/[^/]+/': ['games/machine\\.ts', 'features/party/game-element\\.ts', ...TABLE],
  'app/': ['features/index\\.ts', 'games/[^/]+/info\\.ts', ...TABLE],
  'features/(?!lab/)[^/]+/': FEATURE,
  // The one edge between features: the lab keeps its strategies and results by class.
  'features/lab/': ['features/class/(store/|picker\\.ts)', ...FEATURE],
  'site/': ['index\\.ts', 'app/', 'features/', ...TABLE],
  'server/': ['site/', 'net/', 'match/', 'common/'],
};

/** The only folders that may import each of these packages. */
const PACKAGES = {
  peerjs: ['net/peer/'],
  idb: ['storage/', 'features/class/store/'],
  lit: ['ui/', 'table/', 'games/', 'features/', 'app/', 'site/'],
  'quickjs-emscripten-core': ['features/lab/engine/'],
};

const inSource = (parts) => `^src/(${parts.join('|')})`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-circle', {}, { circular: true }),
    ...Object.entries(LAYERS).map(([layer, below]) =>
      forbid(
        `layer-${layer.match(/\w+(?=\/(?!\)))/g).at(-1)}`,
        { path: inSource([layer]) },
        // `$1` is the importer's own folder: one game, or one feature.
        { path: '^src/', pathNot: inSource(['$1', ...below]) },
      ),
    ),
    ...Object.entries(PACKAGES).map(([name, homes]) =>
      forbid(`package-${name}`, { pathNot: inSource(homes) }, { path: `^node_modules/${name}/` }),
    ),
    forbid(
      'screens-see-no-table',
      { path: inSource(['games/', 'table/', 'app/']) },
      {
        path: '^src/(match/(table|local-table|authority)|room/(room|host/host|guest/guest))\\.ts$',
      },
    ),
  ],
  options: {
    // Type imports count too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
