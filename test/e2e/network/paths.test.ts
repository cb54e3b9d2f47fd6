import { expect, it } from 'vitest';
import { launchBrowser, newDevice, startServer } from '../../support/index.js';
import { CALM, errorsOf, expectAgreement, roll, roomPage, shows, start } from './members.js';

function withoutWebRtc() {
  delete globalThis.RTCPeerConnection;
  delete globalThis.webkitRTCPeerConnection;
}

/** Lets a test cut this page's direct paths with no sign, as a network does. */
function cuttable() {
  const { send } = RTCDataChannel.prototype;
  RTCDataChannel.prototype.send = function (text) {
    if (!globalThis.cut) send.call(this, text);
  };
}

it('plays on as a direct path dies and the relay restarts, and shows who is relayed', async () => {
  const [browser, server] = await Promise.all([launchBrowser(), startServer()]);
  const pages = [];
  const frames = [];
  for (const [name, script] of Object.entries({
    Annabel: cuttable,
    Bo: cuttable,
    Cy: withoutWebRtc,
  })) {
    const device = await newDevice(browser, CALM);
    await device.addInitScript(script);
    const page = await device.newPage();
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => frames.push(String(payload))),
    );
    await page.goto(await roomPage(server, name));
    await shows(page, { status: 'lobby' });
    pages.push(page);
  }
  const [ann, bo, cy] = pages;
  await start(pages);
  await shows(ann, { connection: null });
  await shows(bo, { connection: 'direct' });
  await shows(cy, { connection: 'relayed' });
  await roll(pages, ...pages);
  await ann.getByRole('button', { name: 'People' }).click();
  const person = (name) => ann.locator('dicebowl-people li', { hasText: name });
  await person('Bo').getByText('Direct').waitFor();
  await person('Cy').getByText('Through the server').waitFor();

  for (const page of [ann, bo]) await page.evaluate(() => (globalThis.cut = true));
  await roll(pages, ...pages);
  await shows(bo, { connection: 'relayed' });

  for (const page of [ann, bo]) await page.evaluate(() => (globalThis.cut = false));
  await server.stop('SIGKILL');
  await cy.getByText('The room service cannot be reached').first().waitFor();
  await startServer({ port: server.port });
  await shows(cy, { status: 'playing' });
  await roll(pages, ...pages);
  await expectAgreement(pages);
  expect((await Promise.all(pages.map(errorsOf))).flat()).toEqual([]);
  expect(frames.length).toBeGreaterThan(50);
  expect(frames.join()).not.toMatch(/Annabel|"dice"/);
});
