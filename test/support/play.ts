import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

export const viewOf = (game: Locator) => game.evaluate((element) => element.view);

/** The main button of either game, in any language, once it can be pressed. */
export const mainButton = (within: Page | Locator) =>
  within.getByRole('button', { name: /^(Roll|Throw|[掷擲]骰子?)$/, disabled: false });

/** Presses the main button, and waits for the dice to land. */
export async function takeRoll(game: Locator) {
  await mainButton(game).waitFor();
  const before = (await viewOf(game)).rollCount;
  await mainButton(game).click();
  await expect.poll(async () => (await viewOf(game)).rollCount).toBeGreaterThan(before);
}

/** The game element of a page, however deep in shadow roots. */
export const gameIn = (within: Pick<Page, 'locator'>) =>
  within.locator('dicebowl-pig, dicebowl-bobing, dicebowl-greedy-pig');

export const waitForPlayers = (game: Locator, count: number) =>
  expect.poll(async () => (await viewOf(game)).players.length).toBe(count);

/** Answers the question that an invitation asks. */
export async function giveName(within: Page | Locator, name: string) {
  await within.getByLabel('Your name').fill(name);
  await within.getByRole('button', { name: 'Join', exact: true }).click();
}

export const invitationOn = (page: Page) => page.getByLabel('Invitation link').inputValue();

/** Unfolds the menu's More, in any language, unless it is open. */
export async function openMore(within: Page | Locator) {
  const more = within.locator('dicebowl-menu details');
  if ((await more.getAttribute('open')) === null) await more.locator('summary').click();
}

/** Presses one of the menu's buttons under More. */
export async function pressInMore(within: Page | Locator, name: string | RegExp) {
  await openMore(within);
  await within.locator('dicebowl-menu').getByRole('button', { name, exact: true }).click();
}

const menuCard = (within: Page | Locator, game: string) =>
  within.getByRole('group', { name: new RegExp(game) });

/** From the menu to a table on this device. */
export const playHere = (within: Page | Locator, game = 'BoBing') =>
  menuCard(within, game).getByRole('button').first().click();

/** From the menu to the lobby of a new room. */
export async function createRoom(within: Page | Locator, game = 'BoBing') {
  await menuCard(within, game).getByRole('button', { name: 'With friends' }).click();
  await within.getByLabel('Invitation link').waitFor();
}

/** Closes the open sheet by Escape. The browser hides it at once, but tells the page a frame later. */
export async function closeSheet(page: Page) {
  const sheet = await page.locator('dicebowl-sheet:has(dialog[open])').last().elementHandle();
  await page.keyboard.press('Escape');
  await page.waitForFunction((sheet) => !sheet.isConnected, sheet);
}
