import * as v from 'valibot';
import type { Clock } from '../../../common/clock.js';
import { isEqual } from '../../../common/equal.js';
import type { Match } from '../../../match/match.js';
import { openMatch } from '../../../match/replay.js';
import { Channel } from '../../../net/channel.js';
import type { Link } from '../../../net/network.js';
import { callerMessage, SILENCE, type CallerMessage } from './messages.js';
import type { OrganiserMessage, Report } from './messages.js';
import { tableNumber } from './plan.js';
import type { Fault } from './results.js';
import type { Signed } from './signed.js';
import type { Standings } from './standings.js';

export interface CallerEvents {
  message(caller: Caller, message: CallerMessage): void;
  malformed(caller: Caller): void;
  gone(caller: Caller): void;
}

const namesTable = v.object({ table: tableNumber });

/** The organiser's end of one call: from a table's reporter, or from someone who only watches. */
export class Caller {
  greeted = false;
  table?: number;
  report?: Report;
  /** The caller's log, as far as it has come and been verified. */
  match?: Match;
  /** Set once its log has been refused. No more of that log is read. */
  refused = false;
  readonly #channel: Channel<CallerMessage, OrganiserMessage>;
  #whole = false;
  #notified: { plan?: Signed; standings?: Standings } = {};

  constructor(
    link: Link,
    clock: Clock,
    private readonly on: CallerEvents,
  ) {
    const hangUp = () => this.hangUp();
    this.#channel = new Channel(link, callerMessage, clock, {
      message: (message) => on.message(this, message),
      unknown: (json) => {
        if (v.is(namesTable, json)) this.table ??= json.table;
        on.malformed(this);
      },
      tick: () => this.#channel.quiet >= SILENCE && hangUp(),
      abuse: hangUp,
      close: hangUp,
    });
  }

  /** The caller's own log, once it is all there. */
  get log(): Match | undefined {
    return this.#whole && !this.refused ? this.match : undefined;
  }

  send(message: OrganiserMessage): void {
    this.#channel.send(message);
  }

  /** Sends whichever of these the caller lacks. */
  notify(plan: Signed, standings: Standings): void {
    const told = this.#notified;
    this.#notified = { plan, standings };
    if (plan !== told.plan) this.send({ type: 'plan', plan });
    if (!isEqual(standings, told.standings)) this.send({ type: 'standings', standings });
  }

  /** Checks a page of the log and appends it. Answers with the match once it is all there. */
  follow(page: Extract<CallerMessage, { type: 'log' }>): Match | Fault | undefined {
    if (page.header !== undefined) {
      this.match = openMatch(page.header);
      this.refused = false;
    }
    const { match } = this;
    if (this.refused) return undefined;
    if (match?.length !== page.from) return 'malformed';
    if (page.entries.some((entry) => match.append(entry))) return 'unverified';
    this.#whole = match.length >= page.length;
    return this.log;
  }

  hangUp(): void {
    this.#channel.close();
    this.on.gone(this);
  }
}
