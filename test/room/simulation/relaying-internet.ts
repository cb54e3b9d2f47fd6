import { SwitchedLink } from '../../../src/net/paths/switched-link.js';
import { Internet } from './memory-network.js';

/** About as many trips as signalling, ICE, DTLS and SCTP take between them. */
const HANDSHAKE_TRIPS = 14;

/** A broker that relays. Every link is the product's own `SwitchedLink`, on in-memory paths. */
export class RelayingInternet extends Internet {
  relays = true;
  /** How many direct paths have opened, and how many were broken under a link that went on. */
  opened = 0;
  broken = 0;

  connect(caller, holder) {
    const [near, far] = this.#wire(caller, holder, 'relayed');
    const secret = near.binding;
    const answering = new SwitchedLink(far, { clock: holder.tab, secret });
    const seek = (calling) => {
      const open = () => {
        const reachable = caller.reachesBroker && holder.reachesBroker;
        if (!reachable || !caller.hasRouteTo(holder) || holder.tab.state !== 'awake') return;
        const [near, far] = this.#wire(caller, holder, 'direct');
        this.opened++;
        answering.join(far);
        calling.join(near);
      };
      const timer = caller.tab.setTimeout(open, HANDSHAKE_TRIPS * this.delay());
      return () => caller.tab.clearTimeout(timer);
    };
    return [new SwitchedLink(near, { clock: caller.tab, secret, seek }), answering];
  }

  stopBroker() {
    super.stopBroker();
    for (const wire of this.#on('relayed')) this.#break(wire, 0);
  }

  /** Ends a device's direct paths with no sign. WebRTC says so after `noticeMs`. */
  breakDirect(network, noticeMs) {
    for (const wire of this.#on('direct').filter(({ networks }) => networks.includes(network))) {
      this.#break(wire, noticeMs);
      this.broken++;
    }
  }

  #on(path) {
    return [...this.wires].filter((wire) => wire.path === path);
  }

  #wire(a, b, path) {
    const ends = super.connect(a, b);
    [...this.wires].at(-1).path = path;
    if (path === 'relayed') for (const end of ends) end.sendUnordered = () => undefined;
    return ends;
  }

  /** Loses what is on its way. */
  #break(wire, noticeMs) {
    wire.cut = true;
    this.wires.delete(wire);
    wire.networks.forEach(({ tab }, side) =>
      tab.setTimeout(() => wire.ends[side].listener?.close(), noticeMs + this.delay()),
    );
  }
}
