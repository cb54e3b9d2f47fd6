import { FINAL, tableCode } from '../../../src/features/party/logic/code.js';
import { PartyLink } from '../../../src/features/party/logic/link.js';
import { PartyNews } from '../../../src/features/party/logic/news.js';
import { Organiser } from '../../../src/features/party/logic/organiser.js';
import { PartyRoom } from '../../../src/features/party/logic/party-room.js';
import { partyCode } from '../../../src/features/party/logic/secret.js';
import { Internet, MemoryNetwork } from '../../room/simulation/memory-network.js';
import { Tab, Timeline } from '../../room/simulation/timeline.js';
import { Device, World } from '../../room/simulation/world.js';

export const SECRET = 'moon';
export const CODE = partyCode(SECRET);

/** A guest's phone, which remembers the party's plan as it does its room. */
class Phone extends Device {
  open() {
    const { table } = this.world;
    const kept = this.news?.signed;
    this.news = new PartyNews();
    if (kept) this.news.takePlan(kept, 'copy');
    super.open({ code: tableCode(CODE, table), invited: false, managed: true, grows: true });
    const { tab: clock, network, news } = this;
    this.party = new PartyRoom(this.room, { code: CODE, table, clock, network, news });
    return this;
  }
}

/** The organiser's device. It can suffer all that a phone can. */
class Desk extends Device {
  open() {
    const { timeline, internet } = this.world;
    this.tab = new Tab(timeline);
    this.network = new MemoryNetwork(internet, this.tab);
    this.organiser = new Organiser({
      secret: SECRET,
      clock: this.tab,
      network: this.network,
      copy: this.saved,
      keep: (copy) => (this.saved = structuredClone(copy)),
    });
    return this;
  }

  save() {}

  close() {
    this.organiser.close();
    this.tab.state = 'dead';
  }
}

/** A party on the rooms' simulated network: each table is a `World` of its own on it. */
export class Hall {
  timeline = new Timeline();
  tables = new Map();

  constructor(setup = {}, delay = undefined) {
    this.internet = new Internet(this.timeline, delay);
    this.newDesk();
    this.within(10_000, () => this.organiser.reach === 'open');
    this.organiser.configure({ tables: 2, seats: 3, settings: { pool: 'short' }, ...setup });
  }

  get organiser() {
    return this.desk.organiser;
  }

  get phones() {
    return [...this.tables.values()].flatMap(({ devices }) => devices);
  }

  /** Opens the organiser's link on a device that has never seen the party. */
  newDesk() {
    return (this.desk = new Desk(this.table(-1), 'Desk', {}).open());
  }

  table(table) {
    const { timeline, internet } = this;
    const world = new World({ setup: { game: 'bobing', settings: {} }, seed: table });
    if (!this.tables.has(table))
      this.tables.set(table, Object.assign(world, { timeline, internet, table }));
    return this.tables.get(table);
  }

  /** A phone that has opened a table's link, with no time passed yet. */
  phone(table, name, options = {}) {
    const world = this.table(table);
    const phone = new Phone(world, name, options);
    world.devices.push(phone);
    return phone.open();
  }

  sit(table, ...names) {
    return names.map((name) => {
      const phone = this.phone(table, name);
      this.within(10_000, () => phone.room.live && phone.news.plan);
      this.timeline.advance(300);
      return phone;
    });
  }

  /** The phone of a finalist comes to the final. */
  advance({ table, name, member }) {
    const { identity } = this.table(table).devices.find(({ id }) => id === member);
    return this.phone(FINAL, name, { identity });
  }

  /** What a link to the organiser needs, on a device of its own. */
  caller(table = undefined) {
    const clock = new Tab(this.timeline);
    const network = new MemoryNetwork(this.internet, clock);
    return { code: CODE, table, clock, network, news: new PartyNews() };
  }

  stage() {
    const options = this.caller();
    new PartyLink(options, () => undefined);
    return options.news;
  }

  within(ms, done) {
    for (let waited = 0; !done(); waited += 50) {
      if (waited >= ms) throw new Error(`Not within ${ms} ms: ${done}`);
      this.timeline.advance(50);
    }
  }

  start() {
    this.organiser.start();
    this.timeline.advance(500);
  }

  finishQuickly() {
    this.organiser.call('quick');
    this.within(120_000, () => this.organiser.canCallFinal);
  }
}
