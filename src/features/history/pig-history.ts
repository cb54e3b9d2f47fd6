import { inSlices } from '../../common/slices.js';
import { assess, type Assessment } from '../../games/pig/rules/assessment.js';
import pig from '../../games/pig/rules/index.js';
import type { Position } from '../../games/pig/rules/position.js';
import { reviewMatch } from '../../games/pig/rules/review.js';
import { solving } from '../../games/pig/rules/solver.js';
import { memberId } from '../../match/identity.js';
import { findMatch } from '../../storage/find.js';
import type { Summary } from '../../storage/formats.js';
import { clock } from '../../ui/clock.js';
import { labOpponentOf } from '../../app/summary.js';

/** A finished match of Pig between the reader and one of the levels. */
export interface Duel {
  summary: Summary;
  level: string;
  seat: number;
  outcome: 'won' | 'drawn' | 'lost';
}

/** Oldest first. An embedding page's computer, like the lab's, may not be the level that it names. */
export function duelsIn(summaries: readonly Summary[]): Duel[] {
  const duels = summaries.flatMap((summary): Duel | [] => {
    const { slot, header, seats, winners, identity } = summary;
    const counts = slot.startsWith('app/pig') && !labOpponentOf(summary) && !header.shared;
    if (!counts || !winners || seats.length !== 2) return [];
    const seat = seats.findIndex(({ member }) => member === memberId(identity));
    const level = seats[1 - seat]?.level;
    if (!level) return [];
    const outcome = winners.length > 1 ? 'drawn' : winners.includes(seat) ? 'won' : 'lost';
    return { summary, level, seat, outcome };
  });
  return duels.sort((a, b) => a.summary.header.startedAt - b.summary.header.startedAt);
}

const replays = new WeakMap<Summary, Promise<Position[]>>();

/** None where the match is another game's, or cannot be read. */
function positionsOf(summary: Summary): Promise<Position[]> {
  if (summary.header.game !== pig.id) return Promise.resolve([]);
  const replay =
    replays.get(summary) ??
    findMatch(clock, () => [summary.key]).then(({ match }) =>
      match?.is(pig) ? match.steps.map(({ state }) => state) : [],
    );
  replays.set(summary, replay);
  return replay;
}

/** The seats' scores in each round. A summary has only the last round's. */
export async function roundScores(summary: Summary): Promise<(readonly number[])[]> {
  const positions = await positionsOf(summary);
  const ends = positions.filter(({ round }, index) => round !== positions[index + 1]?.round);
  return ends.length > 0 ? ends.map(({ scores }) => scores) : [summary.scores];
}

export async function assessDuel({ summary, seat }: Duel): Promise<Assessment | undefined> {
  const positions = await positionsOf(summary);
  const goal = positions[0]?.goal;
  return goal
    ? assess(reviewMatch(positions, await inSlices(clock, solving(goal))), seat)
    : undefined;
}
