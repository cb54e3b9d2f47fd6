import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, test } from 'vitest';
import { plainEnvironment } from '../support/build.js';
import { built, closeLater, hostPage, launchBrowser, openPage } from '../support/index.js';
import { scratchFolder, startServer } from '../support/index.js';
import { button, CALM, gameOn, playOut, recordOn, viewOn } from './devices.js';
import { promised as list } from './releases.js';

const run = promisify(execFile);
const dicebowl = (args, env = {}) =>
  run(process.execPath, [built('lib/command.js'), ...args], {
    env: { ...plainEnvironment(), ...env },
  });

/** Later releases add to every list. */
const including = (names) => expect.arrayContaining(names);

const inPackage = (path) => built(join('..', path));
const manifest = JSON.parse(readFileSync(inPackage('package.json'), 'utf8'));

/** The tests' build has no declarations, so the package's own script writes them. */
async function declare() {
  const folder = scratchFolder();
  await run('npm', ['run', 'build:types', '--', '--outDir', join(folder, 'dist/types')]);
  return folder;
}

let browser, server, declared;
beforeAll(async () => {
  // It is slow, so it runs beside the other tests. The one that awaits it reports a failure.
  declared = declare();
  const settled = declared.catch(() => undefined);
  closeLater(() => settled);
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

const embed = async (body, options = {}, device = CALM) =>
  openPage(browser, await hostPage(server, body, options), device);

/** Every computed value of a CSS property in an element, its shadow trees included. */
const stylesIn = (page, selector, property) =>
  page
    .locator(`${selector}, ${selector} *`)
    .evaluateAll(
      (all, name) => all.map((one) => getComputedStyle(one).getPropertyValue(name)).join('\n'),
      property,
    );

describe('what the releases made public', () => {
  const elements = Object.entries(list.elements);

  test('the package has its entries, its command and its exports', async () => {
    expect(Object.keys(manifest.exports)).toEqual(including(list.package.exports));
    for (const name of list.package.bin)
      expect(existsSync(inPackage(manifest.bin[name]))).toBe(true);
    for (const [entry, { values }] of Object.entries(list.modules)) {
      const module = await import(inPackage(manifest.exports[entry].default));
      expect(Object.keys(module)).toEqual(including(values));
    }
  });

  test('each element has its class, members, and attributes that set their properties', async () => {
    const module = await import(inPackage(manifest.exports['.'].default));
    const page = await embed('');
    for (const [tag, { attributes, properties = [], methods = [], ...rest }] of elements) {
      const samples = attributes.map((name) => ({ name, ...list.attributes[name] }));
      expect(module[rest.class].observedAttributes, tag).toEqual(including(attributes));
      // It is never connected, so `room` and `broker` call nobody.
      const found = await page.evaluate(
        async ({ tag, samples, properties, methods }) => {
          const element = new (await customElements.whenDefined(tag))();
          for (const { name, text } of samples) element.setAttribute(name, text);
          return {
            values: samples.map(({ property }) => element[property]),
            properties: properties.filter((name) => name in element),
            methods: methods.filter((name) => typeof element[name] === 'function'),
          };
        },
        { tag, samples, properties, methods },
      );
      expect(found, tag).toEqual({
        values: samples.map(({ value }) => value),
        properties,
        methods,
      });
    }
  });

  test.each(elements.filter(([, { view }]) => view))('%s has its view', async (tag, { view }) => {
    const page = await embed(`<${tag} player-name="Mei" seats="3" pace="instant"></${tag}>`);
    await button(page, /^(Roll|Throw)$/).waitFor();
    const shown = await viewOn(page);
    expect(Object.keys(shown)).toEqual(including(view));
    expect(Object.keys(shown.players[0])).toEqual(including(list.playerFields));
    expect(shown).toMatchObject({
      status: 'playing',
      isHost: true,
      canRoll: true,
      mySeats: [0],
      turn: 0,
      players: [{ name: 'Mei', score: 0, connected: true }, {}, {}],
      rollCount: 0,
      lastDice: [],
    });
    await gameOn(page).evaluate((game) => game.roll());
    expect((await viewOn(page)).rollCount).toBeGreaterThan(0);
  });

  test('dicebowl-greedy-pig has its view', async () => {
    const page = await embed('<dicebowl-greedy-pig seats="2"></dicebowl-greedy-pig>');
    await button(page, 'Roll').waitFor();
    const shown = await viewOn(page);
    expect(Object.keys(shown)).toEqual(including(list.classView));
    expect(shown).toMatchObject({ turn: null, round: 1, players: [{ standing: true }, {}] });
  });

  test('a scripted match asks the strategy, fires each event and starts again', async () => {
    const js = `globalThis.heard = {};
      for (const type of ${JSON.stringify(Object.keys(list.events))})
        addEventListener(type, ({ detail }) => (heard[type] = detail));
      document.querySelector('#game').strategy = (given) => (globalThis.given = given).pool === 0;`;
    const page = await embed(
      `<dicebowl-pig id="game" goal="20" rounds="1" pace="instant" player-name="Mei"></dicebowl-pig>
      <dicebowl-scoreboard for="game"></dicebowl-scoreboard>`,
      { js },
    );
    await playOut(page);
    await page.locator('dicebowl-scoreboard').getByText('Mei').first().waitFor();
    const refusal = await gameOn(page).evaluate((game) => game.roll().catch(({ code }) => code));
    expect(refusal).toBe('not-playing');
    await gameOn(page).evaluate((game) => game.start());
    expect((await viewOn(page)).status).toBe('playing');
    await gameOn(page).evaluate((game) => game.setAttribute('goal', 'many'));

    const heard = () => page.evaluate(() => globalThis.heard);
    await expect.poll(heard).toMatchObject({ 'dicebowl-error': { code: 'bad-attribute' } });
    for (const [type, fields] of Object.entries(list.events)) {
      expect(Object.keys((await heard())[type]), type).toEqual(including(fields));
    }
    const given = await page.evaluate(() => globalThis.given);
    expect(Object.keys(given)).toEqual(including(list.strategyFields));
  });

  test('a page’s style sheet reaches each part and custom property', async () => {
    const parts = elements.flatMap(([tag, { parts = [] }]) => parts.map((part) => [tag, part]));
    const mark = (index) => `${101 + index}px`;
    const properties = Object.entries(list.cssProperties);
    const css = [
      ...parts.map(
        ([tag, part], index) => `${tag}::part(${part}) { outline-offset: ${mark(index)} }`,
      ),
      ...properties.map(([name, { on, value }]) => `${on} { ${name}: ${value} }`),
    ].join('\n');
    const page = await embed(
      `<dicebowl-pig id="game"></dicebowl-pig><dicebowl-bobing></dicebowl-bobing>
      <dicebowl-greedy-pig seats="2"></dicebowl-greedy-pig><dicebowl-party></dicebowl-party>
      <dicebowl-app></dicebowl-app><dicebowl-scoreboard for="game"></dicebowl-scoreboard>
      <dicebowl-die rolling></dicebowl-die><dicebowl-die id="landed" rolling></dicebowl-die>`,
      { css },
      { reducedMotion: 'no-preference' },
    );
    await page.locator('#landed').getByRole('img').waitFor();
    await page.locator('#landed').evaluate((die) => (die.rolling = false));
    for (const [index, [tag, part]] of parts.entries()) {
      const message = `${tag}::part(${part})`;
      await expect
        .poll(() => stylesIn(page, tag, 'outline-offset'), { message })
        .toContain(mark(index));
    }
    for (const [message, { on, sets, value, shows = value }] of properties) {
      await expect.poll(() => stylesIn(page, on, sets), { message }).toContain(shows);
    }
  });

  test('the command’s help names each flag and variable, and it serves each path', async () => {
    const { words, environment, paths } = list.command;
    const { stdout } = await dicebowl(['--help']);
    expect(stdout.match(/[\w-]+/g)).toEqual(including([...words, ...environment]));
    for (const path of paths) expect((await fetch(server.url + path)).status, path).toBe(200);
  });

  test('each route shows its place', async () => {
    const page = await openPage(browser, server.url, CALM);
    for (const [route, { label, text, button: name, match, app }] of Object.entries(list.routes)) {
      await page.goto(server.url + route);
      const poll = (read) => expect.poll(read, { message: route });
      if (label) await poll(() => page.getByLabel(label).count()).toBe(1);
      if (text) await poll(() => page.getByText(text).count()).toBe(1);
      if (name) await poll(() => button(page, name).count()).toBe(1);
      if (match) await poll(async () => JSON.parse(await recordOn(page))).toMatchObject({ match });
      if (app) {
        const tastes = ({ pace, lang, muted, scheme }) => ({ pace, lang, muted, scheme });
        await poll(() => page.locator('dicebowl-app').evaluate(tastes)).toMatchObject(app);
      }
    }
  });

  test('an embed’s room is reached by the join page, an invitation and a big screen', async () => {
    const host = await embed(
      `<dicebowl-bobing room="moon" player-name="Mei" broker="${server.broker}"></dicebowl-bobing>`,
    );
    await host.getByLabel('Invitation link').waitFor();
    const open = (route) => {
      const path = route
        .replace('{code}', 'moon')
        .replace('{broker}', encodeURIComponent(server.broker));
      return openPage(browser, server.url + path, CALM);
    };
    const { screen, ...invitations } = list.roomRoutes;
    const names = ['Mei'];
    for (const [name, route] of Object.entries(invitations)) {
      const guest = await open(route);
      await guest.getByLabel('Your name').fill(name);
      await button(guest, 'Join').click();
      await expect
        .poll(() => viewOn(guest))
        .toMatchObject({ status: 'lobby', mySeats: [names.length] });
      names.push(name);
    }
    const projector = await open(screen);
    const players = names.map((name) => ({ name }));
    await expect.poll(() => viewOn(projector)).toMatchObject({ mySeats: [], players });
  });

  test('the declarations export each type', async () => {
    const [folder, { default: ts }] = await Promise.all([declared, import('typescript')]);
    for (const [entry, { values, types }] of Object.entries(list.modules)) {
      const file = join(folder, manifest.exports[entry].types);
      const program = ts.createProgram([file], { noLib: true, types: [] });
      const checker = program.getTypeChecker();
      const module = checker.getSymbolAtLocation(program.getSourceFile(file));
      const names = checker.getExportsOfModule(module).map(({ name }) => name);
      expect(names).toEqual(including([...values, ...types]));
    }
  });
});

test('the rules of dicebowl/core give the answers that they gave', async () => {
  const core = await import(inPackage(manifest.exports['./core'].default));
  expect(core.judgeThrow([4, 4, 4, 4, 1, 1])).toMatchObject({
    rank: 'chajinhua',
    tier: 'zhuangyuan',
  });
  expect(core.compareThrows([4, 4, 4, 4, 6, 5], [4, 4, 4, 4, 2, 3])).toBeGreaterThan(0);
  const solution = core.solvePig(10);
  expect(solution.winChance(0, 0, 0)).toBeCloseTo(0.7094, 4);
  expect([solution.shouldRoll(0, 0, 2), solution.shouldRoll(0, 0, 10)]).toEqual([true, false]);
  expect(Object.keys(core.pigStrategies)).toEqual(including(['easy', 'normal', 'hard', 'optimal']));
  const situation = { turnNumber: 1, rollNumber: 4, score: 0, opponentScore: 0, goal: 100 };
  const rolls = [19, 20].map((pool) => core.pigStrategies.normal({ ...situation, pool }));
  expect(rolls).toEqual([true, false]);
  expect(core.verifyRecord('{}')).toMatchObject({ ok: false, reason: expect.any(String) });
});

test('the command obeys its flags', async () => {
  const outputs = await Promise.all([['-h'], ['-v'], ['--version']].map((args) => dicebowl(args)));
  expect(outputs.map(({ stdout }) => stdout.trim())).toEqual([
    expect.stringContaining('Usage'),
    manifest.version,
    manifest.version,
  ]);
  const refused = (args, env, words) =>
    expect(dicebowl(args, env)).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringContaining(words),
    });
  await Promise.all([
    refused(['-p', '70000'], {}, '70000'),
    refused([], { PORT: '70001' }, '70001'),
    refused(['verify', 'package.json'], {}, 'package.json'),
  ]);
});

test('the command obeys --host and its environment', async () => {
  const { url, lanUrl } = await startServer({
    args: ['--host', '127.0.0.1'],
    env: {
      DICEBOWL_URL: 'http://localhost/published/',
      DICEBOWL_ICE_SERVERS: '[{"urls":"stun:localhost:3478"}]',
      DICEBOWL_ICE_SERVERS_URL: 'http://localhost/credentials',
      DICEBOWL_TURN_URLS: 'turn:localhost:3478',
      DICEBOWL_TURN_SECRET: 'a secret for this test',
    },
  });
  expect(lanUrl).toBeUndefined();
  const page = await (await fetch(url)).text();
  expect(page).toContain('http://localhost/published/preview.jpg');
  expect(page).toContain('stun:localhost:3478');
  expect(page).toContain('http://localhost/credentials');
  const { iceServers } = await (await fetch(`${url}ice-servers`)).json();
  expect(iceServers).toContainEqual(
    expect.objectContaining({ urls: ['turn:localhost:3478'], credential: expect.any(String) }),
  );
});
