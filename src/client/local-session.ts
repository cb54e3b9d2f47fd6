import type { Clock } from '../common/clock.js';
import { Emitter } from '../common/emitter.js';
import { isEqual } from '../common/equal.js';
import { newIdentity, type Identity } from '../match/identity.js';
import { fits, LocalTable, type SeatChange } from '../match/local-table.js';
import type { StorageFault } from '../storage/cell.js';
import type { Save } from '../storage/save.js';
import type { LocalConfig } from './config.js';
import type { Status } from './snapshot.js';

/** A table on this device, and its saving. */
export class LocalSession {
  readonly changed = new Emitter();
  readonly table: LocalTable;
  aids: readonly string[];
  autoRoll: boolean;
  /** The config's, until that seat is renamed or removed at the table. */
  firstName: string | undefined;
  readonly #identity: Identity;

  /** With no save, it carries on from an `earlier` session if it is given one. */
  constructor(
    clock: Clock,
    private config: LocalConfig,
    private readonly save: Save | undefined,
    earlier?: LocalSession,
  ) {
    this.firstName = config.firstName;
    this.#identity = save?.identity ?? (earlier && earlier.#identity) ?? newIdentity();
    this.table = new LocalTable({ identity: this.#identity, clock, keep: save?.keep });
    this.table.changed.subscribe(() => this.changed.emit());
    save?.changed.subscribe(() => this.changed.emit());
    const match = save ? save.match : earlier?.table.match;
    if (match && (typeof config.save !== 'string' || fits(match, config.plan)))
      this.table.resume(match);
    else this.table.start(config.plan);
    const assists = earlier ?? save?.assists;
    this.aids = assists?.aids ?? config.aids ?? [];
    this.autoRoll = assists?.autoRoll ?? false;
    // No remembered set-up would bring a titled match back after a reload.
    if (config.plan.title) save?.keepWith(this);
  }

  get status(): Status {
    return this.table.live ? 'playing' : 'paused';
  }

  get storageFault(): StorageFault | undefined {
    return this.save?.fault;
  }

  /** A match in which nobody has moved begins again under a new name. */
  update(config: LocalConfig): void {
    const renamed = config.firstName !== this.config.firstName;
    const { aids } = this.config;
    this.config = config;
    if (renamed) this.firstName = config.firstName;
    if (config.aids && !isEqual(config.aids, aids)) this.setAids(config.aids);
    if (renamed && this.table.match?.last.plays === 0) this.#restart();
  }

  start(): void {
    this.#restart();
    this.save?.keepWith(this);
  }

  startWith(names: readonly string[]): void {
    const { game, settings } = this.config.plan;
    const seats = names.map((name) => ({ name }));
    this.firstName = undefined;
    this.table.start({ game, settings: this.table.match?.header.rules ?? settings, seats });
    this.save?.keepWith(this);
  }

  changeSeat(seat: number, change: SeatChange): void {
    this.table.changeSeat(seat, change);
    if (seat === 0 && !('passed' in change)) this.firstName = undefined;
  }

  setAids(aids: readonly string[]): void {
    this.aids = aids;
    this.save?.keepWith(this);
    this.changed.emit();
  }

  setAutoRoll(on: boolean): void {
    this.autoRoll = on;
    this.save?.keepWith(this);
  }

  close(): void {
    this.table.close();
    void this.save?.close();
  }

  #restart(): void {
    const { plan, save } = this.config;
    const keyed = typeof save === 'string';
    if (this.firstName === undefined && !keyed) return this.table.start();
    // A key resumes only a match that has every seat of the plan.
    const seats = (this.table.match?.last.seats ?? [])
      .map((seat, index) => ({ ...seat, name: (index ? undefined : this.firstName) ?? seat.name }))
      .filter(({ left }, index) => !left || (keyed && index < plan.seats.length));
    this.table.start({ ...plan, seats });
  }
}
