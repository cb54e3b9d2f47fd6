import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { Browser } from 'playwright-core';
import { newDevice } from './browser.js';
import { createRoom, gameIn, giveName, invitationOn, mainButton } from './play.js';
import type { Server } from './server.js';

/** The size of the body that the server sends to a browser that takes Brotli. */
const onTheWire = (url: string) =>
  new Promise<Buffer>((resolve, reject) => {
    get(url, { headers: { 'accept-encoding': 'br' } }, (response) => {
      if (response.statusCode === 200) resolve(buffer(response));
      else reject(new Error(`${url} answered ${response.statusCode}`));
    }).on('error', reject);
  }).then(({ length }) => length);

/** A new device that notes what it fetches. `weigh` gives the size of each file so far. */
async function watched(browser: Browser, url: string) {
  const page = await (await newDevice(browser)).newPage();
  const fetched = new Set<string>();
  page.on('request', (request) => fetched.add(request.url()));
  await page.goto(url);

  async function weigh() {
    const files: Record<string, number> = {};
    for (const file of [...fetched]) files[new URL(file).pathname] = await onTheWire(file);
    return { files, total: Object.values(files).reduce((sum, size) => sum + size) };
  }
  return { page, weigh };
}

/** What a link to a game has fetched by the time that it can be rolled. */
export async function weighLink(browser: Browser, server: Server, game: 'pig' | 'bobing') {
  const { page, weigh } = await watched(browser, `${server.url}#/${game}`);
  await mainButton(page).waitFor();
  return weigh();
}

/** What a host, and a guest who followed the invitation, have fetched when the first throw is due. */
export async function weighRoom(browser: Browser, server: Server) {
  const host = await watched(browser, server.url);
  await createRoom(host.page);
  const guest = await watched(browser, await invitationOn(host.page));
  await giveName(guest.page, 'Grandma');
  await host.page.getByText('Grandma').first().waitFor();
  await host.page.getByRole('button', { name: 'Start', exact: true }).click();
  for (const { page } of [host, guest])
    await gameIn(page).getByRole('button', { name: 'Throw', exact: true }).waitFor();
  return { guest: await guest.weigh(), host: await host.weigh() };
}
