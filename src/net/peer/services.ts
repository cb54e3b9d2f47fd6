import type { Peer } from 'peerjs';
import type { Clock } from '../../common/clock.js';
import { load } from '../../common/loader.js';
import { hasWebRtc, type Route } from '../route.js';
import { Broker } from './broker.js';
import { IceServers } from './ice-servers.js';
import { fetchPeerJs } from './peerjs.js';

/** What a page reaches others through. */
export class Services {
  readonly broker: Broker;
  readonly ice: IceServers;
  readonly webRtc = hasWebRtc();
  /** Set by `loadPeerJs`. */
  Peer?: typeof Peer;
  #closed = false;

  constructor(
    route: Route,
    readonly clock: Clock,
  ) {
    this.broker = new Broker(route.broker);
    this.ice = new IceServers(route);
  }

  async loadPeerJs(): Promise<void> {
    this.Peer ??= (await load(this.clock, fetchPeerJs, { wanted: () => !this.#closed }))?.Peer;
  }

  close(): void {
    this.#closed = true;
    this.ice.close();
  }
}
