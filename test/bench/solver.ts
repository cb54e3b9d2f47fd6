import type { Page } from 'playwright-core';
import { ms, type Bench, type Figure } from './figure.js';
import { device } from './pages.js';

/** Starts noting main-thread tasks over 50 ms, which is the shortest that a page is told of. */
const noteLongTasks = (page: Page) =>
  page.evaluate(() => {
    window.longTasks = [];
    const note = (list) => longTasks.push(...list.getEntries().map(({ duration }) => duration));
    new PerformanceObserver(note).observe({ type: 'longtask' });
  });

async function animation(bench: Bench): Promise<Figure> {
  const page = await device(bench);
  await page.evaluate(() => {
    window.game = add('bobing', { pace: 'normal' });
    return until(game, ({ canRoll }) => canRoll).then(() => document.fonts.ready);
  });
  const devtools = await page.context().newCDPSession(page);
  await page.screenshot();
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await noteLongTasks(page);
  await page.evaluate(() => play(game, 12));
  const tasks = await page.evaluate<number[]>('longTasks');
  await page.close();
  return {
    what: 'Twelve throws with the CPU slowed 4 times',
    measured: tasks.length
      ? `${tasks.length} over 50 ms, the longest ${ms(Math.max(...tasks))}`
      : 'none over 50 ms',
    value: tasks.length,
    target: 'no task over 50 ms',
    met: tasks.length === 0,
  };
}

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

async function solving(bench: Bench): Promise<Figure> {
  const [normal, optimal] = [await firstReply(bench, 'normal'), await firstReply(bench, 'optimal')];
  return {
    what: '`optimal`’s first roll, after a first turn of one roll',
    measured: ms(optimal),
    target: 'no wait for the solver (50 ms at most)',
    baseline: `\`normal\`: ${ms(normal)}`,
    met: optimal <= normal + 50,
  };
}

export const smoothness = async (bench: Bench) => [await animation(bench), await solving(bench)];
