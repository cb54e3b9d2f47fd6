import { readFile } from 'node:fs/promises';
import { beforeAll, describe, expect, it } from 'vitest';
import { verifyRecord } from '../../src/core.js';
import { axeFindings, hostPage, launchBrowser, openPage, startServer } from '../support/index.js';
import { closeSheet } from '../support/play.js';

/** The page's own script: it keeps every event, and makes elements as a framework would. */
const js = `
  window.events = [];
  for (const type of ['change', 'roll', 'end', 'error']) {
    document.addEventListener('dicebowl-' + type, ({ detail, target }) =>
      events.push({ type, detail, view: target.view }));
  }
  window.heard = (type) => events.filter((event) => event.type === type);
  window.next = (type) => new Promise((resolve) =>
    document.addEventListener('dicebowl-' + type, resolve, { once: true }));
  window.until = async (holds) => { while (!holds()) await next('change'); };
  window.task = () => new Promise((resolve) => setTimeout(resolve));
  window.codeOf = (action) => action.then(() => 'resolved', (error) => error instanceof Error && error.code);
  window.mount = (tag, attributes = {}) => {
    const element = document.createElement('dicebowl-' + tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    events.length = 0;
    document.querySelector('main').replaceChildren(element);
    return (window.game = element);
  };
`;

let browser, server, url, page;
const button = (name) => page.getByRole('button', { name, exact: true });

beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
  url = await hostPage(server, '<main></main><footer><input aria-label="Comment"></footer>', {
    js,
  });
  page = await openPage(browser, url);
});

describe('the public interface', () => {
  it('is ready at once', async () => {
    const view = await page.evaluate(() => mount('pig', { 'player-name': 'Mei' }).view);
    expect(view).toEqual({
      status: 'playing',
      isHost: true,
      canRoll: true,
      mySeats: [0],
      turn: 0,
      players: [
        { name: 'Mei', score: 0, connected: true, left: false },
        { name: 'Computer', score: 0, connected: true, left: false },
      ],
      rollCount: 0,
      lastDice: [],
      pool: 0,
      round: 1,
      roundsWon: [0, 0],
      inviteUrl: null,
      connection: null,
    });
  });

  it('honours properties set before it was defined, and a rule set to what it is', async () => {
    const seen = await page.evaluate(async () => {
      const template = document.createElement('template');
      template.innerHTML = '<dicebowl-pig pace="instant"></dicebowl-pig>';
      const early = Object.assign(template.content.firstChild, { seats: 3, playerName: 'Zed' });
      document.querySelector('main').replaceChildren(early);
      const { players } = early.view;
      await early.roll();
      early.goal = 100;
      return { ...early.view, players };
    });
    expect(seen).toMatchObject({ rollCount: 1, players: { length: 3, 0: { name: 'Zed' } } });
  });

  it('shows a roll only when it lands, and then resolves', async () => {
    const seen = await page.evaluate(async () => {
      const rolled = mount('bobing', { pace: 'fast' }).roll();
      await task();
      const inAir = [
        game.view.rollCount,
        game.record().includes('"roll"'),
        await codeOf(game.roll()),
      ];
      await rolled;
      return { inAir, view: game.view, rolls: heard('roll'), after: await codeOf(game.roll()) };
    });
    expect(seen.inAir).toEqual([0, false, 'stale']);
    expect(seen.view).toMatchObject({ rollCount: 1, turn: 1, canRoll: false });
    expect(seen.rolls).toEqual([
      {
        type: 'roll',
        detail: expect.objectContaining({ seat: 0, dice: seen.view.lastDice }),
        view: seen.view,
      },
    ]);
    expect(seen.after).toBe('not-your-turn');
  });

  it('resolves each action before the next move, through a match and into a rematch', async () => {
    const seen = await page.evaluate(async () => {
      mount('pig', { pace: 'instant', goal: 20, lang: 'zh-TW' });
      const strays = [];
      for (;;) {
        await until(() => game.view.canRoll || game.view.status === 'finished');
        const { canRoll, pool, rollCount } = game.view;
        if (!canRoll) break;
        await (pool < 10 ? game.roll() : game.hold());
        if (game.view.rollCount !== rollCount + (pool < 10 ? 1 : 0)) strays.push(game.view);
      }
      const end = { view: game.view, record: game.record(), late: await codeOf(game.hold()) };
      const told = {
        rolls: heard('roll').length,
        ends: heard('end'),
        last: heard('change').at(-1),
      };
      await game.start();
      const turns = events
        .filter(({ view }) => view.status === 'playing')
        .map(({ view }) => view.turn);
      return { strays, turns, end, told, again: game.view };
    });
    const { view, record, late } = seen.end;
    const most = Math.max(...view.roundsWon);
    const winners = [0, 1].filter((seat) => view.roundsWon[seat] === most);
    expect(seen.strays).toEqual([]);
    expect(seen.turns).not.toContain(null);
    expect([view.turn, late, verifyRecord(record)]).toEqual([null, 'not-playing', { ok: true }]);
    expect(seen.told).toMatchObject({
      rolls: view.rollCount,
      ends: [{ detail: { winners } }],
      last: { detail: view },
    });
    expect(seen.again).toMatchObject({ status: 'playing', rollCount: 0, round: 1 });
  });

  it('tells a match to its end before a rematch that a listener starts', async () => {
    const told = await page.evaluate(async () => {
      mount('pig', { pace: 'instant', goal: 10, rounds: 1 });
      game.addEventListener('dicebowl-change', ({ detail }) => {
        if (detail.status === 'finished') game.start();
      });
      while (heard('end').length === 0) await (game.view.canRoll ? game.hold() : task());
      await until(() => game.view.rollCount === 0);
      return heard('end')[0].view;
    });
    expect(told.status).toBe('finished');
  });

  it('restarts on a change of rule, and on no other', async () => {
    const counts = await page.evaluate(async () => {
      await mount('bobing', { pace: 'instant', mode: 'free', seats: 1 }).roll();
      Object.assign(game, { lang: 'zh', muted: true, playerName: 'Bo', mode: 'free' });
      const kept = [game.view.rollCount, game.view.players[0].name];
      game.seats = 3;
      return [...kept, game.view.rollCount, game.view.players.length];
    });
    expect(counts).toEqual([1, 'Bo', 0, 3]);
  });

  it('keeps its game when moved, and stands still while removed', async () => {
    const seen = await page.evaluate(async () => {
      const rolled = mount('bobing', { pace: 'fast', mode: 'free' }).roll();
      game.parentNode.append(game);
      await rolled;
      game.pace = 'instant';
      game.remove();
      while (game.view.status === 'playing') await task();
      const removed = { record: game.record(), code: await codeOf(game.roll()) };
      for (let turn = 0; turn < 10; turn++) await task();
      const still = game.record() === removed.record;
      document.querySelector('main').append(game);
      await until(() => game.view.canRoll);
      return [removed.code, still, game.view.rollCount];
    });
    expect(seen).toEqual(['not-playing', true, 4]);
  });

  it('reports a bad attribute once, shows it, and plays by the default', async () => {
    await page.evaluate(() => void mount('pig', { goal: 'lots', pace: 'instant' }).roll());
    await page.getByRole('alert').getByText('goal="lots"').waitFor();
    expect(await page.evaluate(() => heard('error').map(({ detail }) => detail.code))).toEqual([
      'bad-attribute',
    ]);
    await page.evaluate(() => (game.goal = 50));
    await page.getByText('goal="lots"').waitFor({ state: 'detached' });
  });

  it('opens no room when its broker is mistyped', async () => {
    const seen = await page.evaluate(async () => {
      mount('pig', { room: 'family', 'player-name': 'Mei', broker: 'not a url' });
      return [(await next('error')).detail.code, game.view.status];
    });
    expect(seen).toEqual(['bad-attribute', 'failed']);
  });

  it('resumes under a save-key, and only under the same rules', async () => {
    const attributes = { pace: 'instant', mode: 'free', seats: 1, 'save-key': 'lesson' };
    const reopened = (changes) =>
      page.evaluate(
        async (given) => {
          mount('bobing', given);
          await until(() => game.view.status === 'playing');
          return game.record();
        },
        { ...attributes, ...changes },
      );
    await page.evaluate((given) => mount('bobing', given).roll(), attributes);
    const record = await page.evaluate(() => game.record());
    await expect.poll(() => reopened()).toBe(record);
    expect(await reopened({ rules: 'simple' })).not.toContain('"roll"');
  });

  it('feeds a scoreboard that was there first', async () => {
    await page.evaluate(async () => {
      const board = mount('scoreboard', { for: 'table' });
      mount('bobing', { id: 'table', pace: 'instant', mode: 'free', 'player-name': 'Mei' });
      game.id = 'later';
      game.before(board);
      await next('error');
      game.id = 'table';
      await game.roll();
    });
    await page.locator('dicebowl-scoreboard').getByText('Mei').first().waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
  });
});

describe('the frame', () => {
  it('does not take a run of taps on Roll for Play again', async () => {
    await page.evaluate(async () => {
      mount('pig', { pace: 'instant', goal: 10, rounds: 1 });
      for (;;) {
        await until(() => game.view.canRoll || game.view.status === 'finished');
        if (!game.view.canRoll) return;
        await game.hold();
      }
    });
    const status = () => page.evaluate(() => game.view.status);
    await button('Play again').hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect(await status()).toBe('finished');
    await button('Play again').click();
    expect(await status()).toBe('playing');
  });

  const focused = (name) => button(name).evaluate((element) => element.matches(':focus'));
  const rollCount = () => page.evaluate(() => game.view.rollCount);

  it('plays a whole match by keyboard, with the main button focused and in one place', async () => {
    await page.evaluate(() => mount('pig', { pace: 'instant', goal: 10, rounds: 1 }).focus());
    await expect.poll(() => focused('Roll')).toBe(true);
    const place = await button('Roll').boundingBox();
    while ((await page.evaluate(() => game.view.status)) === 'playing') {
      const { pool } = await page.evaluate(() => game.view);
      await page.keyboard.press(pool < 10 ? 'r' : 'h');
      await page.evaluate(() => until(() => game.view.canRoll || game.view.status === 'finished'));
    }
    expect(await focused('Play again')).toBe(true);
    expect(await button('Play again').boundingBox()).toEqual(place);
    expect(await page.getByRole('status').textContent()).toMatch(/win/i);

    const download = page.waitForEvent('download');
    await button('Download record').click();
    const text = await readFile(await (await download).path(), 'utf8');
    expect(text).toBe(await page.evaluate(() => game.record()));
    expect(await axeFindings(page)).toEqual([]);
  });

  it('takes no key from the page or from an open sheet, and gives the focus back', async () => {
    await page.evaluate(() => void mount('pig', { pace: 'instant' }));
    await page.getByLabel('Comment').press('r');
    await button('Settings').click();
    await page.getByRole('dialog', { name: 'Settings' }).waitFor();
    await page.keyboard.press('r');
    expect(await rollCount()).toBe(0);
    expect(await axeFindings(page)).toEqual([]);
    await closeSheet(page);
    await expect.poll(() => focused('Settings')).toBe(true);
    await page.keyboard.press('r');
    await expect.poll(rollCount).toBeGreaterThan(0);
  });

  it('speaks the browser’s language, and remembers another and the mute', async () => {
    const reader = await openPage(browser, url, { locale: 'zh-HK' });
    await reader.evaluate(() => void mount('pig'));
    await reader.getByRole('button', { name: '音效' }).click();
    await reader.getByRole('button', { name: '設定' }).click();
    await reader.getByRole('radio', { name: 'English' }).check();
    await reader.reload();
    await reader.evaluate(() => void mount('pig'));
    await reader.getByRole('button', { name: 'Sound', pressed: false }).waitFor();
  });

  it('makes no sound and no vibration before a tap, and no sound when muted', async () => {
    const reader = await openPage(browser, url);
    await reader.evaluate(async () => {
      window.made = { contexts: [], tones: 0, buzzes: 0 };
      navigator.vibrate = () => ++made.buzzes > 0;
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          made.contexts.push(this);
        }
        createOscillator() {
          made.tones += 1;
          return super.createOscillator();
        }
      };
      window.lap = async () => {
        await until(() => game.view.canRoll);
        await game.roll();
        await until(() => game.view.canRoll);
        await game.updateComplete;
        await task();
        return [made.contexts.length, made.tones > 0, made.buzzes > 0];
      };
      mount('bobing', { pace: 'instant', mode: 'free', seats: 2 });
    });
    const lap = () => reader.evaluate(() => window.lap());
    expect(await lap()).toEqual([0, false, false]);
    await reader.getByRole('button', { name: 'Throw' }).click();
    await expect.poll(lap).toEqual([1, true, true]);
    await reader.getByRole('button', { name: 'Sound' }).click();
    await reader.evaluate(() => (made.tones = 0));
    expect(await lap()).toEqual([1, false, true]);
    await reader.evaluate(() => game.remove());
    await expect.poll(() => reader.evaluate(() => made.contexts[0].state)).toBe('closed');
  });

  it('seats a guest in a room, where only the host starts and both see the dice checked', async () => {
    const guest = await openPage(browser, url);
    const join = (who, name) =>
      who.evaluate(
        async (given) => {
          mount('bobing', given);
          await until(() => game.view.status === 'lobby');
        },
        {
          room: 'frame',
          broker: server.broker,
          pace: 'instant',
          mode: 'free',
          'player-name': name,
        },
      );
    await join(page, 'Mei');
    await join(guest, 'Mei');
    expect(await guest.evaluate(() => codeOf(game.start()))).toBe('not-host');
    expect(await guest.evaluate(() => codeOf(game.roll()))).toBe('not-playing');
    await page.evaluate(async () => {
      await game.start();
      await game.roll();
    });
    const view = await guest.evaluate(async () => {
      await until(() => game.view.canRoll);
      await game.roll();
      return game.view;
    });
    expect(view).toMatchObject({ isHost: false, mySeats: [1], rollCount: 2 });
    expect(view.players.map(({ name }) => name)).toEqual(['Mei', 'Mei (2)']);
    await guest.getByRole('button', { name: 'Fair dice' }).click();
    await guest.getByText('Every roll so far (2)').waitFor();
    expect(await axeFindings(guest)).toEqual([]);
  });
});
