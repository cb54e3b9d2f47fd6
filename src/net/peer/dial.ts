import type { DataConnection } from 'peerjs';
import type { DialEvents } from '../network.js';
import { callerId, CHANNEL, type Broker } from './broker.js';
import { toLink } from './link.js';

/** How long two devices that have heard of each other may look for a route. */
const ROUTE_MS = 9000;
/** After a channel opens, better routes may still come through the broker for a while. */
const TRICKLE_MS = 5000;

/**
 * One call to the holder of `address`, on a socket of its own, since an older one may be dead with
 * no sign. PeerJS can hang at every stage without an error, so each stage has a deadline.
 */
export function dial(
  broker: Broker,
  address: string,
  patience: number,
  caller: string | undefined,
  on: DialEvents,
): () => void {
  const peer = broker.register(callerId());
  if (!peer) {
    on.fail('broker');
    return () => undefined;
  }
  const stopWaiting = broker.wait(() => fail('broker'));
  let ringing = true;
  let deadline: ReturnType<typeof setTimeout> | undefined;
  const within = (ms: number, task: () => void) => {
    clearTimeout(deadline);
    deadline = setTimeout(task, ms);
  };
  const cancel = () => {
    if (!ringing) return;
    ringing = false;
    stopWaiting();
    clearTimeout(deadline);
    peer.destroy();
  };
  const fail = (reason: Parameters<DialEvents['fail']>[0]) => {
    if (!ringing) return;
    cancel();
    on.fail(reason);
  };

  const call = (connection: DataConnection) => {
    const route = connection.peerConnection;
    within(patience + 2 * broker.latency, () => fail('not-open'));
    route.addEventListener('signalingstatechange', () => {
      if (ringing && route.remoteDescription) within(ROUTE_MS, () => fail('no-route'));
    });
    connection.on('error', () => fail('no-route'));
    connection.once('open', () => {
      ringing = false;
      within(TRICKLE_MS, () => peer.disconnect());
      on.open(
        toLink(connection, () => {
          clearTimeout(deadline);
          peer.destroy();
        }),
      );
    });
  };

  peer.once('open', () => {
    stopWaiting('answered');
    call(peer.connect(address, { ...CHANNEL, metadata: { caller } }));
  });
  peer.on('disconnected', () => fail('broker'));
  peer.on('error', ({ type }) => {
    if (type === 'peer-unavailable') fail('not-open');
  });
  return cancel;
}
