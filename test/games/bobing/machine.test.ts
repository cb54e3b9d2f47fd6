import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { getShortestPaths, getSimplePaths } from 'xstate/graph';
import bobing, { type BobingState } from '../../../src/games/bobing/rules/index.js';
import { bobingMachine, type BobingEvent } from '../../../src/games/bobing/rules/machine.js';
import { likelyThrows } from '../../../src/games/bobing/rules/odds.js';
import { LESSER_TIERS, RULE_SETS, byKey } from '../../../src/games/bobing/rules/ranks.js';
import { HOUSE_RULES, settle } from '../../../src/games/bobing/rules/settings.js';
import { dice, NO_PRIZES, NOTHING, play, start } from './play.js';

function expectPrizesConserved({ phase, rules, left, tallies, claims, bangyans }: BobingState) {
  const counts = LESSER_TIERS.map((tier) => [left[tier], ...tallies.map((tally) => tally[tier])]);
  expect({
    sums: counts.map((each) => each.reduce((sum, count) => sum + count)),
    overdrawn: counts.flat().filter((count) => count < 0),
    bangyans: tallies.map((_, seat) => bangyans.filter((holder) => holder === seat).length),
    crowned: tallies.map((tally) => tally.zhuangyuan),
  }).toEqual({
    sums: LESSER_TIERS.map((tier) => rules.pool[tier]),
    overdrawn: [],
    bangyans: tallies.map((tally) => tally.bangyan),
    crowned: tallies.map((_, seat) => Number(phase === 'over' && claims[0]?.seat === seat)),
  });
}

describe('the machine, on a pool of one XiuCai and the ZhuangYuan', () => {
  const roll = (faces: string): BobingEvent => ({ type: 'roll', dice: dice(faces) });
  const throws = [NOTHING, '112234', '124444', '444466'].map(roll);
  const plain = ({ value, context }) => ({ ...context, phase: value });
  const options = (events: BobingEvent[]) => ({
    input: { rules: settle({ pool: { ...NO_PRIZES, xiucai: 1 } }, { computers: 0 }), seats: 2 },
    events: ({ context }) =>
      events.filter(({ type }) => type !== 'seat' || context.tallies.length < 3),
    // The count of throws would make every state new.
    serializeState: ({ value, context }) =>
      JSON.stringify([value, context.turn, context.limit, context.tallies, context.claims]),
  });

  it('ends every path with one last throw a seat, and the best throw winning', () => {
    const toState = ({ value }) => value === 'over';
    const paths = getSimplePaths(bobingMachine, { ...options(throws), toState });
    expect(paths.length).toBeGreaterThan(500);
    for (const { state, steps } of paths) {
      expect(steps.filter((step) => step.state.value === 'lastLap')).toHaveLength(2);
      const thrown = steps
        .slice(1)
        .map(({ event }) => ('dice' in event ? event.dice.join('') : ''));
      const best = thrown.indexOf(thrown.includes('444466') ? '444466' : '124444');
      expect(bobing.standing(plain(state)).winners).toEqual([best % 2]);
      expect(state.context.tallies[thrown.indexOf('112234') % 2]?.xiucai).toBe(1);
    }
  });

  it('conserves the prizes in every state that calls and latecomers can reach', () => {
    const calls: BobingEvent[] = [
      { type: 'skip' },
      { type: 'seat' },
      { type: 'end' },
      { type: 'end', value: 2 },
    ];
    const states = getShortestPaths(bobingMachine, options([...throws, ...calls])).map(
      ({ state }) => plain(state),
    );
    expect(new Set(states.map(({ phase }) => phase))).toEqual(
      new Set(['prizes', 'lastLap', 'over']),
    );
    states.forEach(expectPrizesConserved);
  });
});

describe('random games', () => {
  const source = (seed: number) => (below: number) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };

  it.each([undefined, ...HOUSE_RULES])('conserve prizes, end, and replay alike: %s', (rule) => {
    const settings = fc.record({
      rules: fc.constantFrom(...RULE_SETS),
      mode: fc.constant('prizes' as const),
      pool: fc.record(byKey(LESSER_TIERS, () => fc.nat(3))),
      laps: fc.option(fc.integer({ min: 1, max: 30 }), { nil: undefined }),
      houseRules: fc.record(
        byKey(HOUSE_RULES, (each) => (rule && each !== rule ? fc.boolean() : fc.constant(!!rule))),
      ),
    });
    const seats = fc.integer({ min: 1, max: 30 });
    const property = fc.property(settings, seats, fc.nat(), (settings, seats, seed) => {
      const random = source(seed);
      // Fair dice would seldom reach the rules for rare throws.
      const rare = ['123456', '123456', '222244', '222234', '666664', '444444', '444425', '666666'];
      const events = [];
      let state = start(settings, seats);
      while (state.phase !== 'over') {
        const kind = random(20);
        const fair = Array.from({ length: 6 }, () => random(6) + 1).join('');
        const late = kind === 0 && bobing.next(state, { type: 'seat' });
        const event = late ? 'seat' : kind === 1 ? 'skip' : kind < 6 ? rare[random(8)] : fair;
        events.push(event ?? fair);
        state = play(state, event ?? fair);
        expectPrizesConserved(state);
        if (events.length > 5000) throw new Error('The game does not end');
      }
      expect(play(start(settings, seats), ...events)).toEqual(state);
      expect(bobing.next(state, { type: 'skip' })).toBeUndefined();
    });
    fc.assert(property, { seed: 815, numRuns: 40 });
  });

  it('last as long, on average, as the set-up says', () => {
    const random = source(815);
    const lengths = Array.from({ length: 400 }, () => {
      let state = start({ pool: 'short' }, 4);
      while (state.phase !== 'over') {
        state = play(state, Array.from({ length: 6 }, () => random(6) + 1).join(''));
      }
      return state.throws;
    });
    const mean = lengths.reduce((sum, length) => sum + length) / lengths.length;
    const likely = likelyThrows(settle({ pool: 'short' }, { computers: 0 }), 4);
    expect(Math.abs(mean / likely - 1)).toBeLessThan(0.08);
  });
});
