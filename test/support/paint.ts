// With no graphics card, painting is a third of what a page costs. Layout, animations and taps go
// on without it, so tests' pages are transparent until something looks at their pixels.
import type { BrowserContext, Page } from 'playwright-core';

/** Takes or gives back the page's paint, and says whether it had been painted. */
const paint = (page: Page, on: boolean) =>
  page.evaluate((on) => {
    const { style } = document.documentElement;
    const was = style.opacity !== '0';
    style.opacity = on ? '' : '0';
    return was;
  }, on);

export async function whilePainted<T>(page: Page, look: () => Promise<T>) {
  const was = await paint(page, true);
  return look().finally(() => paint(page, was));
}

/** `page.screenshot` still shows the page. Anything else that needs pixels uses `whilePainted`. */
export async function leaveUnpainted(device: BrowserContext) {
  await device.addInitScript(() => {
    const hide = () => (document.documentElement.style.opacity = '0');
    if (top === self) document.addEventListener('readystatechange', hide, { once: true });
  });
  device.on('page', (page) => {
    const screenshot = page.screenshot.bind(page);
    page.screenshot = (options) => whilePainted(page, () => screenshot(options));
  });
}
