import * as v from 'valibot';
import bobing from '../../../games/bobing/rules/index.js';
import { count, id } from '../../../match/entries.js';
import type { Match } from '../../../match/match.js';
import { openMatch } from '../../../match/replay.js';
import type { Target } from './decisions.js';
import { isPlayed, resultOf, resultSchema, type BobingMatch, type Result } from './result.js';

/** Why a report is refused outright. What only differs from the plan becomes a question instead. */
export const FAULTS = [
  'malformed',
  'unverified',
  'no-table',
  'no-prizes',
  /** The game is another table's already. */
  'other-table',
  'too-many',
] as const;
export type Fault = (typeof FAULTS)[number];

/** Of one table, since anyone with the guests' link can report a game. */
const MAX_GAMES = 40;

export const logSchema = v.object({ header: v.unknown(), entries: v.array(v.unknown()) });
export type Log = v.InferOutput<typeof logSchema>;

/** A game that was reported, whether it counts or not. */
export const gameSchema = v.object({
  result: resultSchema,
  /** Its earlier results that a decision names, as closing the accounts does. */
  earlier: v.array(resultSchema),
  /** When its first throw was reported. */
  since: count,
  /** Of a real bowl: the phone that began it, and the plan's round as that phone then knew it. */
  keeper: v.optional(id),
  round: v.optional(count),
  log: v.optional(logSchema),
});
export type Game = v.InferOutput<typeof gameSchema>;

/** Undefined where the log does not verify. */
export function matchOf({ header, entries }: Log): BobingMatch | undefined {
  const match = openMatch(header);
  return match?.is(bobing) && !entries.some((entry) => match.append(entry)) ? match : undefined;
}

/** Who reports a game. Of two logs of one game that have parted, that of the higher `term` counts. */
export interface Source extends Pick<Game, 'keeper' | 'round'> {
  table: number;
  term: number;
  now: number;
}

/** Every game that the organiser has heard of, each as far as it is known to have come. */
export class Games {
  readonly #games = new Map<string, Game>();
  readonly #matches = new WeakMap<Log, BobingMatch | undefined>();

  /** `named` gives the points that decisions name, whose results must stay at hand. */
  constructor(private readonly named: () => readonly Target[]) {}

  get all(): Game[] {
    return [...this.#games.values()];
  }

  get(match: string | undefined): Game | undefined {
    return this.#games.get(match ?? '');
  }

  at(table: number): Game[] {
    return this.all.filter(({ result }) => result.table === table);
  }

  /** Where its log is kept. The caller must not append to it. */
  matchOf(game: Game | undefined): BobingMatch | undefined {
    const log = game?.log;
    if (log && !this.#matches.has(log)) this.#matches.set(log, matchOf(log));
    return log && this.#matches.get(log);
  }

  /** How a game stood at a point that a decision names, if that is known. */
  resultAt({ match, length = 0, seal = '' }: Target): Result | undefined {
    const game = this.get(match);
    if (!game) return undefined;
    const kept = [game.result, ...game.earlier].find((result) => result.seal === seal);
    const log = kept ? undefined : this.matchOf(game);
    const { table, term } = game.result;
    return log?.includes({ length, seal }) ? resultOf(table, term, log.upTo(length)) : kept;
  }

  /** Takes a verified match, unless a later state of it is known, or says why not. */
  offer(match: Match, { table, term, now, ...origin }: Source): Fault | undefined {
    if (!match.is(bobing) || match.header.rules.mode !== 'prizes') return 'no-prizes';
    const known = this.get(match.header.id);
    if (known && known.result.table !== table) return 'other-table';
    if (!known && this.at(table).length >= MAX_GAMES) return 'too-many';
    const log = { header: match.header, entries: [...match.entries] };
    this.#matches.set(log, match.upTo(match.length));
    const game = { result: resultOf(table, term, match), earlier: [], since: now, log, ...origin };
    this.#take(game, 'live');
    return undefined;
  }

  /** Takes what this organiser verified earlier, or on another device. */
  merge(game: Game): void {
    const { table, match } = game.result;
    const known = this.get(match);
    if (known ? known.result.table === table : isPlayed(game.result) || !this.#unplayedAt(table))
      this.#take(game, 'copy');
  }

  forget({ result }: Game): void {
    this.#games.delete(result.match);
  }

  #unplayedAt(table: number): Game | undefined {
    // One that was undone to its start may still be in the closed accounts.
    return this.at(table).find(({ result, earlier }) => ![result, ...earlier].some(isPlayed));
  }

  #take(game: Game, from: 'live' | 'copy'): void {
    const { table, match } = game.result;
    const known = this.get(match);
    if (!known) {
      // A table needs only its latest game with no throw.
      const unplayed = isPlayed(game.result) ? undefined : this.#unplayedAt(table);
      if (unplayed) this.forget(unplayed);
      this.#games.set(match, game);
      return;
    }
    const { result, log } = this.#isLater(game, known, from) ? game : known;
    const seals = new Set(this.named().map(({ seal }) => seal));
    const earlier = [known.result, ...known.earlier, game.result, ...game.earlier];
    this.#games.set(match, {
      result: { ...result, term: Math.max(game.result.term, known.result.term) },
      log: log ?? (known.result.seal === result.seal ? known.log : undefined),
      earlier: earlier.filter(({ seal }) => seal !== result.seal && seals.delete(seal)),
      since: isPlayed(known.result) ? known.since : game.since,
      keeper: known.keeper ?? game.keeper,
      round: known.round ?? game.round,
    });
  }

  /**
   * Of two logs of one game that have parted, a real bowl's present keeper has the one that counts.
   * At a table of phones the finished one does, and else the later host's. A tie goes to the one that
   * is being reported, since a table that had both may have chosen the shorter.
   */
  #isLater(game: Game, known: Game, from: 'live' | 'copy'): boolean {
    const [ours, theirs] = [known.result, game.result];
    if (ours.seal === theirs.seal || this.matchOf(game)?.includes(ours)) return true;
    if (this.matchOf(known)?.includes(theirs)) return false;
    const [term, length] = [theirs.term - ours.term, theirs.length - ours.length];
    if (theirs.real) return (term || length) > 0;
    const lead = Number(theirs.finished) - Number(ours.finished) || term;
    // With no log of ours to compare, a shorter one that is unfinished may be a part of it.
    const reported = from === 'live' && (known.log !== undefined || theirs.finished);
    return lead === 0 ? reported || length > 0 : lead > 0;
  }
}
