import type { Clock } from '../../../common/clock.js';
import { isEqual } from '../../../common/equal.js';
import type { Match } from '../../../match/match.js';
import type { Link } from '../../../net/network.js';
import type { PartyAddress } from './address.js';
import { Caller } from './caller.js';
import { FINAL } from './code.js';
import type { CallerMessage, Report } from './messages.js';
import type { Plan } from './plan.js';
import type { Fault, Results } from './results.js';
import { sign, type Signed } from './signed.js';
import { briefly, standingsOf, statusOf } from './standings.js';

/** A browser manages some hundreds of connections. Tables need few, and never give way. */
const MAX_WATCHERS = 150;

export interface RefusedReport {
  table: number | undefined;
  fault: Fault;
}

interface Party {
  address: PartyAddress;
  results: Results;
  plan(): Plan;
  signed(): Signed;
  isReal(table: number): boolean;
  /** A caller's copy of the plan, which may be newer than ours. */
  recall(signed: Signed): void;
  /** A result has changed in a way that is worth saving. */
  keep(): void;
  changed(): void;
}

/** Serves all who call the organiser: counts their logs, and tells them the plan and the standings. */
export class Callers {
  refusals: readonly RefusedReport[] = [];
  /** In the order in which they were last heard of. */
  readonly #all = new Set<Caller>();

  constructor(
    private readonly options: { secret: string; clock: Clock },
    private readonly party: Party,
  ) {}

  get size(): number {
    return this.#all.size;
  }

  reportsOf(table: number): Report[] {
    return [...this.#all].flatMap((caller) => (caller.table === table && caller.report) || []);
  }

  answer(link: Link): void {
    this.#all.add(
      new Caller(link, this.options.clock, {
        message: (caller, message) => this.#serve(caller, message),
        malformed: (caller) => this.#refuse(caller, 'malformed'),
        gone: (caller) => this.#all.delete(caller) && this.party.changed(),
      }),
    );
  }

  hangUp(): void {
    for (const caller of this.#all) caller.hangUp();
  }

  /** They call again, and their logs are judged afresh. */
  hangUpRefused(table: number): void {
    for (const caller of this.#all) if (caller.table === table && caller.refused) caller.hangUp();
  }

  dismiss(refusal: RefusedReport): void {
    this.refusals = this.refusals.filter((other) => other !== refusal);
    this.party.changed();
  }

  startThoseDue(): void {
    for (const caller of this.#all) this.#startIfDue(caller);
  }

  publish(): void {
    const plan = this.party.plan();
    const standings = standingsOf(plan, (table) => this.party.results.of(table));
    const brief = briefly(plan, standings);
    for (const caller of this.#all) {
      const { table, greeted } = caller;
      const busy =
        table !== undefined &&
        !plan.real.includes(table) &&
        !caller.report?.bowl &&
        statusOf(this.party.results.of(table)) !== 'finished';
      if (greeted) caller.notify(this.party.signed(), busy ? brief : standings);
    }
    this.party.changed();
  }

  #startIfDue(caller: Caller): void {
    const { table, report } = caller;
    const { started, finalists } = this.party.plan();
    if (table === undefined || !report?.lobby || this.party.isReal(table)) return;
    // A newcomer may have opened an empty room at a table whose players are all away.
    if (this.party.results.of(table)?.rolls) return;
    const present = [...report.seats.filter(({ here }) => here), ...report.standing];
    const allCame =
      table === FINAL &&
      finalists.length > 0 &&
      finalists.every(({ member }) => present.some((guest) => guest.member === member));
    if (allCame || started.includes(table)) caller.send({ type: 'start' });
  }

  #serve(caller: Caller, message: CallerMessage): void {
    const { table } = caller;
    if (message.type === 'organiser') return this.#answerOrganiser(caller, message);
    if (message.type === 'hello') return this.#greet(caller, message);
    if (!caller.greeted || table === undefined) return this.#refuse(caller, 'malformed');
    if (message.type === 'report') {
      const newTerm = message.report.term !== caller.report?.term && caller.report !== undefined;
      caller.report = message.report;
      this.#all.delete(caller);
      this.#all.add(caller);
      this.#startIfDue(caller);
      // Its term rises when it meets another copy of the room, whose log may be the one that we have.
      if (newTerm && caller.log) this.#count(caller, table, caller.log);
      return this.party.changed();
    }
    const log = caller.follow(message);
    if (log) this.#count(caller, table, log);
  }

  #count(caller: Caller, table: number, log: Match | Fault): void {
    const before = this.party.results.of(table);
    const term = caller.report?.term ?? 0;
    const fault =
      typeof log === 'string' ? log : this.party.results.offer(this.party.plan(), table, term, log);
    if (fault) {
      caller.refused = true;
      return this.#refuse(caller, fault);
    }
    const result = this.party.results.of(table);
    if (result?.finished || before?.finished || !isEqual(result?.leader, before?.leader))
      this.party.keep();
    this.publish();
  }

  #greet(caller: Caller, { table, plan }: Extract<CallerMessage, { type: 'hello' }>): void {
    if (plan) this.party.recall(plan);
    const match = table === undefined ? undefined : this.party.results.copyOf(table);
    Object.assign(caller, { greeted: true, table, match });
    const watchers = [...this.#all].filter((other) => other.table === undefined);
    this.publish();
    caller.send({ type: 'welcome', known: match && { length: match.length, seal: match.seal } });
    if (table === undefined && watchers.length > MAX_WATCHERS) caller.hangUp();
  }

  #answerOrganiser(caller: Caller, asked: Extract<CallerMessage, { type: 'organiser' }>): void {
    const { page, proof } = this.party.address;
    if (asked.proof !== proof) return this.#refuse(caller, 'malformed');
    const handOver = asked.take && asked.page !== page;
    if (handOver) {
      caller.send({ type: 'plan', plan: this.party.signed() });
      for (const result of this.party.results.all)
        caller.send({ type: 'result', result: sign(this.options.secret, result) });
    }
    caller.send({ type: 'holder', stays: !handOver && asked.page !== page });
    if (handOver) this.party.address.giveUp();
  }

  #refuse(caller: Caller, fault: Fault): void {
    const refusal = { table: caller.table, fault };
    caller.send({ type: 'refused', fault });
    if (!this.refusals.some((other) => isEqual(other, refusal)))
      this.refusals = [...this.refusals, refusal];
    this.party.changed();
  }
}
