import type { Device } from '../../client/device.js';
import { hasWebRtc } from '../../net/route.js';
import { clock } from '../../ui/clock.js';

/** The page, as a game's client sees it. */
export const browser: Device = {
  clock,
  get hidden() {
    return document.hidden;
  },
  get online() {
    return navigator.onLine;
  },
  get hasWebRtc() {
    return hasWebRtc();
  },
  async loadNetwork() {
    const { PeerNetwork } = await import('../../net/peer/peer-network.js');
    return (route) => new PeerNetwork(route, clock);
  },
  watch({ change, unload, restore }) {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('pagehide', unload, { signal });
    addEventListener('pageshow', ({ persisted }) => persisted && restore(), { signal });
    for (const type of ['online', 'offline']) addEventListener(type, change, { signal });
    document.addEventListener('visibilitychange', change, { signal });
    return () => listening.abort();
  },
};
