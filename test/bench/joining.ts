import type { Page } from 'playwright-core';
import { footprint, MB, median, ms, type Bench, type Figure } from './figure.js';
import { device, newRoom, pair } from './pages.js';

/** Milliseconds from adding an element until it shows the room with all its rolls. */
const join = (page: Page, room: string, name: string, rolls = 0) =>
  page.evaluate(
    async ({ room, name, rolls }) => {
      const start = performance.now();
      const game = add('bobing', { room, 'player-name': name });
      await until(game, (view) => view.players.length > 0 && view.rollCount >= rolls);
      if (rolls === 0) await onPath(game);
      return performance.now() - start;
    },
    { room, name, rolls },
  );

const leave = (page: Page) => page.evaluate(() => document.body.replaceChildren());

/** Milliseconds until a guest is in a lobby and on the bench's path. */
export async function joinLobby(bench: Bench) {
  const [host, guest, room] = [await device(bench), await device(bench), newRoom()];
  await join(host, room, 'Host');
  const spent = [];
  for (let attempt = 0; attempt < 6; attempt++) {
    spent.push(await join(guest, room, `Guest ${attempt}`));
    await leave(guest);
  }
  // The first attempt also loads the room's code.
  return median(spent.slice(1));
}

async function joinLongMatch(bench: Bench): Promise<Figure> {
  const { room, skipTo } = await pair(bench);

  async function joinAt(rolls: number) {
    await skipTo(rolls);
    const page = await device(bench);
    await join(page, newRoom(), 'Nobody');
    await leave(page);
    const before = await footprint(page);
    const progress = page
      .getByRole('progressbar')
      .waitFor({ timeout: 0 })
      .then(
        () => true,
        () => false,
      );
    const time = await join(page, room, `Watcher ${rolls}`, rolls);
    const heap = (await footprint(page)).heap - before.heap;
    await page.close();
    return { time, heap, progress: await progress };
  }

  const [third, whole] = [await joinAt(1000), await joinAt(3000)];
  return {
    what: 'Joining at 3,000 rolls',
    measured: `${ms(whole.time)}, ${MB(whole.heap)}, progress ${whole.progress ? 'shown' : 'not seen'}`,
    target: 'linear (3.3 × at most), with progress',
    baseline: `at 1,000: ${ms(third.time)}, ${MB(third.heap)}`,
    met: whole.progress && whole.time <= 3.3 * third.time && whole.heap <= 3.3 * third.heap,
  };
}

export const joining = async (bench: Bench) => [await joinLongMatch(bench)];
