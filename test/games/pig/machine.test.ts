import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { getAdjacencyMap } from 'xstate/graph';
import pig from '../../../src/games/pig/rules/index.js';
import { pigMachine } from '../../../src/games/pig/rules/machine.js';
import { play, start, WIN } from './play.js';

describe('a turn', () => {
  it('adds a 2 to 6 to the pool and leaves the score alone', () => {
    const state = play(start(), 2, 6);
    expect(state).toMatchObject({ pool: 8, scores: [0, 0], seat: 0, rollNumber: 2 });
  });

  it('loses the pool to a 1 and passes the die', () => {
    const context = play(start(), 5, 'hold', 4, 3, 1);
    expect(context).toMatchObject({ pool: 0, scores: [5, 0], seat: 0, turnNumber: 2 });
    expect(context.last).toEqual({ type: 'bust', seat: 1, face: 1, pool: 7 });
  });

  it('passes on a hold at 0', () => {
    expect(pig.standing(play(start(), 'hold'))).toEqual({ turn: 1, scores: [0, 0], winners: null });
  });

  it('holds for a player who is skipped', () => {
    expect(play(start(), 4, 'skip')).toMatchObject({ scores: [4, 0], seat: 1 });
  });

  it('counts a pool past the goal only when it is held', () => {
    const state = play(start({ goal: 10, rounds: 1 }), 6, 6);
    expect(pig.standing(state).winners).toBeNull();
    expect(pig.standing(play(state, 1)).scores).toEqual([0, 0]);
    expect(pig.standing(play(state, 'hold')).winners).toEqual([0]);
  });
});

describe('a match', () => {
  it('is to 100, with as many rounds as players', () => {
    expect(pig.settle({}, { seats: 2, computers: 1 })).toEqual({ goal: 100, rounds: 2 });
    expect(pig.settle({}, { seats: 5, computers: 0 })).toEqual({ goal: 100, rounds: 5 });
  });

  it('moves the start one seat each round', () => {
    let state = start({ seats: 3, goal: 10, rounds: 5 });
    const starters = [pig.standing(state).turn];
    while (pig.standing((state = play(state, ...WIN))).due) {
      state = play(state, 'next-round');
      starters.push(pig.standing(state).turn);
    }
    expect(starters).toEqual([0, 1, 2, 0, 1]);
  });

  it('is drawn at 1–1, until a deciding round is won', () => {
    const drawn = play(start({ goal: 10 }), ...WIN, 'next-round', ...WIN);
    expect(pig.standing(drawn)).toEqual({ turn: null, scores: [0, 12], winners: [0, 1] });
    const deciding = play(drawn, 'deciding-round');
    expect(pig.standing(deciding)).toEqual({ turn: 0, scores: [0, 0], winners: null });
    expect(pig.standing(play(deciding, 1, ...WIN)).winners).toEqual([1]);
  });

  it('leaves the deciding round to those who drew', () => {
    const drawn = play(start({ seats: 3, goal: 10, rounds: 2 }), ...WIN, 'next-round', ...WIN);
    const deciding = play(drawn, 'deciding-round');
    const turns = [deciding, play(deciding, 1), play(deciding, 1, 1)];
    expect(turns.map((state) => pig.standing(state).turn)).toEqual([0, 1, 0]);
  });

  it('seats nobody once it has begun', () => {
    expect(pig.next(start(), { type: 'seat' })).toBeUndefined();
  });

  it.each([
    [{ goal: 9 }, 'goal must be a whole number from 10 to 200'],
    [{ goal: 201 }, 'goal must be a whole number from 10 to 200'],
    [{ goal: '50' }, 'goal must be a whole number from 10 to 200'],
    [{ rounds: 0 }, 'rounds must be a whole number from 1 to 12'],
    [{ rounds: 1.5 }, 'rounds must be a whole number from 1 to 12'],
  ])('refuses the settings %o', (settings, message) => {
    expect(() => v.parse(pig.settings, settings)).toThrow(message);
  });
});

const FACES = [1, 2, 3, 4, 5, 6];
const ACTIONS = ['hold', 'skip', 'next-round', 'deciding-round'];

/** The rules told a second way, with no machine: what follows an event, if anything may. */
function byTheBook(at, event, { goal, rounds }) {
  const { phase, round, seat, scores, pool, roundsWon } = at;
  if (event.type.endsWith('round')) {
    if (phase !== (event.type === 'next-round' ? 'betweenRounds' : 'drawn')) return at;
    return { ...at, phase: 'turn', round: round + 1, seat: round % 2, scores: [0, 0] };
  }
  if (phase !== 'turn') return at;
  if (event.face > 1) return { ...at, pool: pool + event.face };
  if (event.face === 1) return { ...at, pool: 0, seat: 1 - seat };
  const held = { ...at, pool: 0, scores: scores.with(seat, scores[seat] + pool) };
  if (held.scores[seat] < goal) return { ...held, seat: 1 - seat };
  const won = roundsWon.with(seat, roundsWon[seat] + 1);
  const end = won[0] === won[1] ? 'drawn' : 'decided';
  return { ...held, roundsWon: won, phase: round < rounds ? 'betweenRounds' : end };
}

it('follows the rules on every path of a match to 5', { timeout: 60_000 }, () => {
  const rules = { goal: 5, rounds: 2 };
  const summary = ({ value, context: { round, seat, scores, pool, roundsWon } }) => {
    return { phase: value.round ?? value, round, seat, scores, pool, roundsWon };
  };
  const graph = getAdjacencyMap(pigMachine, {
    input: { ...rules, seats: 2 },
    events: [
      ...FACES.map((face) => ({ type: 'roll', face })),
      ...ACTIONS.map((type) => ({ type })),
    ],
    serializeState: (state) => JSON.stringify(summary(state)),
    // A pool can grow for ever, so the walk stops one roll past the goal.
    stopWhen: ({ context }) => context.pool > rules.goal + 1,
  });

  const ends = new Set();
  let edges = 0;
  for (const { state, transitions } of Object.values(graph)) {
    const now = summary(state);
    if (!state.matches('round') && pig.standing({ ...now, gone: [] }).winners)
      ends.add(`${now.phase} ${now.roundsWon}`);
    for (const { event, state: next } of Object.values(transitions)) {
      expect(summary(next)).toEqual(byTheBook(summary(state), event, rules));
      edges++;
    }
  }
  expect(edges).toBeGreaterThan(5000);
  expect([...ends].sort()).toEqual([
    'decided 0,2',
    'decided 1,2',
    'decided 2,0',
    'decided 2,1',
    'drawn 1,1',
  ]);
});

it('keeps its books over random matches of 2 to 8 seats', () => {
  const table = fc.record({
    seats: fc.integer({ min: 2, max: 8 }),
    goal: fc.integer({ min: 10, max: 20 }),
    rounds: fc.integer({ min: 1, max: 12 }),
  });
  const moves = fc.infiniteStream(fc.noBias(fc.constantFrom(...FACES, 'hold', 'skip')));
  fc.assert(
    fc.property(table, moves, (settings, stream) => {
      const script = [];
      let state = start(settings);
      while (state.phase !== 'decided') {
        const { turn, due, scores } = pig.standing(state);
        const reached = scores.filter((score) => score >= settings.goal).length;
        expect(reached).toBe(turn === null ? 1 : 0);
        script.push(turn === null ? (due ?? 'deciding-round') : stream.next().value);
        state = play(state, script.at(-1));
      }
      const { roundsWon, round } = state;
      expect(roundsWon.reduce((sum, won) => sum + won)).toBe(round);
      expect(round).toBe(settings.rounds + (script.includes('deciding-round') ? 1 : 0));
      expect(pig.standing(state).winners).toHaveLength(1);
      expect(play(start(settings), ...script)).toEqual(state);
    }),
    { seed: 1, numRuns: 60 },
  );
});
