/* What the real PeerJS needs around it to run in Node, on whichever timers are in force. */

const TRIP_MS = 40;
const later = (task) => setTimeout(task, TRIP_MS);

/** An event target whose `onfoo` properties work. */
class Target extends EventTarget {
  fire(type, fields = {}) {
    const event = Object.assign(new Event(type), fields);
    this[`on${type}`]?.(event);
    this.dispatchEvent(event);
  }
}

/** Whether a signal has the shape that PeerJS gives it. */
export function isWellFormed({ type, dst, payload }) {
  if (type === 'HEARTBEAT') return true;
  const body = { OFFER: 'sdp', ANSWER: 'sdp', CANDIDATE: 'candidate' }[type];
  const texts = [dst, payload?.connectionId, payload?.[body]?.[body]];
  return payload?.type === 'data' && texts.every((text) => typeof text === 'string');
}

/**
 * A broker that does not relay. As the public one is reported to, it answers `EXPIRE` at once for an
 * absent id and hangs up on a malformed signal. With `keepsMs` it queues, as PeerServer does.
 */
export function standInBroker({ keepsMs = 0 } = {}) {
  const holders = new Map();
  const queues = new Map();
  const broker = { state: 'up', sockets: [], malformed: [], signals: 0 };
  const expire = (id) => {
    for (const src of new Set(queues.get(id)?.map(({ src }) => src)))
      holders.get(src)?.tell({ type: 'EXPIRE', src: id });
    queues.delete(id);
  };

  broker.WebSocket = class extends Target {
    static OPEN = 1;
    readyState = 0;
    openedAt = Date.now();

    constructor(url) {
      super();
      this.id = new URL(url).searchParams.get('id');
      broker.sockets.push(this);
      later(() => {
        if (this.readyState !== 0 || broker.state === 'silent') return;
        if (broker.state === 'down') return this.close();
        this.readyState = 1;
        this.fire('open');
        if (holders.has(this.id)) return this.tell({ type: 'ID-TAKEN' });
        holders.set(this.id, this);
        for (const signal of [{ type: 'OPEN' }, ...(queues.get(this.id) ?? [])]) this.tell(signal);
        queues.delete(this.id);
      });
    }

    tell(signal) {
      later(() => {
        if (this.readyState === 1 && !this.deaf)
          this.fire('message', { data: JSON.stringify(signal) });
      });
    }

    send(text) {
      const signal = { ...JSON.parse(text), src: this.id };
      const { dst } = signal;
      if (!isWellFormed(signal)) return broker.malformed.push(signal) && this.close();
      if (!dst) return;
      broker.signals++;
      if (holders.has(dst)) return holders.get(dst).tell(signal);
      if (!queues.has(dst)) setTimeout(() => expire(dst), keepsMs);
      queues.set(dst, [...(queues.get(dst) ?? []), signal]);
    }

    close() {
      if (this.readyState === 3) return;
      this.readyState = 3;
      if (holders.get(this.id) === this) holders.delete(this.id);
      later(() => this.fire('close'));
    }
  };
  return broker;
}

/** Peer connections that open as soon as they have each other's description, and carry nothing. */
export function standInWebRtc() {
  const webRtc = { connections: [], routed: true };
  const channel = () =>
    Object.assign(new Target(), { readyState: 'open', send: () => undefined, close() {} });

  webRtc.RTCPeerConnection = class extends Target {
    signalingState = 'stable';

    constructor(config) {
      super();
      if (webRtc.refuses) throw new Error('Cannot create so many PeerConnections');
      this.config = structuredClone(config);
      this.sdp = `a=fingerprint:sha-256 ${webRtc.connections.push(this) - 1}`;
    }

    createDataChannel() {
      const made = channel();
      this.channel ??= made;
      return made;
    }

    createOffer = async () => (webRtc.hangs ? new Promise(() => undefined) : { sdp: this.sdp });
    createAnswer = this.createOffer;
    addIceCandidate = async () => undefined;

    async setLocalDescription(description) {
      this.localDescription = description;
      later(() => this.fire('icecandidate', { candidate: { candidate: 'candidate:1' } }));
    }

    async setRemoteDescription(description) {
      this.remoteDescription = description;
      if (!this.channel) return;
      this.fire('signalingstatechange');
      const other = webRtc.connections[description.sdp.split(' ')[1]];
      later(() => {
        if (!webRtc.routed || [this, other].some((end) => end.signalingState === 'closed')) return;
        const far = channel();
        other.fire('datachannel', { channel: far });
        for (const end of [far, this.channel]) end.fire('open');
      });
    }

    close() {
      this.signalingState = 'closed';
    }
  };
  return webRtc;
}
