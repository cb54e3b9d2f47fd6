import * as v from 'valibot';
import { randomHex } from '../common/hash.js';
import { faultInName } from '../common/text.js';
import type { Game } from './game.js';
import { Authority } from './authority.js';
import type { Seat } from './entries.js';
import { Refused, type Intent, type Refusal } from './intents.js';
import { Match, rulesFor } from './match.js';
import { Table } from './table.js';

/** What the next match on this device will be. A seat with no `level` is a person's. */
export interface Plan {
  game: Game;
  settings: unknown;
  seats: readonly Omit<Seat, 'member'>[];
  /** What the match goes by in lists, such as a class's name. A rematch keeps it. */
  title?: string;
}

/** A seat's new name, whether it is passed over, or its removal: with `forfeit`, what it won goes back. */
export type SeatChange = { name: string } | { passed: boolean } | { forfeit: boolean };

const sign = (game: Game, rules: unknown, seats: Plan['seats']) =>
  JSON.stringify([v.parse(game.rules, rules), seats.map((seat) => seat.level)]);

/** The same for two plans exactly when they come to the same rules and the same kinds of seat. */
export const signatureOf = ({ game, settings, seats }: Plan): string =>
  sign(game, rulesFor(game, settings, seats), seats);

/** The plan, with the people who sat down after its own seats. */
const withLatecomers = (plan: Plan, seats: readonly Seat[]): Plan => ({
  ...plan,
  seats: [
    ...plan.seats,
    ...seats.slice(plan.seats.length).filter(({ level, left }) => !level && !left),
  ],
});

/** Whether the plan would begin a match like this one, or such a rematch. */
export const fits = ({ game, header }: Match, plan: Plan): boolean =>
  sign(game, header.rules, header.seats) === signatureOf(withLatecomers(plan, header.seats));

/** A table with no guests: solo play and pass-and-play. */
export class LocalTable extends Table {
  readonly hasControls = true;
  readonly isAuthority = true;
  match: Match | undefined;
  #authority?: Authority;

  /** False for a room's match opened here, which can be read but not played on. */
  get live(): boolean {
    return this.#authority !== undefined;
  }

  holds(seat: Seat): boolean {
    return this.match?.shared ? seat.member === this.me : !seat.level;
  }

  /** Begins a match by the plan, or else a rematch with the same seats and rules. */
  start(plan?: Plan): void {
    const table = { id: randomHex(20), shared: false, startedAt: this.options.clock.now() };
    const old = this.match;
    const match = plan
      ? Match.create(plan.game, plan.settings, {
          ...table,
          ...(plan.title && { title: plan.title }),
          seats: plan.seats.map(this.#own),
        })
      : old &&
        Match.open(old.game, {
          ...old.header,
          ...table,
          version: 2,
          // A match opened from a record was played under another device's name.
          seats: old.last.seats.filter(({ left }) => !left).map(this.#own),
        });
    if (!match) throw new Refused('not-playing');
    this.resume(match);
  }

  /** Carries on with a saved or opened match. */
  resume(match: Match): void {
    this.#authority?.close();
    this.match = match;
    this.onMatch();
    const { identity, clock } = this.options;
    this.#authority = match.shared ? undefined : new Authority(match, identity, clock);
    this.#authority?.open();
    this.#skipPassed();
    this.changed.emit();
  }

  /** Seats a latecomer, where the game allows it, and answers with their seat. */
  addSeat(seat: Plan['seats'][number]): number {
    const authority = this.#authority;
    if (!authority) throw new Refused('not-playing');
    const { last, game } = authority.match;
    if (last.seats.filter(({ left }) => !left).length >= game.seats.max)
      throw new Refused('table-full');
    const refusal = faultInName(seat.name) ?? authority.seat(last.seats.length, this.#own(seat));
    if (refusal) throw new Refused(refusal);
    return last.seats.length;
  }

  changeSeat(index: number, change: SeatChange): void {
    const authority = this.#authority;
    const seat = authority?.match.last.seats[index];
    if (!authority || !seat) throw new Refused('not-playing');
    const refusal =
      'forfeit' in change
        ? authority.leave(index, change.forfeit)
        : 'name' in change
          ? (faultInName(change.name) ?? authority.seat(index, { ...seat, ...change }))
          : authority.seat(index, { ...seat, passed: change.passed || undefined });
    if (refusal) throw new Refused(refusal);
    this.#skipPassed();
  }

  override close(): void {
    this.#authority?.close();
    this.#authority = undefined;
    super.close();
  }

  protected submit(intent: Intent, answer: (refusal?: Refusal) => void): void {
    this.#authority?.submit(this.me, intent, answer);
    this.#skipPassed();
  }

  #skipPassed(): void {
    while (this.#authority?.skipPassed());
  }

  readonly #own = ({ name, level }: Plan['seats'][number]): Seat =>
    level ? { name, level } : { name, member: this.me };
}
