/*
 * The elements in a page's markup come to life as our script runs, which is before the page's own
 * scripts below it have added their listeners.
 */

let waiting: (() => void)[] | undefined = [];

/** A task later, so that whatever awaits our script, or the same event, has run too. */
const release = () =>
  setTimeout(() => {
    const tasks = waiting ?? [];
    waiting = undefined;
    for (const task of tasks) task();
  });

/** `readyState` is `interactive` both before and after the deferred scripts, so it cannot tell. */
function scriptsHaveRun(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return document.readyState === 'complete' || Boolean(visit?.domContentLoadedEventStart);
}

if (typeof document === 'undefined') waiting = undefined;
else if (scriptsHaveRun()) release();
else
  for (const type of ['DOMContentLoaded', 'load']) addEventListener(type, release, { once: true });

/** Runs a task now or, while the page is loading, once all the scripts in its markup have run. */
export function oncePageListens(task: () => void): void {
  if (waiting) waiting.push(task);
  else task();
}
