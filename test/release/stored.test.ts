import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, test } from 'vitest';
import { built, launchBrowser, openPage, startServer } from '../support/index.js';
import { addressOf, button, CALM, playOut, recordOn, restore } from './devices.js';
import { DAY_MS, gameOn, standing, viewOn } from './devices.js';
import { labs, preferences, puzzles, scenes } from './releases.js';

let browser, server, verifyRecord;
beforeAll(async () => {
  [browser, server, { verifyRecord }] = await Promise.all([
    launchBrowser(),
    startServer(),
    import(built('lib/core.js')),
  ]);
});

/** A record may be written in a newer format, and a room adds entries as it gathers. */
async function expectRecordFrom(page, { match, entries }) {
  const text = await recordOn(page);
  const record = JSON.parse(text);
  expect(record.match).toEqual(match);
  expect(record.entries.slice(0, entries.length)).toEqual(entries);
  expect(verifyRecord(text)).toMatchObject({ ok: true });
}

async function expectWhole(page, scene) {
  await expect.poll(async () => standing(await viewOn(page))).toEqual(scene.standing);
  await expectRecordFrom(page, scene.record);
}

/** A real bowl's dice are typed in, so there one more throw has to do. */
const playOn = (page, { match }) =>
  match.rules.dice === 'real'
    ? gameOn(page).evaluate((game) => game.enter([4, 4, 2, 2, 3, 6]))
    : playOut(page);

async function expectPlaysOut(pages, scene) {
  await Promise.all(pages.map((page) => playOn(page, scene.record)));
  for (const page of pages) {
    expect((await viewOn(page)).rollCount).toBeGreaterThan(scene.standing.rollCount);
    await expectRecordFrom(page, scene.record);
  }
}

describe('a record', () => {
  let page;
  beforeAll(async () => {
    page = await openPage(browser, server.url, CALM);
  });

  // A record opens the device's own copy where that has gone further, so the shorter come first.
  const growing = [...scenes].sort((a, b) => a.record.entries.length - b.record.entries.length);

  test.each(growing)('$name verifies, and opens in Kept matches', async (scene) => {
    expect(verifyRecord(readFileSync(scene.recordFile, 'utf8'))).toMatchObject({ ok: true });
    await page.goto(`${server.url}#/kept`);
    await page.getByLabel('Open a record file').setInputFiles(scene.recordFile);
    await expectWhole(page, scene);
  });

  test.each(scenes.filter(({ file }) => file === 'bobing-room-finished.json'))(
    '$name is verified by the command',
    async ({ recordFile }) => {
      const command = [built('lib/command.js'), 'verify', recordFile];
      const { stdout } = await promisify(execFile)(process.execPath, command);
      expect(stdout).toContain(': OK');
    },
  );
});

describe('a stored device', () => {
  const solos = scenes.filter(({ record }) => !record.match.shared);
  const rooms = scenes.filter(({ record }) => record.match.shared);

  test.each(solos)('$name opens whole, and plays to the end', async (scene) => {
    const [{ stored, mySeats }] = Object.values(scene.devices);
    const url = await addressOf(server, scene);
    // After some hours, a finished match is in Kept matches and no longer at its link.
    const later = scene.status === 'finished' ? DAY_MS / 24 : DAY_MS;
    const page = await restore(browser, url, stored, scene.capturedAt + later);
    await page.goto(url);
    await expectWhole(page, scene);
    expect(await viewOn(page)).toMatchObject({ status: scene.status, mySeats });
    if (scene.status === 'playing') await expectPlaysOut([page], scene);
  });

  test.each(solos.filter(({ route, status }) => route && status === 'finished'))(
    '$name is in Kept matches the next day',
    async (scene) => {
      const [{ stored }] = Object.values(scene.devices);
      const page = await restore(browser, server.url, stored, scene.capturedAt + DAY_MS);
      await page.goto(`${server.url}#/kept`);
      await button(page, 'Open').click();
      await expectWhole(page, scene);
    },
  );

  test.each(solos.filter(({ route, status }) => route && status === 'playing'))(
    '$name is resumed from the menu of a new tab',
    async (scene) => {
      const [{ stored }] = Object.values(scene.devices);
      const closed = { ...stored, session: {} };
      const page = await restore(browser, server.url, closed, scene.capturedAt + DAY_MS);
      await page.goto(server.url);
      await button(page, /^Resume/).click();
      await expectWhole(page, scene);
    },
  );

  test.each(rooms)('$name opens whole on each device, and the room goes on', async (scene) => {
    const { match, entries } = scene.record;
    const hosts = entries.filter(({ type }) => type === 'host').map(({ member }) => member);
    if (match.game !== 'greedy-pig')
      expect(new Set(hosts).size, 'a takeover was captured').toBeGreaterThan(1);

    // Each is first read alone: in the room, another's copy would hide the loss of its own.
    const devices = Object.values(scene.devices);
    const pages = await Promise.all(
      devices.map(async ({ stored }) => {
        const page = await restore(browser, server.url, stored, scene.capturedAt + DAY_MS);
        await page.goto(`${server.url}#/kept`);
        await button(page, 'Open').click();
        await expectWhole(page, scene);
        return page;
      }),
    );

    await Promise.all(
      pages.map(async (page) => {
        await page.goto(`${server.url}#/`);
        await button(page, /^Room /).click();
      }),
    );
    const statuses = async () => {
      for (const page of pages) {
        // The banner goes by itself once everyone is back, so a press may find nothing.
        await button(page, 'Resume').evaluateAll((found) => found[0]?.click());
      }
      return Promise.all(pages.map(async (page) => (await viewOn(page)).status));
    };
    await expect.poll(statuses).toEqual(pages.map(() => scene.status));
    const connected = async (page) => (await viewOn(page)).players.every((one) => one.connected);
    for (const [index, page] of pages.entries()) {
      await expect.poll(() => connected(page)).toBe(true);
      expect((await viewOn(page)).mySeats).toEqual(devices[index].mySeats);
      await expectWhole(page, scene);
    }
    if (scene.status === 'playing') await expectPlaysOut(pages, scene);
  });

  test.each(preferences)('$version keeps its preferences and set-ups', async (saved) => {
    const page = await restore(browser, server.url, saved.stored, saved.capturedAt + DAY_MS);
    await page.goto(server.url);
    await expect.poll(() => page.locator('html').getAttribute('lang')).toBe('zh-Hant');
    await page.goto(`${server.url}#/?lang=en`);
    expect(await page.getByLabel('Nickname').inputValue()).toBe('Mei');
    expect(await page.getByLabel('Pace').inputValue()).toBe('fast');
    expect(await page.getByLabel('Sound').getAttribute('aria-pressed')).toBe('false');
    if ('dicebowl:scheme' in saved.stored.local) {
      const root = page.locator('[part=root]').first();
      expect(await root.evaluate((root) => getComputedStyle(root).colorScheme)).toContain('dark');
      await page.goto(`${server.url}#/setup/bobing?lang=en`);
      expect(await page.getByLabel('Name in seat 1').inputValue()).toBe('Not started');
      await page.goto(`${server.url}#/?lang=en`);
    }

    await button(page.getByRole('group', { name: /Pig/ }), 'With friends').click();
    await page.getByText('Settings', { exact: true }).click();
    expect(await page.getByLabel('Points to win').inputValue()).toBe('45');

    await page.goto(`${server.url}#/pig`);
    await expect.poll(async () => (await viewOn(page)).players).toHaveLength(3);
    expect(JSON.parse(await recordOn(page)).match).toMatchObject({
      rules: { goal: 35 },
      seats: [{ name: 'Mei' }, { level: 'hard' }, { name: '阿嬷' }],
    });
  });

  test.each(labs)('$version keeps the lab’s strategies, settings and match', async (saved) => {
    const page = await restore(browser, server.url, saved.stored, saved.capturedAt + DAY_MS);
    await page.goto(`${server.url}#/lab`);
    const ticked = (name) => page.getByRole('checkbox', { name }).isChecked();
    const names = [/^Easy/, /^Normal/, 'Ann Hold at 25', '阿宝 Roll 5 times', /^Once/];
    expect(await Promise.all(names.map(ticked))).toEqual([false, true, true, false, true]);
    expect(await page.getByRole('radio', { name: '100', exact: true }).isChecked()).toBe(true);
    expect(await page.getByRole('textbox', { name: 'Seed' }).inputValue()).toBe('class 4b');

    await page.goto(`${server.url}#/`);
    await button(page, /^Resume/).click();
    await expect.poll(async () => standing(await viewOn(page))).toEqual(saved.match);
    // The stored code rolls once a turn.
    await gameOn(page).evaluate((game) => game.hold());
    const rollCount = saved.match.rollCount + 1;
    await expect.poll(() => viewOn(page)).toMatchObject({ canRoll: true, rollCount });
  });

  test.each(puzzles)('$version keeps the puzzles’ answers and streak', async (saved) => {
    const page = await restore(browser, server.url, saved.stored, saved.capturedAt);
    await page.clock.setFixedTime(saved.capturedAt);
    await page.goto(`${server.url}#/puzzles`);
    await page.getByText('1-day streak').waitFor();
    for (let puzzle = 3; puzzle <= 5; puzzle++) {
      await page.reload();
      await button(page, 'Hold').click();
      await page.getByText(/^Rolling wins \d/).waitFor();
    }
    await page.reload();
    await page.getByRole('heading', { name: /of 5 right/ }).waitFor();
    await page.getByText('2-day streak').waitFor();
  });
});
