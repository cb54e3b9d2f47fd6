import { Server } from 'node:http';
import type { Plugin } from 'vite';
import { fillPage } from '../src/server/page.js';
import { services, servedSettings } from '../src/server/services.js';
import type { Settings } from '../src/server/settings.js';

/** Gives the development server what the `dicebowl` command has beside the site. */
export const devBroker = (settings: Settings): Plugin => ({
  name: 'dicebowl:dev-broker',
  apply: 'serve',
  config: () => ({ resolve: { alias: { '/embed/dicebowl.js': '/src/index.ts' } } }),
  configureServer({ httpServer, middlewares }) {
    if (httpServer instanceof Server) middlewares.use(services(httpServer, settings));
  },
  transformIndexHtml: (html, { server }) =>
    fillPage(html, { ...servedSettings(settings), lan: server?.resolvedUrls?.network[0] }),
});
