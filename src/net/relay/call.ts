import { bytesToHex } from '@noble/hashes/utils.js';
import type { Address } from '../network.js';
import type { Broker } from '../peer/broker.js';
import type { Status } from './frames.js';
import { initiate } from './noise.js';
import { RelayedLink, termsOf } from './relayed-link.js';
import { RelaySocket } from './socket.js';

export interface RelayCallEvents {
  status(status: Status): void;
  open(link: RelayedLink): void;
  lost(): void;
}

/**
 * A call that stands at the relay until a holder of the address answers. The handshake's first
 * message is in the socket's URL, so the answer can come in the round trip that opens it.
 */
export function callByRelay(broker: Broker, address: Address, on: RelayCallEvents) {
  const handshake = initiate(termsOf(address));
  let link: RelayedLink | undefined;
  const finish = (answer: Uint8Array) => {
    try {
      return handshake.finish(answer);
    } catch {
      return undefined;
    }
  };
  const query = { call: address.id, hello: bytesToHex(handshake.message) };
  const socket: RelaySocket = new RelaySocket(broker, query, {
    status: (status) => link ?? on.status(status),
    lost: () => (link ? link.end() : on.lost()),
    frame({ body }) {
      if (link) return link.receive(body);
      const session = finish(body);
      if (!session) {
        socket.close();
        return on.lost();
      }
      link = new RelayedLink(session, {
        send: (body) => socket.send({ circuit: 0, body }),
        close: () => socket.close(),
      });
      on.open(link);
    },
  });
  return {
    check: () => socket.check(),
    /** Leaves a link that has opened alone. */
    cancel: () => void (link ?? socket.close()),
  };
}
