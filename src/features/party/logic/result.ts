import * as v from 'valibot';
import { distinct } from '../../../common/text.js';
import type { BobingRules, BobingState } from '../../../games/bobing/rules/index.js';
import { byKey, TIERS } from '../../../games/bobing/rules/ranks.js';
import { MAX_SEATS } from '../../../games/bobing/rules/settings.js';
import { commitment, count, id } from '../../../match/entries.js';
import type { Match } from '../../../match/match.js';
import { list } from '../../../room/roster.js';
import type { Target } from './decisions.js';
import { name, tableNumber } from './setup.js';
import { termsOf, termsSchema } from './terms.js';

export type BobingMatch = Match<BobingRules, BobingState>;

const tally = v.strictObject(byKey(TIERS, () => count));
const thrown = v.nullable(v.strictObject({ seat: count, dice: list(count, 6) }));
const playerSchema = v.strictObject({
  name,
  member: v.optional(id),
  left: v.optional(v.literal(true)),
  tally,
});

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
  players: list(playerSchema, 4 * MAX_SEATS),
  leader: thrown,
  last: thrown,
  unclaimed: tally,
  /** Version 1 did not keep them. */
  terms: v.optional(termsSchema),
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
      ...(seats[seat]?.left && { left: true as const }),
      tally,
    })),
    leader: plain(leader),
    last: plain(state.last),
    unclaimed: { zhuangyuan: match.finished && leader ? 0 : 1, ...state.left },
    terms: termsOf(match.header.rules),
  };
}

export const leaderOf = (result: Result | undefined): Result['players'][number] | undefined =>
  result?.leader ? result.players[result.leader.seat] : undefined;

export const championOf = (result: Result | undefined): string | null =>
  (result?.finished ? leaderOf(result)?.name : undefined) ?? null;

/** Whether there is anything in it to lose. */
export const isPlayed = (result: Result | undefined): boolean =>
  result !== undefined && (result.rolls > 0 || result.finished);

/** For a decision to name a game by, as far as it has come. */
export const pointOf = ({ table, match, length, seal }: Result): Target => ({
  table,
  match,
  length,
  seal,
});
