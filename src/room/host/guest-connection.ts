import type { Match } from '../../match/match.js';
import type { Channel } from '../../net/channel.js';
import { ChatLimit } from '../chat-limit.js';
import {
  PAGE,
  type Attendance,
  type GuestMessage,
  type Join,
  type HostMessage,
  type Profile,
} from '../messages.js';
import type { Member, Roster } from '../roster.js';
import type { Presence } from '../types.js';

export type GuestChannel = Channel<GuestMessage, HostMessage>;

/** What a guest has been sent. They are `behind` until their last page. */
interface Feed {
  match: Match;
  sent: number;
  behind: boolean;
}

const WEAK_TICKS = 4;
const AWAY_TICKS = 10;

/** A member's connection as the host sees it, and the feed of the log to it. */
export class GuestConnection {
  readonly chatLimit = new ChatLimit();
  profile: Profile;
  #feed?: Feed;
  /** The log that they are known to have, while none is being fed. */
  #log?: { length: number; seal: string };
  #told?: { roster: Roster; attendance: Attendance };

  constructor(
    readonly member: string,
    readonly join: Join,
    readonly channel: GuestChannel,
  ) {
    this.profile = join.profile;
    this.#log = join.log;
  }

  get hidden(): boolean {
    return this.profile.hidden;
  }

  get asMember(): Member {
    const { screen, guest, screenKey, key } = this.join;
    return {
      id: this.member,
      key,
      name: this.profile.name,
      screen,
      screenKey,
      guest: guest || undefined,
    };
  }

  get presence(): Presence {
    const { quiet } = this.channel;
    return quiet < WEAK_TICKS ? 'here' : quiet < AWAY_TICKS ? 'weak' : 'away';
  }

  /** Whether they have been sent the whole of this match. */
  has(match: Match | undefined): boolean {
    return !match || (this.#feed?.match === match && !this.#feed.behind);
  }

  /** Sends whichever of the two they do not have. */
  notify(roster: Roster, attendance: Attendance): void {
    const told = this.#told;
    this.#told = { roster, attendance };
    if (roster !== told?.roster) this.channel.send({ type: 'roster', roster, attendance });
    else if (attendance !== told.attendance) this.channel.send({ type: 'presence', attendance });
    if (roster.match === null) this.#feed = this.#log = undefined;
  }

  /** Has the feed opened anew, as a guest takes another host's entries only while it catches up. */
  restart(): void {
    const feed = this.#feed;
    const seal = feed?.match.steps[feed.sent]?.head;
    if (feed) this.#log = seal && !feed.behind ? { length: feed.sent, seal } : undefined;
    this.#feed = undefined;
  }

  /** Sends what is new. A guest who is behind asks for each page instead. */
  feed(match: Match): void {
    const feed = this.#feed;
    if (feed?.match !== match) this.#open(match);
    else if (!feed.behind && feed.sent < match.length) this.#send(feed);
  }

  /** Sends the next page. False where none is owed. */
  more(): boolean {
    const feed = this.#feed;
    if (!feed?.behind) return false;
    this.#send(feed);
    return true;
  }

  #open(match: Match): void {
    const log = this.#log;
    this.#log = undefined;
    this.#feed = { match, sent: log && match.includes(log) ? log.length : 0, behind: true };
    const page = nextPage(this.#feed);
    this.channel.send({ type: 'match', header: match.header, ...page, length: match.length });
  }

  #send(feed: Feed): void {
    const page = nextPage(feed);
    this.channel.send({
      type: 'entries',
      ...page,
      ...(feed.behind && { length: feed.match.length }),
    });
  }
}

function nextPage(feed: Feed) {
  const from = feed.sent;
  const entries = feed.match.entries.slice(from, from + PAGE);
  feed.sent += entries.length;
  feed.behind = feed.sent < feed.match.length;
  return { from, entries };
}
