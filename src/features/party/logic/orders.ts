import * as v from 'valibot';
import { count, word } from '../../../match/entries.js';
import type { Match } from '../../../match/match.js';
import type { Ending } from './decisions.js';
import type { Finish } from './plan.js';

/** A call that a game is to make. Its log keeps the number `order`, so that it is made once. */
export const orderSchema = v.strictObject({ call: word, value: v.optional(count), order: count });
export type Order = v.InferOutput<typeof orderSchema>;

/** For each kind of ending, BoBing's call that makes it and the one that takes it back. */
const CALLS = {
  laps: ['laps', 'laps'],
  now: ['end', 'reopen'],
  quick: ['quick', 'slow'],
  share: ['share', 'unshare'],
} as const;

export const kindOf = (how: Ending) => (typeof how === 'number' ? 'laps' : how);

const takesBack = ({ call, value }: Omit<Order, 'order'>) =>
  Object.values(CALLS).some(([, back]) => back === call) && value === undefined;

/** What comes of the endings that name one game: the last word on each kind. */
export function ordersOf(finishes: readonly Finish[]): Order[] {
  const lastUndo = (those: readonly Finish[]) =>
    Math.max(0, ...those.map(({ undoneAt }) => undoneAt ?? 0));
  return Object.entries(CALLS).flatMap<Order>(([kind, [call, back]]) => {
    const own = finishes.filter(({ how }) => kindOf(how) === kind);
    const latest = own.findLast(({ undoneAt }) => !undoneAt);
    if (!latest) return own.length > 0 ? { call: back, order: lastUndo(own) } : [];
    // A game that goes on takes back what it had shared out, and must share again at its end.
    const order = Math.max(latest.at, lastUndo(kind === 'share' ? finishes : own));
    return typeof latest.how === 'number' ? { call, value: latest.how, order } : { call, order };
  });
}

/** The first order that a game has yet to carry out, and that its rules allow now. */
export function dueOrder(orders: readonly Order[], match: Match): Order | undefined {
  return orders.find((order) => {
    const kind = Object.values<readonly string[]>(CALLS).find((pair) => pair.includes(order.call));
    const made = match.entries
      .filter((entry) => entry.type === 'call')
      .findLast((entry) => entry.order !== undefined && kind?.includes(entry.call));
    if ((made?.order ?? 0) >= order.order) return false;
    // An ending that the table chose by itself is not the organiser's to take back.
    if (takesBack(order) && (!made || takesBack(made))) return false;
    return (
      match.game.next(match.last.state, { type: order.call, value: order.value }) !== undefined
    );
  });
}
