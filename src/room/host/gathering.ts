import type { Match } from '../../table/match.js';
import { openMatch } from '../../table/replay.js';
import type { Hello } from '../messages.js';
import { seatedMembers, type Replica } from '../replica.js';
import type { Roster } from '../roster.js';
import type { Caller } from './caller.js';

/** A new host's first moments, in which it adopts what seated members have beyond its own copy. */
export class Gathering {
  readonly #missing: Set<string>;
  /** The newest roster that this host has seen, as it was before our own changes. */
  #newest: Pick<Roster, 'term' | 'version'>;
  /** Members with a longer log than ours. The first is being asked. */
  #queue: Caller[] = [];
  #asked?: { caller: Caller; match: Match };

  constructor(
    private readonly replica: Replica,
    inherited: Roster,
    expected: readonly string[],
  ) {
    // A copy that lacks its own match is behind any copy of the same roster that has it.
    const whole = inherited.match === (replica.match?.header.id ?? null);
    this.#newest = { term: inherited.term, version: inherited.version - (whole ? 0 : 1) };
    this.#missing = new Set(expected);
  }

  get done(): boolean {
    this.#ask();
    return this.#missing.size === 0 && !this.#asked;
  }

  /** The roster in a hello, if it should replace ours. The match then follows it. */
  newerRoster(member: string, { roster, log }: Hello): Roster | undefined {
    const { replica } = this;
    if (!roster || roster.id !== replica.roster?.id || !this.#trusted(member)) return undefined;
    const { term, version } = this.#newest;
    if (roster.term < term || (roster.term === term && roster.version <= version)) return undefined;
    const ours = replica.match;
    if (roster.match !== (ours?.header.id ?? null)) {
      const match = log?.header.id === roster.match ? openMatch(log.header) : undefined;
      if (roster.match !== null && !match?.shared) return undefined;
      if (ours?.last.plays && roster.sitting <= replica.roster.sitting) replica.setAside = ours;
      replica.match = match;
    }
    this.#newest = roster;
    return roster;
  }

  arrive(caller: Caller): void {
    this.#missing.delete(caller.member);
    if (this.#trusted(caller.member)) this.#queue.push(caller);
  }

  /** Takes a page that was asked for. True where it made our log longer. */
  adopt(caller: Caller, entries: readonly unknown[]): boolean {
    const asked = this.#asked;
    if (asked?.caller !== caller) return false;
    this.#asked = undefined;
    const { match } = asked;
    const from = match.length;
    const sound = match === this.replica.match && entries.every((entry) => !match.append(entry));
    // Their log agreed with ours up to here, so the next page needs no fingerprint.
    if (sound && match.length > from && this.#hasMore(caller, match)) this.#fetch(caller, match);
    return match.length > from;
  }

  #ask(): void {
    if (this.#asked?.caller.channel.open) return;
    this.#asked = undefined;
    const { match } = this.replica;
    this.#queue = this.#queue.filter((caller) => match && this.#hasMore(caller, match));
    const caller = this.#queue.shift();
    if (match && caller) this.#fetch(caller, match, match.fingerprint());
  }

  #fetch(caller: Caller, match: Match, fingerprint?: string): void {
    this.#asked = { caller, match };
    caller.channel.send({ type: 'fetch', from: match.length, fingerprint });
  }

  #hasMore({ hello: { log }, channel }: Caller, match: Match): boolean {
    return channel.open && log?.header.id === match.header.id && log.length > match.length;
  }

  #trusted(member: string): boolean {
    return member === this.replica.me || seatedMembers(this.replica).includes(member);
  }
}
