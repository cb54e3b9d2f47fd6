import { isEqual } from '../../../common/equal.js';
import { FINAL } from './code.js';
import type { Game, Games } from './games.js';
import type { Finish, Plan } from './plan.js';
import { isPlayed, type Result } from './result.js';
import { numbersOf } from './setup.js';
import { differences, termsAt, type Difference } from './terms.js';

/** What speaks against a game, apart from its terms. */
export type Doubt =
  /** It began before the last reset, or the organiser has not started its table. */
  | 'unasked'
  /** Its players are not the finalists. */
  | 'players';

/** A result that counts only if the organiser accepts it, in place of the one `counted`. */
export interface Question {
  /** A `change` is one that came after the accounts were closed. */
  about: 'game' | 'change';
  result: Result;
  counted: Result | undefined;
  differences: Difference[];
  doubts: Doubt[];
}

/** Which result counts at each table, by a plan and the games as they stand. Make a new one when either changes. */
export class Ledger {
  readonly #current = new Map<number, Game | undefined>();

  constructor(
    readonly plan: Plan,
    readonly games: Games,
  ) {}

  /** The tables, and the final once it is called. */
  get numbers(): number[] {
    return [...numbersOf(this.plan), ...(this.plan.finalists.length > 0 ? [FINAL] : [])];
  }

  get begun(): boolean {
    return this.plan.started.length > 0 || this.numbers.some((at) => isPlayed(this.counted(at)));
  }

  /** Whether the rules and the prizes' counts are fixed. A real bowl fixes them by its first throw. */
  get locked(): boolean {
    const { started } = this.plan;
    return numbersOf(this.plan).some(
      (table) => isPlayed(this.counted(table)) || (started.includes(table) && !this.isReal(table)),
    );
  }

  /** The game that a table is playing: of those that nothing speaks against, the first with a throw. */
  current(table: number): Game | undefined {
    if (!this.#current.has(table)) {
      const sound = this.#standingAt(table).filter((game) => !this.isDoubted(game));
      const rank = ({ result }: Game) =>
        Number(isPlayed(result)) + Number(this.plan.accepted.includes(result.match));
      this.#current.set(table, sound.sort((a, b) => rank(b) - rank(a) || a.since - b.since)[0]);
    }
    return this.#current.get(table);
  }

  /** What the accounts go by. Once they are closed it no longer follows the table. */
  counted(table: number): Result | undefined {
    if (!this.plan.closed) return this.current(table)?.result;
    const point = this.plan.closed.find((target) => target.table === table);
    return point && this.games.resultAt(point);
  }

  /** Whether a table has gone on since its account was closed. */
  hasChanged(table: number): boolean {
    const result = this.current(table)?.result;
    const counted = this.counted(table);
    return (isPlayed(result) || isPlayed(counted)) && result?.seal !== counted?.seal;
  }

  isReal(table: number): boolean {
    return this.current(table)?.result.real ?? this.plan.real.includes(table);
  }

  isVoided({ result }: Game): boolean {
    return this.plan.voided.includes(result.match);
  }

  isDoubted(game: Game): boolean {
    const doubts = this.#doubtsOf(game);
    if (this.plan.accepted.includes(game.result.match)) return doubts.includes('players');
    return doubts.length > 0 || this.differencesOf(game.result).length > 0;
  }

  differencesOf({ terms, table, real }: Result): Difference[] {
    return terms ? differences(terms, termsAt(this.plan, table, real)) : [];
  }

  /** Who may keep a real bowl's score, and since when. */
  keeperOf({ result, keeper }: Game): { member: string | undefined; at: number } {
    const given = this.plan.keepers.findLast(({ match }) => match === result.match);
    return given ?? { member: keeper, at: 0 };
  }

  /** The endings that name a game, or that named its table before the game was reported. */
  finishesOf(game: Game): Finish[] {
    const { table, match } = game.result;
    return this.plan.finishes.filter((finish) =>
      finish.match
        ? finish.match === match
        : finish.table === table && this.current(table) === game,
    );
  }

  /** A table's games with a throw that do not count, or no longer do. */
  othersAt(table: number): Game[] {
    return this.games
      .at(table)
      .filter((game) => game !== this.current(table) && isPlayed(game.result));
  }

  questionsAt(table: number): Question[] {
    const current = this.current(table);
    const declined = this.plan.declined.some(({ seal }) => seal === current?.result.seal);
    const changed = current && this.hasChanged(table) && !declined ? [current] : [];
    const others = this.othersAt(table).filter((game) => !this.isVoided(game));
    return [...others, ...changed].map((game) => this.questionOn(game));
  }

  questionOn(game: Game): Question {
    const { result } = game;
    const change = game === this.current(result.table);
    return {
      about: change ? 'change' : 'game',
      result,
      counted: this.counted(result.table),
      differences: change ? [] : this.differencesOf(result),
      doubts: change ? [] : this.#doubtsOf(game),
    };
  }

  #standingAt(table: number): Game[] {
    return this.games.at(table).filter((game) => !this.isVoided(game));
  }

  #doubtsOf({ result: { table, real, players }, round }: Game): Doubt[] {
    const { plan } = this;
    const started = plan.started.includes(table) || (table === FINAL && plan.gathering);
    const asked = real ? (round ?? plan.round) >= plan.round : started;
    const names = (people: { name: string }[]) => people.map(({ name }) => name);
    // Whoever is seated in a final after its start has no part in this.
    const finalists = names(players.slice(0, plan.finalists.length || undefined));
    const strangers = table === FINAL && !isEqual(finalists, names(plan.finalists));
    return [...(asked ? [] : ['unasked' as const]), ...(strangers ? ['players' as const] : [])];
  }
}
