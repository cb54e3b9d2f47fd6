import type { Match } from '../../match/match.js';
import { openMatch } from '../../match/replay.js';
import type { Join } from '../messages.js';
import type { GuestChannel } from './guest-connection.js';

/** A caller who takes longer over one page is not waited for. It calls again. */
const PAGE_MS = 5000;

/** Fetches a caller's log in pages, from where it parts from ours, and checks every entry. */
export class LogFetch {
  /** As much of it as has come and is sound. */
  match?: Match;
  #page = 0;

  constructor(
    private readonly channel: GuestChannel,
    private readonly log: NonNullable<Join['log']>,
    private readonly ours: Match | undefined,
    private readonly done: () => void,
  ) {}

  get stalled(): boolean {
    return !this.channel.open || this.channel.overdue > PAGE_MS;
  }

  start(): void {
    const { ours } = this;
    const lengths: number[] = [];
    const shared =
      ours?.header.id === this.log.header.id ? Math.min(ours.length, this.log.length) : 0;
    for (let back = 1; back <= shared; back *= 2) lengths.push(shared + 1 - back);
    this.#ask(ours, lengths);
  }

  take(from: number, entries: readonly unknown[]): void {
    this.#page++;
    const match = (this.match ??= from > 0 ? this.ours?.upTo(from) : openMatch(this.log.header));
    if (!match?.shared || match.header.id !== this.log.header.id) this.match = undefined;
    const sound = this.match?.length === from && entries.every((entry) => !match?.append(entry));
    if (match && sound && match.length > from && match.length < this.log.length)
      this.#ask(match, [match.length]);
    else this.done();
  }

  #ask(match: Match | undefined, lengths: number[]): void {
    const page = this.#page;
    const after = lengths.map((length) => ({ length, seal: match?.steps[length]?.head ?? '' }));
    this.channel.send({ type: 'fetch', after });
    // An answer to this that comes first shows that no page will.
    this.channel.ping(() => page === this.#page && this.done());
  }
}
