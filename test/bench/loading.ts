import { playHere } from '../support/play.js';
import { seconds, type Bench, type Figure } from './figure.js';
import { CAN_THROW, slowPhone, timeUntil } from './phone.js';

async function byLink(bench: Bench, game: string) {
  const page = await slowPhone(bench);
  await page.goto(`${bench.server.url}#/${game}`, { waitUntil: 'commit' });
  const time = await timeUntil(page, CAN_THROW);
  await page.context().close();
  return time;
}

async function byMenu(bench: Bench) {
  const page = await slowPhone(bench);
  await page.goto(bench.server.url, { waitUntil: 'commit' });
  const menu = await timeUntil(page, 'input');
  await playHere(page);
  const table = await timeUntil(page, CAN_THROW);
  await page.context().close();
  return { menu, table };
}

/** The server is stopped meanwhile, so a page that waited for any request would never be ready. */
async function secondVisit(bench: Bench) {
  const { url, pid } = bench.server;
  const page = await slowPhone(bench, { serviceWorkers: 'allow' });
  const first = await page.context().newPage();
  await first.goto(`${url}#/bobing`);
  await first.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  // A worker that is still running would save the next visit its start.
  const devtools = await page.context().newCDPSession(first);
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.stopAllWorkers');
  await first.close();
  process.kill(pid, 'SIGSTOP');
  try {
    await page.goto(`${url}#/bobing`, { waitUntil: 'commit' });
    return await timeUntil(page, CAN_THROW);
  } finally {
    process.kill(pid, 'SIGCONT');
  }
}

export async function loading(bench: Bench): Promise<Figure[]> {
  const { menu, table } = await byMenu(bench);
  return [
    seconds('From BoBing’s link until it can be thrown', await byLink(bench, 'bobing'), 3),
    seconds('From Pig’s link until it can be rolled', await byLink(bench, 'pig'), 3),
    seconds('Until the menu shows', menu),
    seconds('Until BoBing can be thrown, by way of the menu', table),
    seconds('A second visit, with no request answered', await secondVisit(bench), 0.5),
  ];
}
