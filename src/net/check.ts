import { addressOf } from './address.js';
import { Broker, BROKER_MS, callerId } from './peer/broker.js';
import { fetchServers, fixedServers } from './peer/ice.js';
import { registerBare } from './peer/registration.js';
import { rangeOfHost } from './range.js';
import { callByRelay } from './relay/call.js';
import { hasWebRtc, isRelay, urlsOf, type Route } from './route.js';

/** `local` is a STUN server or a relay that helps on this network only. */
export type Result = 'works' | 'local' | 'fails' | 'not-set';

export type Report = Record<'webrtc' | 'broker' | 'stun' | 'relay', Result>;

const STUN_MS = 6000;
const RELAY_MS = 12_000;

/** Tries each of the services that a room would use, without opening one. Tells each result. */
export async function checkConnection(
  route: Route,
  notify: (found: Partial<Report>) => void,
): Promise<void> {
  const webRtc = hasWebRtc();
  notify({ webrtc: webRtc ? 'works' : 'fails' });
  const broker = new Broker(route.broker);
  const reached = checkBroker(broker).then((broker) => notify({ broker }));
  const relayed = checkRelay(broker);
  if (!webRtc) {
    notify({ stun: 'fails', relay: await relayed });
    return reached;
  }
  const issued = route.iceServersUrl ? await fetchServers(route.iceServersUrl) : [];
  const servers = [...fixedServers(route), ...(issued ?? [])];
  const only = (relays: boolean) =>
    servers
      .map((server) => ({
        ...server,
        urls: urlsOf(server).filter((url) => isRelay(url) === relays),
      }))
      .filter(({ urls }) => urls.length > 0);
  const checkRelays = async (): Promise<Result> => {
    const own = await relayed;
    if (own === 'works') return own;
    const turn = await checkTurn(only(true));
    if (turn !== 'not-set') return turn;
    return issued ? own : 'fails';
  };
  await Promise.all([
    reached,
    checkStun(only(false)).then((stun) => notify({ stun })),
    checkRelays().then((relay) => notify({ relay })),
  ]);
}

/** Settles with the first verdict, or fails after `ms`. */
function attempt(
  ms: number,
  begin: (end: (result: Result) => void) => () => void,
): Promise<Result> {
  let stop: (() => void) | undefined;
  let deadline: ReturnType<typeof setTimeout> | undefined;
  return new Promise<Result>((end) => {
    deadline = setTimeout(() => end('fails'), ms);
    stop = begin(end);
  })
    .catch((): Result => 'fails')
    .finally(() => {
      clearTimeout(deadline);
      stop?.();
    });
}

const checkBroker = (broker: Broker) =>
  attempt(2 * BROKER_MS, (end) => {
    const on = { open: () => end('works'), lost: () => end('fails') };
    const registration = registerBare(broker, { id: callerId() }, on);
    return () => registration.close();
  });

/** Whether the broker has a relay, and that takes a call. */
async function checkRelay(broker: Broker): Promise<Result> {
  if ((await broker.relays()) !== 'yes') return 'not-set';
  return attempt(2 * BROKER_MS, (end) => {
    const works = () => end(isLocal(broker.url.hostname) ? 'local' : 'works');
    const nobody = addressOf('check', callerId());
    return callByRelay(broker, nobody, { status: works, open: works, lost: () => end('fails') })
      .cancel;
  });
}

const isLocal = (host: string) => rangeOfHost(host) !== undefined;
const hostOf = (url: string) => url.replace(/^\w+:|:\d+$/g, '');

/** Whether these servers tell this device an address, and one that other networks can reach. */
async function checkStun(iceServers: RTCIceServer[]): Promise<Result> {
  if (iceServers.length === 0) return 'not-set';
  let otherwise: Result = 'fails';
  const result = await attempt(STUN_MS, (end) => {
    const onlyLocal = iceServers.flatMap(urlsOf).map(hostOf).every(isLocal);
    const connection = new RTCPeerConnection({ iceServers });
    connection.addEventListener('icecandidate', ({ candidate }) => {
      // A browser that shows its local address leaves out an answer that only repeats it.
      if (!candidate) return end(onlyLocal ? 'local' : 'fails');
      const [, address] = /(\S+) \d+ typ srflx/.exec(candidate.candidate) ?? [];
      if (!address) return;
      if (!isLocal(address.includes(':') ? `[${address}]` : address)) end('works');
      else otherwise = 'local';
    });
    connection.createDataChannel('check');
    connection.setLocalDescription().catch(() => end('fails'));
    return () => connection.close();
  });
  return result === 'fails' ? otherwise : result;
}

/**
 * Whether a message gets from one connection to another when both may use nothing but these relays.
 * An address from a relay proves little: one that is set up wrongly gives it, and then carries nothing.
 */
async function checkTurn(iceServers: RTCIceServer[]): Promise<Result> {
  if (iceServers.length === 0) return 'not-set';
  return attempt(RELAY_MS, (end) => {
    const config: RTCConfiguration = { iceServers, iceTransportPolicy: 'relay' };
    const [caller, callee] = [new RTCPeerConnection(config), new RTCPeerConnection(config)];
    const fail = () => end('fails');
    const channel = caller.createDataChannel('check');
    channel.addEventListener('open', () => channel.send('check'));
    callee.addEventListener('datachannel', ({ channel }) => {
      channel.addEventListener('message', () => end('works'));
    });
    const introduced = introduce(caller, callee).catch(fail);
    for (const [from, to] of [
      [caller, callee],
      [callee, caller],
    ] as const) {
      let hasAddress = false;
      from.addEventListener('icecandidate', ({ candidate }) => {
        if (candidate?.candidate) {
          hasAddress = true;
          // Another candidate may do where this one is refused.
          introduced.then(() => to.addIceCandidate(candidate)).catch(() => undefined);
        } else if (!hasAddress) fail();
      });
    }
    return () => {
      caller.close();
      callee.close();
    };
  });
}

async function introduce(caller: RTCPeerConnection, callee: RTCPeerConnection): Promise<void> {
  const offer = await caller.createOffer();
  await caller.setLocalDescription(offer);
  await callee.setRemoteDescription(offer);
  const answer = await callee.createAnswer();
  await callee.setLocalDescription(answer);
  await caller.setRemoteDescription(answer);
}
