import { seededDie } from '../../src/games/pig/rules/seeded.js';
import { built } from '../support/index.js';
import { median, ms, times, type Figure } from './figure.js';

const GAMES = 100_000;
const RUNS = 9;
const TARGET = 3;

/** Hold at 20 against hold at 10 and nothing else, with the simulator's dice. */
function bareLoop(seed: number) {
  const die = seededDie(seed);
  const [wins, scores, limits] = [
    [0, 0],
    [0, 0],
    [20, 10],
  ];
  for (let game = 0; game < GAMES; game++) {
    scores[0] = scores[1] = 0;
    for (let seat = game % 2; ; seat = 1 - seat) {
      const limit = Math.min(limits[seat], 100 - scores[seat]);
      let pool = 0;
      while (pool < limit) {
        const face = die();
        pool = face === 1 ? 0 : pool + face;
        if (face === 1) break;
      }
      if ((scores[seat] += pool) < 100) continue;
      wins[seat]++;
      break;
    }
  }
  return wins;
}

function timed(play: () => number[]) {
  const began = performance.now();
  const wins = String(play());
  return { wins, time: performance.now() - began };
}

export async function simulator(): Promise<Figure[]> {
  const { pigStrategies, simulatePig } = await import(/* @vite-ignore */ built('lib/core.js'));
  const { normal, easy } = pigStrategies;
  const runs = Array.from({ length: RUNS }, (_, seed) => {
    const ours = timed(() => simulatePig(normal, easy, { games: GAMES, seed }).wins);
    const bare = timed(() => bareLoop(seed));
    if (ours.wins !== bare.wins) throw new Error(`Not the same games: ${ours.wins}, ${bare.wins}`);
    return [ours.time, bare.time];
  });
  const [ours, bare] = [0, 1].map((side) => median(runs.map((run) => run[side])));
  return [
    {
      what: '`simulatePig`, 100,000 games',
      measured: `${ms(ours)}, ${times(ours, bare)}`,
      value: ours / bare,
      target: `${TARGET} ×`,
      baseline: `a bare loop: ${ms(bare)}`,
      met: ours <= TARGET * bare,
    },
  ];
}
