import * as v from 'valibot';

/** PeerJS's free broker. */
export const PUBLIC_BROKER = 'https://0.peerjs.com';

/** From two operators, so that one being down or blocked is not the end. */
export const PUBLIC_STUN: RTCIceServer[] = [
  { urls: 'stun:stun.cloudflare.com:3478' },
  { urls: 'stun:stun.l.google.com:19302' },
];

/** A PeerServer's URL, such as `http://host:8080/broker`. A path alone is on the page's own host. */
export const brokerSchema = v.pipe(
  v.string(),
  v.trim(),
  v.regex(/^(?:(?:https?|wss?):\/\/[^\s/?#]|\.{0,2}\/)\S*$/i, 'Expected an http(s) URL'),
  v.check((url) => isUrl(url), 'Expected an http(s) URL'),
);

const iceUrl = v.pipe(
  v.string(),
  v.regex(/^(?:stuns?|turns?):[^\s/]+$/, 'Expected stun: or turn:'),
);

export const iceServersSchema = v.array(
  v.pipe(
    v.object({
      urls: v.union([iceUrl, v.pipe(v.array(iceUrl), v.nonEmpty())]),
      username: v.optional(v.string()),
      credential: v.optional(v.string()),
    }),
    // Browsers refuse to open any connection at all over such a list.
    v.check(
      (server) => !urlsOf(server).some(isRelay) || Boolean(server.username && server.credential),
      'A turn: server needs a username and a credential',
    ),
  ),
);

/** How devices find and reach each other. With nothing set, the free public services are used. */
export interface Route {
  broker?: string;
  iceServers?: RTCIceServer[];
  /** Answers a list of servers or `{iceServers}`, which are used beside those above. */
  iceServersUrl?: string;
}

/** Names a route's broker, the same however its URL is written. A path is on this page's host. */
export function brokerOf({ broker = PUBLIC_BROKER }: Route): string {
  const page = typeof document === 'undefined' ? undefined : document.baseURI;
  const { host, pathname } = new URL(broker, page);
  return host + pathname.replace(/\/$/, '');
}

/** PeerJS's own test says no on iPhones, where data channels work. */
export const hasWebRtc = (): boolean =>
  typeof RTCPeerConnection === 'function' && 'createDataChannel' in RTCPeerConnection.prototype;

/** False where it is known without asking that the broker has no relay. */
export const mayRelay = ({ broker = PUBLIC_BROKER }: Route): boolean => broker !== PUBLIC_BROKER;

/** Whether a host name leads only to the machine that uses it. */
export const isThisComputer = (hostname: string): boolean =>
  /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(hostname);

export const urlsOf = (server: { urls: string | string[] }): string[] => [server.urls].flat();

export const isRelay = (url: string): boolean => url.startsWith('turn');

function isUrl(url: string): boolean {
  try {
    return Boolean(new URL(url, 'http://page/'));
  } catch {
    return false;
  }
}
