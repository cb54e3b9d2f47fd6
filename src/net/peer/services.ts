import type { Clock } from '../../common/clock.js';
import type { Broker } from './broker.js';
import type { IceServers } from './ice-servers.js';

/** What a page reaches others through. */
export interface Services {
  broker: Broker;
  ice: IceServers;
  clock: Clock;
  webRtc: boolean;
}
