import { MAX_ENTRIES } from '../../table/entries.js';
import type { Match } from '../../table/match.js';
import { openMatch } from '../../table/replay.js';
import { isForged, rollBytes } from '../../table/seals.js';
import { PAGE, type GuestMessage, type HostMessage } from '../messages.js';
import { nameOf, type Replica } from '../replica.js';
import type { Roster } from '../roster.js';
import type { Unfairness } from '../types.js';

type Of<Type> = Extract<HostMessage, { type: Type }>;

/** Keeps this device's log in step with one host's, and checks every entry that it is sent. */
export class Follower {
  /** The match being fed to us, and how long it is while we are still behind. */
  #feed?: { match: Match; length?: number };

  constructor(
    private readonly replica: Replica,
    private readonly send: (message: GuestMessage) => void,
  ) {}

  /** Whether the match on the table is the host's, to its last entry. */
  get current(): boolean {
    const wanted = this.replica.roster?.match;
    if (!wanted) return true;
    return this.#feed?.match.header.id === wanted && this.#feed.length === undefined;
  }

  /** From 0 to 1 while a long log is fetched. */
  get progress(): number | undefined {
    return this.#feed?.length ? this.#feed.match.length / this.#feed.length : undefined;
  }

  takeRoster(roster: Roster): void {
    const { replica } = this;
    const { match, roster: old } = replica;
    replica.roster = roster;
    if (!match || match.header.id === roster.match) return;
    const passed = old?.id === roster.id ? roster.sitting > old.sitting : match.finished;
    if (!passed && match.last.plays > 0) replica.setAside = match;
    if (roster.match === null) {
      this.#feed = undefined;
      replica.match = undefined;
    }
  }

  /** False where the message makes no sense. */
  open({ header, from, entries, length }: Of<'match'>): boolean {
    const match = from === 0 ? openMatch(header) : this.replica.match;
    if (!match?.shared || match.header.id !== this.replica.roster?.match) return false;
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
      if (live && match.last.host?.member !== before.host?.member) {
        return this.#refuse('witness', match.length - 1);
      }
      if (isForged(this.replica.options.identity, match, match.length)) {
        this.#flag(match.last.host?.member, 'forged', match.length - 1);
      }
    }
    if (length !== undefined && length > match.length) {
      feed.length = length;
      this.send({ type: 'more' });
      this.replica.changed();
      return entries.length > 0;
    }
    if (!live) return this.#arrive(match);
    this.witness();
    return true;
  }

  /** Gives a recovering host what we have beyond its log, if ours extends it. */
  supply({ from, fingerprint }: Of<'fetch'>): void {
    const { match } = this.replica;
    const agrees = match && (fingerprint === undefined || match.fingerprint(from) === fingerprint);
    this.send({ type: 'entries', entries: agrees ? match.entries.slice(from, from + PAGE) : [] });
  }

  /** Supplies our bytes if the last entry asks for them. */
  witness(): void {
    const { match, me, options } = this.replica;
    if (!this.current || match?.last.rolling?.witness !== me) return;
    const bytes = rollBytes(options.identity, match, match.last);
    this.send({ type: 'witness', roll: match.last.rolls, bytes });
  }

  #arrive(match: Match): boolean {
    const { replica } = this;
    if (match.last.host?.member !== replica.roster?.host && match.length < MAX_ENTRIES) {
      return this.#refuse('witness', match.length - 1);
    }
    this.#feed = { match };
    const ours = replica.match;
    if (ours !== match) {
      if (ours?.header.id === match.header.id) this.#compare(ours, match);
      replica.match = match;
    }
    this.witness();
    replica.caughtUp();
    return true;
  }

  /** The host's log wins, but nothing that we saw goes without a word. */
  #compare(ours: Match, theirs: Match): void {
    const same = (index: number) =>
      ours.digest === theirs.digest &&
      JSON.stringify(ours.entries[index]) === JSON.stringify(theirs.entries[index]);
    const fork = ours.entries.findIndex((_, index) => !same(index));
    if (fork < 0 || ours.last.plays === ours.steps[fork]?.plays) return;
    this.replica.setAside = ours;
    // Logs part honestly only where a new host took over without the last entries.
    const takeover = [ours, theirs].some((match) => match.entries[fork]?.type === 'host');
    if (!takeover || ours.digest !== theirs.digest) {
      this.#flag(theirs.steps[fork]?.host?.member, 'rewritten', fork);
    }
  }

  #flag(host: string | undefined, flaw: Unfairness['flaw'], entry: number): void {
    const { roster } = this.replica;
    this.replica.unfair = {
      host: nameOf(roster, host) || nameOf(roster, roster?.host),
      flaw,
      entry,
    };
    this.replica.changed();
  }

  #refuse(flaw: Unfairness['flaw'], entry: number): true {
    this.#flag(undefined, flaw, entry);
    this.replica.end({ as: 'failed', failure: 'unfair' });
    return true;
  }
}
