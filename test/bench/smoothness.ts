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

export async function smoothness(bench: Bench): Promise<Figure[]> {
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
