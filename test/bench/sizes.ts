import { weighLink, weighRoom } from '../support/weight.js';
import { kB, type Bench, type Figure } from './figure.js';

export async function sizes({ browser, server }: Bench): Promise<Figure[]> {
  const { guest, host } = await weighRoom(browser, server);
  return Object.entries({
    'Fetched before a first roll, by Pig’s link': await weighLink(browser, server, 'pig'),
    'The same by BoBing’s link': await weighLink(browser, server, 'bobing'),
    'The same for a guest in a BoBing room': guest,
    'The same for its host': host,
  }).map(([what, { total }]) => ({ what, measured: kB(total) }));
}
