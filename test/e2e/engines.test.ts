// SCREENSHOTS=FOLDER keeps a picture of each screen.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { verifyRecord } from '../../src/match/record-reader.js';
import { openFirefox, openWebKit, type Tab } from '../support/engines.js';
import { flakySite } from '../support/flaky-site.js';
import { startServer } from '../support/index.js';
import { layoutFindings } from '../support/layout.js';
import { needs } from './network/programs.js';

const ENGINES = {
  WebKit: (context) => openWebKit(needs(context, 'WebKitWebDriver'), needs(context, 'Xvfb')),
  Firefox: (context) => openFirefox(needs(context, 'firefox', 'firefox-esr')),
};

const HELPERS = `
  const within = (root) => [...root.querySelectorAll('*')]
    .flatMap((element) => [element, ...(element.shadowRoot ? within(element.shadowRoot) : [])]);
  const find = (selector, name = /(?:)/) => within(document).find((element) =>
    element.matches(selector) && element.offsetWidth > 0 &&
    name.test((element.getAttribute('aria-label') ?? element.textContent).trim()));
  const game = () => find('dicebowl-pig, dicebowl-bobing');
  const until = async (look) => {
    for (let tries = 0; !look(); tries++) {
      if (tries > 500) throw new Error('Never true: ' + look);
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
    return look();
  };`;

function player(tab: Tab, engine: string) {
  const run = (body: string) => tab.run(HELPERS + body);
  const until = (condition: string) => run(`await until(() => ${condition})`);
  /** As much of Playwright's page as `layoutFindings` uses. */
  const page = {
    evaluate: (code) => tab.run(`return (${code})()`),
    evaluateHandle: (code) => ({ evaluate: (use) => tab.run(`return (${use})((${code})(), [])`) }),
  };
  return {
    run,
    until,
    async press(name: RegExp) {
      const [x, y] = await run(`
        const button = await until(() => find('button:enabled:not([aria-disabled=true])', ${name}));
        button.scrollIntoView({ block: 'nearest' });
        const { x, y, width, height } = button.getBoundingClientRect();
        return [x + width / 2, y + height / 2]`);
      await tab.tap(x, y);
    },
    async look(screen: string) {
      const findings = await layoutFindings(page);
      const folder = process.env.SCREENSHOTS;
      if (folder) writeFileSync(join(folder, `${engine}-${screen}.png`), await tab.screenshot());
      expect.soft(findings, screen).toEqual([]);
    },
  };
}

test.for(Object.keys(ENGINES))('%s plays both games, and resumes them', async (engine, context) => {
  const [tab, server] = await Promise.all([ENGINES[engine](context), startServer()]);
  const site = await flakySite(server.url);
  const { run, until, press, look } = player(tab, engine);

  // Safari keeps a failed preload even across a reload.
  site.down = /\/(shell|menu)-/;
  await tab.goto(site.url);
  site.down = /\/menu-/;
  await tab.reload();
  await until(`find('[role=alert]', /could not be loaded/)`);
  site.down = undefined;
  await until(`find('button', /With friends/)`);
  expect(await run('return innerWidth')).toBe(360);
  await look('menu');

  for (const [name, route, button] of [
    ['pig', '#/pig?goal=20&opponent=easy&pace=instant', /^Roll/],
    ['bobing', '#/bobing?pace=instant&lang=zh-Hans', /^掷/],
  ] as const) {
    await run(`location.hash = '${route}'`);
    await press(button);
    await until('game().view.rollCount > 0 && game().view.canRoll');
    // A 4 always scores, and the bowl then sets the other dice apart.
    if (name === 'bobing') {
      await run(`
        while (!game().view.lastDice.includes(4)) {
          await game().roll();
          await until(() => game().view.canRoll);
        }`);
    }
    const record = await run('return game().record()');
    await tab.reload();
    await until('game()?.view.canRoll');
    expect(await run('return game().record()')).toBe(record);

    // At the instant pace the bowl has flat dice.
    const die = await run(`
      find('dicebowl-app').pace = 'normal';
      const { offsetWidth, offsetHeight } = await until(() => find('[role=img].props'));
      const filters = within(document)
        .filter((element) => element.matches('dicebowl-die'))
        .map((die) => getComputedStyle(die).filter);
      return { offsetWidth, offsetHeight, filters }`);
    // Under a filter WebKit draws some faces blank.
    expect(new Set(die.filters)).toEqual(new Set(['none']));
    expect(die.offsetWidth).toBeGreaterThan(24);
    expect(die.offsetHeight).toBe(die.offsetWidth);
    await look(name);
    if (name === 'bobing') break;

    await run(`
      find('dicebowl-app').pace = 'instant';
      const pig = game();
      while (pig.view.status !== 'finished') {
        await until(() => pig.view.canRoll || pig.view.status === 'finished');
        if (pig.view.canRoll) await (pig.view.pool >= 10 ? pig.hold() : pig.roll());
      }`);
    await until(`find('button', /^Download/)`);
    await look('pig-results');
    expect(verifyRecord(await run('return game().record()'))).toEqual({ ok: true });
  }

  await press(/^规则/);
  await until(`find('dialog') && find('.die-face')`);
  await look('rules');
  const locale = await run(`return getComputedStyle(find('#main')).webkitLocale`);

  const source = encodeURIComponent('() =>\n  fetch("/")');
  await run(`location.hash = '#/lab?name=Mei&code=${source}&v=1&lang=en'`);
  await run(`(await until(() => find('button', /^Add to my lab/))).click()`);
  await until(`!find('dialog')`);
  await run(`(await until(() => find('button', /^Edit Mei/))).click()`);
  await run(`(await until(() => find('button', /^Test/))).click()`);
  await until(`find('[role=alert]', /^Line 2: .*'fetch' is not defined/)`);
  if (engine !== 'WebKit') return;

  expect(locale).toContain('zh-Hans');
});
