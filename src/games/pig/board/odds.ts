import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { after } from '../../../common/clock.js';
import { Emitter } from '../../../common/emitter.js';
import { inSlices } from '../../../common/slices.js';
import { knownOdds, solving, type Odds } from '../rules/solver.js';
import { clock } from '../../../ui/clock.js';

/** The progress of each goal's solve. Every element on the page shares them. */
const progress = new Map<number, number>();
const progressed = new Emitter();

function solve(goal: number): void {
  const notify = (done: number) => {
    progress.set(goal, done);
    progressed.emit();
  };
  progress.set(goal, 0);
  // The first slice gets a task of its own, and so is no part of the render that asked.
  after(clock, 0, () => void inSlices(clock, solving(goal), notify).then(() => notify(1)));
}

export const progressOf = (goal: number): number => progress.get(goal) ?? 0;

/** Draws its host again as a solve gets on. */
export class OddsController implements ReactiveController {
  #unsubscribe?: () => void;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  /** Undefined until solved. Asking starts the solve. */
  for(goal: number): Odds | undefined {
    const odds = knownOdds(goal);
    if (!odds && !progress.has(goal)) solve(goal);
    return odds;
  }

  hostConnected(): void {
    this.#unsubscribe = progressed.subscribe(() => this.host.requestUpdate());
  }

  hostDisconnected(): void {
    this.#unsubscribe?.();
  }
}
