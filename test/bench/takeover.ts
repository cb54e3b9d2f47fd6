import type { Page } from 'playwright-core';
import { badConnection, seeded } from '../room/simulation/random.js';
import { FREE, World } from '../room/simulation/world.js';
import { crash, freeze, setHidden } from '../support/faults.js';
import { startServer } from '../support/index.js';
import { ms, seconds, type Bench, type Figure } from './figure.js';
import { device, newRoom } from './pages.js';

const OUTAGE_MS = 30_000;

/** A match of `size` players. The first two have a page each, and the others share three. */
async function table(bench: Bench, size: number, broker = bench.server.broker) {
  const room = newRoom();
  const pages: Page[] = [];
  for (let page = 0; page < Math.min(size, 5); page++) pages.push(await device(bench));
  const join = (page: Page, name: string) =>
    page.evaluate(
      ([room, name, broker]) => {
        const game = add('bobing', { room, broker, mode: 'free', seats: 30, 'player-name': name });
        // One machine stands in for all, so only the first player on each page is painted.
        game.hidden = game.previousElementSibling !== null;
      },
      [room, name, broker],
    );
  for (let seat = 0; seat < size; seat++) {
    const page = pages[seat < 2 ? seat : 2 + ((seat - 2) % 3)];
    await join(page, `Seat ${seat}`);
    await everyone([page], 'lobby');
  }
  for (const page of pages)
    await page.evaluate('Promise.all([...document.body.children].map(onPath)).then(() => {})');
  await pages[0].evaluate(() => document.querySelector('dicebowl-bobing').start());
  await everyone(pages, 'playing');
  await pages[0].waitForTimeout(1000);
  return { pages, join };
}

/** Waits until every player on these pages has this status, and with `hosts` a log of that many. */
const everyone = (pages: Page[], status: string, hosts = 0) =>
  Promise.all(
    pages.map((page) =>
      page.evaluate(
        async ([status, hosts]) => {
          const count = (game) =>
            JSON.parse(game.record()).entries.filter(({ commit }) => commit).length;
          for (const game of document.querySelectorAll('dicebowl-bobing'))
            await until(game, (view) => view.status === status && (!hosts || count(game) >= hosts));
        },
        [status, hosts],
      ),
    ),
  );

async function timed(wait: () => Promise<unknown>) {
  const start = performance.now();
  await wait();
  return performance.now() - start;
}

const closeAll = (pages: Page[]) => Promise.all(pages.map((page) => page.context().close()));

/** Each fault with its limit in seconds, how many it strikes, and the table's sizes. */
const FAULTS = [
  ['The host’s page is hidden', 2, 1, [2, 30], (page) => setHidden(page, true)],
  ['The host freezes, or is silently cut off', 6, 1, [2, 30], freeze],
  ['The host’s tab crashes', 6, 1, [2, 30], crash],
  ['The host and the next in line freeze', 15, 2, [3, 30], freeze],
] as const;

async function brokerReturns(bench: Bench): Promise<Figure> {
  const broker = await startServer();
  const { pages, join } = await table(bench, 2, broker.broker);
  const late = await device(bench);
  await broker.stop('SIGKILL');
  await join(late, 'Late');
  await late.waitForTimeout(OUTAGE_MS);
  await startServer({ port: broker.port });
  const time = await timed(() => everyone([late], 'playing'));
  await closeAll([...pages, late]);
  return seconds(
    `The broker is back after ${OUTAGE_MS / 1000} s, until a waiting guest is in`,
    time,
    10,
  );
}

async function guestLocks(bench: Bench): Promise<Figure> {
  const { pages } = await table(bench, 3);
  await setHidden(pages[1], true);
  await freeze(pages[1]);
  const time = await timed(() =>
    pages[0].evaluate(() => document.querySelector('dicebowl-bobing').roll()),
  );
  await closeAll(pages);
  return {
    what: 'The host’s roll, just after a guest’s phone locks',
    measured: ms(time),
    target: 'no wait for it',
    met: time < 500,
  };
}

function badConnections(): Figure {
  const tables = 100;
  let takeovers = 0;
  for (let seed = 0; seed < tables; seed++) {
    const world = new World({ setup: { ...FREE, capacity: 5 }, seed });
    const devices = world.playing(...'ABCDE'.slice(0, 2 + (seed % 4)));
    world.internet.delay = badConnection(seeded(seed));
    for (let second = 0; second < 600; second += 3) {
      void devices.find((device) => device.onTurn)?.play();
      world.timeline.advance(3000);
    }
    takeovers += devices[1].match.entries.filter(({ type }) => type === 'host').length - 1;
  }
  return {
    what: `Takeovers at ${tables} tables in ten simulated minutes of 400 ms a round trip and 5 % loss`,
    measured: String(takeovers),
    target: 'none',
    met: takeovers === 0,
  };
}

/** How soon every remaining player is at a live table again, under another host. */
export async function timeTakeover(bench: Bench, size: number, struck: number, strike) {
  const { pages } = await table(bench, size);
  await Promise.all(pages.slice(0, struck).map(strike));
  const time = await timed(() => everyone(pages.slice(struck), 'playing', 2));
  await closeAll(pages);
  return time;
}

export async function takeover(bench: Bench): Promise<Figure[]> {
  const figures = [];
  for (const [what, limit, struck, sizes, strike] of FAULTS) {
    for (const size of sizes) {
      const time = await timeTakeover(bench, size, struck, strike);
      figures.push(seconds(`${what}, ${size} players`, time, limit));
    }
  }
  return [...figures, await brokerReturns(bench), await guestLocks(bench), badConnections()];
}
