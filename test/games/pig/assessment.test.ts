import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  accuracyOf,
  assess,
  figuresOf,
  verdictOf,
} from '../../../src/games/pig/rules/assessment.js';
import { levelAbove } from '../../../src/games/pig/rules/settings.js';
import pig from '../../../src/games/pig/rules/index.js';
import { reviewMatch, worthOf, chanceOf } from '../../../src/games/pig/rules/review.js';
import { seededDie } from '../../../src/games/pig/rules/seeded.js';
import { knownOdds, solvePig } from '../../../src/games/pig/rules/solver.js';
import { pigStrategies, situationOf } from '../../../src/games/pig/rules/strategies.js';
import { play, start, WIN } from './play.js';

solvePig(10);
solvePig(40);

function scripted(...script) {
  const states = [start({ goal: 10 })];
  for (const step of script) states.push(play(states.at(-1), step));
  return states;
}

it('splits every result exactly into the opening, what the rolls brought, and the mistakes', () => {
  const odds = knownOdds(40);
  const property = fc.property(
    fc.nat(),
    fc.integer({ min: 2, max: 45 }),
    fc.integer({ min: 1, max: 3 }),
    (seed, limit, rounds) => {
      const die = seededDie(seed);
      const strategies = [({ pool }) => pool < limit, pigStrategies.optimal];
      const states = [start({ goal: 40, rounds })];
      let luck = 0;
      for (
        let state = states[0];
        /^(round|betweenRounds)$/.test(state.phase);
        state = states.at(-1)
      ) {
        const rolls = state.phase === 'round' && strategies[state.seat](situationOf(state));
        states.push(play(state, state.phase !== 'round' ? 'next-round' : rolls ? die() : 'hold'));
        if (!rolls) continue;
        const brought = chanceOf(state.seat, states.at(-1), odds) - worthOf(state, odds).roll;
        luck += state.seat === 0 ? brought : -brought;
      }
      const [ours, theirs] = [0, 1].map((seat) => assess(reviewMatch(states, odds), seat));
      expect(ours.luck).toBeCloseTo(luck / rounds, 10);
      expect(ours.result).toBeCloseTo(states.at(-1).roundsWon[0] / rounds, 10);
      for (const { opening, luck, ownMistakes, theirMistakes, result } of [ours, theirs]) {
        expect(result - opening).toBeCloseTo(luck - ownMistakes + theirMistakes, 10);
      }
      expect([theirs.ownMistakes, theirs.best]).toEqual([0, theirs.decisions]);
    },
  );
  fc.assert(property, { seed: 15, numRuns: 40 });
});

it('counts a pass as a decision, but neither a first roll nor a skip', () => {
  const rounds = reviewMatch(scripted('hold', 2, 'skip', ...WIN), knownOdds(10));
  const [ours, theirs] = [assess(rounds, 0), assess(rounds, 1)];
  expect(ours).toMatchObject({ decisions: 3, best: 2, result: 1 });
  expect([accuracyOf(ours), accuracyOf(theirs)]).toEqual([66, undefined]);
  expect([verdictOf(ours, theirs).skill, verdictOf(theirs, ours).skill]).toEqual([-1, 1]);
});

/** Both sides of a match, from the first's figures in percent and each one's accuracy. */
function sides({ result, own, theirs }, [ourBest, theirBest]) {
  const side = (result, own, theirs, best) => ({
    opening: 0.5,
    luck: (result - 50 + own - theirs) / 100,
    ownMistakes: own / 100,
    theirMistakes: theirs / 100,
    result: result / 100,
    decisions: 100,
    best,
  });
  return [side(result, own, theirs, ourBest), side(100 - result, theirs, own, theirBest)];
}

it.each([
  // Even dice have no share of the result, however few the mistakes.
  [{ result: 50, own: 0, theirs: 0.4 }, [100, 99], { luck: 0, skill: 0, clear: false }],
  // Mistakes that cancel out are no skill.
  [{ result: 100, own: 20, theirs: 21 }, [70, 70], { luck: 1, skill: 0, clear: false }],
  [{ result: 50, own: 4, theirs: 8 }, [80, 81], { luck: 0, skill: 1, clear: false }],
  [
    { result: 0, own: 15, theirs: 5 },
    [60, 90],
    { luck: -1, skill: -1, clear: true, luckShare: 80 },
  ],
])('says of %o at accuracies %o only what they support', (figures, accuracies, verdict) => {
  expect(verdictOf(...sides(figures, accuracies))).toEqual(verdict);
});

it('shows figures that add up', () => {
  const [ours] = sides({ result: 100, own: 2.5, theirs: 7.4 }, [90, 80]);
  expect(figuresOf(ours)).toEqual({ opening: 50, luck: 46, own: 3, theirs: 7, result: 100 });
});

it.each([
  [['easy'], 'normal'],
  [['easy', 'hard'], 'optimal'],
  [['optimal'], undefined],
  [['easy', undefined], undefined],
])('after a win over %o offers %s', (levels, next) => {
  expect(levelAbove(levels.map((level) => ({ level })))).toBe(next);
});

it('says nothing of a round that a player left', () => {
  const states = scripted(4, 'hold');
  states.push(pig.next(states.at(-1), { type: 'leave', seat: 1 }));
  expect(assess(reviewMatch(states, knownOdds(10)), 0)).toBeUndefined();
});
