import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { axeFindings } from '../support/index.js';
import { gameIn, mainButton, viewOf } from '../support/play.js';

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

export const view = (page: Page) => viewOf(gameIn(page));

export const hashOf = (page: Page) => page.evaluate(() => location.hash);

/** The names and titles that end in an ellipsis. */
export async function cutNames(page: Page) {
  const all = page.locator('.clip');
  await all.filter({ visible: true }).first().waitFor();
  return all.evaluateAll((names) =>
    names
      .filter(
        (name) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 2,
      )
      .map((name) => name.textContent),
  );
}

export async function expectAccessible(page: Page) {
  expect(await axeFindings(page)).toEqual([]);
}

/** Plays Pig by clicking, on whichever page has the turn: hold on any pool, or else roll. */
export async function playPigOut(...pages: Page[]) {
  for (;;) {
    const views = await Promise.all(pages.map(view));
    if (views.every(({ status }) => status === 'finished')) return;
    const mover = views.findIndex(({ canRoll }) => canRoll);
    const page = pages[mover];
    if (!page) continue;
    await (views[mover].pool >= 5 ? button(page, /^Hold/) : mainButton(page)).click();
    await expect.poll(() => view(page), { interval: 10 }).not.toEqual(views[mover]);
  }
}
