import type { Game } from '../../match/game.js';
import { MAX_ENTRIES } from '../../match/entries.js';
import { isForged, rollBytes } from '../../match/guest-bytes.js';
import { Match } from '../../match/match.js';
import type { RoomContext } from '../context.js';
import type { Attendance, GuestMessage, HostMessage } from '../messages.js';
import { covers, losesMoves, progressOf } from '../progress.js';
import type { Roster } from '../roster.js';
import type { Unfairness } from '../types.js';

type Of<Type> = Extract<HostMessage, { type: Type }>;

/** Keeps this device's log in step with one host's, and checks every entry that it is sent. */
export class Follower {
  /** The match being fed to us, and how long it is while we are still behind. */
  #feed?: { match: Match; length?: number };
  /** The sitting of the match that we came with, or were last fed. */
  #sitting: number;

  constructor(
    private readonly room: RoomContext,
    private readonly send: (message: GuestMessage) => void,
  ) {
    this.#sitting = room.state.roster?.sitting ?? 0;
  }

  /** Whether the match on the table is the host's, to its last entry. */
  get current(): boolean {
    const wanted = this.room.state.roster?.match;
    if (!wanted) return true;
    return this.#feed?.match.header.id === wanted && this.#feed.length === undefined;
  }

  /** From 0 to 1 while a long log is fetched. */
  get progress(): number | undefined {
    return this.#feed?.length ? this.#feed.match.length / this.#feed.length : undefined;
  }

  takeRoster(roster: Roster, attendance: Attendance): void {
    const { room } = this;
    const sameRoom = room.state.roster?.id === roster.id;
    room.dispatch({ type: 'roster', roster, attendance });
    // What another room under this code played to its end is no loss.
    if (!sameRoom) this.#sitting = room.state.match?.finished ? -1 : Infinity;
    if (roster.match !== null) return;
    this.#feed = undefined;
    this.#replace(undefined);
  }

  /** False where the message makes no sense. */
  open({ header, from, entries, length }: Of<'match'>, game?: Game): boolean {
    const match = from === 0 ? game && Match.open(game, header) : this.room.state.match;
    if (!match?.shared || match.header.id !== this.room.state.roster?.match) return false;
    this.#feed = { match, length };
    return this.extend({ type: 'entries', from, entries, length });
  }

  /** False where the message makes no sense. */
  extend({ from, entries, length }: Of<'entries'>): boolean {
    const feed = this.#feed;
    if (!feed || from > feed.match.length) return false;
    const { match } = feed;
    if (from < match.length) return this.#refuse('rewritten', from);
    const live = feed.length === undefined;
    for (const entry of entries) {
      const before = match.last;
      const flaw = match.append(entry);
      if (flaw) return this.#refuse(flaw, match.length);
      // Hosts change only between channels. This one would pose as another, to need no witness.
      if (
        live &&
        match.last.host?.member !== before.host?.member &&
        match.last.host?.member !== this.room.state.roster?.host
      ) {
        return this.#refuse('witness', match.length - 1);
      }
      if (isForged(this.room.me, this.room.options.identity, match, match.length)) {
        this.#flag(match.last.host?.member, 'forged', match.length - 1);
      }
    }
    if (length !== undefined && length > match.length) {
      feed.length = length;
      this.send({ type: 'more' });
      return entries.length > 0;
    }
    if (!live) return this.#arrive(match);
    this.witness();
    return true;
  }

  /** Supplies our bytes if the last entry asks for them. */
  witness(): void {
    const { me, options } = this.room;
    const { match, attendance } = this.room.state;
    if (!this.current || attendance.pause || match?.last.rolling?.witness !== me) return;
    const bytes = rollBytes(options.identity, match, match.last);
    this.send({ type: 'witness', roll: match.last.rolls, bytes });
  }

  #arrive(match: Match): boolean {
    const { room } = this;
    if (
      match.last.host?.member !== room.state.roster?.host &&
      match.length < MAX_ENTRIES &&
      !match.finished
    ) {
      return this.#refuse('witness', match.length - 1);
    }
    this.#feed = { match };
    this.#replace(match);
    this.witness();

    return true;
  }

  /** The host's log wins, but no move that we saw goes without a word. */
  #replace(theirs: Match | undefined): void {
    const { room } = this;
    const { roster, match: ours } = room.state;
    if (!roster) return;
    const same = ours?.header.id === theirs?.header.id;
    const forgotten = !same && this.#sitting < roster.forgotten;
    this.#sitting = roster.sitting;
    if (ours === theirs) return;
    if (ours && !forgotten && losesMoves(roster, ours, theirs)) {
      room.dispatch({ type: 'set-aside', match: ours });
      if (theirs && same && !covers(roster.past, progressOf(ours)[0])) this.#blame(ours, theirs);
    }
    room.dispatch({ type: 'match', match: theirs });
  }

  /** Logs part honestly only where a new host took over without the last entries. */
  #blame(ours: Match, theirs: Match): void {
    const fork = ours.steps.findLastIndex(({ index, head }) => theirs.steps[index]?.head === head);
    if (![ours, theirs].some((match) => match.entries[fork]?.type === 'host'))
      this.#flag(theirs.steps[fork]?.host?.member, 'rewritten', Math.max(0, fork));
  }

  #flag(host: string | undefined, flaw: Unfairness['flaw'], entry: number): void {
    this.room.dispatch({ type: 'unfair', host, flaw, entry });
  }

  #refuse(flaw: Unfairness['flaw'], entry: number): true {
    this.#flag(undefined, flaw, entry);
    this.room.end({ as: 'failed', failure: 'unfair' });
    return true;
  }
}
