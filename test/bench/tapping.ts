import type { Page } from 'playwright-core';
import { hostPage } from '../support/index.js';
import { mainButton } from '../support/play.js';
import { median, ms, PATHS, type Bench, type Figure } from './figure.js';
import { pair } from './pages.js';
import { ROUND_TRIP_MS, slowPhone } from './phone.js';

const TAPS = 3;

/** From the finger's lifting until a frame is drawn in which a die moves. */
async function tap(page: Page) {
  await mainButton(page).waitFor();
  await page.evaluate(() => {
    const cubes = findAll('dicebowl-die').map(({ cube }) => cube);
    const tumbles = () => cubes.some((cube) => cube.getAnimations()[0]?.animationName === 'tumble');
    const time = async ({ timeStamp }) => (await drawn(tumbles)) - timeStamp;
    window.took = new Promise((resolve) =>
      addEventListener('pointerup', (event) => resolve(time(event)), { once: true, capture: true }),
    );
  });
  await mainButton(page).tap();
  return page.evaluate<number>('took');
}

async function onPath(bench: Bench): Promise<Figure[]> {
  // Chromium adds its latency to WebRTC's packets in each direction.
  const phone = await slowPhone(bench, { hasTouch: true }, ROUND_TRIP_MS / 2);
  await phone.goto(await hostPage(bench.server, ''));
  const { host, guest, playTo } = await pair(bench, phone);
  await host.evaluate('game.hidden = true');
  const roll = median(await playTo(6));
  if (roll < ROUND_TRIP_MS) throw new Error(`A roll took ${ms(roll)}, so the link is not slowed.`);

  await guest.evaluate('game.pace = "normal"');
  const taps = [];
  for (let count = 0; count < TAPS; count++) {
    await host.evaluate('until(game, (view) => view.canRoll).then(() => game.roll())');
    taps.push(await tap(guest));
  }
  for (const page of [host, guest]) await page.context().close();
  return [
    {
      what: `From a guest’s tap until the dice move, ${bench.path}`,
      measured: ms(median(taps)),
      target: '100 ms',
      met: median(taps) <= 100,
    },
    { what: `From a guest’s roll until its faces are known, ${bench.path}`, measured: ms(roll) },
  ];
}

export async function tapping(bench: Bench): Promise<Figure[]> {
  const figures = [];
  for (const path of PATHS) figures.push(...(await onPath({ ...bench, path })));
  return figures;
}
