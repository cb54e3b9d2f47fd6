import { vi } from 'vitest';
import { memberId } from '../../../src/match/identity.js';
import { LocalTable } from '../../../src/match/local-table.js';
import { PartyBowl } from '../../../src/features/party/logic/bowl.js';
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
    this.news = new PartyNews(this.news?.heard);
    super.open({ code: tableCode(CODE, table), invited: false, managed: true, grows: true });
    const { tab: clock, network, news } = this;
    this.party = new PartyRoom(this.room, { code: CODE, table, clock, network, news });
    return this;
  }
}

/** A phone that keeps a real bowl's score. Its notes and matches outlive its tabs. */
class Keeper extends Device {
  notes = { keeper: this.identity };
  matches = new Map();

  open() {
    const { timeline, internet, table } = this.world;
    const clock = (this.tab = new Tab(timeline));
    this.network = new MemoryNetwork(internet, clock);
    this.news = new PartyNews(this.news?.heard);
    const { network, news, notes, matches } = this;
    this.bowl = new PartyBowl({
      ...{ code: CODE, table, clock, network, news, notes },
      note: (latest) => (this.notes = latest),
      open: async (opening, identity) => {
        const saved = matches.get(opening);
        this.local = new LocalTable({ identity, clock });
        this.local.resume(saved?.upTo(saved.length) ?? opening);
        matches.set(this.local.match.header.id, this.local.match);
        return this.local;
      },
      close: () => this.local?.close(),
    });
    return this;
  }

  get match() {
    return this.bowl.match;
  }

  /** Each is a throw's faces, or `undo`. */
  async enter(...plays) {
    for (const play of plays)
      await this.local.play(play === 'undo' ? play : Array.from(play, Number));
  }

  save() {}

  close() {
    this.bowl.close();
    this.network.close();
    this.tab.state = 'dead';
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
      copy: this.kept && JSON.parse(JSON.stringify(this.kept)),
      keep: (copy) => (this.kept = copy),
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
  keepers = [];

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

  /** A phone that has scanned a real bowl's card, with no time passed yet. */
  newKeeper(table) {
    this.keepers.push(new Keeper(this.table(table), `Keeper ${this.keepers.length}`, {}).open());
    return this.keepers.at(-1);
  }

  /** One that has heard the plan. Given names, it has pressed Begin. */
  async keeper(table, names = undefined) {
    const keeper = this.newKeeper(table);
    await this.soon(() => keeper.news.plan);
    if (names) keeper.bowl.begin(names);
    await this.pass(300);
    return keeper;
  }

  /** The phone of a finalist comes to the final. */
  advance({ table, name, member }) {
    const keeper = this.keepers.find(({ bowl }) => memberId(bowl.identity) === member);
    const { identity } = keeper?.bowl ?? this.table(table).devices.find(({ id }) => id === member);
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

  /** As `within`, for what also waits on promises, as a real bowl does. */
  async soon(done, ms = 30_000) {
    for (let waited = 0; !done(); waited += 100) {
      if (waited >= ms) throw new Error(`Not within ${ms} ms: ${done}`);
      this.timeline.advance(100);
      await vi.dynamicImportSettled();
    }
  }

  pass(ms = 1000) {
    const end = this.timeline.now + ms;
    return this.soon(() => this.timeline.now >= end, Infinity);
  }

  /** The organiser's page is closed, and opened again from what it had saved. */
  reload() {
    this.desk.reload();
    this.within(10_000, () => this.organiser.reach === 'open');
  }

  start() {
    this.organiser.start();
    this.timeline.advance(500);
  }

  finishQuickly() {
    this.organiser.endEarly('quick');
    this.within(120_000, () => this.organiser.canCallFinal);
  }
}

export function refusal(action) {
  try {
    action();
  } catch (error) {
    return error.code;
  }
}

export function twoTables(setup = {}) {
  const hall = new Hall(setup);
  return { hall, one: hall.sit(1, 'Ann', 'Bo'), two: hall.sit(2, 'Cy') };
}
