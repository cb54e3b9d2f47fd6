import { isEqual } from '../../../common/equal.js';
import { Emitter } from '../../../common/emitter.js';
import { outranks, planSchema, type Plan } from './plan.js';
import { contentOf, type Signed } from './signed.js';
import type { Standings } from './standings.js';

/** What a guest's device or a stage has heard of the party, by whichever way. */
export class PartyNews {
  readonly changed = new Emitter();
  signed?: Signed;
  plan?: Plan;
  standings?: Standings;

  /** A plan that comes second-hand may be older than ours. */
  takePlan(signed: Signed, from: 'organiser' | 'copy'): void {
    const plan = signed.mac === this.signed?.mac ? undefined : contentOf(planSchema, signed);
    if (!plan || (from === 'copy' && this.plan && outranks(this.plan, plan))) return;
    this.signed = signed;
    this.plan = plan;
    this.changed.emit();
  }

  takeStandings(standings: Standings): void {
    if (isEqual(standings, this.standings)) return;
    this.standings = standings;
    this.changed.emit();
  }
}
