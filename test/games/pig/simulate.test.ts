import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { pigStrategies, pigWinChance, simulatePig } from '../../../src/core.js';
import { seededDie } from '../../../src/games/pig/rules/seeded.js';
import { situationOf } from '../../../src/games/pig/rules/strategies.js';
import { duel } from './duel.js';
import { play, start } from './play.js';

const { easy, normal, hard, optimal } = pigStrategies;
const always = () => true;
const never = () => false;

describe('simulatePig', () => {
  const strategies = fc
    .record({ at: fc.integer({ min: 1, max: 30 }), rolls: fc.integer({ min: 1, max: 8 }) })
    .map(
      ({ at, rolls }) =>
        (s) =>
          s.pool < at + s.opponentScore / 9 && s.rollNumber < rolls - (s.turnNumber % 3 === 2),
    );

  it('asks what the machine would ask, and names the winners that it names', () => {
    const goals = fc.integer({ min: 10, max: 60 });
    const rounds = fc.integer({ min: 1, max: 5 });
    const property = fc.property(
      strategies,
      strategies,
      goals,
      rounds,
      fc.nat(),
      (a, b, goal, games, seed) => {
        const asked = [];
        const watched = [a, b].map((strategy, seat) => (situation) => {
          asked.push({ seat, ...situation });
          return strategy(situation);
        });
        const { wins } = simulatePig(watched[0], watched[1], { games, goal, seed });
        const simulated = asked.splice(0);

        const die = seededDie(seed);
        let state = start({ goal, rounds: games });
        while (state.phase === 'round') {
          state = play(state, watched[state.seat](situationOf(state)) ? die() : 'hold');
          if (state.phase === 'betweenRounds') state = play(state, 'next-round');
        }
        expect(simulated).toEqual(asked);
        expect(wins).toEqual(state.roundsWon);
      },
    );
    fc.assert(property, { seed: 15, numRuns: 60 });
  });

  it('repeats itself for a seed, and only for that seed', () => {
    const run = (seed) => simulatePig(normal, hard, { games: 500, seed });
    expect(run('7B')).toEqual(run('7B'));
    const seeds = [0, 1, 2, -1, 0.5, 2 ** 32, '7B', 'B7'];
    expect(new Set(seeds.map((seed) => JSON.stringify(run(seed)))).size).toBe(seeds.length);
  });

  it('agrees with the exact chance, and with the published share of empty turns', () => {
    const games = 100_000;
    const { wins } = simulatePig(easy, hard, { games, seed: 1 });
    const exact = (pigWinChance(easy, hard) + 1 - pigWinChance(hard, easy)) / 2;
    expect(wins[0] + wins[1]).toBe(games);
    expect(Math.abs(wins[0] / games - exact)).toBeLessThan(0.005);

    const [turns] = simulatePig(({ pool }) => pool < 20, normal, { games, seed: 2 }).turnScores;
    expect(Math.abs(turns[0] / turns.reduce((sum, n) => sum + n) - 0.6245)).toBeLessThan(0.002);
  });

  it.each([
    [[normal, 'hard', { games: 1 }], 'b must be a strategy function, not "hard"'],
    [[normal, normal], 'games must be a whole number from 0 up, not undefined'],
    [[normal, normal, { games: Infinity }], 'games must be'],
    [[normal, normal, { games: 1, goal: 0 }], 'goal must be a whole number from 1 to 200, not 0'],
    [[normal, normal, { games: 1, seed: {} }], 'seed must be'],
    [[async () => true, normal, { games: 1 }], 'true or false, not [object Promise]'],
  ])('names what is wrong with bad arguments, %#', (given, message) => {
    expect(() => simulatePig(...given)).toThrow(message);
  });
});

describe('pigWinChance', () => {
  it('meets the published figures', () => {
    expect(pigWinChance(normal, normal)).toBeCloseTo(0.5347, 4);
    expect(pigWinChance(optimal, optimal)).toBeCloseTo(0.5306, 4);
    expect(pigWinChance(optimal, normal)).toBeCloseTo(0.571498, 6);
  });

  it('agrees with a plain evaluation, also for a strategy that rolls past the goal', () => {
    const stubborn = ({ pool }) => pool < 33;
    expect(pigWinChance(stubborn, hard, 40)).toBeCloseTo(duel(stubborn, hard, 40)[0], 12);
  });

  it.each([
    ['rollNumber', (s) => s.pool < 20 && s.rollNumber !== 3],
    ['turnNumber', (s) => s.pool < 20 || (s.score > 90 && s.turnNumber === 17)],
    ['turnScore', (s) => s.turnScore < 20],
    // A copy cannot be watched.
    ['turnNumber', (s) => easy({ ...s })],
  ])('refuses a strategy that reads %s', (field, strategy) => {
    expect(() => pigWinChance(strategy, normal)).toThrow(`reads ${field}: use simulatePig`);
    expect(() => pigWinChance(normal, strategy)).toThrow(`reads ${field}`);
  });

  it.each([
    ['tosses a coin', (die) => () => die() > 3],
    [
      'draws a limit for each turn',
      (die, limit) =>
        ({ pool }) =>
          pool < (limit = pool ? limit : 17 + die()),
    ],
    [
      'counts its own rolls',
      (_, rolls) =>
        ({ pool }) =>
          (rolls = pool ? rolls + 1 : 0) < 5,
    ],
  ])('refuses one that %s, after a few questions', (_, make) => {
    const strategy = vi.fn(make(seededDie(1)));
    expect(() => pigWinChance(strategy, normal, 200)).toThrow('in two ways');
    expect(strategy.mock.calls.length).toBeLessThan(1000);
  });

  it('refuses one that changes its mind late', () => {
    let asked = 0;
    const tiring = ({ pool }) => pool < (++asked < 20_000 ? 20 : 21);
    expect(() => pigWinChance(tiring, normal, 50)).toThrow('in two ways');
  });
});

it.each([always, never])('holds for nobody: a strategy that never scores loses, %#', (idle) => {
  expect(pigWinChance(idle, normal)).toBe(0);
  expect(pigWinChance(normal, idle)).toBeCloseTo(1, 12);
  expect(simulatePig(idle, normal, { games: 20 }).wins).toEqual([0, 20]);
});

const tires = ({ pool, score }) => score < 50 && pool < 10;

it.each([
  [always, always],
  [always, never],
  [never, never],
  [tires, tires],
])('says that a pair can never finish, %#', (a, b) => {
  expect(() => pigWinChance(a, b)).toThrow('can never finish');
  expect(() => simulatePig(a, b, { games: 1 })).toThrow('can never finish');
});

it('waits for a pair that is only slow', () => {
  const allOrNothing = ({ pool }) => pool < 200;
  const { wins } = simulatePig(allOrNothing, allOrNothing, { games: 20, goal: 200 });
  expect(wins[0] + wins[1]).toBe(20);
  expect(pigWinChance(allOrNothing, allOrNothing, 200)).toBeCloseTo(0.5, 3);
});
