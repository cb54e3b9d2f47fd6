import type { BrowserContext, Page } from 'playwright-core';
import { hostPage, newDevice } from '../support/index.js';
import type { Bench } from './figure.js';

/** What the measurements use inside a page. Timing happens there, clear of the driver's delays. */
function tools({ broker, path }) {
  window.add = (name, attributes) => {
    const game = document.createElement(`dicebowl-${name}`);
    const all = { pace: 'instant', muted: '', broker, ...attributes };
    for (const [key, value] of Object.entries(all)) game.setAttribute(key, value);
    return document.body.appendChild(game);
  };

  window.until = (game, holds) =>
    new Promise((resolve, reject) => {
      const deadline = setTimeout(
        () => reject(new Error(`Stuck: ${JSON.stringify(game.view)}`)),
        120_000,
      );
      const check = () => {
        if (!holds(game.view))
          return game.addEventListener('dicebowl-change', check, { once: true });
        clearTimeout(deadline);
        resolve(game);
      };
      check();
    });

  /** A guest begins on the relay, and goes direct when WebRTC opens. The host has no path. */
  window.onPath = (game) =>
    until(game, ({ connection, isHost }) => connection === path || (isHost && !connection));

  /** Takes this seat's turns until the match ends or has `rolls` rolls. Returns each one's time. */
  window.play = async (game, rolls = Infinity) => {
    const isOver = (view) => view.status === 'finished' || view.rollCount >= rolls;
    const spent = [];
    for (;;) {
      await window.until(game, (view) => view.canRoll || isOver(view));
      if (isOver(game.view)) return spent;
      const start = performance.now();
      await (game.view.pool >= 10 ? game.hold() : game.roll());
      await game.updateComplete;
      spent.push(performance.now() - start);
    }
  };

  const { send } = RTCDataChannel.prototype;
  window.bytesSent = 0;
  RTCDataChannel.prototype.send = function (text) {
    window.bytesSent += new TextEncoder().encode(text).length;
    send.call(this, text);
  };
}

/** A relayed device is as behind a firewall: WebRTC is there, and finds no route. */
export async function keepToPath(device: BrowserContext, { path }: Bench) {
  if (path === 'direct') return;
  await device.addInitScript(() => {
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(config) {
        super({ ...config, iceServers: [], iceTransportPolicy: 'relay' });
      }
    };
  });
}

async function equip(page: Page, { server, path }: Bench) {
  await page.evaluate(tools, { broker: server.broker, path });
  return page;
}

/** A device with the components loaded and nothing on its page yet. */
export async function device(bench: Bench) {
  const context = await newDevice(bench.browser);
  await keepToPath(context, bench);
  const page = await context.newPage();
  await page.goto(await hostPage(bench.server, ''));
  return equip(page, bench);
}

let rooms = 0;

/** The broker may still hold the address of an earlier run's room. */
export const newRoom = () => `room ${++rooms}`;

/** Two devices at a match of BoBing without end, each with its element in `game`. */
export async function pair(bench: Bench, phone?: Page) {
  const room = newRoom();
  const pages = [await device(bench), await (phone ? equip(phone, bench) : device(bench))];
  for (const [seat, page] of pages.entries()) {
    await page.evaluate(
      async ([room, name]) => {
        window.game = add('bobing', { room, mode: 'free', seats: 2, 'player-name': name });
        await until(game, ({ status }) => status === 'lobby');
        await onPath(game);
      },
      [room, `Seat ${seat}`],
    );
  }
  const [host, guest] = pages;
  await host.evaluate(() =>
    until(game, ({ players }) => players.length === 2).then(() => game.start()),
  );
  /** Plays on to a number of rolls, and returns the times of the guest's. */
  const playTo = async (rolls: number): Promise<number[]> =>
    (await Promise.all(pages.map((page) => page.evaluate((rolls) => play(game, rolls), rolls))))[1];
  /** The same with nothing painted, which is quicker. */
  async function skipTo(rolls: number) {
    for (const page of pages) await page.evaluate('game.hidden = true');
    const times = await playTo(rolls);
    for (const page of pages) await page.evaluate('game.hidden = false');
    return times;
  }
  async function rematch() {
    await host.evaluate('game.start()');
    for (const page of pages) await page.evaluate('until(game, (view) => view.rollCount === 0)');
  }
  return { host, guest, room, playTo, skipTo, rematch };
}
