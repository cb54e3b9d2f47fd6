import type { Page } from 'playwright-core';
import { closeLater } from './lifetime.js';

/** Fails the page's requests for a file. If it makes none, the test fails: the file has another name. */
export async function withhold(page: Page, file: string | RegExp) {
  let asked = false;
  await page.route(file, (route) => ((asked = true), route.abort()));
  closeLater(() => {
    if (!asked) throw new Error(`The page never asked for ${file}, so nothing was withheld.`);
  });
}

/** Ends a tab with no goodbye. */
export async function crash(page: Page) {
  const session = await page.context().newCDPSession(page);
  session.send('Page.crash').catch(() => undefined);
  await page.waitForEvent('crash');
}

/** Stops the page's script and leaves its sockets open. Returns what lets it go on. */
export async function freeze(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Debugger.enable');
  const paused = new Promise((resolve) => session.once('Debugger.paused', resolve));
  await session.send('Debugger.pause');
  // It pauses at the next statement, and an idle page may have none for a while.
  session.send('Runtime.evaluate', { expression: '0' }).catch(() => undefined);
  await paused;
  return () => session.detach();
}

/** Tells the page that it is hidden, as at a lock. A headless page never is by itself. */
export const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
