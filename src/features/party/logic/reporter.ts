import { isEqual } from '../../../common/equal.js';
import type { Match } from '../../../match/match.js';
import { PAGE } from '../../../room/messages.js';
import { PartyLink, type LinkOptions } from './link.js';
import type { OrganiserMessage, Report } from './messages.js';
import type { Plan } from './plan.js';
import type { Fault } from './results.js';

/** A table as its reporter finds it. Of the log, only the first `length` entries may be told. */
export interface Reported {
  report: Report;
  match?: Match;
  length?: number;
}

/** Keeps the organiser's copy of one table's log in step, for as long as this device makes it. */
export class Reporter {
  /** Whether the organiser has said to start. */
  startDue = false;
  /** Why the organiser does not count this table's match. */
  fault?: Fault;
  readonly #link: PartyLink;
  /** What the organiser has of us. Undefined while it is not listening. */
  #told?: { report?: Report; log?: { length: number; seal: string } };

  constructor(
    options: LinkOptions,
    private readonly table: () => Reported,
    private readonly heard: () => void,
  ) {
    this.#link = new PartyLink(options, (message) => this.#hear(message));
  }

  get away(): boolean {
    return this.#link.away;
  }

  /** Sends whatever is new. */
  update(): void {
    const told = this.#told;
    if (!told) return;
    const { report, match, length = match?.length ?? 0 } = this.table();
    if (!report.lobby) this.startDue = false;
    if (!isEqual(report, told.report)) this.#link.send({ type: 'report', report });
    told.report = report;
    const seal = match?.steps[length]?.head;
    if (!match || !seal) return;
    const known = told.log && match.includes(told.log) ? told.log.length : undefined;
    if (known !== undefined && known >= length) return;
    let from = known ?? 0;
    do {
      const header = known === undefined && from === 0 ? match.header : undefined;
      const entries = match.entries.slice(from, Math.min(from + PAGE, length));
      this.#link.send({ type: 'log', header, from, entries, length });
      from += PAGE;
    } while (from < length);
    told.log = { length, seal };
  }

  close(): void {
    this.#told = undefined;
    this.#link.close();
  }

  #hear(message: OrganiserMessage | undefined): void {
    if (!message) this.#told = undefined;
    else if (message.type === 'start') this.startDue = true;
    else if (message.type === 'refused') this.fault = message.fault;
    else if (message.type === 'welcome') {
      this.#told = { log: message.known };
      this.fault = undefined;
      this.update();
    }
    this.heard();
  }
}

/** The organiser's first call that a match has yet to make, and that its rules allow now. */
export function dueCall({ calls }: Plan, match: Match): Plan['calls'][number] | undefined {
  return calls.find(
    ({ call, value }) =>
      !match.entries.some(
        (made) => made.type === 'call' && made.call === call && made.value === value,
      ) && match.game.next(match.last.state, { type: call, value }) !== undefined,
  );
}
