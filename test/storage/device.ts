import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { vi } from 'vitest';
import bobing from '../../src/games/bobing/rules/index.js';
import { Database } from '../../src/storage/database.js';
import { openSave, type Opening } from '../../src/storage/save.js';
import { LocalTable } from '../../src/match/local-table.js';

export class WebStorage extends Map<string, string> {
  get length() {
    return this.size;
  }
  key = (index: number) => [...this.keys()][index] ?? null;
  getItem = (key: string) => this.get(key) ?? null;
  setItem = (key: string, value: string) => void this.set(key, value);
  removeItem = (key: string) => void this.delete(key);
}

/** Its timers never fire, so a batch is written only when it is full or its table closes. */
let time = 0;
export const clock = { now: () => (time += 0.001) | 0, setTimeout: () => 0, clearTimeout() {} };
export const later = () => void (time += 1000);

export function newTab() {
  const session = new WebStorage();
  vi.stubGlobal('sessionStorage', session);
  return session;
}

export function newDevice() {
  const local = new WebStorage();
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', local);
  newTab();
  return local;
}

/** Opens a slot as a game element does, for endless free play. */
export async function sit(opening?: Opening, slot = 'slot') {
  const save = await openSave(clock, slot, opening);
  const table = new LocalTable({ identity: save.identity, clock, keep: save.keep });
  if (save.match) table.resume(save.match);
  else table.start({ game: bobing, settings: { mode: 'free' }, seats: [{ name: 'Mei' }] });
  const match = table.match!;
  const roll = async (times = 1) => {
    for (let n = 0; n < times; n++) await table.play('roll');
  };
  return { save, table, match, roll };
}

export const list = () => Database.use(clock, (database) => database.list());

/** The database itself, with its stores made. */
export async function raw() {
  await list();
  return openDB('dicebowl');
}
