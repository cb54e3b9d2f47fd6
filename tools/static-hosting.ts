import type { Plugin } from 'vite';
import { isRelay, PUBLIC_BROKER, PUBLIC_STUN, urlsOf } from '../src/net/route.js';
import { headersFile } from '../src/server/headers.js';
import { fillPage, pageSettings } from '../src/server/page.js';
import { hasRelay, type Settings } from '../src/server/settings.js';

const COST = `This site has no broker and no relay of its own. On Netlify or another static host:
  - Guests on many mobile, school and office networks will not get into a room.
  - Nobody can join while PeerJS's free broker is down.
Set DICEBOWL_BROKER, or a hosted relay: see docs/hosting.md. The dicebowl command needs neither.`;

/** What a static site lacks with these settings, if it has only the free services. */
export function costOf(settings: Settings): string | undefined {
  const fixedRelay = settings.iceServers?.flatMap(urlsOf).some(isRelay);
  const served = Boolean(settings.broker ?? settings.iceServersUrl) || hasRelay(settings);
  return served || fixedRelay ? undefined : COST;
}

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
    closeBundle() {
      const cost = costOf(settings);
      if (cost) this.warn(cost);
    },
  };
}
