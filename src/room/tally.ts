import * as v from 'valibot';
import { line, MAX_NAME } from '../common/text.js';
import { count, id, type Seat } from '../match/entries.js';
import type { Game } from '../match/game.js';
import type { Step } from '../match/step.js';

/** After so long with no match, a room's next one begins another evening. */
const EVENING_MS = 12 * 60 * 60_000;
const MAX_ROWS = 48;

const rowSchema = v.strictObject({
  name: line(MAX_NAME),
  /** Set for a member's own seat, which is theirs under any name. */
  member: v.optional(id),
  wins: count,
  prizes: count,
  /** What the prizes are worth, in hundredths. */
  worth: count,
});
type Row = v.InferOutput<typeof rowSchema>;

/** What each player has won in the evening's finished matches, the best first. */
export const tallySchema = v.strictObject({
  matches: count,
  /** The last match that was counted, and when it began. */
  last: id,
  at: v.pipe(count, v.maxValue(8.64e15)),
  rows: v.pipe(v.array(rowSchema), v.maxLength(MAX_ROWS)),
});
export type Tally = v.InferOutput<typeof tallySchema>;

export const isSameEvening = (time: number, other: number): boolean =>
  Math.abs(time - other) < EVENING_MS;

/** Of two copies of a room's tally, the later evening's, or else the one that counts more. */
export function betterTally(ours: Tally | undefined, theirs: Tally | undefined) {
  if (!ours || !theirs) return ours ?? theirs;
  if (!isSameEvening(ours.at, theirs.at)) return theirs.at > ours.at ? theirs : ours;
  return theirs.matches > ours.matches ? theirs : ours;
}

/** As much of a match as its tally needs. */
export interface Played {
  game: Game;
  header: { id: string; startedAt: number };
  last: Pick<Step, 'state' | 'standing' | 'seats'>;
}

type Members = readonly { id: string; name: string; was?: string }[];

/** The tally with one more match, if that is finished and not yet counted. A draw is nobody's win. */
export function withResult(
  tally: Tally | undefined,
  { game, header, last }: Played,
  members: Members,
): Tally | undefined {
  const { winners } = last.standing;
  if (!winners || game.led || tally?.last === header.id) return tally;
  const before = tally && isSameEvening(tally.at, header.startedAt) ? tally : undefined;
  const earlier = new Set(before?.rows);
  const take = (fits: (row: Row) => boolean) => {
    const row = [...earlier].find(fits);
    return row && earlier.delete(row) ? row : undefined;
  };
  const players = playersIn(last.seats, members);
  // A member is known under a new name, and whoever is back on a new device by their name.
  const byMember = players.map(({ member }) =>
    member ? take((row) => row.member === member) : undefined,
  );
  const winnings = game.winnings?.(last.state);
  const rows = players.map((player, seat) => {
    const old = byMember[seat] ?? take(({ name }) => name === player.name);
    return {
      ...player,
      wins: (old?.wins ?? 0) + (winners.length === 1 && winners[0] === seat ? 1 : 0),
      prizes: (old?.prizes ?? 0) + (winnings?.[seat]?.prizes ?? 0),
      worth: (old?.worth ?? 0) + Math.round(100 * (winnings?.[seat]?.worth ?? 0)),
    };
  });
  return {
    matches: (before?.matches ?? 0) + 1,
    last: header.id,
    at: header.startedAt,
    rows: [...rows, ...earlier]
      .sort((a, b) => b.wins - a.wins || b.worth - a.worth || b.prizes - a.prizes)
      .slice(0, MAX_ROWS),
  };
}

function playersIn(seats: readonly Seat[], members: Members) {
  const seated = new Set<string>();
  return seats.map(({ name, member }): Pick<Row, 'name' | 'member'> => {
    const own = members.find((one) => one.id === member && [one.name, one.was].includes(name));
    if (!own || seated.has(own.id)) return { name };
    seated.add(own.id);
    return { name: own.name, member: own.id };
  });
}
