import { ms, type Bench, type Figure } from './figure.js';
import { device } from './pages.js';

/** After the shortest first turn that has a roll in it: how long until the computer's roll lands. */
async function firstReply(bench: Bench, opponent: string) {
  const page = await device(bench);
  // Recorded throws differ in length, and plain ones do not.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const wait = await page.evaluate(async (opponent) => {
    const game = add('pig', { pace: 'normal', opponent });
    await until(game, ({ canRoll }) => canRoll);
    await game.roll();
    await until(game, ({ canRoll, turn }) => canRoll || turn === 1);
    if (game.view.turn === 0) await game.hold();
    // Timed from a hold, since a bust has a longer pause after it.
    else return undefined;
    const start = performance.now();
    await until(game, ({ rollCount }) => rollCount > 1);
    return performance.now() - start;
  }, opponent);
  await page.close();
  return wait ?? firstReply(bench, opponent);
}

export async function solver(bench: Bench): Promise<Figure[]> {
  const [normal, optimal] = [await firstReply(bench, 'normal'), await firstReply(bench, 'optimal')];
  return [
    {
      what: '`optimal`’s first roll, after a first turn of one roll',
      measured: ms(optimal),
      target: 'no wait for the solver (50 ms at most)',
      baseline: `\`normal\`: ${ms(normal)}`,
      met: optimal <= normal + 50,
    },
  ];
}
