import { FINAL } from './code.js';
import type { Game } from './games.js';
import type { Ledger } from './ledger.js';
import type { Instruction, Report } from './messages.js';
import { ordersOf } from './orders.js';
import { isPlayed } from './result.js';

export const NONE: Instruction = { type: 'none' };

/** What the device that made this report must do, for its table to be as the plan has it. */
export function instructionFor(ledger: Ledger, table: number, report: Report): Instruction {
  const { match, bowl } = report;
  const current = ledger.current(table);
  const own = ledger.games.get(match);
  // The game that counts is this device's to go on with, as after a void that was taken back.
  const owed = current !== own && current && isTheirs(ledger, current, report) && current.log;
  if (!match) {
    if (owed && (bowl ?? report.lobby)) return { type: 'resume', log: owed };
    return isDueToStart(ledger, table, report) ? { type: 'start' } : NONE;
  }
  if (ledger.plan.voided.includes(match)) return { type: 'leave', match };
  if (!own) return NONE;
  const replaced = bowl && ledger.keeperOf(own).member !== bowl.keeper;
  // A real bowl with no throw takes up the plan's rules by itself.
  const needless = !isPlayed(own.result) && (owed || (!bowl && ledger.isDoubted(own)));
  if (replaced || needless) return { type: 'leave', match };
  const counts = own === current || !isPlayed(own.result);
  return { type: 'play', match, orders: ordersOf(ledger.finishesOf(own)), counts };
}

function isTheirs(ledger: Ledger, game: Game, { bowl, seats, standing }: Report): boolean {
  const { real, players } = game.result;
  if (!isPlayed(game.result)) return false;
  if (bowl) return ledger.keeperOf(game).member === bowl.keeper;
  // A newcomer may have opened an empty room at a table whose players are all away.
  const present = [...seats.filter(({ here }) => here), ...standing];
  return !real && present.some(({ member }) => players.some((seat) => seat.member === member));
}

function isDueToStart(ledger: Ledger, table: number, { lobby, seats, standing }: Report): boolean {
  const { started, finalists, gathering } = ledger.plan;
  if (!lobby || ledger.isReal(table) || isPlayed(ledger.current(table)?.result)) return false;
  const present = [...seats.filter(({ here }) => here), ...standing];
  const allCame = finalists.every(({ member }) => present.some((guest) => guest.member === member));
  return started.includes(table) || (table === FINAL && gathering && allCame);
}
