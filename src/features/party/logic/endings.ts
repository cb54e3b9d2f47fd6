import { total } from '../../../games/bobing/rules/prizes.js';
import type { Ending, Target } from './decisions.js';
import type { Ledger } from './ledger.js';
import { kindOf } from './orders.js';

/** The ending of this kind that stands for a table's game. */
export function endingAt(ledger: Ledger, table: number, kind: ReturnType<typeof kindOf>) {
  const game = ledger.current(table);
  const finishes = game
    ? ledger.finishesOf(game)
    : ledger.plan.finishes.filter((finish) => finish.table === table && !finish.match);
  return finishes.findLast(({ how, undoneAt }) => !undoneAt && kindOf(how) === kind)?.how;
}

/** The games that an ending would apply to: those under way, and for sharing those with prizes left. */
export function gamesToEnd(ledger: Ledger, how: Ending): Target[] {
  return ledger.numbers.flatMap((table) => {
    const result = ledger.current(table)?.result;
    const real = ledger.isReal(table);
    if (how === 'quick' && real) return [];
    if (!result) return !real && ledger.plan.started.includes(table) ? { table } : [];
    const open =
      how === 'share' ? total({ ...result.unclaimed, zhuangyuan: 0 }) > 0 : !result.finished;
    return open ? { table, match: result.match } : [];
  });
}
