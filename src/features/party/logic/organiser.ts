import * as v from 'valibot';
import { Emitter } from '../../../common/emitter.js';
import { isEqual } from '../../../common/equal.js';
import { Refused } from '../../../match/intents.js';
import type { Match } from '../../../match/match.js';
import type { Network } from '../../../net/network.js';
import { accountsOf, type Account } from './accounts.js';
import type { Reach } from './address-machine.js';
import { PartyAddress } from './address.js';
import { Books, type BooksOptions } from './books.js';
import { Callers } from './callers.js';
import { FINAL } from './code.js';
import { endingSchema, restsOn, standing } from './decisions.js';
import type { Decision, Draft, Ending } from './decisions.js';
import { endingAt, gamesToEnd } from './endings.js';
import type { Fault, Game } from './games.js';
import type { KeeperRequest } from './keeper.js';
import type { Ledger, Question } from './ledger.js';
import { kindOf } from './orders.js';
import { overviewOf, type TableOverview } from './overview.js';
import type { Plan } from './plan.js';
import { championOf, isPlayed, pointOf, type Result } from './result.js';
import { partyCode } from './secret.js';
import { guestListSchema, numbersOf, setupSchema, type PartySetup } from './setup.js';
import { termsAt } from './terms.js';

export type PartyStatus = 'connecting' | 'lobby' | 'playing' | 'final' | 'finished' | 'failed';

const idsOf = (games: readonly Game[]) => games.map(({ result }) => result.match);

/** Runs a party. Each action checks that it can be done, or fails with `Refused`, and logs a decision. */
export class Organiser {
  readonly changed = new Emitter();
  readonly code: string;
  readonly books: Books;
  readonly callers: Callers;
  readonly #address: PartyAddress;

  constructor(private readonly options: BooksOptions & { network: Network }) {
    const books = (this.books = new Books(options));
    this.code = partyCode(options.secret);
    this.#address = new PartyAddress(options, {
      changed: () => (this.reach === 'moved' ? this.close() : this.changed.emit()),
      backup: () => books.backup,
      inherit: (backup) => books.recover(backup),
      hasCallers: () => this.callers.size > 0,
      link: (link) => this.callers.answer(link),
    });
    this.callers = new Callers(options, books, this.#address, () => this.changed.emit());
    books.changed.subscribe(() => this.callers.publish());
  }

  get ledger(): Ledger {
    return this.books.ledger;
  }

  get plan(): Plan {
    return this.ledger.plan;
  }

  get reach(): Reach {
    return this.#address.reach;
  }

  get status(): PartyStatus {
    const { reach, ledger } = this;
    if (reach === 'connecting') return reach;
    if (reach !== 'open' && (reach !== 'broker' || this.callers.size === 0)) return 'failed';
    if (this.plan.finalists.length === 0) return ledger.begun ? 'playing' : 'lobby';
    return ledger.counted(FINAL)?.finished ? 'finished' : 'final';
  }

  get tables(): TableOverview[] {
    return numbersOf(this.plan).map((number) => this.table(number));
  }

  table(number: number): TableOverview {
    return overviewOf(this.ledger, number, this.callers.reportsOf(number));
  }

  /** A table that is out of reach is not waited for, nor a real bowl at which nobody has thrown. */
  get canCallFinal(): boolean {
    const isBusy = ({ connected, real, result }: TableOverview) =>
      connected && result?.finished === false && (!real || isPlayed(result));
    return this.ledger.begun && !this.tables.some(isBusy);
  }

  get champion(): string | null {
    return championOf(this.ledger.counted(FINAL));
  }

  get accounts(): Account[] {
    return accountsOf(this.ledger);
  }

  get questions(): Question[] {
    return [...numbersOf(this.plan), FINAL].flatMap((table) => this.ledger.questionsAt(table));
  }

  configure(changes: Partial<PartySetup>): void {
    const { plan: before, ledger } = this;
    const plan = { ...before, ...changes };
    const sound = v.is(setupSchema, plan) && v.is(guestListSchema, plan.guests);
    const newTerms = sound && !isEqual(termsAt(plan, 1, true), termsAt(before, 1, true));
    const inUse = numbersOf(before).filter((table) => ledger.current(table));
    if (!sound || (newTerms && ledger.locked) || inUse.some((table) => table > plan.tables))
      throw new Refused('bad-setting');
    this.#writable().configure(changes);
  }

  /** Starts these tables, or all at which someone sits. */
  start(numbers = numbersOf(this.plan)): void {
    const { plan, ledger } = this;
    const ready = numbers.filter((table) => ledger.isReal(table) || this.table(table).players[0]);
    if (plan.finalists.length > 0 || plan.closed) throw new Refused('not-playing');
    if (ready.length === 0) throw new Refused('too-few-players');
    // A reset can no longer be taken back, so the rehearsal's games need not be kept.
    this.books.forget(
      this.#standing
        .flatMap((decision) => (decision.type === 'reset' ? decision.voids : []))
        .filter((match) => plan.voided.includes(match)),
    );
    this.#start(ready.filter((table) => !plan.started.includes(table)));
  }

  /** Ends the games under way. Those that have been told the same already are left as they are. */
  endEarly(how: Ending): void {
    if (!v.is(endingSchema, how)) throw new Refused('bad-setting');
    const games = gamesToEnd(this.ledger, how);
    if (games.length === 0) throw new Refused('not-playing');
    const targets = games.filter(({ table }) => endingAt(this.ledger, table, kindOf(how)) !== how);
    if (targets.length > 0) this.#decideWhileOpen({ type: 'finish', how, targets });
  }

  /** Sets a table's game aside. The table waits for a new start, unless another game of it is waiting. */
  void(table: number): void {
    const match = this.ledger.current(table)?.result.match;
    if (!match && !this.plan.started.includes(table)) throw new Refused('stale');
    this.#decideWhileOpen({ type: 'void', targets: [{ table }], voids: match ? [match] : [] });
  }

  /** Sends a guest's phone to another table. What they have won at their own stays theirs. */
  move(member: string, to: number): void {
    for (const { number: table, real, players, standing } of this.tables) {
      const guest = [...players.filter(({ left }) => !left), ...standing].find(
        (other) => other.member === member,
      );
      if (!guest || real || table === to || !numbersOf(this.plan).includes(to)) continue;
      const targets = [{ table }, { table: to }];
      return this.#writable().decide({ type: 'move', member, name: guest.name, targets });
    }
    throw new Refused('stale');
  }

  /** Names who goes to the final from a table with no ZhuangYuan, or with no seat, nobody. */
  send(table: number, seat: number | undefined): void {
    const { match, players } = this.ledger.counted(table) ?? {};
    const name = players?.[seat ?? -1]?.name;
    this.#decideWhileOpen({ type: 'send', seat, name, targets: [{ table, match }] });
  }

  /**
   * Calls the champions to the final, which begins when all have come. Called again, it begins
   * without those who have not, or after a void begins anew.
   */
  startFinal(): void {
    const { finalists: called, started } = this.plan;
    if (called.length > 0) return this.#start(started.includes(FINAL) ? [] : [FINAL]);
    if (!this.canCallFinal) throw new Refused('not-playing');
    const chosen = this.tables.flatMap(({ finalist }) => finalist ?? []);
    if (chosen.length === 0) throw new Refused('too-few-players');
    const voids = idsOf(this.ledger.games.at(FINAL));
    this.#decideWhileOpen({ type: 'final', finalists: chosen, voids });
  }

  callOffFinal(): void {
    if (this.plan.finalists.length === 0) throw new Refused('stale');
    this.#decideWhileOpen({ type: 'call-off', voids: idsOf(this.ledger.games.at(FINAL)) });
  }

  /** From now on, a table's change counts only if it is accepted. */
  closeAccounts(): void {
    const results = this.ledger.numbers.flatMap((table) => this.ledger.counted(table) ?? []);
    this.#decideWhileOpen({ type: 'close', targets: results.map(pointOf) });
  }

  /** Clears a rehearsal. The set-up, the guest list and who sits where all stay. */
  reset(): void {
    // A real bowl with no throw may be offline until the night, and then play that very game.
    const games = this.ledger.games.all.filter(({ result }) => !result.real || isPlayed(result));
    this.#writable().decide({ type: 'reset', voids: idsOf(games) });
  }

  /** Counts this result for its table, in place of any other game there. */
  accept(result: Result): void {
    const game = this.ledger.games.get(result.match);
    if (!game || this.ledger.questionOn(game).doubts.includes('players'))
      throw new Refused('stale');
    const current = this.ledger.current(result.table);
    const voids = current && current !== game ? idsOf([current]) : [];
    this.#writable().decide({ type: 'accept', targets: [pointOf(game.result)], voids });
  }

  decline({ about, result }: Question): void {
    const voids = about === 'game' ? [result.match] : [];
    this.#writable().decide({ type: 'decline', targets: [pointOf(result)], voids });
  }

  /** Has the phone that asked go on with its table's real bowl, from the last throw reported. */
  allowKeeper({ table, keeper }: KeeperRequest): void {
    const game = this.ledger.current(table);
    if (!game?.log || !game.result.real) throw new Refused('stale');
    this.#writable().decide({ type: 'keeper', member: keeper, targets: [pointOf(game.result)] });
  }

  /** Takes a game that came as a file. It counts at once unless it differs from the plan, or has a rival. */
  handIn(table: number, match: Match): Fault | 'counted' | 'voided' | 'waiting' {
    const fault = this.#writable().offer(table, match);
    const game = this.ledger.games.get(match.header.id);
    if (fault ?? !game) return fault ?? 'malformed';
    if (this.ledger.isVoided(game)) return 'voided';
    const { about, counted, differences, doubts } = this.ledger.questionOn(game);
    const onlyUnasked = isEqual([...differences, ...doubts], ['unasked']);
    if (about === 'game' && onlyUnasked && !isPlayed(counted) && !this.plan.closed)
      this.accept(game.result);
    const waiting = this.questions.some(({ result }) => result.match === match.header.id);
    return waiting ? 'waiting' : 'counted';
  }

  /** Throws that were made stand, so a start cannot be taken back once its game has one. */
  canUndo(decision: Decision): boolean {
    const log = this.#standing;
    const later = log.slice(log.indexOf(decision) + 1);
    if (!log.includes(decision) || later.some((other) => restsOn(other, decision))) return false;
    const isThrown = (table: number) => isPlayed(this.ledger.current(table)?.result);
    // The next start drops the games that a reset had set aside, even if it is taken back.
    if (decision.type === 'reset')
      return !this.books.party.decisions.some(
        ({ type, at }) => type === 'start' && at > decision.at,
      );
    if (decision.type === 'final') return !isThrown(FINAL);
    if (decision.type !== 'start') return decision.type !== 'keeper';
    return !decision.targets.some(({ table }) => !this.ledger.isReal(table) && isThrown(table));
  }

  /** The latest decision that stands. */
  get latest(): Decision | undefined {
    return this.#standing.at(-1);
  }

  undo(decision = this.latest): void {
    if (!decision || !this.canUndo(decision)) throw new Refused('not-playing');
    this.#writable().decide({ type: 'undo', of: decision.at });
  }

  close(): void {
    this.#address.close();
    this.callers.hangUp();
    this.options.network.close();
    this.changed.emit();
  }

  get #standing(): Decision[] {
    return standing(this.books.party.decisions);
  }

  #start(tables: number[]): void {
    const { ledger } = this;
    // A game that nobody asked for must not count just because its table is started now.
    const unasked = tables
      .flatMap((table) => ledger.games.at(table))
      .filter((game) => !game.result.real && !ledger.isVoided(game) && ledger.isDoubted(game));
    const targets = tables.map((table) => ({ table }));
    if (tables.length > 0) this.#decideWhileOpen({ type: 'start', targets, voids: idsOf(unasked) });
  }

  #decideWhileOpen(draft: Draft): void {
    if (this.plan.closed) throw new Refused('not-playing');
    this.#writable().decide(draft);
  }

  #writable(): Books {
    if (this.reach === 'moved') throw new Refused('not-host');
    return this.books;
  }
}
