import { newDevice } from '../support/index.js';
import { SERVER_ADDRESS, smallInternet } from '../support/internet.js';
import { createRoom, gameIn, invitationOn } from '../support/play.js';
import { ms, type Figure } from './figure.js';

const TARGET_MS = 4000;
const PATIENCE_MS = 10_000;

/** The host's network, and then the guest's. */
const PAIRS = [
  ['home', 'home'],
  ['home', 'carrier'],
  ['home', 'school'],
  ['carrier', 'carrier'],
  ['carrier', 'school'],
  ['school', 'school'],
  ['home', 'no WebRTC'],
  ['no WebRTC', 'home'],
];

async function pageOn(browsers, kind: string) {
  const device = await newDevice(browsers[kind] ?? browsers.home, { reducedMotion: 'reduce' });
  if (kind === 'no WebRTC') await device.addInitScript(() => delete window.RTCPeerConnection);
  return device.newPage();
}

/** From the press of Join until the guest's screen has a seat, timed in the page. */
async function seat(host, guest) {
  await host.goto(`http://${SERVER_ADDRESS}:8080/`);
  await createRoom(host);
  await guest.goto(await invitationOn(host));
  await guest.getByLabel('Your name').fill('Guest');
  await guest.evaluate(() => {
    addEventListener('click', ({ timeStamp }) => (window.pressedAt = timeStamp), true);
    addEventListener('dicebowl-change', ({ detail }) => {
      if (detail.mySeats.length > 0) window.time ??= performance.now() - window.pressedAt;
    });
  });
  await guest.getByRole('button', { name: 'Join', exact: true }).click();
  await guest.waitForFunction(() => window.time, null, { timeout: PATIENCE_MS, polling: 100 });
  const time = await guest.evaluate(() => window.time);
  await guest.waitForTimeout(1000);
  return { time, path: await gameIn(guest).evaluate((game) => game.view.connection ?? 'direct') };
}

/** Seating a guest through real NATs, with the command's defaults. TEST_DIST can name an older build. */
export async function networks(): Promise<Figure[]> {
  const internet = await smallInternet();
  await internet.serve();
  const [hosts, guests] = [{}, {}];
  for (const side of [hosts, guests])
    for (const kind of ['home', 'carrier', 'school']) side[kind] = await internet.browser(kind);

  const figures = [];
  for (const [hostKind, guestKind] of PAIRS) {
    const pages = [await pageOn(hosts, hostKind), await pageOn(guests, guestKind)];
    const { time, path } = await seat(...pages).catch((error) => {
      if (error.name !== 'TimeoutError') throw error;
      return { time: Infinity, path: undefined };
    });
    figures.push({
      what: `Seating a guest: ${hostKind} hosts ${guestKind}`,
      measured: path ? `${ms(time)}, then ${path}` : 'never',
      value: time,
      target: ms(TARGET_MS),
      met: time <= TARGET_MS,
    });
    for (const page of pages) await page.context().close();
  }
  return figures;
}
