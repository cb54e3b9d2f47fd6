import { networkInterfaces } from 'node:os';
import {
  chromium,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from 'playwright-core';
import { closeLater } from './lifetime.js';
import { leaveUnpainted } from './paint.js';
import { seed } from './seed.js';

export const PHONE = { width: 360, height: 640 };

const ownAddresses = Object.values(networkInterfaces())
  .flat()
  .map((binding) => binding!.address);

const DISABLED_FEATURES = [
  // Each new device would load two pages for its address bar, at more than its own cost.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // Chromium reads only one such list, so Playwright's is repeated: what upsets it, or calls Google.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'LensOverlay',
  'MediaRouter',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
  'TcpPortRandomizationWin',
  'AimEnabled',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
];

/** Chromium, with no name to be found but this machine's: it cannot reach a public service. */
export async function launchBrowser(args: string[] = [], executablePath = process.env.CHROME_PATH) {
  const reachable = ['localhost', '*.local', ...ownAddresses].map((host) => `EXCLUDE ${host}`);
  const browser = await chromium.launch({
    executablePath,
    args: [
      `--host-resolver-rules=MAP * ~NOTFOUND, ${reachable.join(', ')}`,
      '--no-proxy-server',
      '--disable-quic',
      '--disable-gpu',
      `--disable-features=${DISABLED_FEATURES.join()}`,
      ...args,
    ],
  });
  closeLater(() => browser.close());
  return browser;
}

const problems = new WeakMap<BrowserContext, string[]>();

/** Uncaught errors and CSP violations so far. A test that expects one takes it: `.splice(0)`. */
export const problemsOf = (page: Page) => problems.get(page.context())!;

/**
 * A device of its own: phone-sized, English, with empty storage and no service worker unless
 * `options` say otherwise. An uncaught error or a CSP violation in any of its tabs fails the test.
 */
export async function newDevice(browser: Browser, options: BrowserContextOptions = {}) {
  const device = await browser.newContext({
    viewport: PHONE,
    locale: 'en-GB',
    serviceWorkers: 'block',
    ...options,
  });
  seed(device);
  // Benchmarks and scripts use these devices too, and need them painted.
  if (process.env.VITEST) await leaveUnpainted(device);
  const seen: string[] = [];
  problems.set(device, seen);
  device.on('weberror', (event) => seen.push(event.error().stack || event.error().message));
  device.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) seen.push(message.text());
  });
  closeLater(async () => {
    await device.close();
    if (seen.length > 0) throw new Error(`The page had problems:\n${seen.join('\n')}`);
  });
  return device;
}

/** Opens `url` on a new device. */
export async function openPage(browser: Browser, url: string, options?: BrowserContextOptions) {
  const page = await (await newDevice(browser, options)).newPage();
  await page.goto(url);
  return page;
}
