import { memberId, type Identity } from '../../../match/identity.js';
import { FINAL } from '../logic/code.js';
import type { TablePlan } from '../logic/news.js';
import { placeCell, seatCell, type GuestSeat } from '../storage.js';

const MAX_EARLIER = 10;

/** Which table a guest sits at. A phone has one seat at a party, whichever card it has scanned. */
export class Seating {
  /** The table whose card was scanned while the guest had a seat at another. */
  offered?: number;
  #seat: GuestSeat;
  readonly #cell;
  #saved?: GuestSeat;

  /** A phone that only keeps a score or shows the final takes no seat. */
  constructor(code: string, card: number, playerName: string | undefined, keepsBowl: boolean) {
    const { moved } = placeCell(code, card, playerName).read() ?? {};
    this.#cell = card === FINAL || keepsBowl ? undefined : seatCell(code, playerName);
    const seat = this.#cell?.read() ?? { card, table: card, earlier: [], ...moved };
    this.#seat = seat.table === card ? { ...seat, card } : seat;
    if (card !== this.#seat.card) this.offered = card;
  }

  get table(): number {
    return this.#seat.table;
  }

  /** Whether it is the organiser who sent the guest here. */
  get moved(): boolean {
    return this.#seat.table !== this.#seat.card;
  }

  /** The name that the guest brought from another table. */
  get name(): string | undefined {
    return this.#seat.name;
  }

  /** Who the guest was at earlier tables, at any of which they may hold the ZhuangYuan. */
  get earlier(): readonly Identity[] {
    return this.#seat.earlier;
  }

  /** Where the organiser sends this guest. A move that was taken back names who they were before it. */
  destination(plan: TablePlan | undefined, identity: Identity | undefined): number | undefined {
    const members = [identity, this.earlier.at(-1)].map((one) => one && memberId(one));
    const move = plan?.moves.findLast(({ member }) => members.includes(member));
    return move?.to === this.table ? undefined : move?.to;
  }

  /** The guest has joined their table's room. */
  sit(): void {
    if (this.#saved !== this.#seat) this.#cell?.write((this.#saved = this.#seat));
  }

  change(table: number, from: { name: string; identity: Identity } | undefined): void {
    const card = table === this.offered ? table : this.#seat.card;
    const earlier = from ? [...this.earlier, from.identity].slice(-MAX_EARLIER) : [];
    this.#seat = { card, table, name: from?.name, earlier };
    this.offered = undefined;
    this.sit();
  }

  giveUp(): void {
    this.#cell?.clear();
  }
}
