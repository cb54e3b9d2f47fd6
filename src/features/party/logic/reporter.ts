import { isEqual } from '../../../common/equal.js';
import type { Match } from '../../../match/match.js';
import type { Fault } from './games.js';
import { PartyLink, type LinkOptions } from './link.js';
import type { Instruction, OrganiserMessage, Report } from './messages.js';

/** A table as its reporter finds it. Of the log, only the first `length` entries may be told. */
export interface Reported {
  report: Omit<Report, 'match'>;
  match?: Match;
  length?: number;
}

/** Keeps the organiser's copy of one table's log in step, for as long as this device makes it. */
export class Reporter {
  /** What the organiser wants of the table as it was last reported. Unset while they are away. */
  instruction?: Instruction;
  /** Why the organiser has refused this table's game. */
  fault?: Fault;
  readonly #link: PartyLink;
  /** What the organiser has of us. Undefined while it is not listening. */
  #told?: { report?: Report; log?: { length: number; seal: string } };

  constructor(
    options: LinkOptions,
    private readonly table: () => Reported | undefined,
    private readonly heard: () => void,
  ) {
    this.#link = new PartyLink(options, (message) => this.#hear(message));
  }

  get away(): boolean {
    return this.#link.away;
  }

  /** Sends whatever is new. With `all`, as before a game is left, nothing is held back. */
  update(all?: 'all'): void {
    const told = this.#told;
    const table = told && this.table();
    if (!table) return;
    const { match, length: shown } = table;
    const length = (all ? undefined : shown) ?? match?.length ?? 0;
    const report = { ...table.report, match: match?.header.id };
    if (report.match !== told.report?.match) this.fault = undefined;
    if (!isEqual(report, told.report)) this.#link.send({ type: 'report', report });
    told.report = report;
    const seal = match?.steps[length]?.head;
    if (!match || !seal) return;
    const known = told.log && match.includes(told.log) ? told.log.length : undefined;
    if (known !== undefined && known >= length) return;
    const header = known === undefined ? match.header : undefined;
    const from = known ?? 0;
    this.#link.send({ type: 'log', header, from, entries: match.entries.slice(from, length) });
    told.log = { length, seal };
  }

  close(): void {
    this.#told = this.instruction = undefined;
    this.#link.close();
  }

  #hear(message: OrganiserMessage | undefined): void {
    if (!message || message.type === 'busy') this.#told = this.instruction = undefined;
    else if (message.type === 'instruction') this.instruction = message.instruction;
    else if (message.type === 'refused') this.fault = message.fault;
    else if (message.type === 'welcome') {
      this.#told = { log: message.known };
      this.fault = undefined;
      this.update();
    }
    this.heard();
  }
}
