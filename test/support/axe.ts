import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { whilePainted } from './paint.js';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** What axe finds on the page, a line for each element. `bestPractice` suits a whole page. */
export async function axeFindings(page: Page, { bestPractice = false } = {}): Promise<string[]> {
  // Evaluated, because a script tag would break the page's Content-Security-Policy.
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const options = { runOnly: bestPractice ? [...WCAG, 'best-practice'] : WCAG, preload: false };
  const { violations } = await whilePainted(page, () =>
    page.evaluate<axe.AxeResults>(`axe.run(${JSON.stringify(options)})`),
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(
      ({ target, failureSummary }) => `${id} at ${target.flat().join(' > ')}: ${failureSummary}`,
    ),
  );
}
