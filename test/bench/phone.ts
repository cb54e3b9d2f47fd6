import type { BrowserContextOptions, Page } from 'playwright-core';
import { newDevice } from '../support/index.js';
import type { Bench } from './figure.js';
import { keepToPath } from './pages.js';

export const ROUND_TRIP_MS = 400;

/** Holds a page to bad mobile data: 400 kbit/s, and 400 ms a round trip. Call it before any socket opens. */
async function slowDown(page: Page, latency: number) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency,
    downloadThroughput: 50_000,
    uploadThroughput: 50_000,
  });
}

/** Chromium slows a WebSocket's opening and its rate, but does not delay its messages. */
function delayMessages(roundTrip: number) {
  for (const name of ['send', 'close']) {
    const act = WebSocket.prototype[name];
    WebSocket.prototype[name] = function (...args) {
      setTimeout(() => act.apply(this, args), roundTrip);
    };
  }
}

/** Run before a page's scripts. Timing happens in the page, clear of the driver's delays. */
function watchScreen() {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((node) => [
      node,
      ...(node.shadowRoot ? within(node.shadowRoot) : []),
    ]);
  window.findAll = (selector) => within(document).filter((node) => node.matches(selector));

  /** Resolves with the page's age once a frame has been drawn in which `holds`. */
  window.drawn = (holds) =>
    new Promise((resolve, reject) => {
      const deadline = performance.now() + 60_000;
      const look = () => {
        if (holds()) setTimeout(() => resolve(performance.now()));
        else if (performance.now() > deadline) reject(new Error(`Never drawn: ${holds}`));
        else requestAnimationFrame(look);
      };
      requestAnimationFrame(look);
    });
}

/** The page's age when it first shows an element that matches, with this text in it. */
export const timeUntil = (page: Page, selector: string, text = ''): Promise<number> =>
  page.evaluate(
    ([selector, text]) =>
      drawn(() => findAll(selector).some((node) => node.textContent.includes(text))),
    [selector, text],
  );

export const CAN_THROW = '[part~=main-button][aria-disabled=false]';

/** A new phone on bad mobile data, with no page open yet. `latency` is Chromium's own setting. */
export async function slowPhone(
  bench: Bench,
  options?: BrowserContextOptions,
  latency = ROUND_TRIP_MS,
) {
  const device = await newDevice(bench.browser, options);
  await device.addInitScript(watchScreen);
  await device.addInitScript(delayMessages, ROUND_TRIP_MS);
  await keepToPath(device, bench);
  const page = await device.newPage();
  await slowDown(page, latency);
  return page;
}
