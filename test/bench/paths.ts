import { freeze } from '../support/faults.js';
import { closeAll, openCount } from '../support/lifetime.js';
import { sitAtOnce } from './classroom.js';
import { median, ms, PATHS, seconds, type Bench, type Figure } from './figure.js';
import { joinLobby } from './joining.js';
import { pair } from './pages.js';
import { timeTakeover } from './takeover.js';

async function roll(bench: Bench) {
  const { playTo } = await pair(bench);
  // Otherwise the rolls would pay for compiling the code.
  await playTo(100);
  return median(await playTo(200));
}

const MEASURES: ((bench: Bench) => Promise<Figure>)[] = [
  async (bench) => ({
    what: 'Joining an open room, once loaded',
    measured: ms(await joinLobby(bench)),
  }),
  async (bench) => ({
    what: 'A guest’s roll, until checked and in the DOM',
    measured: ms(await roll(bench)),
  }),
  (bench) => sitAtOnce(bench, 3),
  async (bench) =>
    seconds(
      'The host of three freezes, until play goes on',
      await timeTakeover(bench, 3, 1, freeze),
      6,
    ),
];

/** The same things in a direct room and in a relayed one, on a fast network. */
export async function paths(bench: Bench): Promise<Figure[]> {
  const figures = [];
  for (const measure of MEASURES) {
    for (const path of PATHS) {
      const shared = openCount();
      const { what, ...figure } = await measure({ ...bench, path });
      figures.push({ ...figure, what: `${what}: ${path}` });
      await closeAll(shared);
    }
  }
  return figures;
}
