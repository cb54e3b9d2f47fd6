import { beforeAll, expect, it } from 'vitest';
import { percent } from '../../src/games/pig/board/percent.js';
import { solvePig } from '../../src/games/pig/rules/solver.js';
import {
  axeFindings,
  examplesIn,
  hostPage,
  launchBrowser,
  openPage,
  startServer,
} from '../support/index.js';
import { closeSheet, gameIn, mainButton, viewOf } from '../support/play.js';
import { listenFor, logLines, ourMove, reachGoal } from './pig-helpers.js';

let browser, server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

async function open(attributes, { js, ...device } = {}) {
  const body = `<dicebowl-pig pace="instant" ${attributes}></dicebowl-pig>`;
  const page = await openPage(browser, await hostPage(server, body, { js }), device);
  await mainButton(page).waitFor();
  return { page, game: gameIn(page) };
}

const withStrategy = (source) => ({
  js: `document.querySelector('dicebowl-pig').strategy = ${source}`,
});
const button = (page, name) => page.getByRole('button', { name, exact: true });
const hold = (game) => game.evaluate((element) => element.hold());

/** The log that the rules ask for, told from a two-player match's record. */
function expectedLog({ entries }, goal) {
  const names = ['You', 'Computer'];
  const does = (seat, verb) => `${names[seat]} ${verb}${seat ? 's' : ''}`;
  const lines = ['Welcome to Pig!'];
  const won = [0, 0];
  let [round, pool, scores] = [0, 0, [0, 0]];
  const turn = (seat) => {
    pool = 0;
    const standing = `${scores[seat]}, against ${seat ? 'your' : 'Computer’s'} ${scores[1 - seat]}`;
    lines.push(`${seat ? 'Computer’s' : 'Your'} turn. Score: ${standing}. Pool: 0.`);
  };
  for (const { type, seat, dice } of entries) {
    if (type === 'host' || type === 'call') {
      scores = [0, 0];
      lines.push(`Round ${++round} of 2`);
      turn(round - 1);
    } else if (type === 'move') {
      scores[seat] += pool;
      lines.push(`${does(seat, 'hold')} ${pool}, for a score of ${scores[seat]}.`);
      if (scores[seat] < goal) turn(1 - seat);
      else lines.push(`${does(seat, 'win')} round ${round}!`);
      won[seat] += scores[seat] < goal ? 0 : 1;
    } else if (dice[0] > 1) {
      lines.push(`${does(seat, 'roll')} a ${dice[0]}. Pool: ${(pool += dice[0])}.`);
    } else {
      lines.push(`${does(seat, 'roll')} a 1. Bust!${pool ? ` The pool of ${pool} is lost.` : ''}`);
      turn(1 - seat);
    }
  }
  const verdict = won.includes(2)
    ? `${does(won.indexOf(2), 'win')} the match!${won[0] === 2 ? ' Congratulations!' : ''}`
    : 'The match is a draw.';
  return [...lines, `Final tally: You won ${won[0]}, Computer won ${won[1]}.`, verdict];
}

it('plays a whole match and a rematch by keyboard alone, and logs it in order', async () => {
  const { page, game } = await open('goal="20"');
  const focused = page.locator('button:focus');
  while ((await focused.and(mainButton(page)).count()) === 0) await page.keyboard.press('Tab');
  expect(await axeFindings(page)).toEqual([]);

  for (let view = await ourMove(game); view.status === 'playing'; view = await ourMove(game)) {
    const holds = view.pool >= 10 || view.players[0].score + view.pool >= 20;
    await mainButton(page).waitFor();
    await page.keyboard.press(holds ? 'h' : 'Enter');
  }

  await page.getByRole('heading', { name: 'Costliest decisions' }).waitFor();
  const record = JSON.parse(await game.evaluate((element) => element.record()));
  expect(await logLines(page)).toEqual(expectedLog(record, 20));
  expect(await page.getByRole('img', { name: /^Your chance of winning ranged/ }).count()).toBe(2);
  expect(await axeFindings(page)).toEqual([]);

  await page.keyboard.press('Enter');
  await expect
    .poll(() => viewOf(game))
    .toMatchObject({ status: 'playing', round: 1, rollCount: 0 });
});

it('says when holding would win, shows 1–1 as a draw and settles it with a deciding round', async () => {
  // The computer plays only the round that it starts.
  const { page, game } = await open(
    'goal="10"',
    withStrategy('(at) => at.turnNumber % 2 === 0 && at.pool < 10'),
  );
  const ends = await listenFor(page, 'dicebowl-end');
  expect(await button(page, 'Hold').innerText()).not.toContain('win');
  // Each passes once, which is a slip.
  await hold(game);
  await reachGoal(game, 10);
  await page.getByRole('status').getByText('Holding now wins the round.').waitFor();
  await button(page, 'Hold').getByText('and win!').click();
  await expect.poll(async () => (await viewOf(game)).round).toBe(2);
  let passes = 1;
  for (; (await ourMove(game)).status === 'playing'; passes++) await hold(game);

  await page.getByRole('heading', { name: 'It’s a draw' }).waitFor();
  expect(await button(page, 'Play a deciding round').getAttribute('part')).toBe('main-button');
  await button(page, 'Play again').waitFor();
  await button(page, 'Play a deciding round').click();
  await expect.poll(() => viewOf(game)).toMatchObject({ round: 3, turn: 0, roundsWon: [1, 1] });
  await reachGoal(game, 10);
  await hold(game);
  await page.getByRole('heading', { name: 'Congratulations!' }).waitFor();
  expect(await ends()).toEqual([{ winners: [0, 1] }, { winners: [0] }]);

  // The computer's passes are its own affair; only a person's choices are reviewed.
  const slips = page.getByRole('listitem').filter({ hasText: 'Cost' });
  await expect
    .poll(() => slips.allInnerTexts())
    .toEqual(Array(Math.min(passes, 5)).fill(expect.stringContaining('You held with a pool of 0')));
});

it('reports a strategy that throws or answers nonsense, holds for it and plays on', async () => {
  const source = `({ turnNumber }) => {
    if (turnNumber === 1) throw new Error('No idea');
    return { 3: 'yes', 5: Promise.resolve(true), 7: undefined }[turnNumber];
  }`;
  const { page, game } = await open('', withStrategy(source));
  const errors = await listenFor(page, 'dicebowl-error');
  for (let turns = 0; turns < 4; turns++) {
    await hold(game);
    await ourMove(game);
  }
  expect(await errors()).toEqual(
    ['No idea', 'not "yes"', 'not Promise', 'not undefined'].map((cause) => ({
      code: 'strategy',
      message: expect.stringContaining(cause),
    })),
  );
  expect(await viewOf(game)).toMatchObject({ status: 'playing', turn: 0, rollCount: 0 });
  expect((await logLines(page)).filter((line) => line === 'Computer passes.')).toHaveLength(4);
});

it('plays the manual’s own strategy, which rolls five times at most', async () => {
  const [{ code }] = examplesIn('docs/pig.md', 'js');
  const { page, game } = await open('goal="40" rounds="1"', { js: code });
  const errors = await listenFor(page, 'dicebowl-error');
  while ((await ourMove(game)).status === 'playing') await hold(game);
  const { entries } = JSON.parse(await game.evaluate((element) => element.record()));
  const turns = entries.map(({ type }) => (type === 'roll' ? 'r' : ' ')).join('');
  expect(turns).toContain('rrrrr');
  expect(turns).not.toContain('rrrrrr');
  expect(await viewOf(game)).toMatchObject({ roundsWon: [0, 1] });
  expect(await errors()).toEqual([]);
});

it('coaches on request, and prices a pass in the review', async () => {
  const { page, game } = await open('opponent="optimal" rounds="1"', { colorScheme: 'dark' });
  const coach = page.getByRole('region', { name: 'Coach' });
  expect(await coach.count()).toBe(0);
  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: /^Coach/ }).click();
  await closeSheet(page);

  await coach.getByText('53.1%').waitFor();
  await button(page, 'Hint').click();
  await coach.getByText('Roll 53.1%').getByRole('img', { name: 'better' }).waitFor();
  await coach.getByText('Hold 46.9%').waitFor();
  expect(await axeFindings(page)).toEqual([]);

  while ((await ourMove(game)).status === 'playing') await hold(game);
  await page.getByRole('heading', { name: 'Not your match this time' }).waitFor();
  const assessment = await page.getByRole('region', { name: 'Luck and skill' }).innerText();
  expect(assessment).toMatch(/Computer chose better than you.*best choice in 0 of/s);
  expect(/\d+% luck/.test(assessment)).toBe(!assessment.includes('the dice were even'));
  const costliest = page.getByRole('listitem').filter({ hasText: 'Cost' }).first();
  expect(await costliest.innerText()).toMatch(/You held with a pool of 0, at 0–\u2060\d+/);
  expect(await axeFindings(page)).toEqual([]);
});

it('seats eight in a narrow column, and does not call the top level optimal there', async () => {
  const { page } = await open('seats="8" opponent="optimal"', {
    viewport: { width: 320, height: 568 },
  });
  const tracks = page.getByRole('listitem');
  expect(await tracks.count()).toBe(8);
  const last = await tracks.last().boundingBox();
  expect(last.x + last.width).toBeLessThanOrEqual(320);
  expect(last.y + last.height).toBeLessThan((await page.getByRole('log').boundingBox()).y);
  expect(await axeFindings(page)).toEqual([]);

  for (const [sheet, text] of [
    ['Rules', 'Expert'],
    ['Scoreboard', 'Rounds won'],
  ]) {
    await button(page, sheet).click();
    await page.getByText(text).filter({ visible: true }).waitFor();
    expect(await page.getByText('Optimal').count()).toBe(0);
    expect(await axeFindings(page)).toEqual([]);
    await closeSheet(page);
  }
});

it.each(['Moonbeam', 'Osmanthus', 'Persimmon'])(
  'keeps %s, one of the longest suggested names, whole in a phone’s tally',
  async (name) => {
    const { page, game } = await open(`player-name="${name}" rounds="2" goal="20"`);
    while ((await ourMove(game)).status === 'playing') await hold(game);
    const shown = page.getByRole('rowheader').getByText(name);
    const lines = await shown.evaluate((element) => {
      const range = document.createRange();
      range.selectNodeContents(element);
      return range.getClientRects().length;
    });
    expect(lines).toBe(1);
  },
);

it('offers a room’s host computers of the level that `opponent` names', async () => {
  const body = `<dicebowl-pig room="level" player-name="Mei" opponent="hard" broker="${server.broker}"></dicebowl-pig>`;
  const page = await openPage(browser, await hostPage(server, body));
  await button(page, 'Add a computer').click();
  await button(page, 'Start').click();
  await mainButton(page).waitFor();
  const { match } = JSON.parse(await gameIn(page).evaluate((game) => game.record()));
  expect(match.seats.map(({ level }) => level)).toEqual([undefined, 'hard']);
});

it('takes the goal and the coach from a room’s host, and shows them to a guest', async () => {
  const join = async (name) => {
    const body = `<dicebowl-pig room="sty" player-name="${name}" pace="instant" broker="${server.broker}"></dicebowl-pig>`;
    const page = await openPage(browser, await hostPage(server, body));
    await expect.poll(async () => (await viewOf(gameIn(page)))?.status).toBe('lobby');
    return page;
  };
  const host = await join('Mei');
  const guest = await join('Bo');
  const goal = host.getByLabel('Points to win a round');
  await host.locator('summary', { hasText: /settings/i }).click();
  await goal.fill('5');
  await goal.blur();
  await host.getByText('Enter a whole number from 10 to 200. The goal is still 100.').waitFor();
  await goal.fill('30');
  await goal.blur();
  await host.getByRole('switch', { name: /^Coach/ }).click();
  await button(host, 'Start').click();

  await guest.getByText('First to 30').waitFor();
  const chance = solvePig(30).winChance(0, 0, 0);
  await host.getByRole('region', { name: 'Coach' }).getByText(percent(chance)).waitFor();
  await guest
    .getByRole('region', { name: 'Coach' })
    .getByText(percent(1 - chance))
    .waitFor();

  const track = host.getByRole('listitem').filter({ hasText: 'Bo' });
  await track.getByRole('img', { name: 'Connected' }).waitFor();
  await guest.goto('about:blank');
  await track.getByRole('img', { name: 'Disconnected' }).waitFor();
});
