import { readFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import { withhold } from '../support/faults.js';
import { axeFindings, launchBrowser, newDevice, openPage, startServer } from '../support/index.js';
import { closeSheet, gameIn, mainButton, takeRoll, viewOf } from '../support/play.js';

let browser;
let server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

const ALONE = '#/bobing?mode=free&seats=1';
const rollsOn = async (page) => (await viewOf(gameIn(page))).rollCount;

it('drops the dice on the rolled faces with clinks, and gives the verdict before the turn', async () => {
  const page = await openPage(browser, `${server.url}#/bobing?mode=free&seats=2&pace=fast`);
  const fetched = page.waitForResponse(/recorded-/);
  await takeRoll(gameIn(page));
  await fetched;
  await mainButton(page).waitFor();
  const bowl = await page.locator('dicebowl-bobing-bowl').elementHandle();
  const seen = await gameIn(page).evaluate(async (game, bowl) => {
    const seen = { hits: 0 };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      seen.hits += 1;
      start.call(this, when);
    };
    // At the end of the fall, the side of each die that most faces the reader.
    bowl.addEventListener('hits', () => {
      seen.faces = [...bowl.shadowRoot.querySelectorAll('dicebowl-die')].map(({ shadowRoot }) => {
        shadowRoot.getAnimations().forEach((animation) => animation.finish());
        const matrixOf = (element) => new DOMMatrix(getComputedStyle(element).transform);
        const outer = ['.tumbler', '.cube', '.body'].map((part) => shadowRoot.querySelector(part));
        const facing = (side) => [...outer, side].map(matrixOf).reduce((a, b) => a.multiply(b)).m33;
        const [top] = [...shadowRoot.querySelectorAll('.side')].sort(
          (a, b) => facing(b) - facing(a),
        );
        return Number(top.dataset.pips);
      });
    });
    const caption = bowl.getRootNode().querySelector('.caption');
    new MutationObserver(() => {
      if (caption.querySelector('.plaque')) seen.turnAtVerdict ??= game.view.turn;
    }).observe(caption, { childList: true, subtree: true });
    await game.roll();
    return { ...seen, view: game.view };
  }, bowl);
  expect(seen.faces).toEqual(seen.view.lastDice);
  expect(seen.hits).toBeGreaterThan(10);
  expect([seen.turnAtVerdict, seen.view.turn]).toEqual([0, 1]);
});

it('throws plainly where the recordings cannot be fetched', async () => {
  const page = await (await newDevice(browser)).newPage();
  await withhold(page, /recorded-/);
  await page.goto(`${server.url}${ALONE}&pace=fast`);
  await takeRoll(gameIn(page));
  const { lastDice } = await viewOf(gameIn(page));
  const dice = page.getByRole('img', { name: /^Die showing/ });
  await expect
    .poll(() => dice.evaluateAll((all) => all.map((die) => Number(/\d/.exec(die.ariaLabel)))))
    .toEqual(lastDice);
});

it('throws once for a tap, a flick or, when that is turned on, a shake', async () => {
  const page = await openPage(browser, `${server.url}${ALONE}&pace=instant`, { hasTouch: true });
  await mainButton(page).waitFor();
  const { x, y, width, height } = await page.locator('dicebowl-bobing-bowl').boundingBox();
  const middle = { x: x + width / 2, y: y + height / 2 };
  await page.touchscreen.tap(middle.x, middle.y);
  await expect.poll(() => rollsOn(page)).toBe(1);
  const devtools = await page.context().newCDPSession(page);
  for (const [type, up] of [
    ['touchStart', 0],
    ['touchMove', 40],
    ['touchMove', 90],
    ['touchEnd'],
  ]) {
    const touchPoints = up === undefined ? [] : [{ x: middle.x, y: middle.y - up }];
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await expect.poll(() => rollsOn(page)).toBe(2);

  await page.mouse.move(middle.x, middle.y);
  await page.mouse.down();
  await page.mouse.move(middle.x + 40, middle.y - 40);
  await page.mouse.up();
  await expect.poll(() => rollsOn(page)).toBe(3);

  const shake = () =>
    page.evaluate(() => {
      for (const x of [0, 25, 0, -25, 0, 25, 0, -25, 0, 25, 0]) {
        const accelerationIncludingGravity = { x, y: 0, z: 9.8 };
        dispatchEvent(new DeviceMotionEvent('devicemotion', { accelerationIncludingGravity }));
      }
    });
  await shake();
  await page.evaluate(() => (DeviceMotionEvent.requestPermission = async () => window.answer));
  await page.getByRole('button', { name: 'Settings' }).click();
  const toggle = page.getByRole('switch', { name: /^Shake/ });
  await page.evaluate(() => (window.answer = 'denied'));
  await toggle.click();
  await page.getByText('did not allow').waitFor();
  expect([await toggle.isChecked(), await rollsOn(page)]).toEqual([false, 3]);
  await page.evaluate(() => (window.answer = 'granted'));
  await toggle.click();
  await expect.poll(() => toggle.isChecked()).toBe(true);
  await closeSheet(page);
  await shake();
  await expect.poll(() => rollsOn(page)).toBe(4);
});

it.each([
  ['pig?goal=20&rounds=1', 'Round 1: '],
  ['bobing?seats=2', 'XiuCai ×'],
])('makes a picture of the results of %s, with the seal', async (route, detail) => {
  const page = await openPage(browser, `${server.url}#/${route}&pace=instant&player-name=Mei`);
  await mainButton(page).waitFor();
  await gameIn(page).evaluate(async (game) => {
    window.written = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      written.push(text);
      fillText.call(this, text, ...rest);
    };
    game.hidden = true;
    while (game.view.status !== 'finished') {
      if (game.view.canRoll) await (game.view.pool >= 10 ? game.hold() : game.roll());
      else
        await new Promise((changed) =>
          game.addEventListener('dicebowl-change', changed, { once: true }),
        );
    }
    game.hidden = false;
  });
  const seal = await page.locator('.seal code').innerText();
  await page.getByRole('button', { name: 'Share a picture' }).click();
  await page.locator('dicebowl-file-sheet').getByRole('img').waitFor();
  expect(await axeFindings(page)).toEqual([]);
  expect(await page.evaluate('written')).toEqual(
    expect.arrayContaining(['Mei', expect.stringContaining(seal), expect.stringContaining(detail)]),
  );
  const saved = page.waitForEvent('download');
  await page
    .locator('dicebowl-file-sheet')
    .getByRole('button', { name: /download/i })
    .click();
  const file = await saved;
  expect(file.suggestedFilename()).toMatch(/^dicebowl-.*\.png$/);
  expect(readFileSync(await file.path()).toString('latin1', 1, 4)).toBe('PNG');
});
