// What a page can give the elements and learn from them, and what it may do to them.
import { beforeAll, expect, test } from 'vitest';
import { hostPage, launchBrowser, newDevice, openPage, startServer } from '../support/index.js';
import {
  gameIn,
  invitationOn,
  mainButton,
  openMore,
  playHere,
  takeRoll,
  viewOf,
  waitForPlayers,
} from '../support/play.js';

let browser;
let server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

/** `errors` is filled by a script that comes after ours, as in the manual. */
const js = `window.errors = []; addEventListener('dicebowl-error', ({ detail }) => errors.push(detail))`;
const visit = async (body: string, css?: string) =>
  openPage(browser, await hostPage(server, body, { js, css }));

test('a page gives BoBing its prizes and people, and hears who won what', async () => {
  const page = await visit(`<dicebowl-bobing pace="instant" dice="real" players='["Ann", "Bo"]'
    settings='{"dice": "fair", "pool": {"xiucai": 1}, "prizeNames": {"xiucai": "Tea"}, "laps": 2}'></dicebowl-bobing>`);
  const game = gameIn(page);
  const rolls = await game.evaluate(async (game) => {
    const rolls = [];
    game.addEventListener('dicebowl-roll', ({ detail }) => rolls.push(detail));
    for (const faces of ['412233', '444456', '412233']) await game.enter([...faces].map(Number));
    return rolls.map(({ seat, rank, won }) => [seat, rank, won]);
  });
  expect(rolls).toEqual([
    [0, 'yixiu', ['xiucai']],
    [1, 'sidianhong', ['zhuangyuan']],
    [0, 'yixiu', []],
  ]);
  expect(await viewOf(game)).toMatchObject({
    players: [{ name: 'Ann', prizes: { xiucai: 1 } }, { name: 'Bo' }],
    prizesLeft: { zhuangyuan: 1, juren: 16, xiucai: 0 },
    holder: 1,
    inviteUrl: null,
    connection: null,
  });
  await page.getByText('Tea').first().waitFor({ state: 'attached' });

  const after = await game.evaluate((game) => {
    // A framework hands over equal objects at every render.
    Object.assign(game, { settings: structuredClone(game.settings), players: [...game.players] });
    const same = game.view;
    game.players = ['Ann', 'Cy'];
    return [same, game.view].map(({ rollCount, players }) => [rollCount, players[1].name]);
  });
  expect(after).toEqual([
    [3, 'Bo'],
    [0, 'Cy'],
  ]);
  expect(await page.evaluate('errors')).toEqual([]);
});

test('the other games take settings and players too, and refuse in words', async () => {
  const page = await visit(`
    <dicebowl-pig pace="instant" players='["Ann"]' goal="30" settings='{"goal": 20, "rounds": 1, "coach": true}'></dicebowl-pig>
    <dicebowl-greedy-pig players='["Ann", "Bo"]' settings='{"rounds": 2}'></dicebowl-greedy-pig>
    <dicebowl-greedy-pig></dicebowl-greedy-pig>`);
  const [pig, pupils, nobody] = await gameIn(page).all();
  const headerOf = (game) => game.evaluate((game) => JSON.parse(game.record()).match);
  expect(await headerOf(pig)).toMatchObject({
    rules: { goal: 30, rounds: 1 },
    seats: [{ name: 'Ann' }, { level: 'normal' }],
  });
  await pig.locator('dicebowl-pig-coach').waitFor({ state: 'attached' });
  expect(await headerOf(pupils)).toMatchObject({
    rules: { rounds: 2 },
    seats: [{ name: 'Ann' }, { name: 'Bo' }],
  });
  expect(await nobody.evaluate((game) => game.hold().catch(({ message }) => message))).toBe(
    'It is not your turn.',
  );
  await pig.evaluate((pig) => Object.assign(pig, { strategy: false }).hold());
  await expect
    .poll(() => page.evaluate('errors[0]'))
    .toEqual({ code: 'strategy', message: expect.stringContaining('false') });
});

test('a room has the page’s prizes, and its view has the invitation and the connection', async () => {
  const inRoom = (more: string) =>
    visit(`<dicebowl-bobing room="shop" broker="${server.broker}" ${more}></dicebowl-bobing>`);
  const host = await inRoom(`player-name="Ann" settings='{"pool": {"juren": 3}}'`);
  await waitForPlayers(gameIn(host), 1);
  const guest = await inRoom('player-name="Bo" guest');
  const shared = { inviteUrl: await invitationOn(host), prizesLeft: { juren: 3, xiucai: 32 } };
  await expect.poll(() => viewOf(gameIn(guest))).toMatchObject(shared);
  expect(await viewOf(gameIn(host))).toMatchObject({ ...shared, connection: null });
});

test('a script below ours hears of every bad attribute in the markup', async () => {
  const url = await hostPage(
    server,
    `<dicebowl-pig goal="lots"></dicebowl-pig><dicebowl-die value="7"></dicebowl-die>
    <dicebowl-bobing settings='{"pool": {"juren": -1}}' players='["Ann", 2]'></dicebowl-bobing>
    <dicebowl-scoreboard for="tpyo"></dicebowl-scoreboard>`,
    { js },
  );
  const page = await (await newDevice(browser)).newPage();
  const warnings = [];
  page.on('console', (line) => line.type() === 'warning' && warnings.push(line.text()));
  // The page's own script is slow to come.
  await page.route('**/host.js', (route) =>
    mainButton(page)
      .first()
      .waitFor()
      .then(() => route.continue()),
  );
  await page.goto(url);
  await expect
    .poll(() => page.evaluate('errors.map(({ message }) => message.split("=")[0]).sort()'))
    .toEqual(['for', 'goal', 'players.1', 'settings.pool.juren', 'value']);
  expect(warnings).toEqual([expect.stringContaining('tpyo')]);
});

test('a scoreboard shows its game only while that is on the page under that id', async () => {
  const page = await visit(`<main><dicebowl-pig id="pig" player-name="Mei"></dicebowl-pig></main>
    <dicebowl-scoreboard for="pig"></dicebowl-scoreboard>`);
  const shows = (text) => page.locator('dicebowl-scoreboard').getByText(text).first().waitFor();
  await page.evaluate(
    'window.main = document.querySelector("main"), window.game = main.firstChild',
  );
  for (const [away, back] of [
    ['game.remove()', 'main.append(game)'],
    ['main.remove()', 'document.body.append(main)'],
    ['game.id = "other"', 'game.id = "pig"'],
  ]) {
    await shows('Mei');
    await page.evaluate(away);
    await shows('No game is being played');
    await page.evaluate(back);
  }
  await shows('Mei');
});

test('however a game is hidden its sheet closes, and scrolling past it is no hiding', async () => {
  const page = await visit(
    `<button>Mine</button><details open><summary>Play</summary><main><dicebowl-pig></dicebowl-pig></main></details><footer></footer>`,
    'footer { height: 3000px }',
  );
  await page.evaluate('window.main = document.querySelector("main")');
  const sheet = page.locator('dialog[open]');
  const openRules = async () => {
    await page.getByRole('button', { name: 'Rules' }).click();
    await sheet.waitFor();
  };
  for (const hide of [
    'main.parentNode.open = false',
    'main.hidden = true',
    'main.hidden = "until-found"',
    'main.inert = true',
    'main.style.contentVisibility = "hidden"',
    'main.style.visibility = "hidden"',
    'main.style.opacity = 0',
    'Object.assign(main.style, { height: 0, overflow: "hidden" })',
  ]) {
    await openRules();
    await page.evaluate(hide);
    await expect.poll(() => sheet.count(), { message: hide }).toBe(0);
    await page.getByRole('button', { name: 'Mine' }).click();
    await page.evaluate(`main.parentNode.open = true;
      for (const name of main.getAttributeNames()) main.removeAttribute(name)`);
  }
  await openRules();
  await page.evaluate('scrollTo(0, 2000)');
  await page.waitForTimeout(400);
  expect(await sheet.count()).toBe(1);
});

test('in a frame the site keeps the console and the page’s history clean', async () => {
  const url = await hostPage(
    server,
    `<iframe src="${server.url}" width="350" height="600"></iframe>`,
  );
  const page = await (await newDevice(browser)).newPage();
  const lines = [];
  page.on('console', (line) => /violation/i.test(line.text()) && lines.push(line.text()));
  await page.goto(url);
  const frame = page.frameLocator('iframe');
  const before = await page.evaluate('history.length');
  await openMore(frame);
  const [opened] = await Promise.all([
    page.context().waitForEvent('page'),
    frame.getByRole('link', { name: /on your own page/ }).click(),
  ]);
  await opened.waitForURL(`${server.url}embedding.html`);
  await playHere(frame);
  await takeRoll(gameIn(frame));
  expect([await page.evaluate('history.length'), lines]).toEqual([before, []]);
});
