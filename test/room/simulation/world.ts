import { Room } from '../../../src/room/room.js';
import { makeHost } from '../../../src/room/host/host.js';
import { digest } from '../../../src/common/hash.js';
import { games } from '../../../src/games/rules.js';
import { newMember } from '../../../src/room/keys.js';
import { memberId } from '../../../src/match/identity.js';

import { Internet, MemoryNetwork } from './memory-network.js';
import { Tab, Timeline } from './timeline.js';

export const PIG = { game: 'pig', settings: { goal: 20, rounds: 2 } };
export const FREE = { game: 'bobing', settings: { mode: 'free' } };

/** A phone: an identity and a saved copy that outlive its tabs. */
export class Device {
  /** What each of its actions came to: a step's index, or a refusal's code. */
  outcomes = [];

  constructor(world, name, options) {
    this.world = world;
    this.name = name;
    this.options = options;
    const seed = digest(world.seed, name, world.devices.length);
    this.identity = options.identity ?? newMember(seed);
    this.id = memberId(this.identity);
  }

  open(options = {}) {
    const { timeline, internet, setup } = this.world;
    this.tab = new Tab(timeline);
    this.network = new MemoryNetwork(internet, this.tab);
    Object.assign(this.network, { name: this.name }, this.options.network);
    const { saved, tab } = this;
    // A page has the game of its saved match. Any other it must fetch, once.
    const fetched = new Set([saved?.match?.game.id]);
    const loadGame = (id, loaded) => {
      const { fetchMs } = this.world;
      const arrive = () => fetched.add(id) && loaded(games[id]);
      if (fetchMs && !fetched.has(id)) tab.setTimeout(arrive, fetchMs);
      else arrive();
    };
    this.room = new Room(
      {
        code: 'mid-autumn',
        name: this.name,
        identity: this.identity,
        invited: true,
        setup,
        loadGame,
        copy: saved && { ...saved, match: saved.match?.upTo(saved.match.length) },
        ...this.options,
        ...options,
        clock: this.tab,
        network: this.network,
      },
      (loaded) => loaded(makeHost),
    );
    return this;
  }

  get awake() {
    return this.tab.state === 'awake';
  }

  /** Whether it has left, or been turned away. */
  get out() {
    return this.room.state.exiting || this.room.state.connection.state === 'failed';
  }

  get match() {
    return this.room.match;
  }

  get onTurn() {
    const step = this.match?.last;
    const seat = step?.seats[step.standing.turn];
    return Boolean(seat && (seat.level ? this.room.isAuthority : this.room.holds(seat)));
  }

  save() {
    const copy = this.room.copy();
    if (copy) this.saved = { ...copy, match: copy.match?.upTo(copy.match.length) };
  }

  play(move = 'roll') {
    return this.room.play(move).then(
      (step) => this.outcomes.push(step),
      (error) => this.outcomes.push(error.code),
    );
  }

  /** The tab goes with a goodbye, as at a reload. */
  close(how = 'close') {
    this.save();
    this.room[how]();
    this.tab.state = 'dead';
  }

  reload() {
    this.close();
    this.world.timeline.advance(500);
    return this.open();
  }

  crash() {
    this.save();
    this.tab.state = 'dead';
    this.world.internet.cut(this.network);
    this.network.close();
  }

  /** The screen locks: the page is hidden, and a moment later it sleeps. */
  lock(ms = 1000) {
    const { tab, room } = this;
    room.setHidden(true);
    this.world.timeline.schedule(
      ms,
      () => room.state.profile.hidden && tab === this.tab && this.awake && this.freeze(),
    );
  }

  unlock() {
    this.recover();
    this.room.setHidden(false);
  }

  /** Asks the room for something, and lets the answer come. */
  ask(type, fields = {}) {
    this.room.request({ type, ...fields });
    this.world.timeline.advance(100);
  }

  freeze() {
    this.tab.state = 'frozen';
    this.network.quietSince = this.world.timeline.now;
  }

  loseNetwork() {
    this.world.internet.cut(this.network);
    this.network.offline = true;
    this.network.quietSince = this.world.timeline.now;
  }

  /** Wakes, or finds its network again. */
  recover() {
    const { internet } = this.world;
    for (const address of [...internet.holders.keys()]) internet.holder(address);
    if (this.network.offline) this.network.reconnect();
    this.network.quietSince = undefined;
    this.tab.wake();
  }
}

/** Some devices, one room code and the network between them. */
export class World {
  timeline = new Timeline();
  devices = [];

  constructor({ setup = PIG, seed = 1, delay = undefined, fetchMs = 0 } = {}) {
    this.fetchMs = fetchMs;
    this.setup = setup;
    this.seed = seed;
    this.internet = new Internet(this.timeline, delay);
  }

  /** A device that has opened the link, with no time passed yet. */
  device(name, options = {}) {
    const device = new Device(this, name, options);
    this.devices.push(device);
    return device.open();
  }

  /** Devices join one after another. The first of the world creates the room. */
  join(...names) {
    return names.map((name) => {
      const device = this.device(name, { invited: this.devices.length > 0 });
      this.within(10_000, () => device.room.live);
      this.timeline.advance(200);
      return device;
    });
  }

  /** A room of these, with its match begun. */
  playing(...names) {
    const devices = this.join(...names);
    void devices[0].room.start();
    this.timeline.advance(200);
    return devices;
  }

  get awake() {
    return this.devices.filter((device) => device.awake && !device.out);
  }

  get host() {
    return this.awake.find((device) => device.room.isAuthority);
  }

  /** Lets time pass until `done` holds, and fails if it does not within `ms`. */
  within(ms, done) {
    if (this.timeline.until(done, ms)) return;
    const states = this.awake.map(
      ({ name, room }) => `${name}: ${JSON.stringify(room.state.connection)}`,
    );
    throw new Error(`Not within ${ms} ms: ${done}\n${states.join('\n')}`);
  }

  /** Whoever is on turn rolls, this many times. */
  roll(times = 1) {
    for (let roll = 0; roll < times; roll++) {
      const { rolls } = this.host.match.last;
      void this.awake.find((device) => device.onTurn).play();
      this.within(2000, () => this.host.match.last.rolls > rolls);
      this.timeline.advance(50);
    }
  }

  /** Whether every device that is awake is in the live room with the host's roster and log. */
  get agreed() {
    const { host } = this;
    return (
      host !== undefined &&
      this.awake.every(
        ({ room, match }) =>
          room.live &&
          room.state.roster.host === host.id &&
          room.state.roster.version === host.room.state.roster.version &&
          match?.seal === host.match?.seal,
      )
    );
  }
}
