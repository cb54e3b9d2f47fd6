import { expect, it } from 'vitest';
import { axeFindings, hostPage, launchBrowser, openPage, startServer } from '../support/index.js';

it('turns each value to the front, says it, and reports one that no die has', async () => {
  const [browser, server] = await Promise.all([launchBrowser(), startServer()]);
  const css = 'html { font-size: 10px } dicebowl-die { width: 90px; margin: 40px }';
  const page = await openPage(
    browser,
    await hostPage(server, '<dicebowl-die value="1"></dicebowl-die>', { css }),
  );
  const die = page.locator('dicebowl-die');
  const set = (name, value) =>
    die.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  const labelled = (name) => page.getByRole('img', { name, exact: true }).waitFor();

  for (const value of [1, 2, 3, 4, 5, 6]) {
    await set('value', value);
    await labelled(`Die showing ${value}`);
    const { front, sides } = await die.evaluate(({ shadowRoot }) => ({
      front: shadowRoot.elementFromPoint(78, 88).dataset.pips,
      sides: [...shadowRoot.querySelectorAll('[data-pips]')].map((side) => side.dataset.pips),
    }));
    expect(front).toBe(String(value));
    expect(sides.sort().join('')).toBe('123456');
  }
  expect(await die.boundingBox()).toMatchObject({ width: 90, height: 90 });
  expect(await axeFindings(page)).toEqual([]);

  await set('rolling', '');
  await labelled('Die rolling');
  const animations = () => die.evaluate(({ shadowRoot }) => shadowRoot.getAnimations().length);
  expect(await animations()).toBe(1);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(animations).toBe(0);
  await set('lang', 'zh-TW');
  await labelled('骰子轉動中');

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await set('lit', '');
  const outside = await die.evaluate((element) => {
    const box = element.getBoundingClientRect();
    const tumble = element.shadowRoot.querySelector('.cube').getAnimations()[0];
    return Array.from({ length: 30 }, (_, frame) => {
      tumble.currentTime = frame * 20;
      return [...element.shadowRoot.querySelectorAll('[data-pips]')]
        .map((side) => side.getBoundingClientRect())
        .filter(
          ({ x, y, right, bottom }) =>
            x < box.x || y < box.y || right > box.right || bottom > box.bottom,
        );
    }).flat();
  });
  expect(outside).toEqual([]);

  const error = await die.evaluate(
    (element) =>
      new Promise((resolve) => {
        element.addEventListener('dicebowl-error', ({ detail }) => resolve(detail));
        element.setAttribute('value', 'seven');
      }),
  );
  expect(error).toEqual({ code: 'bad-attribute', message: expect.stringContaining('"seven"') });
  expect(await page.getByRole('alert').innerText()).toBe(error.message);
});
