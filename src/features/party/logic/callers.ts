import type { Clock } from '../../../common/clock.js';
import { isEqual } from '../../../common/equal.js';
import type { Match } from '../../../match/match.js';
import type { Link } from '../../../net/network.js';
import type { PartyAddress } from './address.js';
import type { Books } from './books.js';
import { Bulletins } from './bulletins.js';
import { Caller } from './caller.js';
import type { Fault } from './games.js';
import { instructionFor } from './instructions.js';
import type { KeeperRequest } from './keeper.js';
import type { CallerMessage, Report } from './messages.js';
import type { Bulletin } from './news.js';
import { briefly, standingsOf } from './standings.js';

/** A browser manages some hundreds of connections. Tables need few, and never give way. */
const MAX_LISTENERS = 150;
/** How many tables hold the whole log and guest list. Were it all of them, traffic would be quadratic. */
const HOLDERS = 3;

export interface RefusedReport {
  table: number | undefined;
  fault: Fault;
}

/** Serves all who call the organiser: takes their logs, and tells them the news and what to do. */
export class Callers {
  refusals: readonly RefusedReport[] = [];
  /** In the order in which they were last heard of. */
  readonly #all = new Set<Caller>();
  readonly #bulletins: Bulletins;

  constructor(
    private readonly options: { secret: string; clock: Clock },
    private readonly books: Books,
    private readonly address: PartyAddress,
    private readonly changed: () => void,
  ) {
    this.#bulletins = new Bulletins(options);
  }

  get size(): number {
    return this.#all.size;
  }

  get requests(): KeeperRequest[] {
    return [...this.#all].flatMap(({ table, report, turnedDown }) =>
      table !== undefined &&
      report?.bowl?.asks &&
      !turnedDown &&
      !this.#keeps(table, report.bowl.keeper)
        ? { table, keeper: report.bowl.keeper }
        : [],
    );
  }

  reportsOf(table: number): Report[] {
    return [...this.#all].flatMap((caller) => (caller.table === table && caller.report) || []);
  }

  answer(link: Link): void {
    this.#all.add(
      new Caller(link, this.options.clock, {
        message: (caller, message) => this.#serve(caller, message),
        malformed: (caller) => this.#refuse(caller, 'malformed'),
        gone: (caller) => {
          if (!this.#all.delete(caller)) return;
          if (caller.successor) this.address.giveUp();
          else this.publish();
        },
      }),
    );
  }

  hangUp(): void {
    const all = [...this.#all];
    this.#all.clear();
    for (const caller of all) caller.hangUp();
  }

  turnDown({ keeper }: KeeperRequest): void {
    for (const caller of this.#all)
      if (caller.report?.bowl?.keeper === keeper) caller.turnedDown = true;
    this.publish();
  }

  dismiss(refusal: RefusedReport): void {
    this.refusals = this.refusals.filter((other) => other !== refusal);
    this.changed();
  }

  /** Brings every caller up to date. */
  publish(): void {
    const { party, ledger } = this.books;
    const { plan } = ledger;
    const standings = standingsOf(plan, (table) => ledger.counted(table));
    const brief = briefly(plan, standings);
    const bulletins = new Map<number | undefined, Bulletin>();
    const callers = [...this.#all].filter(({ greeted }) => greeted);
    let vacancies = HOLDERS - callers.filter(({ holdsAll }) => holdsAll).length;
    for (const caller of callers) {
      const { table, report } = caller;
      const bulletin = bulletins.get(table) ?? this.#bulletins.for(party, ledger, table);
      bulletins.set(table, bulletin);
      if (table === undefined) {
        caller.notify({ bulletin, standings });
        continue;
      }
      caller.holdsAll ||= report !== undefined && vacancies-- > 0;
      const atBowl = report ? report.bowl : ledger.isReal(table);
      const guests = plan.guests[table - 1] ?? [];
      caller.notify({
        bulletin,
        guests,
        standings: atBowl ? standings : brief,
        ...(!report && { taken: this.#namesAt(table) }),
        ...(caller.holdsAll && this.#bulletins.whole(party)),
      });
      if (report)
        caller.instruct(
          caller.turnedDown ? { type: 'leave' } : instructionFor(ledger, table, report),
        );
    }
    this.changed();
  }

  #keeps(table: number, keeper: string): boolean {
    const { ledger } = this.books;
    const game = ledger.current(table);
    return game !== undefined && ledger.keeperOf(game).member === keeper;
  }

  #namesAt(table: number): string[] {
    const report = this.reportsOf(table).findLast(({ bowl }) => !bowl);
    return report ? [...report.seats, ...report.standing].map(({ name }) => name) : [];
  }

  #serve(caller: Caller, message: CallerMessage): void {
    const { table } = caller;
    if (message.type === 'organiser') return this.#answerOrganiser(caller, message);
    if (message.type === 'hello') return this.#greet(caller, message);
    if (message.type === 'backup') return this.books.recover(message.backup);
    if (!caller.greeted || table === undefined) return this.#refuse(caller, 'malformed');
    if (message.type === 'log') return this.#count(caller, table, caller.follow(message));
    const { report: before, match, refused } = caller;
    const { report } = message;
    caller.report = report;
    caller.turnedDown &&= report.bowl?.asks ?? false;
    this.#all.delete(caller);
    this.#all.add(caller);
    // Its term rises when it meets another copy of the room, whose log may be the one that we have.
    const newTerm = before !== undefined && before.term !== report.term;
    const newKeeper = report.bowl && !this.books.ledger.games.get(report.match)?.keeper;
    if ((newTerm || newKeeper) && !refused && match && match.header.id === report.match)
      this.#count(caller, table, match);
    else this.publish();
  }

  #count(caller: Caller, table: number, log: Match | Fault | undefined): void {
    const fault = typeof log === 'object' ? this.books.offer(table, log, caller.report) : log;
    if (!fault) return;
    caller.refused = true;
    this.#refuse(caller, fault);
  }

  #greet(caller: Caller, { table, backups }: Extract<CallerMessage, { type: 'hello' }>): void {
    for (const backup of backups) this.books.recover(backup);
    const { ledger, party } = this.books;
    const known = ledger.games.matchOf(table === undefined ? undefined : ledger.current(table));
    Object.assign(caller, { greeted: true, table, match: known?.upTo(known.length) });
    this.publish();
    caller.send({
      type: 'welcome',
      known: known && { length: known.length, seal: known.seal },
      guestsRevision: party.guestsRevision,
    });
    const listeners = [...this.#all].filter((other) => other.greeted && !other.report);
    if (listeners.length <= MAX_LISTENERS) return;
    // A guest who has a table makes way first, the earliest of them. A table's host has yet to report.
    const seated = listeners.find((other) => other.table !== undefined && other !== caller);
    const leaver = seated ?? (table === undefined ? caller : undefined);
    leaver?.send({ type: 'busy' });
    leaver?.hangUp();
  }

  #answerOrganiser(caller: Caller, asked: Extract<CallerMessage, { type: 'organiser' }>): void {
    const { page, proof } = this.address;
    if (asked.proof !== proof) return this.#refuse(caller, 'malformed');
    if (asked.page === page) return caller.send({ type: 'holder', stays: false });
    this.books.recover(asked.backup);
    // This page gives the party up when the other hangs up, by when all has reached it.
    caller.successor = asked.take;
    const backup = asked.take ? this.books.backup : undefined;
    caller.send({ type: 'holder', stays: !asked.take, backup });
  }

  #refuse(caller: Caller, fault: Fault): void {
    const refusal = { table: caller.table, fault };
    caller.send({ type: 'refused', fault });
    if (!this.refusals.some((other) => isEqual(other, refusal)))
      this.refusals = [...this.refusals, refusal];
    this.changed();
  }
}
