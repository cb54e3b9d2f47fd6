import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { compareThrows, judgeThrow } from '../../../src/games/bobing/rules/index.js';
import { likelyThrows, rankCounts } from '../../../src/games/bobing/rules/odds.js';
import { settle } from '../../../src/games/bobing/rules/settings.js';
import { examplesIn } from '../../support/docs.js';
import { dice } from './play.js';

const allThrows = Array.from({ length: 6 ** 6 }, (_, index) =>
  Array.from(index.toString(6).padStart(6, '0'), (digit) => Number(digit) + 1),
);

const TABLE = [
  ['chajinhua', 'zhuangyuan', 15, 15],
  ['liubeihong', 'zhuangyuan', 1, 1],
  ['biandijin', 'zhuangyuan', 1, 0],
  ['liubeihei', 'zhuangyuan', 4, 1],
  ['wuwang', 'zhuangyuan', 30, 30],
  ['wuzidengke', 'zhuangyuan', 150, 30],
  ['sidianhong', 'zhuangyuan', 360, 360],
  ['duitang', 'bangyan', 720, 720],
  ['sanhong', 'tanhua', 2500, 2500],
  ['sijin', 'jinshi', 1875, 375],
  ['erju', 'juren', 9300, 9360],
  ['yixiu', 'xiucai', 17400, 17904],
  ['none', null, 14300, 15360],
] as const;

describe('judgeThrow', () => {
  it.each([
    ['traditional', 2],
    ['simple', 3],
  ] as const)('gives all 46,656 throws the counts of the %s rules', (rules, column) => {
    const judged = allThrows.map((each) => judgeThrow(each, rules));
    const odds = rankCounts(rules);
    for (const row of TABLE) {
      const found = judged.filter(({ rank, tier }) => rank === row[0] && tier === row[1]);
      expect([row[0], found.length, odds[row[0]]]).toEqual([row[0], row[column], row[column]]);
    }
  });

  it('differs between the rule sets on 1,624 throws', () => {
    const differs = (each: number[]) => judgeThrow(each).rank !== judgeThrow(each, 'simple').rank;
    expect(allThrows.filter(differs)).toHaveLength(1624);
  });

  it('answers with the rank and tier alone, and leaves the dice as they were', () => {
    const thrown = Object.freeze(dice('422242'));
    expect(judgeThrow(thrown)).toStrictEqual({ rank: 'sijin', tier: 'jinshi' });
  });

  it.each([
    [undefined],
    ['444411'],
    [dice('44441')],
    [dice('4444111')],
    [dice('444410')],
    [dice('444417')],
    [[4, 4, 4, 4, 1, 1.5]],
    [[4, 4, 4, 4, 1, '1']],
    [[4, 4, 4, 4, 1, NaN]],
    [new Array(6)],
    [Uint8Array.from(dice('444411'))],
  ])('throws on %j', (input) => {
    expect(() => judgeThrow(input as number[])).toThrow('six integers from 1 to 6');
  });

  it('throws on unknown rules', () => {
    expect(() => judgeThrow(dice('123456'), 'rank' as 'simple')).toThrow('"traditional" or');
  });
});

describe('compareThrows', () => {
  const descends = (order: string, houseRules = {}) => {
    const throws = order.split(' ').map(dice);
    for (const [i, a] of throws.entries()) {
      const signs = throws.map((b) => Math.sign(compareThrows(a, b, houseRules)));
      expect(signs).toEqual(throws.map((_, j) => Math.sign(j - i)));
    }
  };

  it('orders by rank, and then by the spare dice or the face', () => {
    descends(
      '444411 444444 111111 666666 555555 222222 444446 444441 111116 666665 666661 444466 444423 444412',
    );
  });

  it('ties on an equal sum, and on an equal odd die', () => {
    expect(compareThrows(dice('444416'), dice('254444'))).toBe(0);
    expect(compareThrows(dice('666663'), dice('111113'))).toBe(0);
  });

  it('puts six alike first under sixesFirst', () => {
    descends('444444 111111 666666 222222 444411 444446', { sixesFirst: true });
  });

  it('looks at the repeated face first under faceFirst', () => {
    descends('444441 666662 666661 555556 111116 444466', { faceFirst: true });
  });

  it('throws on any other throw, on either side', () => {
    expect(() => compareThrows(dice('123456'), dice('444411'))).toThrow('not a ZhuangYuan');
    expect(() => compareThrows(dice('444411'), dice('222244'))).toThrow('not a ZhuangYuan');
    expect(() => compareThrows(dice('44441'), dice('444411'))).toThrow('six integers');
  });
});

describe('likelyThrows', () => {
  const throws = (settings: object, seats: number) =>
    likelyThrows(settle(settings, { computers: 0 }), seats);

  it('is the wait for one ZhuangYuan and a last lap, in a final', () => {
    expect(throws({ pool: 'final' }, 4)).toBe(Math.round(46656 / 561) + 4);
  });

  it('is about 220 throws and a last lap for the full pool', () => {
    expect(Math.abs(throws({}, 10) - 230)).toBeLessThan(10);
  });

  it('is cut short by a limit on laps', () => {
    expect(throws({ laps: 1 }, 10)).toBe(10);
    expect(throws({ laps: 5 }, 10)).toBe(50);
  });
});

it('gives the answers that the manual shows', () => {
  const [{ code }] = examplesIn('docs/bobing.md', 'js');
  const lines = [...code.matchAll(/^(.+); \/\/ (.+)$/gm)];
  const run = (source: string) => runInNewContext(`(${source})`, { judgeThrow, compareThrows });
  expect(lines).toHaveLength(5);
  for (const [, call, answer] of lines) expect(run(call)).toEqual(run(answer));
});
