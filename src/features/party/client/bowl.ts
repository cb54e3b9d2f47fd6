import { Emitter } from '../../../common/emitter.js';
import bobing from '../../../games/bobing/rules/index.js';
import { refusalOf } from '../../../match/intents.js';
import { fits, LocalTable, type Plan as TablePlan } from '../../../match/local-table.js';
import type { LinkOptions } from '../logic/link.js';
import { FIRST_PLAN, settingsFor } from '../logic/plan.js';
import { dueCall, Reporter } from '../logic/reporter.js';
import { Database } from '../../../storage/database.js';
import { openSave, type Save } from '../../../storage/save.js';
import type { Device } from '../../../client/device.js';
import { GameClient } from '../../../client/game-client.js';

export type BowlOptions = LinkOptions & { table: number };

const REPORT = { term: 0, bowl: true, lobby: false, paused: false, seats: [], standing: [] };

const slotOf = ({ code, table }: BowlOptions) => `party/${code}/${table || 'final'}`;

/** A table with real dice. Its match is this device's alone, so it needs no network to go on. */
export class PartyBowl {
  readonly changed = new Emitter();
  readonly client: GameClient;
  readonly reporter: Reporter;
  readonly #unsubscribe: (() => void)[];
  #calling = false;

  private constructor(
    device: Device,
    private readonly options: BowlOptions,
    private readonly save: Save,
    names: readonly string[],
  ) {
    this.client = new GameClient(device);
    const plan = this.#planFor(names.map((name) => ({ name })));
    this.client.open({ plan, save, managed: true });
    this.#keepNames();
    const update = () => this.#update();
    const reported = () => ({ report: REPORT, match: this.client.table?.match });
    this.reporter = new Reporter(options, reported, update);
    this.#unsubscribe = [
      this.client.changed.subscribe(update),
      options.news.changed.subscribe(update),
    ];
  }

  static async begin(device: Device, options: BowlOptions, names: readonly string[]) {
    const save = await openSave(device.clock, slotOf(options), 'new');
    return new PartyBowl(device, options, save, names);
  }

  /** Undefined where the match is no longer kept. */
  static async resume(device: Device, options: BowlOptions, id: string) {
    const { summaries } = await Database.use(device.clock, (database) => database.list());
    const key = summaries.find(({ header }) => header.id === id)?.key;
    const save = key ? await openSave(device.clock, slotOf(options), { key }) : undefined;
    const names = save?.match?.header.seats.map(({ name }) => name);
    return save && names && new PartyBowl(device, options, save, names);
  }

  get id(): string {
    return this.client.table?.match?.header.id ?? '';
  }

  close(): void {
    for (const unsubscribe of this.#unsubscribe) unsubscribe();
    this.reporter.close();
    this.options.network.close();
    this.client.close();
  }

  #planFor(seats: TablePlan['seats']): TablePlan {
    const { news, table } = this.options;
    const settings = { ...settingsFor(news.plan ?? FIRST_PLAN, table), dice: 'real' };
    return { game: bobing, settings, seats };
  }

  /** The names are worth keeping even before the first throw. */
  #keepNames(): void {
    this.save.keepWith({ aids: [], autoRoll: false });
  }

  #update(): void {
    this.#followRules();
    this.reporter.update();
    this.#followCalls();
    this.changed.emit();
  }

  /** Until its first throw, the match begins again whenever the organiser changes the rules. */
  #followRules(): void {
    const { table } = this.client;
    if (!(table instanceof LocalTable) || table.match?.last.plays !== 0) return;
    if (fits(table.match, this.#planFor(table.match.header.seats))) return;
    table.start(this.#planFor(table.match.last.seats));
    this.#keepNames();
  }

  #followCalls(): void {
    const { plan } = this.options.news;
    const { table } = this.client;
    const due = plan && table?.match && !this.#calling && dueCall(plan, table.match);
    if (!due) return;
    this.#calling = true;
    void table
      .call(due.call, { value: due.value })
      .catch(refusalOf)
      .finally(() => (this.#calling = false));
  }
}
