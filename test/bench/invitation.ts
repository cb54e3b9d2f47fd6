import { setTimeout as sleep } from 'node:timers/promises';
import { openPage } from '../support/index.js';
import { createRoom, invitationOn } from '../support/play.js';
import { seconds, type Bench, type Figure } from './figure.js';
import { ROUND_TRIP_MS, slowPhone, timeUntil } from './phone.js';

/** A new phone follows an invitation, and gives a name as soon as it is asked. */
async function follow(bench: Bench, { relay = true } = {}) {
  const host = await openPage(bench.browser, bench.server.url, { reducedMotion: 'reduce' });
  await createRoom(host);
  const page = await slowPhone(bench);
  if (!relay) {
    // The broker describes itself as a plain PeerServer does.
    await page.route('**/broker/', (route) =>
      sleep(ROUND_TRIP_MS).then(() => route.fulfill({ json: { name: 'PeerJS Server' } })),
    );
  }
  // The invitation names the local network, where plain http gets no Brotli as https would.
  await page.goto(bench.server.url + new URL(await invitationOn(host)).hash, {
    waitUntil: 'commit',
  });
  const asked = await timeUntil(page, 'input');
  await page.getByLabel('Your name').fill('Grandma');
  await page.keyboard.press('Enter');
  const seated = await timeUntil(page, 'li', 'Grandma');
  for (const each of [page, host]) await each.context().close();
  return { asked, seated };
}

export async function invitation(bench: Bench): Promise<Figure[]> {
  const { asked, seated } = await follow(bench);
  const relayed = await follow({ ...bench, path: 'relayed' });
  const direct = await follow(bench, { relay: false });
  return [
    seconds('From an invitation until it asks for a name', asked),
    seconds('Until seated, the name typed at once', seated, 5),
    seconds('The same where WebRTC is blocked, so relayed', relayed.seated, 5),
    seconds('The same with a broker that has no relay, so by WebRTC alone', direct.seated, 5),
  ];
}
