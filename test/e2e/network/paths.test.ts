import { expect, it } from 'vitest';
import { launchBrowser, newDevice, openPage, startServer } from '../../support/index.js';
import { plainBroker } from '../../support/plain-broker.js';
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

/** As on a busy device, each channel opens before the page learns that its answer was taken. */
function slowToShowAnswers() {
  globalThis.offers = 0;
  globalThis.RTCPeerConnection = class extends RTCPeerConnection {
    #behind = false;
    createDataChannel(...args) {
      const channel = super.createDataChannel(...args);
      const catchUp = () => {
        this.#behind = false;
        this.dispatchEvent(new Event('signalingstatechange'));
      };
      channel.addEventListener('open', () => setTimeout(catchUp, 300));
      return channel;
    }
    setRemoteDescription(answer) {
      globalThis.offers++;
      this.#behind = true;
      return super.setRemoteDescription(answer);
    }
    get remoteDescription() {
      return this.#behind ? null : super.remoteDescription;
    }
    get signalingState() {
      return this.#behind ? 'have-local-offer' : super.signalingState;
    }
  };
}

it.each(['a relay', 'no relay'])('takes a channel that opens early, with %s', async (kind) => {
  const [browser, server] = await Promise.all([launchBrowser(), startServer()]);
  const broker = kind === 'a relay' ? server.broker : await plainBroker();
  const ann = await openPage(browser, await roomPage(server, 'Ann', { broker }), CALM);
  await shows(ann, { status: 'lobby' });
  const device = await newDevice(browser, CALM);
  await device.addInitScript(slowToShowAnswers);
  const bo = await device.newPage();
  await bo.goto(await roomPage(server, 'Bo', { broker }));
  await shows(bo, { status: 'lobby', connection: 'direct' });
  expect(await bo.evaluate(() => globalThis.offers)).toBe(1);
});
