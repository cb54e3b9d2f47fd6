import { createActor } from 'xstate';
import { after } from '../../../common/clock.js';
import { Emitter } from '../../../common/emitter.js';
import { isEqual } from '../../../common/equal.js';
import { randomHex } from '../../../common/hash.js';
import bobing from '../../../games/bobing/rules/index.js';
import { memberId, type Identity } from '../../../match/identity.js';
import { refusalOf } from '../../../match/intents.js';
import { fits } from '../../../match/local-table.js';
import { Match } from '../../../match/match.js';
import type { Table } from '../../../match/table.js';
import { newMember } from '../../../room/keys.js';
import { bowlMachine, type BowlEvent, type Opening } from './bowl-machine.js';
import { FINAL } from './code.js';
import { matchOf } from './games.js';
import type { LinkOptions } from './link.js';
import { dueOrder } from './orders.js';
import { Reporter, type Reported } from './reporter.js';
import { FIRST_SETUP, settingsFor } from './setup.js';

/** What a phone remembers of the real bowl whose score it keeps, or has kept. */
export interface BowlNotes {
  /** It stays the same from game to game, and is the champion's ticket to the final. */
  keeper?: Identity;
  /** The id of the match, and the plan's round when that began. */
  bowl?: string;
  round?: number;
  /** Who played last. */
  names?: string[];
}

export interface BowlOptions extends LinkOptions {
  table: number;
  notes: BowlNotes;
  note(notes: BowlNotes): void;
  /** Plays a match on this device, saving it as it goes. Undefined where none is saved by that id. */
  open(opening: Opening, keeper: Identity): Promise<Table | undefined>;
  close(): void;
  /** Has this device begin a game for these people whenever the table has none, with no question. */
  standingNames?: readonly string[];
}

/** A table with real dice. Its match is this device's alone, so it needs no network to go on. */
export class PartyBowl {
  readonly changed = new Emitter();
  readonly reporter: Reporter;
  readonly #actor;
  readonly #unsubscribe: () => void;
  #notes: BowlNotes & { keeper: Identity };
  #playing?: { local: Table; unsubscribe: () => void };
  #cancel?: () => void;

  constructor(private readonly options: BowlOptions) {
    const { notes, news, clock } = options;
    const update = () => this.#update();
    this.#notes = { ...notes, keeper: notes.keeper ?? newMember() };
    this.#actor = createActor(bowlMachine, {
      clock,
      input: { open: (opening) => this.#open(opening), giveUp: () => this.#giveUp() },
    }).start();
    this.reporter = new Reporter(options, () => this.#reported(), update);
    this.#unsubscribe = news.changed.subscribe(update);
    this.#actor.subscribe(update);
    if (notes.bowl) this.#send({ type: 'open', opening: notes.bowl });
    else if (options.standingNames && !news.plan?.bowl) this.begin(options.standingNames);
  }

  get state() {
    return this.#actor.getSnapshot().value;
  }

  get identity(): Identity {
    return this.#notes.keeper;
  }

  /** Who played the last game that this phone kept. */
  get lastNames(): readonly string[] | undefined {
    return this.#notes.names;
  }

  get match(): Match | undefined {
    return this.#playing?.local.match;
  }

  /** Whether the game that counts is another phone's, and this one has no throw to lose by taking it over. */
  get canAsk(): boolean {
    const counted = this.options.news.plan?.bowl;
    return counted !== undefined && counted !== this.match?.header.id && !this.#isPlayed;
  }

  /** Begins a game by the plan's rules. The final's players are the finalists, whatever names are given. */
  begin(given: readonly string[]): void {
    const { news, clock, table } = this.options;
    const names = table === FINAL ? this.#finalists : [...given];
    if (names.length === 0 || this.state === 'opening' || this.#isPlayed) return;
    const member = memberId(this.identity);
    const opening = Match.create(bobing, this.#settings, {
      id: randomHex(20),
      shared: false,
      startedAt: Math.round(clock.now()),
      seats: names.map((name) => ({ name, member })),
    });
    this.#note({ round: news.plan?.round });
    this.#send({ type: 'open', opening });
  }

  /** Asks the organiser's leave to go on with the game that another phone has kept. */
  ask(): void {
    this.#note({});
    if (this.canAsk) this.#send({ type: 'ask' });
  }

  stopAsking(): void {
    if (this.state === 'asking') this.#send({ type: 'leave' });
  }

  close(): void {
    this.#actor.stop();
    this.#cancel?.();
    this.#unsubscribe();
    this.#playing?.unsubscribe();
    this.reporter.close();
    this.options.close();
  }

  get #isPlayed(): boolean {
    const { match } = this;
    return match !== undefined && (match.last.rolls > 0 || match.finished);
  }

  get #finalists(): string[] {
    return this.options.news.plan?.finalists.map(({ name }) => name) ?? [];
  }

  get #settings() {
    const { news, table } = this.options;
    return { ...settingsFor(news.plan ?? FIRST_SETUP, table), dice: 'real' };
  }

  #send(event: BowlEvent): void {
    this.#actor.send(event);
  }

  #note(changes: BowlNotes): void {
    this.options.note((this.#notes = { ...this.#notes, ...changes }));
  }

  async #open(opening: Opening): Promise<boolean> {
    const local = await this.options.open(opening, this.identity);
    if (this.#actor.getSnapshot().status !== 'active') this.options.close();
    else if (local) {
      this.#playing = { local, unsubscribe: local.changed.subscribe(() => this.#update()) };
      this.#note({ keeper: local.options.identity, bowl: local.match?.header.id });
    }
    return local !== undefined;
  }

  #giveUp(): void {
    const names = this.match?.last.seats.map(({ name }) => name);
    this.#playing?.unsubscribe();
    this.#playing = undefined;
    this.options.close();
    this.#note({ bowl: undefined, names });
  }

  /** Nothing while a match is being opened, or the organiser would take this phone to have none. */
  #reported(): Reported | undefined {
    const { state, match } = this;
    if (state === 'opening') return undefined;
    const { round } = this.#notes;
    const bowl = { keeper: memberId(this.identity), round, asks: state === 'asking' };
    return {
      match,
      report: { term: 0, bowl, lobby: false, paused: false, seats: [], standing: [] },
    };
  }

  #update(): void {
    this.reporter.update();
    // The match may be in the middle of a change, so it is asked for nothing until that is over.
    this.#cancel ??= after(this.options.clock, 0, () => {
      this.#cancel = undefined;
      if (this.state === 'keeping') this.#obeyInPlay();
      else if (this.state !== 'opening') this.#obeyWithNoGame();
    });
    this.changed.emit();
  }

  #obeyInPlay(): void {
    const { match, reporter } = this;
    const { instruction } = reporter;
    const { news, table } = this.options;
    if (!match) return;
    const { id, seats } = match.header;
    if (instruction?.type === 'leave' && instruction.match === id)
      return this.#send({ type: 'leave' });
    // Until its first throw, the game begins again whenever the plan has changed under it.
    if (news.plan && !this.#isPlayed) {
      const names = match.last.seats.map(({ name }) => name);
      if (table === FINAL && !isEqual(names, this.#finalists)) return this.#send({ type: 'leave' });
      const fitting = fits(match, { game: bobing, settings: this.#settings, seats });
      if (!fitting || news.plan.round !== this.#notes.round) return this.begin(names);
    }
    if (instruction?.type !== 'play' || instruction.match !== id) return;
    const order = dueOrder(instruction.orders, match);
    if (order) void this.#playing?.local.call(order.call, order).catch(refusalOf);
  }

  #obeyWithNoGame(): void {
    const { instruction } = this.reporter;
    const { news, standingNames, table } = this.options;
    const opening = instruction?.type === 'resume' && matchOf(instruction.log);
    if (opening) {
      this.#note({ round: news.plan?.round });
      return this.#send({ type: 'open', opening });
    }
    if (this.state === 'asking') {
      const turnedDown = instruction?.type === 'leave' && !instruction.match;
      if (turnedDown || !news.plan?.bowl) this.#send({ type: 'leave' });
      return;
    }
    // After a reset the same people are seated again.
    const reset = table !== FINAL && news.plan && news.plan.round !== (this.#notes.round ?? 0);
    const names = standingNames ?? (reset ? this.#notes.names : undefined);
    if (names && !news.plan?.bowl) this.begin(names);
  }
}
