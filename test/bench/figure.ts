import type { Browser, Page } from 'playwright-core';
import type { Server } from '../support/index.js';

export interface Bench {
  browser: Browser;
  server: Server;
}

export interface Figure {
  what: string;
  measured: string;
  target?: string;
  baseline?: string;
  met?: boolean;
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const ms = (time: number) => `${time.toFixed(time < 10 ? 1 : 0)} ms`;
export const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;
export const MB = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;
export const times = (value: number, base: number) => `${(value / base).toFixed(2)} ×`;

/** The page's live heap in bytes and its DOM nodes, after collecting garbage. */
export async function footprint(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize: heap } = await devtools.send('Runtime.getHeapUsage');
  const { nodes } = await devtools.send('Memory.getDOMCounters');
  await devtools.detach();
  return { heap, nodes };
}
