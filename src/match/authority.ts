import { after, type Clock } from '../common/clock.js';
import { commitTo, faces } from './dice.js';
import { MAX_ENTRIES, type Entry, type Seat } from './entries.js';
import { takesProxies } from './game.js';
import { derive, memberId, type Identity } from './identity.js';
import type { Intent, Refusal } from './intents.js';
import type { Match } from './match.js';
import { hostPlays } from './step.js';

/** How long play waits for a witness before the roll is made, and marked, without one. */
const WITNESS_MS = 1000;
const MINUTE_MS = 60_000;

type Answer = (refusal?: Refusal) => void;

/** The host's secret for roll `number`, in the term of hosting that began at step `since`. */
export const secretFor = (identity: Identity, match: Match, since: number, number: number) =>
  derive(identity, 'secret', match.digest, since, number);

/** What an authority knows of the others in a room. */
export interface Company {
  /** The guests who can be asked for bytes right now. */
  witnesses(): readonly string[];
  hasControls(member: string): boolean;
  /** Whether this member may act in the place of the player on turn. */
  mayStepIn(member: string): boolean;
  isAway(member: string): boolean;
}

/** The only writer of a live match: it turns intents into entries, or says why not. */
export class Authority {
  readonly #me: string;
  /** The host's calls that came while a seat was bound to roll. */
  #waiting: { intent: Intent; answer: Answer }[] = [];
  #stopWaiting?: () => void;
  #stopHurrying?: () => void;
  #stopTiming?: () => void;
  #rotation = 0;
  /** Whether the roll in hand had already been asked of an earlier host. */
  #again?: true;

  constructor(
    readonly match: Match,
    private readonly identity: Identity,
    private readonly clock: Clock,
    private readonly company?: Company,
  ) {
    this.#me = memberId(identity);
  }

  /** Takes the match over if another host had it, and carries on with a roll left pending. */
  open(): void {
    // A finished match keeps the seal that its results showed.
    if (!this.match.finished) this.#takeOver();
    this.#hurry();
    this.#keepTime();
  }

  #takeOver(): void {
    const { match } = this;
    if (match.last.host?.member !== this.#me) {
      const commit = commitTo(secretFor(this.identity, match, match.length + 1, match.last.rolls));
      match.append({ type: 'host', member: this.#me, commit });
    }
    if (match.last.rolling?.orphaned) this.#announceRoll(match.last.rolling.proxy);
    else if (match.last.rolling) this.#awaitWitness();
  }

  /** Answers once: with nothing when the intent has made its entry, else with the reason. */
  submit(member: string, intent: Intent, answer: Answer): void {
    const refusal = this.#refusal(member, intent);
    if (refusal) answer(refusal);
    else if (this.match.last.rolling) this.#waiting.push({ intent, answer });
    else answer(this.#enter(intent));
  }

  /** Takes a witness's bytes for the roll numbered `number`. False where none were asked for. */
  witness(member: string, number: number, bytes: string): boolean {
    const { rolling, rolls } = this.match.last;
    if (rolling?.witness !== member || rolls !== number) return false;
    this.#roll(bytes);
    return true;
  }

  /** Changes who plays a seat, or adds one at the first unused index. */
  seat(seat: number, to: Seat): Refusal | undefined {
    return this.#append({ type: 'seat', seat, to });
  }

  /** Takes a seat out of the match. */
  leave(seat: number, forfeit: boolean): Refusal | undefined {
    return this.#append({ type: 'leave', seat, ...(forfeit && { forfeit }) });
  }

  /** Passes the turn on where its seat is to be passed over, unless all are. Answers whether it did. */
  skipPassed(): boolean {
    const { seats, standing } = this.match.last;
    const due = seats[standing.turn ?? -1]?.passed && seats.some((one) => !one.passed && !one.left);
    return due === true && !this.#append({ type: 'call', call: 'skip' });
  }

  close(): void {
    this.#stopHurrying?.();
    this.#stopTiming?.();
    this.#stopWaiting?.();
    for (const { answer } of this.#waiting.splice(0)) answer('not-playing');
  }

  #refusal(member: string, intent: Intent): Refusal | undefined {
    const step = this.match.last;
    const isAuthority = member === this.#me;
    if (intent.type === 'call' && !isAuthority) return 'not-host';
    if (intent.match !== this.match.header.id) return 'stale';
    if (intent.at !== undefined && intent.at !== step.plays) return 'stale';
    if (intent.type === 'call') return undefined;
    if (intent.type === 'entered' || intent.type === 'undo') {
      const seat = intent.type === 'undo' ? step.undoable?.seat : step.standing.turn;
      const own = step.seats[seat ?? -1]?.member === member;
      return own || this.#hasControls(member) ? undefined : 'not-your-turn';
    }

    const refusal =
      intent.type === 'roll' && intent.seat !== undefined
        ? this.#notFor(member, intent.seat)
        : this.#notTheirs(member, intent.seat, intent.type);
    if (refusal) return refusal;
    if (step.rolling || (intent.type === 'roll' && intent.commit !== step.host?.commit)) {
      return 'stale';
    }
    // Leaves room for the roll that a `rolling` entry promises.
    return this.match.length + 2 > MAX_ENTRIES ? 'match-full' : undefined;
  }

  #hasControls(member: string): boolean {
    return this.company?.hasControls(member) ?? member === this.#me;
  }

  /** Why this member cannot roll in the place of that seat's player. */
  #notFor(member: string, seat: number): Refusal | undefined {
    if (!takesProxies(this.match.game)) return 'not-playing';
    if (!(this.company?.mayStepIn(member) ?? true)) return 'not-host';
    return seat === this.#turn ? undefined : 'not-your-turn';
  }

  /** Why this member cannot make this roll, or this move for the seat that it names. */
  #notTheirs(member: string, named: number | undefined, type: string): Refusal | undefined {
    const { last: step, shared } = this.match;
    const { turn, deciding } = step.standing;
    if (deciding) {
      const leads = this.#hasControls(member);
      if (type !== 'move') return leads ? undefined : 'not-host';
      const own = leads || member === step.seats[named ?? -1]?.member;
      return own && deciding.includes(named ?? -1) ? undefined : 'not-your-turn';
    }
    const seat = step.seats[turn ?? -1];
    if (!seat) return 'not-playing';
    const player = !shared || hostPlays(step) ? this.#me : seat.member;
    return member === player && named === undefined ? undefined : 'not-your-turn';
  }

  #enter(intent: Intent): Refusal | undefined {
    const step = this.match.last;
    if (intent.type === 'call') {
      if (step.standing.winners && this.match.game.next(step.state, { type: intent.call }))
        this.#takeOver();
      const { call, value, order } = intent;
      return this.#append({ type: 'call', call, value, ...(order && { order }) });
    }
    if (intent.type === 'undo') {
      if (step.undoable) this.#takeOver();
      return this.#append({ type: 'undo' });
    }
    if (intent.type === 'entered') {
      const { dice, out } = intent;
      return this.#append({ type: 'entered', seat: this.#turn ?? 0, dice, ...(out && { out }) });
    }
    if (intent.type === 'move') {
      return this.#append({
        type: 'move',
        seat: intent.seat ?? this.#turn ?? 0,
        move: intent.move,
        bytes: intent.bytes,
      });
    }
    this.#moveForTheAway();
    // If theirs were the last moves, there is nothing left to roll for.
    if (this.match.last.plays !== step.plays) return undefined;
    this.#again = intent.again;
    const proxy = intent.seat !== undefined || undefined;
    if (this.match.shared && (proxy ?? hostPlays(step))) return this.#announceRoll(proxy);
    return this.#roll(intent.bytes, proxy);
  }

  get #turn(): number | null {
    return this.match.last.standing.turn;
  }

  #moveForTheAway(): void {
    const { last, game } = this.match;
    for (const seat of last.standing.deciding ?? []) {
      const member = last.seats[seat]?.member;
      if (game.led && member && this.company?.isAway(member))
        this.#append({ type: 'move', seat, move: game.led.whenAway, bytes: '' });
    }
  }

  /** In a quick finish every roll is made here, each in a task of its own. */
  #hurry(): void {
    const { match } = this;
    this.#stopHurrying?.();
    if (!match.last.standing.quick || match.last.rolling || match.length + 2 > MAX_ENTRIES) return;
    this.#again = undefined;
    this.#stopHurrying = after(this.clock, 0, () => {
      if (this.skipPassed()) return;
      if (match.shared) this.#announceRoll();
      else this.#roll('');
    });
  }

  /** Notes each minute of a timed match. Time counts only while play is open here, and not in a pause. */
  #keepTime(ms = MINUTE_MS): void {
    if (this.#stopTiming ?? !this.match.last.standing.timed) return;
    this.#stopTiming = after(this.clock, ms, () => {
      const { rolling, standing } = this.match.last;
      this.#stopTiming = undefined;
      if (rolling) this.#keepTime(WITNESS_MS);
      else if (standing.timed) this.#append({ type: 'minute' });
    });
  }

  #announceRoll(proxy?: true): Refusal | undefined {
    const guests = this.company?.witnesses() ?? [];
    const witness = guests[this.#rotation++ % guests.length] ?? null;
    const refusal = this.#append({
      type: 'rolling',
      seat: this.#turn,
      witness,
      ...(proxy && { proxy }),
    });
    if (!refusal) this.#awaitWitness();
    return refusal;
  }

  #awaitWitness(): void {
    const { rolling } = this.match.last;
    if (rolling?.witness) this.#stopWaiting = after(this.clock, WITNESS_MS, () => this.#roll(''));
    else if (rolling) this.#roll('');
  }

  #roll(bytes: string, proxy = this.match.last.rolling?.proxy): Refusal | undefined {
    this.#stopWaiting?.();
    const again = this.#again;
    const { match, identity } = this;
    const number = match.last.rolls;
    const since = match.last.host?.since ?? 0;
    const secret = secretFor(identity, match, since, number);
    const refusal = this.#append({
      type: 'roll',
      seat: this.#turn,
      dice: faces(match.last.standing.dice ?? match.game.dice, {
        match: match.digest,
        number,
        secret,
        bytes,
      }),
      secret,
      bytes,
      next: commitTo(secretFor(identity, match, since, number + 1)),
      ...(again && { again }),
      ...(proxy && { proxy }),
    });
    for (const { intent, answer } of this.#waiting.splice(0)) this.submit(this.#me, intent, answer);
    return refusal;
  }

  #append(entry: Entry): Refusal | undefined {
    const flaw = this.match.append(entry);
    this.#hurry();
    if (!flaw) this.#keepTime();
    return flaw && (flaw === 'too-long' ? 'match-full' : 'not-playing');
  }
}
