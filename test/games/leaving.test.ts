import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { total } from '../../src/games/bobing/rules/prizes.js';
import { games } from '../../src/games/rules.js';

const roll = (faces) => ({ type: 'roll', dice: [...faces].map(Number) });
const leave = (seat, forfeit = undefined) => ({ type: 'leave', seat, forfeit });

function after(game, settings, seats, ...events) {
  const start = game.start(game.settle(settings, { seats, computers: 0 }), seats);
  const state = events.reduce((before, event) => game.next(before, event), start);
  return { state, ...game.standing(state) };
}

describe('in Pig, a seat that leaves', () => {
  const pig = (...events) => after(games.pig, { goal: 10, rounds: 3 }, 3, ...events);
  const winRound = [roll('6'), roll('6'), { type: 'hold' }];

  it('loses its pool and is passed over', () => {
    expect(pig(roll('5'), leave(0))).toMatchObject({
      turn: 1,
      scores: [0, 0, 0],
      state: { pool: 0 },
    });
    expect(pig(roll('5'), leave(1))).toMatchObject({ turn: 0, state: { pool: 5 } });
    expect(pig(leave(1), roll('1')).turn).toBe(2);
    expect(pig(...winRound, leave(1), { type: 'next-round' }).turn).toBe(2);
  });

  it('cannot win, and the last player left does', () => {
    expect(pig(...winRound, leave(0), leave(2)).winners).toEqual([1]);
    expect(pig(leave(1), leave(0)).winners).toEqual([2]);
  });
});

describe('in BoBing, a seat that leaves', () => {
  const bobing = (...events) => after(games.bobing, { laps: 2 }, 3, ...events);
  const [NOTHING, XIUCAI, LOW, HIGH] = ['122356', '122346', '124444', '444456'].map(roll);

  it('keeps what it won, and is passed over also in the last lap', () => {
    const lap = [XIUCAI, leave(0), NOTHING, NOTHING];
    expect(bobing(...lap)).toMatchObject({
      turn: 1,
      scores: [1, 0, 0],
      state: { phase: 'lastLap' },
    });
    expect(bobing(...lap, NOTHING, leave(2)).winners).toEqual([]);
  });

  it('forfeits its prizes to the pool, and its ZhuangYuan to the next best', () => {
    const { state, leader, scores } = bobing(XIUCAI, LOW, NOTHING, HIGH, leave(0, true));
    expect([leader, scores, state.left.xiucai]).toEqual([1, [0, 0, 0], 32]);
  });

  it('never has the bowl, and no prize is made or lost', () => {
    const faces = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 6, maxLength: 6 });
    const event = fc.oneof(
      { weight: 12, arbitrary: faces.map((dice) => roll(dice.sort())) },
      fc.tuple(fc.nat(3), fc.constantFrom(true, undefined)).map((args) => leave(...args)),
    );
    fc.assert(
      fc.property(fc.array(event, { maxLength: 120, size: 'max' }), (events) => {
        let { state } = after(games.bobing, { pool: 'short', houseRules: { chase: true } }, 4);
        for (const next of events) {
          if (state.phase === 'over' || state.gone.includes(next.seat)) continue;
          state = games.bobing.next(state, next);
          expect(state.gone).not.toContain(games.bobing.standing(state).turn);
          const won = state.tallies.map((tally) => total({ ...tally, zhuangyuan: 0 }));
          expect(won.reduce((sum, count) => sum + count, total(state.left))).toBe(16);
        }
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});
