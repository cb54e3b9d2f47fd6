import { total } from '../../../games/bobing/rules/prizes.js';
import { FINAL } from './code.js';
import type { Report } from './messages.js';
import { namesAt, type Finalist, type Plan } from './plan.js';
import { championOf, leaderOf, type Result } from './result.js';
import { statusOf } from './standings.js';

/** One table as the organiser sees it. */
export interface TableOverview {
  number: number;
  real: boolean;
  connected: boolean;
  status: 'lobby' | 'playing' | 'paused' | 'finished';
  players: { name: string; score: number; member?: string; here: boolean }[];
  /** Those who came and found no seat. */
  standing: Report['standing'];
  /** The names on the guest list that nobody at the table has. */
  expected: string[];
  result: Result | undefined;
  champion: string | null;
  /** Who would go to the final. */
  finalist: Finalist | undefined;
}

export function overviewOf(
  plan: Plan,
  number: number,
  result: Result | undefined,
  reports: readonly Report[],
): TableOverview {
  const real = result?.real ?? plan.real.includes(number);
  // Where two devices speak for a table, the later host does, and else the one last heard.
  const report = reports
    .filter(({ bowl }) => bowl === real)
    .sort((a, b) => a.term - b.term)
    .at(-1);
  const seats = report?.seats ?? [];
  const players = result
    ? result.players.map(({ name, member, tally }) => ({
        name,
        member,
        score: total(tally),
        here: !seats.some((seat) => seat.member === member && !seat.here),
      }))
    : seats.map((seat) => ({ ...seat, score: 0 }));
  const status = statusOf(result);
  const named = plan.named.find(({ table }) => table === number);
  const sent = result?.finished && (leaderOf(result) ?? result.players[named?.seat ?? -1]);
  const isThere = (name: string) =>
    players.some((player) => player.here && player.name.toLowerCase() === name.toLowerCase());
  return {
    number,
    real,
    connected: report !== undefined,
    status: status === 'playing' && report?.paused ? 'paused' : status,
    players,
    standing: number === FINAL ? [] : (report?.standing ?? []),
    expected: result ? [] : namesAt(plan, number).filter((name) => !isThere(name)),
    result,
    champion: championOf(result),
    finalist: sent ? { table: number, name: sent.name, member: sent.member } : undefined,
  };
}
