import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const icon = (size: number, purpose: 'any' | 'maskable') => ({
  src: `icons/${purpose === 'any' ? 'icon' : purpose}-${size}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

/** The web app manifest and a service worker that keeps the whole game, every language included. */
export const offline = (): Plugin[] =>
  VitePWA({
    registerType: 'prompt',
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Dicebowl 博饼',
      short_name: 'Dicebowl',
      description: 'Pig and BoBing (博饼), with friends by a link or against the computer.',
      categories: ['games'],
      display: 'standalone',
      theme_color: '#141c48',
      background_color: '#141c48',
      icons: [icon(192, 'any'), icon(512, 'any'), icon(512, 'maskable')],
    },
    workbox: {
      globPatterns: ['*.html', 'assets/*', 'icons/icon.svg'],
      globIgnores: ['404.html', '**/*.spare.js', '**/*.br'],
      importScripts: ['keep-previous.js'],
      // Routes live in the hash, so no other address is the game's. Chat apps add queries to links.
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
