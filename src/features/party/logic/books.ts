import type { Clock } from '../../../common/clock.js';
import { Emitter } from '../../../common/emitter.js';
import { isEqual } from '../../../common/equal.js';
import type { Match } from '../../../match/match.js';
import { decrypt, encrypt, type PartyCopy } from './backup.js';
import type { Draft } from './decisions.js';
import { Games, type Fault } from './games.js';
import { Ledger } from './ledger.js';
import type { Report } from './messages.js';
import { mergeParties, NEW_PARTY, type Party } from './party.js';
import { planOf } from './plan.js';
import type { Result } from './result.js';
import type { PartySetup } from './setup.js';
import { fromSignedPlan } from './version-1.js';

export interface BooksOptions {
  secret: string;
  clock: Clock;
  copy?: PartyCopy;
  /** Told of every change before anyone else is, so that nothing is shown that is not kept. */
  keep?: (copy: PartyCopy) => void;
}

/** All that the organiser knows: the set-up, the log of decisions and the games. It checks no decision. */
export class Books {
  readonly changed = new Emitter();
  /** The real bowls that changed a finished game after the final was called. */
  amended: readonly number[] = [];
  #party: Party;
  #ledger: Ledger;
  readonly #games = new Games(() => this.#party.decisions.flatMap(({ targets }) => targets));

  constructor(private readonly options: BooksOptions) {
    this.#party = options.copy?.party ?? NEW_PARTY;
    for (const game of options.copy?.games ?? []) this.#games.merge(game);
    this.#ledger = new Ledger(planOf(this.#party), this.#games);
  }

  get party(): Party {
    return this.#party;
  }

  get ledger(): Ledger {
    return this.#ledger;
  }

  /** A log is in it only where a phone may need it back: a real bowl's, and one that was ever set aside. */
  get copy(): PartyCopy {
    const setAside = new Set(this.#party.decisions.flatMap(({ voids }) => voids));
    const games = this.#games.all.map((game) =>
      game.result.real || setAside.has(game.result.match) ? game : { ...game, log: undefined },
    );
    return { party: this.#party, games };
  }

  get backup(): string {
    return encrypt(this.options.secret, this.copy);
  }

  configure({ guests, ...changes }: Partial<PartySetup>): void {
    const party = this.#party;
    const setup = { ...party.setup, ...changes };
    this.#adopt({
      ...party,
      ...(!isEqual(setup, party.setup) && { setup, revision: this.#after(party.revision) }),
      ...(guests && { guests, guestsRevision: this.#after(party.guestsRevision) }),
    });
  }

  decide(draft: Draft): void {
    const { decisions } = this.#party;
    const decision = { targets: [], voids: [], ...draft, at: this.#after(decisions.at(-1)?.at) };
    this.#adopt({ ...this.#party, decisions: [...decisions, decision] });
  }

  /** Takes a verified match from a table's reporter, or with no report from a file. */
  offer(table: number, match: Match, report?: Report): Fault | undefined {
    const ledger = this.#ledger;
    if (table > ledger.plan.tables) return 'no-table';
    const known = this.#games.get(match.header.id);
    const { keeper, round } = report?.bowl ?? {};
    const given = ledger.plan.keepers.findLast(
      (other) => other.match === known?.result.match && other.member === keeper,
    );
    const term = given?.at ?? report?.term ?? 0;
    const before = ledger.counted(table);
    const fault = this.#games.offer(match, { table, term, keeper, round, now: this.#after() });
    if (fault) return fault;
    this.#ledger = new Ledger(ledger.plan, this.#games);
    this.#trackAmendment(before, this.#ledger.counted(table));
    this.#commit();
    return undefined;
  }

  /** Merges a backup that a phone or another organiser's page has held, if it is ours. */
  recover(backup: string): void {
    const { secret } = this.options;
    const copy = decrypt(secret, backup) ?? fromSignedPlan(secret, backup);
    if (copy) this.merge(copy);
  }

  merge({ party, games }: PartyCopy): void {
    const merged = mergeParties(this.#party, party);
    if (games.length === 0 && isEqual(merged, this.#party)) return;
    this.#party = merged;
    for (const game of games) this.#games.merge(game);
    this.#adopt(merged);
  }

  dismissAmendment(table: number): void {
    this.amended = this.amended.filter((other) => other !== table);
    this.changed.emit();
  }

  /** Drops these games for good. */
  forget(matches: readonly string[]): void {
    for (const game of this.#games.all)
      if (matches.includes(game.result.match)) this.#games.forget(game);
  }

  #trackAmendment(before: Result | undefined, after: Result | undefined): void {
    if (!before?.real || !before.finished || this.#ledger.plan.finalists.length === 0) return;
    if (!isEqual(before.players, after?.players))
      this.amended = [...new Set([...this.amended, before.table])];
  }

  /** The time now, or just after `last` on a clock that is behind it. */
  #after(last = 0): number {
    return Math.max(last + 1, Math.round(this.options.clock.now()));
  }

  #adopt(party: Party): void {
    this.#party = party;
    this.#ledger = new Ledger(planOf(party), this.#games);
    this.#commit();
  }

  #commit(): void {
    this.options.keep?.(this.copy);
    this.changed.emit();
  }
}
