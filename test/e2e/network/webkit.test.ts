import { expect, it } from 'vitest';
import { verifyRecord } from '../../../src/core.js';
import { openWebKit } from '../../support/engines.js';
import { launchBrowser, openPage, startServer } from '../../support/index.js';
import { CALM, expectAgreement, finishPig, recordOf, roomPage, shows, start } from './members.js';
import { needs } from './programs.js';

it('plays Pig between Chromium and WebKit, with each as host', async (context) => {
  const [tab, chromium, server] = await Promise.all([
    openWebKit(needs(context, 'WebKitWebDriver'), needs(context, 'Xvfb')),
    launchBrowser(),
    startServer(),
  ]);
  const open = {
    Chromium: (url) => openPage(chromium, url, CALM),
    async WebKit(url) {
      await tab.goto(url);
      return { evaluate: (code) => tab.run(`return (${code})()`) };
    },
  };

  for (const names of [
    ['Chromium', 'WebKit'],
    ['WebKit', 'Chromium'],
  ]) {
    const pages = [];
    for (const name of names) {
      const attributes = { tag: 'dicebowl-pig', goal: 15, room: names[0] };
      pages.push(await open[name](await roomPage(server, name, attributes)));
      await shows(pages.at(-1), { status: 'lobby', isHost: name === names[0] });
    }
    await start(pages);
    const [host, guest] = await finishPig(pages);
    expect(guest.roundsWon).toEqual(host.roundsWon);
    expect(host.roundsWon[0] + host.roundsWon[1]).toBe(2);
    await expectAgreement(pages);
    expect(verifyRecord(JSON.stringify(await recordOf(pages[1])))).toEqual({ ok: true });
  }
});
