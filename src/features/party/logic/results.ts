import { isEqual } from '../../../common/equal.js';
import bobing from '../../../games/bobing/rules/index.js';
import { settle } from '../../../games/bobing/rules/settings.js';
import type { Match } from '../../../match/match.js';
import { FINAL } from './code.js';
import { hasTable, namesAt, settingsFor, type Plan } from './plan.js';
import { resultOf, type BobingMatch, type Result } from './result.js';

export const FAULTS = [
  'malformed',
  'unverified',
  'no-table',
  'other-prizes',
  'other-players',
  /** The table has a match already. */
  'other-match',
  /** The match is another table's already. */
  'other-table',
  'dropped',
] as const;
export type Fault = (typeof FAULTS)[number];

/** Which match counts for each table, and how it stands. */
export class Results {
  readonly #results = new Map<number, Result>();
  /** The logs that were followed since the page opened, so that a new host need not send them again. */
  readonly #matches = new Map<number, BobingMatch>();

  get all(): Result[] {
    return [...this.#results.values()];
  }

  of(table: number): Result | undefined {
    return this.#results.get(table);
  }

  /** A log of the caller's own, to which it may append. */
  copyOf(table: number): Match | undefined {
    const match = this.#matches.get(table);
    return match?.upTo(match.length);
  }

  /** Takes what this organiser verified earlier, or on another device. */
  restore(result: Result): void {
    const known = this.of(result.table);
    if (
      !known ||
      (known.match === result.match && (lead(result, known) || result.length - known.length) > 0)
    )
      this.#results.set(result.table, result);
  }

  drop(matches: readonly string[]): void {
    for (const { table, match } of this.all) {
      if (!matches.includes(match)) continue;
      this.#results.delete(table);
      this.#matches.delete(table);
    }
  }

  /** Counts a verified match for a table, unless a later state of it is known, or says why not. */
  offer(plan: Plan, table: number, term: number, match: Match): Fault | undefined {
    if (!match.is(bobing)) return 'other-prizes';
    const known = this.of(table);
    const same = known?.match === match.header.id;
    const fault = this.#objection(plan, table, match);
    if (fault || plan.dropped.includes(match.header.id)) return fault;
    const result = resultOf(table, term, match);
    if (same && !match.includes(known)) {
      const isBehind = match.shared
        ? this.#matches.get(table)?.includes(result)
        : result.length < known.length;
      if (isBehind || lead(result, known) < 0) return undefined;
    }
    this.#results.set(table, same ? { ...result, term: Math.max(term, known.term) } : result);
    this.#matches.set(table, match);
    return undefined;
  }

  #objection(plan: Plan, table: number, { header }: BobingMatch): Fault | undefined {
    if (!hasTable(plan, table)) return 'no-table';
    const { pool } = settle(settingsFor(plan, table), { computers: 0 });
    if (header.rules.mode !== 'prizes' || !isEqual(header.rules.pool, pool)) return 'other-prizes';
    const names = header.seats.map(({ name }) => name);
    if (table === FINAL && !isEqual(names, namesAt(plan, FINAL))) return 'other-players';
    const known = this.of(table);
    if (known?.match === header.id) return undefined;
    if (this.all.some(({ match }) => match === header.id)) return 'other-table';
    return known?.rolls ? 'other-match' : undefined;
  }
}

/**
 * Of two logs of one match that have parted, the finished one counts, and else the later host's. A tie
 * goes to the one last heard of, since a table that had both may have chosen the shorter.
 */
const lead = (a: Result, b: Result): number =>
  Number(a.finished) - Number(b.finished) || a.term - b.term;
