import { Emitter } from '../../common/emitter.js';
import type { Definition } from './engine/definition.js';
import type { Report } from './engine/round-robin.js';
import type { Findings } from './findings.js';
import { Runner } from './runner.js';

export const MAX_ENTRANTS = 40;

export interface Entrant {
  id: string;
  name: string;
  definition: Definition;
}

/** One round robin while it runs. */
export class Run {
  /** Fires as `done` goes from 0 to 1. */
  readonly changed = new Emitter();
  done = 0;
  /** Never rejects. A run that is stopped gives what it has found. */
  readonly findings: Promise<Findings>;
  readonly #found: Omit<Findings, 'status'>;
  readonly #runner = new Runner();

  constructor(entrants: Entrant[], games: number, seed: string) {
    this.#found = {
      version: 1,
      at: Date.now(),
      entrants,
      games,
      seed,
      optimal: [],
      holds: new Map(),
      faults: new Map(),
      pairings: [],
      deadlocks: [],
    };
    this.findings = this.#play();
  }

  stop(): void {
    this.#runner.stop();
  }

  async #play(): Promise<Findings> {
    const found = this.#found;
    const { games, seed, faults } = found;
    const entrants = found.entrants.filter(({ id }) => !faults.has(id));
    found.pairings = [];
    found.deadlocks = [];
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
    return { ...found, status: broken ? 'broken' : stopped ? 'stopped' : 'finished' };
  }

  #take(report: Report): void {
    const found = this.#found;
    switch (report.type) {
      case 'optimal':
        return void (found.optimal = report.holds);
      case 'holds':
        return void found.holds.set(report.id, report.holds);
      case 'fault':
        return void found.faults.set(report.id, report.fault);
      case 'pairing':
        return void found.pairings.push(report.pairing);
      case 'deadlock':
        return void found.deadlocks.push(report.ids);
      case 'working':
        if (report.done - this.done < 0.01) return;
        this.done = report.done;
        this.changed.emit();
    }
  }
}
