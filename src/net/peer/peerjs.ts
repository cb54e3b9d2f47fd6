import { preload } from '../../common/loader.js';
import { askWhetherRelays } from '../discovery.js';
import { hasWebRtc, type Route } from '../route.js';

/** PeerJS is fetched apart from the rest, as a guest who comes by the relay is seated without it. */
export const fetchPeerJs = () => import('peerjs');

/** Does ahead of time what a call by this route would begin with. */
export async function warmUp({ broker }: Route): Promise<void> {
  if ((await askWhetherRelays(broker)) !== 'yes' && hasWebRtc()) await preload(fetchPeerJs);
}
