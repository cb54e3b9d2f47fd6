import type { Page } from 'playwright-core';
import { settle, shownOn } from './texts.js';

/**
 * The texts in view whose contrast is below WCAG's 4.5:1, or 3:1 from 24 px. It reads the background
 * from a screenshot, because axe gives up on gradients and artwork.
 */
export async function contrastFindings(page: Page): Promise<string[]> {
  await settle(page);
  const picture = (await page.screenshot({ scale: 'css' })).toString('base64');
  return (await shownOn(page)).evaluate(async (shown, picture) => {
    const bytes = Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0));
    const canvas = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d');
    canvas.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0);
    const luminance = (channels) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
        const value = channels[index] / 255;
        return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
      }, 0);

    if (!shown.some(({ node }) => node instanceof Text)) return ['The page shows no text'];
    return shown.flatMap(({ node, around }) => {
      if (!(node instanceof Text)) return [];
      const range = new Range();
      range.selectNode(node);
      const { x, y, width, height, bottom } = range.getBoundingClientRect();
      const scrolledAway = around.some((element) => {
        const box = element.getBoundingClientRect();
        return (
          getComputedStyle(element).overflowY !== 'visible' && (y < box.top || bottom > box.bottom)
        );
      });
      if (scrolledAway || width < 1 || y < 0 || bottom > innerHeight) return [];

      // Letters and their soft edges cover under 70 % of their box, and the rest is background.
      const { data } = canvas.getImageData(x - 1, y, width + 2, height);
      const pixels = Array.from({ length: data.length / 4 }, (_, at) =>
        luminance(data.slice(at * 4, at * 4 + 3)),
      );
      const { color, fontSize } = getComputedStyle(around[0]);
      const ink = luminance(color.match(/[\d.]+/g));
      const ratios = pixels.map(
        (paper) => (Math.max(ink, paper) + 0.05) / (Math.min(ink, paper) + 0.05),
      );
      const ratio = ratios.sort((a, b) => a - b)[Math.floor(ratios.length * 0.7)];
      return ratio < (parseFloat(fontSize) < 24 ? 4.5 : 3)
        ? `"${node.data.trim()}" has ${ratio.toFixed(1)}:1`
        : [];
    });
  }, picture);
}
