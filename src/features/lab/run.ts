import { Emitter } from '../../common/emitter.js';
import type { Definition, Fault } from './engine/definition.js';
import type { Holds } from './engine/holds.js';
import type { Pairing, Report } from './engine/round-robin.js';
import { Runner } from './runner.js';

export const MAX_ENTRANTS = 40;

export interface Entrant {
  id: string;
  name: string;
  definition: Definition;
}

/** One round robin as the page knows it: how far it is, and all that it has found. */
export class Run {
  readonly changed = new Emitter();
  status: 'running' | 'finished' | 'stopped' | 'broken' = 'running';
  done = 0;
  optimal?: Holds;
  readonly holds = new Map<string, Holds>();
  readonly faults = new Map<string, Fault>();
  pairings: Pairing[] = [];
  deadlocks: [string, string][] = [];
  readonly #runner = new Runner();

  constructor(
    readonly entrants: readonly Entrant[],
    readonly games: number,
    readonly seed: string,
  ) {
    void this.#play();
  }

  stop(): void {
    this.#runner.stop();
  }

  async #play(): Promise<void> {
    const { games, seed, faults } = this;
    const entrants = this.entrants.filter(({ id }) => !faults.has(id));
    this.pairings = [];
    this.deadlocks = [];
    const contest = { entrants, games, seed };
    const { stuck, fault, stopped, broken } = await this.#runner.run(
      { type: 'contest', contest },
      (report) => this.#take(report),
    );
    if (stuck && fault) {
      // The others get the same dice again.
      for (const id of stuck) faults.set(id, fault);
      return this.#play();
    }
    this.#runner.stop();
    this.status = broken ? 'broken' : stopped ? 'stopped' : 'finished';
    this.changed.emit();
  }

  #take(report: Report): void {
    switch (report.type) {
      case 'optimal':
        return void (this.optimal = report.holds);
      case 'holds':
        return void this.holds.set(report.id, report.holds);
      case 'fault':
        return void this.faults.set(report.id, report.fault);
      case 'pairing':
        return void this.pairings.push(report.pairing);
      case 'deadlock':
        return void this.deadlocks.push(report.ids);
      case 'working':
        if (report.done - this.done < 0.01) return;
        this.done = report.done;
        this.changed.emit();
    }
  }
}
