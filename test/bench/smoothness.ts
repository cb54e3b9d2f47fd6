import { ms, type Bench, type Figure } from './figure.js';
import { device } from './pages.js';

/** Runs in the page. A task of 50 ms is the shortest that a page is told of. */
async function longTasksIn(throws: number) {
  // The driver's own task, which brings this function, is not the game's.
  await new Promise((resume) => setTimeout(resume, 200));
  const tasks = [];
  const note = (list) => tasks.push(...list.getEntries().map(({ duration }) => duration));
  new PerformanceObserver(note).observe({ type: 'longtask' });
  await play(game, throws);
  await new Promise((resume) => setTimeout(resume, 200));
  return tasks;
}

export async function smoothness(bench: Bench): Promise<Figure[]> {
  const page = await device(bench);
  await page.evaluate(() => {
    window.game = add('bobing', { pace: 'normal' });
    return until(game, ({ canRoll }) => canRoll).then(() => document.fonts.ready);
  });
  const devtools = await page.context().newCDPSession(page);
  await page.screenshot();
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const tasks = await page.evaluate(longTasksIn, 12);
  await page.close();
  return [
    {
      what: 'Tasks over 50 ms in twelve throws, CPU slowed 4 times',
      measured: tasks.length ? `${tasks.length}, the longest ${ms(Math.max(...tasks))}` : 'none',
      value: tasks.length,
      target: 'none',
      met: tasks.length === 0,
    },
  ];
}
