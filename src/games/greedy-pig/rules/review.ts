import type { GreedyState } from './machine.js';
import type { Variant } from './settings.js';

/** How a pupil's round ended: after how many rolls, and what that did to their score. */
export interface Outcome {
  how: 'sat' | 'caught';
  rolls: number;
  points: number;
}

export interface Round {
  /** Each roll, and the pool after it. A bust is the last, and leaves a pool of 0. */
  rolls: { dice: readonly number[]; pool: number }[];
  lost: GreedyState['lost'];
  /** By seat. There is none for a pupil who still stands, or was not in the round. */
  outcomes: Map<number, Outcome>;
}

/** The rounds so far, from every state of a match in order. */
export function roundsOf(states: readonly GreedyState[]): Round[] {
  const rounds: Round[] = [];
  for (const [index, state] of states.entries()) {
    const round = (rounds[state.round - 1] ??= { rolls: [], lost: null, outcomes: new Map() });
    const dice = state.rolls[round.rolls.length];
    if (dice) round.rolls.push({ dice, pool: state.pool });
    round.lost = state.lost;
    const before = states[index - 1];
    for (const seat of before?.standing ?? []) {
      if (state.standing.includes(seat)) continue;
      round.outcomes.set(seat, {
        how: state.lost ? 'caught' : 'sat',
        rolls: state.rolls.length,
        points: (state.scores[seat] ?? 0) - (before?.scores[seat] ?? 0),
      });
    }
  }
  return rounds;
}

/** Whether a pupil stood for a roll. One who came too late, or was away throughout, did not. */
export const hasPlayed = (rounds: readonly Round[], seat: number): boolean =>
  rounds.some(({ outcomes }) => (outcomes.get(seat)?.rolls ?? 0) > 0);

/**
 * The class, best first. Equal scores share a place. Who left has a score and no place, and who never
 * played has neither. Who did both is not listed.
 */
export function resultsOf<Pupil extends { seat: number; score: number; left?: boolean }>(
  pupils: readonly Pupil[],
  rounds: readonly Round[],
) {
  const byScore = [...pupils].sort((a, b) => b.score - a.score);
  const played = byScore.filter(({ seat }) => hasPlayed(rounds, seat));
  const placed = played.filter(({ left }) => !left);
  const absent = byScore.filter((pupil) => !pupil.left && !played.includes(pupil));
  return [...placed, ...played.filter(({ left }) => left), ...absent].map((pupil) => ({
    ...pupil,
    played: played.includes(pupil),
    place: placed.includes(pupil)
      ? placed.findIndex(({ score }) => score === pupil.score) + 1
      : undefined,
  }));
}

/** `pool` sits once the pool is so large, `rolls` after so many, and `odds` once a roll stops paying. */
export type FixedRule = { kind: 'pool' | 'rolls'; at: number } | { kind: 'odds' };

export const fixedRules = (variant: Variant): FixedRule[] => [
  ...[10, 15, 20, 25, 30].map((at) => ({ kind: 'pool' as const, at })),
  { kind: 'rolls', at: 3 },
  ...(variant === 'skunk' ? [{ kind: 'odds' as const }] : []),
];

function sits(rule: FixedRule, now: Record<'pool' | 'rolls' | 'score', number>): boolean {
  // Of SKUNK's 36 rolls, 25 add 200 in all, 11 lose the pool, and one of those the score.
  return rule.kind === 'odds' ? 11 * now.pool + now.score >= 200 : now[rule.kind] >= rule.at;
}

/**
 * What a rule scores on these rolls. Where the class sat down first there are no more to go by, so
 * it sits with the last pupil, and is `cutShort`.
 */
export function scoreOf(rule: FixedRule, rounds: readonly Round[]) {
  let score = 0;
  let cutShort = false;
  for (const { rolls, lost } of rounds) {
    const pools = [0, ...rolls.slice(0, lost ? -1 : undefined).map(({ pool }) => pool)];
    const banked = pools.find((pool, rolls) => sits(rule, { pool, rolls, score }));
    if (banked !== undefined) score += banked;
    else if (lost?.scores) score = 0;
    else if (!lost) {
      score += pools.at(-1) ?? 0;
      cutShort = true;
    }
  }
  return { score, cutShort };
}

/** The score of someone who always sat just in time. */
export const bestPossible = (rounds: readonly Round[]): number =>
  rounds.reduce((sum, { rolls }) => sum + Math.max(0, ...rolls.map(({ pool }) => pool)), 0);

/** How many pupils sat down after so many rolls of a round, and how many the last of those caught. */
export function tally({ outcomes }: Round, rolls: number): Record<Outcome['how'], number> {
  const counts = { sat: 0, caught: 0 };
  for (const outcome of outcomes.values()) if (outcome.rolls === rolls) counts[outcome.how] += 1;
  return counts;
}
