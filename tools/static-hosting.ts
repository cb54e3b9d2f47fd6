import type { Plugin } from 'vite';
import { PUBLIC_BROKER, PUBLIC_STUN } from '../src/net/route.js';
import { headersFile } from '../src/server/headers.js';
import { fillPage, pageSettings } from '../src/server/page.js';
import type { Settings } from '../src/server/settings.js';

/** Writes the settings into the pages, and the `_headers` file that goes with them. */
export function staticHosting(settings: Settings): Plugin {
  const page = pageSettings({
    ...settings,
    // A broker alone would mean "no STUN", which suits one Wi-Fi but not a site on the internet.
    iceServers: settings.iceServers ?? (settings.broker ? PUBLIC_STUN : undefined),
  });
  return {
    name: 'dicebowl:static-hosting',
    apply: 'build',
    transformIndexHtml: { order: 'post', handler: (html) => fillPage(html, page, settings.url) },
    generateBundle() {
      const source = headersFile({ ...page, broker: page.broker ?? PUBLIC_BROKER });
      this.emitFile({ type: 'asset', fileName: '_headers', source });
    },
  };
}
