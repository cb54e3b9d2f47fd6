// Gives each browser test the same dice at every run. `SEED=2 npm test` throws others.
import type { BrowserContext } from 'playwright-core';

export const SEED = process.env.SEED ?? '1';

let scope: string | undefined;
let devices = 0;

/** Seeds the devices that are made from now on, by their order. Until then none is seeded. */
export function seedDevices(name: string) {
  [scope, devices] = [name, 0];
}

/** Runs in each document. A match's dice follow from its header and its players' random keys. */
function seedDocument(tab: { name: string; cookie: string; number: number }) {
  // A reload must not draw the same keys again. Dicebowl reads no cookie, so one counts the loads.
  const loads = () => Number(RegExp(`${tab.cookie}=(\\d+)`).exec(document.cookie)?.[1] ?? 0);
  let load;
  try {
    load = loads() + 1;
    document.cookie = `${tab.cookie}=${load}; path=/`;
    if (loads() !== load) return;
  } catch {
    return;
  }

  // Each purpose has its own stream, so that a draw whose time is a matter of luck moves no other.
  const streams = new Map();
  function draw(purpose: string | number) {
    const count = (streams.get(purpose) ?? 0) + 1;
    streams.set(purpose, count);
    let hash = 0;
    for (const letter of [tab.name, location.hostname, load, purpose, count, 'end'].join()) {
      hash = Math.imul(hash ^ letter.codePointAt(0), 0x2c1b3c6d);
      hash ^= hash >>> 15;
    }
    return (hash >>> 0) / 2 ** 32;
  }
  const bytes = (length, purpose) => Uint8Array.from({ length }, () => 256 * draw(purpose));
  Math.random = () => draw('Math');
  crypto.getRandomValues = (array) => {
    const { buffer, byteOffset, byteLength } = array;
    new Uint8Array(buffer, byteOffset).set(bytes(byteLength, byteLength));
    return array;
  };

  // A header has the time at which its match began, and a room's has an id made from that. The
  // clock must keep running, so both are replaced as the header is first parsed. It is a new
  // match's if its time was read from this page's clock a moment ago.
  const justRead = new Set();
  const { now } = Date;
  Date.now = () => {
    const time = now();
    if (justRead.size === 0) queueMicrotask(() => justRead.clear());
    justRead.add(time);
    return time;
  };
  let matches = 0;
  Object.defineProperty(Object.prototype, 'startedAt', {
    set(time) {
      const isNew = justRead.has(time) && 'seats' in this;
      if (isNew) this.id = [...bytes(20, 'id')].map((byte) => (byte % 16).toString(16)).join('');
      const value = isNew ? Date.UTC(2025, 9, 6, tab.number, load, ++matches) : time;
      const field = { value, writable: true, enumerable: true, configurable: true };
      Object.defineProperty(this, 'startedAt', field);
    },
  });
}

/** Every device, tab and load draws other bytes, so they still have ids and keys of their own. */
export function seed(device: BrowserContext) {
  if (scope === undefined) return;
  const name = [SEED, scope, ++devices].join();
  const newPage = device.newPage.bind(device);
  let tabs = 0;
  device.newPage = async () => {
    const number = ++tabs;
    const page = await newPage();
    await page.addInitScript(seedDocument, {
      name: `${name},${number}`,
      cookie: `loads${number}`,
      number,
    });
    return page;
  };
}
