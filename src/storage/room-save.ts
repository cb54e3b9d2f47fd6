import type { Clock } from '../common/clock.js';
import type { RoomCopy } from '../room/types.js';
import type { StorageFault } from './cell.js';
import type { Found } from './find.js';
import { membershipCell, type Membership } from './rooms.js';
import { Save } from './save.js';

/** One member's saving of a room: their identity, their copy of the roster, and its matches. */
export class RoomSave {
  readonly matches: Save;
  /** The room as this member last saw it. */
  readonly copy?: RoomCopy;
  readonly #cell;
  #membership: Membership;
  #keys: string[];
  #fault?: StorageFault;

  private constructor(
    private readonly clock: Clock,
    membership: Membership,
    found: Found,
  ) {
    const { copy, identity } = membership;

    this.copy = copy && { ...copy, match: found.match };
    this.#cell = membershipCell(membership);
    this.#membership = membership;
    this.#keys = copy?.match ?? [];
    this.matches = new Save(clock, 'room', identity, found, (keys) => {
      this.#keys = keys;
      this.remember();
    });
  }

  /** Reads the match that the member's copy names. Call `remember` before the identity's first use. */
  static async open(clock: Clock, membership: Membership): Promise<RoomSave> {
    const { copy } = membership;
    if (!copy?.roster.match) return new RoomSave(clock, membership, {});
    const { findMatch } = await import('./find.js');
    return new RoomSave(clock, membership, await findMatch(clock, () => copy.match));
  }

  get membership(): Membership {
    return this.#membership;
  }

  get fault(): StorageFault | undefined {
    return this.#fault ?? this.matches.fault;
  }

  change(changes: Partial<Pick<Membership, 'name' | 'broker' | 'exiting'>>): Membership {
    this.#membership = { ...this.#membership, ...changes };
    this.remember();
    return this.#membership;
  }

  /** Saves the roster at once. The match saves itself, through `matches.keep`. */
  remember(copy: Omit<RoomCopy, 'match'> | undefined = this.#membership.copy): void {
    this.#membership = {
      ...this.#membership,
      usedAt: this.clock.now(),
      copy: copy && { roster: copy.roster, seenAt: copy.seenAt, match: this.#keys },
    };
    this.#fault = this.#cell.write(this.#membership);
  }
}
