import type { DataConnection } from 'peerjs';
import { digest } from '../../common/hash.js';
import type { Link, LinkEvents } from '../network.js';

/** Closing drops what is still unsent, so a last message is given this long to go out. */
const LINGER_MS = 1000;
/** Both sides open this second channel for themselves, so it costs no round trip. */
const UNORDERED = { negotiated: true, id: 8, ordered: false };

export function toLink(connection: DataConnection): Link {
  let listener: LinkEvents | undefined;
  connection.on('data', (data) => listener?.message(data));
  const route = connection.peerConnection;
  const unordered = route.createDataChannel('unordered', UNORDERED);
  unordered.onmessage = ({ data }) => listener?.message(data);
  connection.once('close', () => listener?.close());
  return {
    get binding() {
      return bindingOf(route);
    },
    path: 'direct',
    send(text) {
      // PeerJS would answer a channel that has begun to close by closing it from within this call.
      if (connection.open && connection.dataChannel.readyState === 'open')
        void connection.send(text);
    },
    sendUnordered(text) {
      if (unordered.readyState === 'open') unordered.send(text);
    },
    listen(on) {
      listener = on;
    },
    close() {
      listener = undefined;
      setTimeout(() => connection.close(), LINGER_MS);
    },
  };
}

/** The fingerprints of both ends' certificates, which a browser makes anew for each connection. */
function bindingOf({ localDescription, remoteDescription }: RTCPeerConnection): string {
  const ends = [localDescription, remoteDescription].map((description) =>
    [...new Set(description?.sdp.toLowerCase().match(/fingerprint:.*/g))].sort().join(),
  );
  return digest('dtls', ...ends.sort());
}
