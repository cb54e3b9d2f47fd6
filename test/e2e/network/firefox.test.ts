import puppeteer from 'puppeteer-core';
import { expect, it } from 'vitest';
import { verifyRecord } from '../../../src/match/record-reader.js';
import { closeLater, launchBrowser, openPage, startServer } from '../../support/index.js';
import { plainBroker } from '../../support/plain-broker.js';
import { expectAgreement, finishPig, recordOf, roomPage, shows, start } from './members.js';
import { needs } from './programs.js';

/** Keeps a page's ordered messages back for longer than a deputy waits, as a lost packet would. */
const holdUp = (page) =>
  page.evaluate(async () => {
    const { send } = RTCDataChannel.prototype;
    const held = [];
    RTCDataChannel.prototype.send = function (text) {
      if (this.ordered) held.push([this, text]);
      else send.call(this, text);
    };
    await new Promise((resolve) => setTimeout(resolve, 5000));
    RTCDataChannel.prototype.send = send;
    for (const [channel, text] of held) send.call(channel, text);
  });

it('plays Pig between Chromium and Firefox, with each as host, through a lost packet', async (context) => {
  const firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath: needs(context, 'firefox', 'firefox-esr'),
    extraPrefsFirefox: {
      'media.peerconnection.ice.loopback': true,
      'media.peerconnection.ice.obfuscate_host_addresses': false,
    },
  });
  closeLater(() => firefox.close());
  const [chromium, server] = await Promise.all([launchBrowser(), startServer()]);
  const open = {
    Chromium: (url) => openPage(chromium, url),
    Firefox: async (url) => {
      const page = await firefox.newPage();
      await page.goto(url);
      return page;
    },
  };

  // The relay stands in for a channel that is held up. Without one, `alive` must get through.
  for (const [broker, ...names] of [
    [await plainBroker(), 'Chromium', 'Firefox'],
    [server.broker, 'Firefox', 'Chromium'],
  ]) {
    const pages = [];
    for (const name of names) {
      const attributes = { tag: 'dicebowl-pig', goal: 20, room: names[0], broker };
      pages.push(await open[name](await roomPage(server, name, attributes)));
      await shows(pages.at(-1), { status: 'lobby', isHost: name === names[0] });
    }
    await start(pages);
    await pages[1].evaluate(() => {
      globalThis.statuses = [];
      addEventListener('dicebowl-change', ({ detail }) => statuses.push(detail.status));
    });
    await holdUp(pages[0]);
    expect(await pages[1].evaluate(() => statuses)).not.toContain('paused');
    const [host, guest] = await finishPig(pages);
    expect(guest.roundsWon).toEqual(host.roundsWon);
    expect(host.roundsWon[0] + host.roundsWon[1]).toBe(2);
    await expectAgreement(pages);
    expect(verifyRecord(JSON.stringify(await recordOf(pages[1])))).toEqual({ ok: true });
    for (const page of pages) await page.close();
  }
});
