import { describe, expect, it } from 'vitest';
import * as bobing from '../../src/games/bobing/board/bowl/recorded.js';
import { hangsOnLastDie, spinner } from '../../src/games/bobing/board/bowl/suspense.js';
import { play, start } from '../games/bobing/play.js';
import * as pig from '../../src/games/pig/board/stage/recorded.js';
import { judgeThrow } from '../../src/games/bobing/rules/judge.js';
import { FRAME_MS, pick, poseAt, spinOn, unpack, vary } from '../../src/ui/die/throw/recording.js';
import { rotate, Z } from '../../src/ui/die/throw/rotation.js';
import { assign, project, turning } from '../../src/ui/die/throw/view.js';
import { gapAt, leastGap, ROUNDING } from '../support/cubes.js';

const variants = (throws, degrees) =>
  throws.flatMap(({ tracks, hits }) =>
    [false, true].map((mirrored) => ({
      hits,
      tracks: tracks.map((track) => vary(track, mirrored, degrees)),
    })),
  );

describe('a recorded throw of six dice', () => {
  const { scene } = bobing;
  const throws = scene.recordings.map(unpack);
  const plain = variants(throws, 133);
  const spun = variants(
    throws.map((thrown) => spinOn(thrown, scene.spinEnd)),
    290,
  );

  it('leaves every die flat on the floor with its value up, and clear of the others', () => {
    for (const { tracks } of [...plain, ...spun]) {
      for (const { at, turn } of tracks.map((track) => poseAt(track))) {
        expect(at[2]).toBeCloseTo(0.5);
        expect(rotate(turn, Z)[2]).toBeCloseTo(1, 4);
      }
      expect(gapAt(tracks)).toBeGreaterThan(0.2);
    }
  });

  it('passes no die through another, even one that spins on', () => {
    for (const { tracks } of [...plain, ...spun].filter((_, index) => index % 2 === 1)) {
      expect(leastGap(tracks)).toBeGreaterThan(-ROUNDING);
    }
  });

  it('brings the dice to rest at different moments, and sounds only while they move', () => {
    for (const { tracks, hits } of plain) {
      const rests = tracks.map(({ length }) => length - 1);
      expect(new Set(rests).size).toBeGreaterThanOrEqual(5);
      expect(rests.at(-1)).toBe(scene.end);
      expect(new Set(hits.map(([, , onDie]) => onDie))).toEqual(new Set([0, 1]));
      expect(hits.at(-1)[0]).toBeLessThanOrEqual(scene.end * FRAME_MS + 1);
    }
  });

  it('is over within two seconds, its verdict included', () => {
    const { tumble, settle, verdict } = bobing.recorded.timing();
    expect(tumble + settle + verdict).toBeLessThan(2000);
  });

  it('is never the one before, at any strength', () => {
    for (const previous of scene.recordings) {
      for (let draw = 0; draw < 50; draw++) {
        expect(pick(scene.recordings, previous)).not.toBe(previous);
        const alike = pick(scene.recordings, previous, previous.strength);
        expect([alike === previous, alike.strength]).toEqual([false, previous.strength]);
      }
    }
  });

  it('gives each die one track, and the last to the die that spins on', () => {
    const ends = plain[0].tracks.map((track) => poseAt(track));
    for (const last of [0, 1, 2, 3, 4, 5]) {
      const order = assign(scene, ends, scene.homes, last);
      expect([order[last], order.toSorted()]).toEqual([5, [0, 1, 2, 3, 4, 5]]);
    }
  });
});

it('ends each of Pig’s throws just as the die then stands', () => {
  const { scene } = pig;
  for (const { tracks } of variants(scene.recordings.map(unpack), scene.aim())) {
    const end = poseAt(tracks[0]);
    const { x, y, size } = project(scene, end);
    expect(Math.hypot(x, y, size - 1)).toBeCloseTo(0);
    expect(turning(scene, end, true)).toMatch(/,0rad\)$/);
  }
});

describe('the last die', () => {
  it.each([
    ['44412', true],
    ['44441', true],
    ['12356', true],
    ['66662', true],
    ['44123', false],
    ['66612', false],
  ])('after %s spins on: %s', (five, spins) => {
    expect(hangsOnLastDie(Array.from(five, Number), 'traditional')).toBe(spins);
  });

  it('does not spin for a DuiTang once the BangYan prizes have gone', () => {
    const spins = (...throws) =>
      spinner({
        dice: [1, 2, 3, 4, 5, 6],
        head: '0',
        state: play(start({ pool: 'short' }), ...throws),
      });
    expect([spins('123456'), spins('123456', '123456')]).toEqual([0, undefined]);
  });

  it('spins for every high rank, and makes one no more often than chance would', () => {
    const state = start({});
    const afterThreeFours = { made: 0, failed: 0 };
    let missed = 0;
    for (let number = 0; number < 6 ** 6; number += 1) {
      const dice = Array.from(number.toString(6).padStart(6, '0'), (digit) => Number(digit) + 1);
      const { tier } = judgeThrow(dice);
      if (!['zhuangyuan', 'bangyan', 'tanhua'].includes(tier)) continue;
      dice.sort();
      for (const head of '012345') {
        const last = spinner({ dice, head, state });
        const others = dice.filter((_, die) => die !== last);
        if (last === undefined) missed += Number(tier !== 'tanhua');
        else if (others.filter((face) => face === 4).length === 3) {
          afterThreeFours[tier === 'zhuangyuan' ? 'made' : 'failed'] += 1;
        }
      }
    }
    expect(missed).toBe(0);
    // Five dice have three 4s in 250 ways, and any of the six can be the last.
    expect(afterThreeFours).toEqual({ made: 250 * 6, failed: 250 * 6 * 5 });
  });
});
