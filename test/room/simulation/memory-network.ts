/* An in-memory stand-in for PeerJS and PeerServer, with the habits that the real ones were seen to have. */

/** How long the broker keeps an address for a socket that has gone quiet. */
export const HELD_MS = 90_000;
/** How long it keeps a call to an address that nobody holds. */
const QUEUED_MS = 5000;

export class Internet {
  brokerUp = true;
  holders = new Map();
  /** Every open pair of link ends. */
  wires = new Set();
  /** Sees and may replace each message: `(text, from, to)` gives the texts to deliver. */
  tap = (text) => [text];
  #queued = [];
  #connected = 0;

  constructor(timeline, delay = () => 20) {
    this.timeline = timeline;
    this.delay = delay;
  }

  /** Runs a task in a tab after one trip over the network. */
  post(tab, task) {
    this.timeline.schedule(this.delay(), () => tab.run(task));
  }

  holder(address) {
    const lock = this.holders.get(address);
    const quietSince = lock?.network.quietSince;
    if (quietSince === undefined || this.timeline.now - quietSince < HELD_MS) return lock;
    this.evict(address);
    return undefined;
  }

  evict(address) {
    const lock = this.holders.get(address);
    this.holders.delete(address);
    if (lock && !lock.network.offline) lock.tell('lost', 'broker');
  }

  stopBroker() {
    this.brokerUp = false;
    this.#queued = [];
    for (const address of [...this.holders.keys()]) this.evict(address);
  }

  hold(address, lock) {
    lock.network.heldAt = this.timeline.now;
    this.holders.set(address, lock);
    lock.tell('held');
    for (const call of this.#queued.splice(0)) {
      if (this.timeline.now - call.at < QUEUED_MS) this.ring(call);
    }
  }

  ring(call) {
    const lock = this.holder(call.address);
    if (!lock) this.#queued.push(call);
    else if (!lock.network.offline) this.post(lock.network.tab, () => call.answer(lock));
  }

  /** Joins two devices. Ordered messages keep their order, however long each takes. */
  connect(a, b) {
    const wire = { networks: [a, b], cut: false };
    const binding = `link ${++this.#connected}`;
    const ends = [a, b].map((network, side) => {
      const other = wire.networks[1 - side];
      let due = 0;
      const carry = (task, ordered = true) => {
        if (wire.cut) return;
        let arrival = this.timeline.now + this.delay();
        if (ordered) arrival = due = Math.max(due, arrival);
        this.timeline.schedule(arrival - this.timeline.now, () => {
          if (!wire.cut) other.tab.run(() => task(ends[1 - side].listener));
        });
      };
      const send = (text, ordered) => {
        for (const data of this.tap(text, network, other))
          carry((on) => on?.message(data), ordered);
      };
      return {
        binding,
        path: 'direct',
        listener: undefined,
        send: (text) => send(text, true),
        sendUnordered: (text) => send(text, false),
        listen(on) {
          this.listener = on;
        },
        close: () => {
          ends[side].listener = undefined;
          this.wires.delete(wire);
          carry((on) => on?.close());
        },
      };
    });
    wire.ends = ends;
    this.wires.add(wire);
    return ends;
  }

  /** Drops every link of a device, with no word to either side. */
  cut(network) {
    for (const wire of this.wires) {
      if (!wire.networks.includes(network)) continue;
      wire.cut = true;
      this.wires.delete(wire);
    }
  }
}

/** One tab's view of the network. */
export class MemoryNetwork {
  /** Set to have neither WebRTC nor a relay. */
  unable = false;
  latency = 0;
  offline = false;
  /** Set to make calls ring and then find no route. */
  walled = false;
  /** Two devices behind a `carrier` find no route to each other. */
  nat;
  /** Set to have the broker take calls, but no claim. */
  brokerFull = false;
  /** When the broker last heard from this tab, if it has stopped hearing. */
  quietSince;
  #locks = [];

  constructor(internet, tab) {
    this.internet = internet;
    this.tab = tab;
  }

  get reachesBroker() {
    return this.internet.brokerUp && !this.offline;
  }

  hasRouteTo(other) {
    return !this.walled && !other.walled && !(this.nat === 'carrier' && other.nat === 'carrier');
  }

  lock({ id: address }, on) {
    const { internet, tab } = this;
    // News of a claim that has since been released is dropped, as it is with a closed socket.
    let socket = 0;
    const lock = {
      network: this,
      on,
      tell: (event, reason) => {
        const current = socket;
        // Sooner than any call that the broker passes on after it.
        tab.setTimeout(() => current === socket && on[event](reason), 0);
      },
      claim: (token, revoke) => {
        lock.release();
        const current = socket;
        lock.wanted = true;
        const trip = (task) =>
          internet.post(tab, () => {
            if (current !== socket) return;
            if (this.reachesBroker && !this.brokerFull) task();
            else lock.tell('lost', 'broker');
          });
        const register = ([first, ...rest], retry) =>
          trip(() => {
            if (first) {
              // Its holder is not told.
              if (internet.holder(address)?.token === first) internet.holders.delete(address);
              register(rest, false);
            } else if (!internet.holder(address)) {
              lock.token = token;
              internet.hold(address, lock);
            } else if (retry) register(revoke, false);
            else lock.tell('lost', 'taken');
          });
        register([], revoke.length > 0);
      },
      release: () => {
        socket++;
        lock.wanted = false;
        if (internet.holders.get(address) !== lock) return;
        internet.holders.delete(address);
        // The broker does not hear a socket close that has lost its network.
        if (this.offline)
          internet.holders.set(address, {
            token: lock.token,
            network: { offline: true, quietSince: this.quietSince },
          });
      },
    };
    this.#locks.push(lock);
    return lock;
  }

  dial({ id: address }, patience, on, caller) {
    const { internet, tab } = this;
    let ringing = true;
    const fail = (reason, ms) =>
      tab.setTimeout(() => {
        if (ringing) on.fail(reason);
        ringing = false;
      }, ms);
    if (this.unable) fail('no-webrtc', 0);
    const deadline = this.reachesBroker ? fail('not-open', patience) : fail('broker', 100);
    const answer = (lock) => {
      if (!ringing || tab.state === 'dead' || internet.holders.get(address) !== lock) return;
      tab.clearTimeout(deadline);
      if (caller && !internet.relays) lock.on.ringing?.(caller);
      const routed = internet.relays || this.hasRouteTo(lock.network);
      if (!routed || this.offline || lock.network.offline) {
        fail('no-route', 9000);
        return;
      }
      const [near, far] = internet.connect(this, lock.network);
      lock.on.link(far);
      tab.run(() => {
        if (!ringing) return near.close();
        ringing = false;
        on.open(near);
      });
    };
    if (this.reachesBroker) {
      const at = internet.timeline.now;
      internet.post(tab, () => internet.ring({ address, at, answer }));
    }
    return () => (ringing = false);
  }

  /** A socket that outlived its network is found dead as soon as the network is back. */
  reconnect() {
    for (const lock of this.#locks) {
      const { wanted } = lock;
      lock.release();
      if (wanted) lock.tell('lost', 'broker');
    }
    this.offline = false;
  }

  close() {
    for (const lock of this.#locks) lock.release();
  }
}
