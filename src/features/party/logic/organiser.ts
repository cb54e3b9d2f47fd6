import * as v from 'valibot';
import type { Clock } from '../../../common/clock.js';
import { isEqual } from '../../../common/equal.js';
import { Emitter } from '../../../common/emitter.js';
import { Refused } from '../../../match/intents.js';
import type { Match } from '../../../match/match.js';
import type { Network } from '../../../net/network.js';
import { accountsOf, type Account } from './accounts.js';
import { PartyAddress, type Reach } from './address.js';
import { Callers, type RefusedReport } from './callers.js';
import { FINAL } from './code.js';
import type { OrganiserMessage } from './messages.js';
import { overviewOf, type TableOverview } from './overview.js';
import { FIRST_PLAN, MAX_CALLS, MAX_DROPPED, MAX_MOVES, MAX_PLAN } from './plan.js';
import { outranks, planSchema, revise, rulesOf } from './plan.js';
import type { PartySetup, Plan } from './plan.js';
import { championOf, resultSchema, type Result } from './result.js';
import { Results, type Fault } from './results.js';
import { partyCode } from './secret.js';
import { contentOf, isSignedBy, sign, type Signed } from './signed.js';
import { numbersOf } from './standings.js';

/** What an organiser's device keeps. */
export interface PartyCopy {
  plan: Plan;
  results: Result[];
}

export interface OrganiserOptions {
  secret: string;
  network: Network;
  clock: Clock;
  copy?: PartyCopy;
  /** Told whenever there is something that the tables might not be there to report again. */
  keep?: (copy: PartyCopy) => void;
}

export type PartyStatus = 'connecting' | 'lobby' | 'playing' | 'final' | 'finished' | 'failed';

/** Runs a party: decides its plan, and keeps its results. Actions fail with `Refused`. */
export class Organiser {
  readonly changed = new Emitter();
  readonly code: string;
  readonly #results = new Results();
  readonly #callers: Callers;
  readonly #address: PartyAddress;
  #plan: Plan;
  #signed: Signed;

  constructor(private readonly options: OrganiserOptions) {
    const { secret, copy } = options;
    this.code = partyCode(secret);
    this.#plan = copy?.plan ?? FIRST_PLAN;
    this.#signed = sign(secret, this.#plan);
    for (const result of copy?.results ?? []) this.#results.restore(result);
    this.#address = new PartyAddress(options, {
      changed: () => (this.reach === 'moved' ? this.close() : this.changed.emit()),
      inherit: (message) => this.#inherit(message),
      hasCallers: () => this.#callers.size > 0,
      link: (link) => this.#callers.answer(link),
    });
    this.#callers = new Callers(options, {
      address: this.#address,
      results: this.#results,
      plan: () => this.#plan,
      signed: () => this.#signed,
      isReal: (table) => this.table(table).real,
      recall: (signed) => this.#recall(signed),
      keep: () => this.#keep(),
      changed: () => this.changed.emit(),
    });
  }

  get plan(): Plan {
    return this.#plan;
  }

  get reach(): Reach {
    return this.#address.reach;
  }

  get refusals(): readonly RefusedReport[] {
    return this.#callers.refusals;
  }

  /** Whether the rules and the numbers of prizes are fixed. */
  get begun(): boolean {
    return this.#plan.started.length > 0 || this.#results.all.some(({ rolls }) => rolls > 0);
  }

  get status(): PartyStatus {
    const { reach } = this;
    if (reach === 'connecting') return reach;
    if (reach !== 'open' && (reach !== 'broker' || this.#callers.size === 0)) return 'failed';
    if (this.#plan.finalists.length === 0) return this.begun ? 'playing' : 'lobby';
    return this.#results.of(FINAL)?.finished ? 'finished' : 'final';
  }

  get tables(): TableOverview[] {
    return numbersOf(this.#plan).map((number) => this.table(number));
  }

  table(number: number): TableOverview {
    return overviewOf(
      this.#plan,
      number,
      this.#results.of(number),
      this.#callers.reportsOf(number),
    );
  }

  /** A table that is out of reach is not waited for. */
  get canCallFinal(): boolean {
    return (
      this.begun &&
      !this.tables.some(({ connected, result }) => connected && result?.finished === false)
    );
  }

  get champion(): string | null {
    return championOf(this.#results.of(FINAL));
  }

  get accounts(): Account[] {
    return accountsOf(this.#plan, (table) => this.#results.of(table));
  }

  configure(changes: Partial<PartySetup>): void {
    const plan = { ...this.#plan, ...changes };
    const used = Math.max(0, ...this.#results.all.map(({ table }) => table));
    const newRules = this.begun && !isEqual(rulesOf(plan), rulesOf(this.#plan));
    const sound = v.is(planSchema, plan) && JSON.stringify(plan).length <= MAX_PLAN;
    if (newRules || plan.tables < used || !sound) throw new Refused('bad-setting');
    this.#decide(changes);
  }

  /** Starts these tables, or all at which someone sits. */
  start(numbers = numbersOf(this.#plan)): void {
    const ready = numbers.filter((number) => {
      const { real, players } = this.table(number);
      return real || players.length > 0;
    });
    if (this.#plan.finalists.length > 0) throw new Refused('not-playing');
    if (ready.length === 0) throw new Refused('too-few-players');
    this.#decide({ started: [...new Set([...this.#plan.started, ...ready])] });
  }

  /** Makes one of a host's calls at every table, also at those that hear of it only later. */
  call(call: string, value?: number): void {
    if (!this.begun) throw new Refused('not-playing');
    this.#decide({ calls: [...this.#plan.calls, { call, value }].slice(-MAX_CALLS) });
  }

  /** Sends a guest's phone to another table, before its own has started. */
  move(member: string, to: number): void {
    const from = this.tables.find(({ players, standing }) =>
      [...players, ...standing].some((guest) => guest.member === member),
    );
    const seated = from?.result && from.players.some((player) => player.member === member);
    if (!from || seated || from.number === to || !numbersOf(this.#plan).includes(to))
      throw new Refused('stale');
    const others = this.#plan.moves.filter((move) => move.member !== member);
    this.#decide({ moves: [...others, { member, to }].slice(-MAX_MOVES) });
  }

  /** Names who goes to the final from a table with no ZhuangYuan, or with no seat, nobody. */
  name(table: number, seat: number | undefined): void {
    const others = this.#plan.named.filter((named) => named.table !== table);
    this.#decide({ named: seat === undefined ? others : [...others, { table, seat }] });
  }

  /**
   * Calls the champions to the final, which begins when all have come. Called again, it begins
   * without those who have not.
   */
  startFinal(): void {
    const { tables } = this;
    if (this.#plan.finalists.length > 0)
      return this.#decide({ started: [...new Set([...this.#plan.started, FINAL])] });
    if (!this.canCallFinal) throw new Refused('not-playing');
    const finalists = tables.flatMap(({ finalist }) => finalist ?? []);
    if (finalists.length === 0) throw new Refused('too-few-players');
    this.#decide({ finalists, calls: [] });
  }

  /** Takes the final back, with whatever was thrown in it. */
  cancelFinal(): void {
    if (this.#results.of(FINAL)) this.restart(FINAL);
    const started = this.#plan.started.filter((table) => table !== FINAL);
    this.#decide({ finalists: [], calls: [], started });
  }

  /** Counts a match that came as a file, or says why not. */
  handIn(table: number, match: Match): Fault | undefined {
    if (this.#plan.dropped.includes(match.header.id)) return 'dropped';
    const fault = this.#results.offer(this.#plan, table, 0, match);
    this.#keep();
    this.#callers.publish();
    return fault;
  }

  /** Voids a table's match. The table goes back to its lobby, unless another match of it is waiting. */
  restart(table: number): void {
    const { dropped, started, named } = this.#plan;
    const match = this.#results.of(table)?.match;
    if (!match) throw new Refused('stale');
    this.#decide({
      dropped: [...dropped, match].slice(-MAX_DROPPED),
      started: started.filter((other) => other !== table),
      named: named.filter((other) => other.table !== table),
    });
    this.#callers.hangUpRefused(table);
  }

  dismiss(refusal: RefusedReport): void {
    this.#callers.dismiss(refusal);
  }

  close(): void {
    this.#address.close();
    this.#callers.hangUp();
    this.options.network.close();
    this.changed.emit();
  }

  #decide(changes: Partial<Plan>): void {
    if (this.reach === 'moved') throw new Refused('not-host');
    this.#adopt(revise(this.#plan, changes, this.options.clock.now()));
  }

  #adopt(plan: Plan): void {
    this.#plan = plan;
    this.#signed = sign(this.options.secret, plan);
    this.#results.drop(plan.dropped);
    this.#keep();
    this.#callers.publish();
    this.#callers.startThoseDue();
  }

  #recall(signed: Signed): void {
    if (signed.mac === this.#signed.mac || !isSignedBy(this.options.secret, signed)) return;
    const plan = contentOf(planSchema, signed);
    if (plan && outranks(plan, this.#plan)) this.#adopt(plan);
  }

  #inherit(message: OrganiserMessage): void {
    if (message.type === 'plan') this.#recall(message.plan);
    if (message.type !== 'result' || !isSignedBy(this.options.secret, message.result)) return;
    const result = contentOf(resultSchema, message.result);
    if (result && !this.#plan.dropped.includes(result.match)) this.#results.restore(result);
    this.#keep();
  }

  #keep(): void {
    this.options.keep?.({ plan: this.#plan, results: this.#results.all });
  }
}
