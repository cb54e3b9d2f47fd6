import type { Browser, Page } from 'playwright-core';
import type { Server } from '../support/index.js';

export const PATHS = ['direct', 'relayed'] as const;

export interface Bench {
  browser: Browser;
  server: Server;
  /** How the guests of its rooms reach their host. */
  path: (typeof PATHS)[number];
}

export interface Figure {
  what: string;
  measured: string;
  /** What runs are put in order by, where that is not the first number in `measured`. */
  value?: number;
  target?: string;
  baseline?: string;
  met?: boolean;
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

const valueOf = ({ value, measured }: Figure) =>
  value ?? Number(/\d[\d,.]*/.exec(measured)?.[0].replaceAll(',', ''));

/** For each figure of a part, its middle run, with the lowest and highest and how many met the target. */
export function medianRun(runs: Figure[][]): Figure[] {
  return runs[0].map((_, row) => {
    const all = runs.map((run) => run[row]).sort((a, b) => valueOf(a) - valueOf(b));
    const middle = all[all.length >> 1];
    const [low, high] = [all[0], all.at(-1)].map((run) => Number(valueOf(run).toPrecision(3)));
    const hits = all.filter(({ met }) => met).length;
    const notes = [
      low < high && `${low} to ${high}`,
      hits % all.length > 0 && `met in ${hits} of ${all.length}`,
    ].filter(Boolean);
    return notes.length
      ? { ...middle, measured: `${middle.measured} (${notes.join('; ')})` }
      : middle;
  });
}

export const ms = (time: number) => `${time.toFixed(time < 10 ? 1 : 0)} ms`;
export const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;
export const MB = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;
export const times = (value: number, base: number) => `${(value / base).toFixed(2)} ×`;

/** A time in milliseconds, beside its target in seconds. */
export const seconds = (what: string, time: number, target?: number): Figure => ({
  what,
  measured: `${(time / 1000).toFixed(2)} s`,
  ...(target && { target: `${target} s`, met: time <= target * 1000 }),
});

/** The page's live heap in bytes and its DOM nodes, after collecting garbage. */
export async function footprint(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize: heap } = await devtools.send('Runtime.getHeapUsage');
  const { nodes } = await devtools.send('Memory.getDOMCounters');
  await devtools.detach();
  return { heap, nodes };
}
