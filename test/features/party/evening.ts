import { expect } from 'vitest';
import { FINAL } from '../../../src/features/party/logic/code.js';
import { TIERS } from '../../../src/games/bobing/rules/ranks.js';
import { checkRecord } from '../../../src/match/record-reader.js';
import { writeRecord } from '../../../src/match/record.js';
import { HELD_MS } from '../../room/simulation/memory-network.js';
import { seeded } from '../../room/simulation/random.js';
import { Hall, refusal } from './hall.js';

const MAX_BEATS = 6000;

/** People keep tapping, whatever befalls their phones and the broker, and whatever the organiser does. */
export class Evening {
  counts = {};
  troubled = new Set();
  /** Every device that the organiser has used, and every match that a table has played. */
  desks = [];
  matches = new Map();
  /** By table, the phone that people enter a real bowl's throws on. */
  keepers = new Map();

  /** For so many `beats` of a quarter of a second, faults strike and the organiser decides at random. */
  constructor(seed, setup, beats = 120) {
    this.beats = beats;
    const random = (this.random = seeded(seed));
    this.seed = seed;
    this.setup = setup;
    this.hall = new Hall(
      { ...setup, title: 'Moon' },
      () => (random() < 0.02 ? 1500 : 80) * random(),
    );
    this.desks.push(this.hall.desk);
  }

  get organiser() {
    return this.hall.organiser;
  }

  chance(odds) {
    return this.random() < odds;
  }

  pick(list) {
    return list[Math.floor(this.random() * list.length)];
  }

  count(kind) {
    this.counts[kind] = (this.counts[kind] ?? 0) + 1;
  }

  async run() {
    const { hall } = this;
    const stage = hall.stage();
    const numbers = this.organiser.tables.map(({ number }) => number);
    await this.seat(numbers);
    this.organiser.start();
    await this.play(numbers);
    this.expectAccounts(numbers);

    for (const { number, finalist } of this.organiser.tables)
      if (!finalist) this.organiser.send(number, 0);
    this.organiser.startFinal();
    const { finalists } = this.organiser.plan;
    for (const finalist of finalists) hall.advance(finalist);
    await hall.soon(() => this.organiser.table(FINAL).result, 60_000);
    await this.play([FINAL]);
    await hall.soon(() => stage.heard.standings.final?.finished, 60_000);
    this.expectAccounts([...numbers, FINAL]);

    const { header, last } = this.matchAt(FINAL);
    expect(header.seats.map(({ name }) => name)).toEqual(finalists.map(({ name }) => name));
    expect(last.standing.winners).toHaveLength(1);
    expect(stage.heard.standings.final.leader.seat).toBe(last.standing.winners[0]);
    expect(this.organiser).toMatchObject({
      status: 'finished',
      champion: finalists[last.standing.winners[0]].name,
      plan: { title: 'Moon' },
      callers: { refusals: [] },
    });
    this.expectOnlyNamedGamesTouched();
    await this.expectClosedAccountsToStand();
    return this.counts;
  }

  async seat(numbers) {
    const { hall } = this;
    const { seats, real } = this.setup;
    const namesAt = (table) => Array.from({ length: seats }, (_, seat) => `Guest ${table}.${seat}`);
    this.organiser.configure({ guests: numbers.map(namesAt) });
    for (const table of real) this.keepers.set(table, await hall.keeper(table, namesAt(table)));
    for (let seat = 0; seat < seats; seat++) {
      for (const table of numbers)
        if (!real.includes(table)) hall.phone(table, namesAt(table)[seat]);
      await hall.pass(500);
    }
    await hall.soon(
      () => this.organiser.tables.every(({ players }) => players.length === seats),
      60_000,
    );
  }

  matchAt(table) {
    return (this.keepers.get(table) ?? this.hall.table(table).host)?.match;
  }

  isCounted(table) {
    const match = this.matchAt(table);
    const agreed = this.keepers.has(table) || this.hall.table(table).agreed;
    return agreed && match?.finished && this.organiser.table(table).result?.seal === match.seal;
  }

  async play(numbers) {
    const { timeline, internet } = this.hall;
    for (let beat = 0, settled = 0; settled < 20; beat++) {
      const striking = beat < this.beats;
      const calm = !striking && this.troubled.size === 0 && internet.brokerUp;
      if (beat > MAX_BEATS)
        throw new Error(`Seed ${this.seed} has no end: ${this.describe(numbers)}`);
      for (const table of numbers) {
        if (this.keepers.has(table)) await this.atBowl(table, striking);
        else this.atTable(this.hall.table(table), striking);
        const match = this.matchAt(table);
        if (match) this.matches.set(match, table);
      }
      if (!this.troubled.has(this.hall.desk) && this.organiser.reach === 'open') {
        if (striking) this.atDesk(numbers);
        if (calm && beat % 10 === 0) this.tidyUp(numbers);
      }
      settled = calm && numbers.every((table) => this.isCounted(table)) ? settled + 1 : 0;
      timeline.advance(200 + 100 * this.random());
      await new Promise(setImmediate);
    }
  }

  strike(device, kind, faults = {}) {
    const { timeline, internet } = this.hall;
    const absence = this.pick([3000, 8000, 8000, 20_000, HELD_MS + 20_000]);
    const suffer = (fault, ms, mend) => {
      this.troubled.add(device);
      device[fault]();
      timeline.schedule(ms, () => this.troubled.delete(device) && mend());
    };
    if (!device || this.troubled.has(device)) return;
    this.count(kind);
    this.pick([
      () => suffer('close', 300 + 2000 * this.random(), () => device.open()),
      () => suffer('crash', 40_000 * this.random(), () => device.open()),
      () => suffer('freeze', absence, () => device.recover()),
      () => suffer('loseNetwork', absence, () => device.recover()),
      () => internet.cut(device.network),
      ...Object.values(faults).map((fault) => () => fault(suffer, absence)),
    ])();
  }

  atTable(world, striking) {
    for (const phone of world.awake) this.tap(phone, striking ? 0.3 : 1);
    if (!striking || !this.chance(0.04)) return;
    const victim = this.chance(0.5) ? world.host : this.pick(world.awake);
    this.strike(victim, 'phone', {
      lock: (suffer, absence) => suffer('lock', absence, () => victim.unlock()),
    });
  }

  tap(phone, haste) {
    const { room, match } = phone;
    const { connection, attendance, profile } = room.state;
    const ask = (request) => refusal(() => room.request(request));
    if (profile.hidden) return;
    if (['resume', 'no-broker'].includes(connection.pause) && this.chance(0.1))
      ask({ type: 'resume' });
    if (connection.pause === 'choosing' && room.hasControls)
      ask({ type: 'choose', seal: this.pick(attendance.copies).seal });
    if (!room.live || !match || match.last.rolling) return;
    const { turn } = match.last.standing;
    const seat = match.last.seats[turn];
    if (room.hasControls && seat && !seat.level && !attendance.here.includes(seat.member))
      ask({ type: this.pick(['pass-over', 'stand-in']), seat: turn });
    if (phone.onTurn && !room.pending && this.chance(haste)) void phone.play();
  }

  /** People go on throwing while their phone is offline, and take another if it dies. */
  async atBowl(table, striking) {
    const keeper = this.keepers.get(table);
    const { bowl, match, news } = keeper;
    if (!keeper.awake) return;
    if (bowl.state === 'idle' && news.plan && this.chance(0.1)) {
      if (bowl.canAsk) bowl.ask();
      else bowl.begin(this.organiser.plan.guests[table - 1] ?? ['Lin']);
    }
    if (striking && match?.last.undoable && this.chance(0.02)) await keeper.enter('undo');
    else if (match && !match.finished && this.chance(striking ? 0.3 : 1))
      await keeper.enter(Array.from({ length: 6 }, () => this.pick([1, 2, 3, 4, 5, 6])));
    if (!striking || !this.chance(0.03)) return;
    this.strike(keeper, 'bowl', {
      die: () => {
        keeper.crash();
        this.keepers.set(table, this.hall.newKeeper(table));
      },
    });
  }

  atDesk(numbers) {
    const { organiser, hall } = this;
    const { timeline, internet } = hall;
    const table = this.pick(numbers);
    const decisions = organiser.books.party.decisions;
    const undoable = decisions.filter(
      (one) => one.type !== 'final' && one.type !== 'send' && organiser.canUndo(one),
    );
    const final = numbers.includes(FINAL);
    const end = () => organiser.endEarly(this.pick(['now', 'quick', 'share', 1, 2, 5]));
    const undo = () => undoable.length > 0 && organiser.undo(this.pick(undoable));
    const start = () => (final ? organiser.startFinal() : organiser.start());
    const actions = [
      end,
      end,
      end,
      undo,
      undo,
      undo,
      start,
      start,
      () => organiser.void(table),
      () => this.answer(),
    ];
    if (!final && this.chance(0.3)) actions.push(() => organiser.reset());
    if (!final)
      actions.push(() =>
        organiser.configure({
          settings: { pool: 'short', houseRules: { chase: this.chance(0.5) } },
        }),
      );
    if (this.chance(0.25)) refusal(this.pick(actions));
    if (!this.chance(0.025)) return;
    this.strike(hall.desk, 'desk', {
      replace: (suffer) =>
        suffer('crash', 20_000 * this.random(), () => this.desks.push(hall.newDesk())),
      broker: () => {
        internet.stopBroker();
        timeline.schedule(15_000 * this.random(), () => (internet.brokerUp = true));
      },
    });
  }

  /** The organiser counts the game that a table is playing, and lets a new phone keep a score. */
  answer() {
    const { organiser } = this;
    for (const request of organiser.callers.requests)
      if (refusal(() => organiser.allowKeeper(request))) organiser.void(request.table);
    for (const question of organiser.questions) {
      const { table, match } = question.result;
      if (this.matchAt(table)?.header.id === match) organiser.accept(question.result);
      else organiser.decline(question);
    }
  }

  /** The dead devices' copies are merged in, every question is answered, and whoever waits is started. */
  tidyUp(numbers) {
    const { organiser } = this;
    for (const desk of this.desks.splice(0, this.desks.length - 1))
      organiser.books.merge(desk.kept);
    this.answer();
    refusal(() => (numbers.includes(FINAL) ? organiser.startFinal() : organiser.start()));
  }

  /** Each table's own record, read back as anyone would check it, gives just what the accounts say. */
  expectAccounts(numbers) {
    const recorded = numbers.map((table) => {
      const { last } = checkRecord(writeRecord(this.matchAt(table))).match;
      return last.state.tallies.flatMap((tally, seat) =>
        TIERS.filter((tier) => tally[tier]).map((tier) => [
          table,
          last.seats[seat].name,
          tier,
          tally[tier],
        ]),
      );
    });
    const accounted = this.organiser.accounts.map(({ table, people }) =>
      people.flatMap(({ name, items }) =>
        items.map(({ tier, count }) => [table, name, tier, count]),
      ),
    );
    expect(accounted, `seed ${this.seed}`).toEqual(recorded);
  }

  /** Every ending in a game's log, and every game that was given up, goes back to a decision that names it. */
  expectOnlyNamedGamesTouched() {
    const { decisions } = this.organiser.books.party;
    const madeAt = (at) => decisions.find((decision) => decision.at === at);
    for (const { type } of decisions) this.count(type);
    for (const [{ header, entries, last }, table] of this.matches) {
      const where = `seed ${this.seed}, table ${table}, game ${header.id}`;
      for (const { order } of entries.filter(({ call }) => call && call !== 'skip')) {
        const decision = madeAt(madeAt(order)?.of ?? order);
        const target = decision?.targets.find((one) => one.table === table);
        // A game that had yet to report is named by the start of its table.
        const since = decisions.find(
          (later) =>
            later.at > decision?.at &&
            later.voids.length > 0 &&
            later.at < header.startedAt &&
            (later.type === 'reset' || later.targets.some((one) => one.table === table)) &&
            !decisions.some(({ of }) => of === later.at),
        );
        expect(decision?.type, where).toBe('finish');
        expect(target && (target.match ?? (since ? 'an earlier game' : header.id)), where).toBe(
          header.id,
        );
        this.count('order');
      }
      const givenUp = last.rolls > 0 && header.id !== this.matchAt(table).header.id;
      const heard = this.organiser.ledger.games.get(header.id)?.result.rolls > 0;
      if (givenUp && heard)
        expect(
          decisions.flatMap(({ voids }) => voids),
          where,
        ).toContain(header.id);
    }
  }

  async expectClosedAccountsToStand() {
    const won = () => this.organiser.accounts.map(({ people }) => people);
    const before = won();
    this.organiser.closeAccounts();
    const [[table, keeper]] = this.keepers;
    await keeper.enter('undo');
    await this.hall.soon(() => this.organiser.questions.length > 0);
    this.hall.reload();
    expect(this.organiser.questions).toMatchObject([{ about: 'change', result: { table } }]);
    expect(won()).toEqual(before);
  }

  describe(numbers) {
    const { reach, callers, questions, plan } = this.organiser;
    const late = numbers
      .filter((table) => !this.isCounted(table))
      .map((table) => {
        const { match, length, finished, term } = this.organiser.table(table).result ?? {};
        const keeper = this.keepers.get(table);
        const devices = (keeper ? [keeper] : this.hall.table(table).devices).map((device) => [
          device.bowl?.state ?? device.room.state.connection,
          device.match?.header.id,
          device.match?.length,
          device.match?.finished,
          (device.bowl ?? device.party).reporter?.instruction?.type,
        ]);
        return { table, counted: [match, length, finished, term], devices };
      });
    const { started } = plan;
    return JSON.stringify({
      reach,
      refusals: callers.refusals,
      questions: questions.length,
      started,
      late,
    });
  }
}
