import { total } from '../../../games/bobing/rules/prizes.js';
import { FINAL } from './code.js';
import type { Ledger } from './ledger.js';
import type { Report } from './messages.js';
import { championOf, type Result } from './result.js';
import { takenOf, type Finalist } from './setup.js';
import { statusOf } from './standings.js';

/** One table as the organiser sees it. */
export interface TableOverview {
  number: number;
  real: boolean;
  connected: boolean;
  status: 'lobby' | 'playing' | 'paused' | 'finished';
  /** Whoever has `left` is still listed if they won something. */
  players: { name: string; score: number; member?: string; here: boolean; left?: true }[];
  /** Those who came and found no seat. */
  standing: Report['standing'];
  /** The names that the guest list has for it, and those of them that nobody at the table has. */
  guests: string[];
  expected: string[];
  result: Result | undefined;
  champion: string | null;
  /** Who would go to the final. */
  finalist: Finalist | undefined;
}

export function overviewOf(ledger: Ledger, number: number, all: readonly Report[]): TableOverview {
  const real = ledger.isReal(number);
  const result = ledger.counted(number);
  const game = ledger.games.get(result?.match);
  const keeper = game && ledger.keeperOf(game).member;
  const reports = all.filter(({ bowl }) =>
    real ? bowl && (bowl.keeper === keeper || !keeper) : !bowl,
  );
  // Where two devices speak for a table, the later host does, and else the one last heard.
  const report = reports.sort((a, b) => a.term - b.term).at(-1);
  const seats = report?.seats ?? [];
  const players = result
    ? result.players
        .map(({ tally, ...player }) => ({
          ...player,
          score: total(tally),
          here: !seats.some(({ member, here }) => member === player.member && !here),
        }))
        .filter(({ left, score, name }) => !left || score > 0 || name === championOf(result))
    : seats.map((seat) => ({ ...seat, score: 0 }));
  const status = statusOf(result);
  const guests = ledger.plan.guests[number - 1] ?? [];
  const present = takenOf(
    guests,
    players.filter(({ here }) => here).map(({ name }) => name),
  );
  const sent = ledger.plan.sent.findLast(({ match }) => match === result?.match);
  const finalist = result?.finished && result.players[result.leader?.seat ?? sent?.seat ?? -1];
  return {
    number,
    real,
    connected: report !== undefined,
    status: status === 'playing' && report?.paused ? 'paused' : status,
    players,
    standing: number === FINAL ? [] : (report?.standing ?? []),
    guests,
    expected: result ? [] : guests.filter((_, index) => !present.includes(index)),
    result,
    champion: championOf(result),
    // A real bowl's champion plays the final on the phone that kept the score.
    finalist: finalist
      ? { table: number, name: finalist.name, member: keeper ?? finalist.member }
      : undefined,
  };
}
