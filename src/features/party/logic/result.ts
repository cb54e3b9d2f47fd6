import * as v from 'valibot';
import { distinct } from '../../../common/text.js';
import type { BobingRules, BobingState } from '../../../games/bobing/rules/index.js';
import { byKey, TIERS } from '../../../games/bobing/rules/ranks.js';
import { MAX_SEATS } from '../../../games/bobing/rules/settings.js';
import { commitment, count, id } from '../../../match/entries.js';
import type { Match } from '../../../match/match.js';
import { list } from '../../../room/roster.js';
import { name, tableNumber } from './plan.js';

export type BobingMatch = Match<BobingRules, BobingState>;

const tally = v.strictObject(byKey(TIERS, () => count));
const thrown = v.nullable(v.strictObject({ seat: count, dice: list(count, 6) }));

/** How a table's match stands, as the organiser has replayed it. */
export const resultSchema = v.strictObject({
  table: tableNumber,
  match: id,
  term: count,
  length: count,
  seal: commitment,
  rolls: count,
  real: v.boolean(),
  finished: v.boolean(),
  lastLap: v.boolean(),
  turn: v.nullable(count),
  /** Seats that were given up keep their place, so there can be more than a table takes. */
  players: list(v.strictObject({ name, member: v.optional(id), tally }), 4 * MAX_SEATS),
  leader: thrown,
  last: thrown,
  unclaimed: tally,
});
export type Result = v.InferOutput<typeof resultSchema>;

export function resultOf(table: number, term: number, match: BobingMatch): Result {
  const { state, seats, standing, rolls } = match.last;
  const [leader] = state.claims;
  const names = distinct(seats.map(({ name }, seat) => name || `#${seat + 1}`));
  const plain = (claim: typeof leader | null) =>
    claim ? { seat: claim.seat, dice: [...claim.dice] } : null;
  return {
    table,
    match: match.header.id,
    term,
    length: match.length,
    seal: match.seal,
    rolls,
    real: match.realDice,
    finished: match.finished,
    lastLap: state.phase === 'lastLap',
    turn: standing.turn,
    players: state.tallies.map((tally, seat) => ({
      name: names[seat] ?? '',
      member: seats[seat]?.member,
      tally,
    })),
    leader: plain(leader),
    last: plain(state.last),
    unclaimed: { zhuangyuan: match.finished && leader ? 0 : 1, ...state.left },
  };
}

export const leaderOf = (result: Result | undefined): Result['players'][number] | undefined =>
  result?.leader ? result.players[result.leader.seat] : undefined;

export const championOf = (result: Result | undefined): string | null =>
  (result?.finished ? leaderOf(result)?.name : undefined) ?? null;
