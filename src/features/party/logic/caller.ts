import * as v from 'valibot';
import type { Clock } from '../../../common/clock.js';
import { isEqual } from '../../../common/equal.js';
import type { Match } from '../../../match/match.js';
import { openMatch } from '../../../match/replay.js';
import type { Link } from '../../../net/network.js';
import { PROTOCOL } from '../../../room/messages.js';
import type { Fault } from './games.js';
import { Line } from './line.js';
import { callerMessage, type CallerMessage, type Instruction } from './messages.js';
import type { OrganiserMessage, Report } from './messages.js';
import type { News } from './news.js';
import { tableNumber } from './setup.js';

export interface CallerEvents {
  message(caller: Caller, message: CallerMessage): void;
  malformed(caller: Caller): void;
  gone(caller: Caller): void;
}

const namesTable = v.object({ table: tableNumber });
const otherVersion = v.object({
  type: v.literal('hello'),
  protocol: v.pipe(v.number(), v.notValue(PROTOCOL)),
});

/** The organiser's end of one call: from a table's reporter, or from someone who only watches. */
export class Caller {
  greeted = false;
  table?: number;
  report?: Report;
  /** The caller's log, as far as it has come and been verified. */
  match?: Match;
  /** Set once its log has been refused. No more of that log is read. */
  refused = false;
  /** Set where the organiser has said no to its request to keep a real bowl's score. */
  turnedDown = false;
  /** Whether it is given the whole log and guest list to hold. */
  holdsAll = false;
  /** Whether it is another organiser's page, to which the party has been handed over. */
  successor = false;
  readonly #line: Line<CallerMessage, OrganiserMessage>;
  #news: Partial<Record<string, unknown>> = {};
  #instruction?: Instruction;

  constructor(
    link: Link,
    clock: Clock,
    private readonly on: CallerEvents,
  ) {
    this.#line = new Line(link, callerMessage, clock, {
      message: (message) => on.message(this, message),
      unknown: (json) => {
        if (v.is(namesTable, json)) this.table ??= json.table;
        if (v.is(otherVersion, json)) this.send({ type: 'rejected', failure: 'version' });
        on.malformed(this);
      },
      lost: () => on.gone(this),
    });
  }

  send(message: OrganiserMessage): void {
    this.#line.send(message);
  }

  /** Sends whichever parts of the news the caller lacks. */
  notify(news: News): void {
    const fresh = Object.entries(news).filter(([key, part]) => !isEqual(part, this.#news[key]));
    this.#news = { ...this.#news, ...news };
    if (fresh.length > 0) this.send({ type: 'news', news: Object.fromEntries(fresh) });
  }

  instruct(instruction: Instruction): void {
    if (!isEqual(instruction, this.#instruction)) this.send({ type: 'instruction', instruction });
    this.#instruction = instruction;
  }

  /** Checks more of the log and appends it. Answers with the match, unless it was refused before. */
  follow(log: Extract<CallerMessage, { type: 'log' }>): Match | Fault | undefined {
    if (log.header !== undefined) {
      this.match = openMatch(log.header);
      this.refused = false;
    }
    const { match } = this;
    if (this.refused) return undefined;
    if (match?.length !== log.from) return 'malformed';
    return log.entries.some((entry) => match.append(entry)) ? 'unverified' : match;
  }

  hangUp(): void {
    this.#line.close();
    this.on.gone(this);
  }
}
