import { Emitter } from '../../../common/emitter.js';
import type { Route } from '../../../net/route.js';
import { Organiser, type PartyCopy } from '../logic/organiser.js';
import { FIRST_PLAN, outranks, type PartySetup, type Plan } from '../logic/plan.js';
import { partyCode } from '../logic/secret.js';
import type { StorageFault } from '../../../storage/cell.js';
import { organisedCell } from '../storage.js';
import type { Device } from '../../../client/device.js';
import { networkFor } from './news.js';

/** What this device has of a party, or else what the organiser's link brought, if that is newer. */
export function copyOf(secret: string, linked?: Plan, first?: Partial<PartySetup>): PartyCopy {
  const kept = organisedCell(partyCode(secret)).read();
  if (!kept) return { plan: linked ?? { ...FIRST_PLAN, ...first }, results: [] };
  const newer = linked && kept.results.length === 0 && outranks(linked, kept.plan);
  return newer ? { ...kept, plan: { ...linked, guests: kept.plan.guests } } : kept;
}

export const keepParty = ({ clock }: Device, secret: string, { plan, results }: PartyCopy) =>
  organisedCell(partyCode(secret)).write({
    secret,
    usedAt: Math.round(clock.now()),
    plan,
    results,
  });

/** A party as this device runs it, and its saving. */
export class Organising {
  readonly changed = new Emitter();
  /** Undefined until the code for connections has come. */
  organiser?: Organiser;
  readonly opened: Promise<void>;
  storageFault?: StorageFault;
  #closed = false;

  constructor(device: Device, secret: string, route: Route, copy: PartyCopy) {
    const keep = (latest: PartyCopy) => (this.storageFault = keepParty(device, secret, latest));
    this.opened = networkFor(device, route, () => !this.#closed).then((network) => {
      if (!network || this.#closed) return network?.close();
      keep(copy);
      this.organiser = new Organiser({ secret, network, clock: device.clock, copy, keep });
      this.organiser.changed.subscribe(() => this.#closed || this.changed.emit());
      this.changed.emit();
    });
  }

  close(): void {
    this.#closed = true;
    this.organiser?.close();
  }
}
