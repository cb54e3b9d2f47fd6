import { join, resolve } from 'node:path';
import type { UserConfig } from 'vite';
import type { Settings } from '../src/server/settings.js';
import { BUILD_TARGET, tooOldNotice } from './browsers.js';
import { embedChunks, siteChunks } from './chunks.js';
import { devBroker } from './dev-broker.js';
import { preloadRoute } from './preload-route.js';
import { licences } from './licences.js';
import { minifyTemplates } from './minify-templates.js';
import { offline } from './offline.js';
import { precompress } from './precompress.js';
import { retryImports } from './retry-imports.js';
import { staticHosting } from './static-hosting.js';

/** The menu loads a game when it is chosen, but `import 'dicebowl'` must define both at once. */
const checks = { ineffectiveDynamicImport: false };

/** Leaves out what only the site has. */
const embedded = { 'import.meta.env.VITE_EMBEDDED': 'true' };

/** The pages. Every address in them is relative, so the folder can be served from any path. */
export const siteTarget = (dist: string, settings: Settings): UserConfig => ({
  base: './',
  appType: 'mpa',
  plugins: [
    minifyTemplates(),
    tooOldNotice(),
    retryImports('dicebowl-site'),
    licences('eventemitter3', 'workbox-core'),
    staticHosting(settings),
    preloadRoute(),
    offline(),
    precompress(),
    devBroker(settings),
  ],
  build: {
    outDir: join(dist, 'site'),
    emptyOutDir: true,
    target: BUILD_TARGET,
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      input: ['index.html', 'embedding.html'],
      checks,
      output: { codeSplitting: siteChunks },
    },
  },
});

/** A folder that stands alone: the script for other people's pages, and where invitations lead. */
export const embedTarget = (dist: string): UserConfig => ({
  root: 'src/site/embed',
  base: './',
  logLevel: 'warn',
  plugins: [
    minifyTemplates(),
    tooOldNotice(),
    retryImports('dicebowl-embed'),
    licences('eventemitter3'),
  ],
  define: { 'import.meta.env.VITE_JOIN_PAGE': JSON.stringify('../join.html'), ...embedded },
  build: {
    outDir: resolve(dist, 'site/embed'),
    emptyOutDir: true,
    target: BUILD_TARGET,
    assetsDir: 'assets',
    assetsInlineLimit: 0,
    // Preloading adds <link> tags to the document, which is not ours.
    modulePreload: false,
    rolldownOptions: {
      input: { dicebowl: 'src/index.ts', join: 'src/site/embed/join.html' },
      preserveEntrySignatures: 'strict',
      checks,
      output: {
        codeSplitting: embedChunks,
        entryFileNames: ({ name }) =>
          name === 'dicebowl' ? 'dicebowl.js' : 'assets/[name]-[hash].js',
      },
    },
  },
});

/** What `import 'dicebowl'`, `dicebowl/core` and the command load. Dependencies stay outside. */
export const packageTarget = (dist: string): UserConfig => ({
  logLevel: 'warn',
  publicDir: false,
  define: embedded,
  plugins: [minifyTemplates()],
  build: {
    ssr: true,
    outDir: join(dist, 'lib'),
    emptyOutDir: true,
    target: 'es2022',
    rolldownOptions: {
      input: { index: 'src/index.ts', core: 'src/core.ts', command: 'src/server/command.ts' },
      checks,
      output: { chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
});
