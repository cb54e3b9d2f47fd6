import * as v from 'valibot';
import { digest } from '../common/hash.js';
import { Emitter } from '../common/emitter.js';
import { canSeat, type Game } from './game.js';
import type { Entry, Header, Seat } from './entries.js';
import { entrySchema, headerSchema, MAX_ENTRIES } from './entries.js';
import { follow, type Flaw, type MatchContext, type Step } from './step.js';

/** The host's settings with every default filled in. Throws where they do not fit the game. */
export function rulesFor(game: Game, settings: unknown, seats: readonly { level?: string }[]) {
  const computers = seats.filter((seat) => seat.level).length;
  return game.settle(v.parse(game.settings, settings), { seats: seats.length, computers });
}

/** A header and an append-only log. Its state is that log replayed through the game's machine. */
export class Match<Rules = unknown, State = unknown> implements MatchContext<State> {
  readonly digest: string;
  readonly shared: boolean;
  readonly realDice: boolean;
  /** Fires after each new entry. */
  readonly appended = new Emitter();
  readonly #entries: Entry[] = [];
  readonly #steps: Step<State>[];
  #last: Step<State>;

  private constructor(
    readonly game: Game<unknown, Rules, State>,
    readonly header: Header & { rules: Rules },
  ) {
    this.digest = digest('match', JSON.stringify(header));
    this.shared = header.shared;
    this.realDice = game.hasRealDice?.(header.rules) ?? false;
    const state = game.start(header.rules, header.seats.length);
    this.#last = {
      index: 0,
      entry: null,
      head: this.digest,
      state,
      standing: game.standing(state),
      seats: header.seats,
      host: null,
      rolling: null,
      rolls: 0,
      moves: 0,
      plays: 0,
      dice: [],
      mark: null,
      marked: 0,
      undoable: null,
    };
    this.#steps = [this.#last];
  }

  /** An empty match, or undefined where `input` is not a header for this game. */
  static open(game: Game, input: unknown): Match | undefined {
    const header = v.safeParse(headerSchema, input);
    if (!header.success || header.output.game !== game.id) return undefined;
    const rules = v.safeParse(game.rules, header.output.rules);
    const { seats } = header.output;
    if (!rules.success || seats.length < game.seats.min || !canSeat(game, seats)) return undefined;
    if (seats.some(({ left }) => left)) return undefined;
    return new Match(game, { ...header.output, rules: rules.output });
  }

  /** A new match from the host's settings. Throws where they or the seats do not fit the game. */
  static create(
    game: Game,
    settings: unknown,
    table: Pick<Header, 'id' | 'shared' | 'startedAt' | 'title'> & { seats: readonly Seat[] },
  ): Match {
    const rules = rulesFor(game, settings, table.seats);
    const match = Match.open(game, { ...table, game: game.id, rules, version: 2 });
    if (!match) throw new RangeError(`These seats cannot play ${game.id}`);
    return match;
  }

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  /** `steps[n]` is the match after `n` entries. */
  get steps(): readonly Step<State>[] {
    return this.#steps;
  }

  get length(): number {
    return this.#entries.length;
  }

  get last(): Step<State> {
    return this.#last;
  }

  get finished(): boolean {
    return this.#last.standing.winners !== null;
  }

  is<R, S>(game: Game<unknown, R, S>): this is Match<R, S> {
    return Object.is(this.game, game);
  }

  /** Checks an entry from anywhere and appends it, or names its flaw and changes nothing. */
  append(input: unknown): Flaw | undefined {
    if (this.length >= MAX_ENTRIES) return 'too-long';
    const entry = v.safeParse(entrySchema, input);
    if (!entry.success) return 'malformed';
    const step = follow(this, this.#last, entry.output);
    if (typeof step === 'string') return step;
    this.#entries.push(entry.output);
    this.#steps.push(step);
    this.#last = step;
    this.appended.emit();
    return undefined;
  }

  /** Equal on two devices exactly when they agree on the header and every entry. */
  get seal(): string {
    return this.#last.head;
  }

  /** A match of its own, whose log is the first `length` entries of this one. */
  upTo(length: number): Match<Rules, State> {
    const match = new Match(this.game, this.header);
    for (const step of this.#steps.slice(1, length + 1)) {
      match.#steps.push((match.#last = step));
      if (step.entry) match.#entries.push(step.entry);
    }
    return match;
  }

  /** Whether this log is, or begins with, the one of that length and seal. */
  includes({ length, seal }: { length: number; seal: string }): boolean {
    return this.#steps[length]?.head === seal;
  }
}
