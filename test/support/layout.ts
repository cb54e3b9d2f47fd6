import type { ElementHandle, Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { settle, shownOn } from './texts.js';

/** Normal text is tried on the smaller phone alone. */
const PHONES = [
  { viewport: { width: 320, height: 568 }, percents: [100, 150, 200] },
  { viewport: { width: 360, height: 640 }, percents: [150, 200] },
];

/**
 * What is wrong with the screen as it is: sideways scroll, text that is cut, overlaps or breaks
 * inside a word, controls out of reach or on top of each other, and boxes too narrow for what they show.
 */
export async function layoutFindings(page: Page, inView: ElementHandle[] = []): Promise<string[]> {
  await settle(page);
  return (await shownOn(page)).evaluate((shown, inView) => {
    const findings = new Set<string>();
    const ruler = new OffscreenCanvas(1, 1).getContext('2d');
    const written = [];
    const scrolls = (overflow) => overflow === 'auto' || overflow === 'scroll';

    const measured = new Map();
    function measure(element) {
      if (!measured.has(element)) {
        const { overflowX, overflowY, position, pointerEvents } = getComputedStyle(element);
        const box = element.getBoundingClientRect();
        // What scrolls or sticks passes over other text, and so does a message that takes no taps.
        const floats = scrolls(overflowY) || position === 'sticky' || pointerEvents === 'none';
        measured.set(element, {
          overflowX,
          overflowY,
          box,
          floats,
          holds: element.matches('button'),
        });
      }
      return measured.get(element);
    }

    function linesOf(node, start = 0, end = node.length) {
      const range = new Range();
      range.setStart(node, start);
      range.setEnd(node, end);
      // A font's box is higher than its letters.
      return [...range.getClientRects()]
        .filter(({ width }) => width > 0.5)
        .map(({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2));
    }

    function isCut({ left, right, top, bottom }, around, mayScroll = true) {
      for (const element of around) {
        const { overflowX, overflowY, box, holds } = measure(element);
        if ((holds || overflowX !== 'visible') && (left < box.left - 1 || right > box.right + 1))
          return true;
        if (mayScroll && scrolls(overflowY)) ({ top, bottom } = box);
        if ((holds || overflowY !== 'visible') && (top < box.top - 1 || bottom > box.bottom + 1))
          return true;
      }
      return left < -1 || right > innerWidth + 1;
    }

    function checkText(node, around) {
      if (around.some((element) => element.matches('.excerpt'))) return;
      const name = `"${node.data.trim()}"`;
      const lines = linesOf(node);
      if (lines.some((line) => isCut(line, around))) findings.add(`${name} is cut`);
      const words = lines.length > 1 ? node.data.matchAll(/\b[a-z\d]{2,15}\b/gi) : [];
      for (const { 0: word, index } of words) {
        if (linesOf(node, index, index + word.length).length > 1)
          findings.add(`"${word}" is broken`);
      }
      const layer = around.find((element) => measure(element).floats);
      const meet = (a, b) =>
        a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom;
      for (const other of written) {
        if (
          other.layer === layer &&
          other.parent !== around[0] &&
          lines.some((a) => other.lines.some((b) => meet(a, b)))
        )
          findings.add(`${name} overlaps ${other.name}`);
      }
      written.push({ name, lines, layer, parent: around[0] });
    }

    const buttons = [];
    function checkApart(node, name, around) {
      const { box } = measure(node);
      const layer = around.find((element) => measure(element).floats);
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const holds = ({ left, right, top, bottom }, x, y) =>
        left < x && x < right && top < y && y < bottom;
      for (const other of buttons) {
        if (other.layer === layer && (holds(other.box, x, y) || holds(box, other.x, other.y)))
          findings.add(`${name} lies over ${other.name}`);
      }
      buttons.push({ name, box, layer, x, y });
    }

    function checkElement(node, around) {
      const sideways = scrolls(measure(node).overflowX) && node.scrollWidth > node.clientWidth + 1;
      if (!sideways && !node.matches('button, input, select, textarea')) return;
      const style = getComputedStyle(node);
      const label = node.ariaLabel ?? (node.labels?.[0] ?? node).textContent.trim().slice(0, 20);
      const name = `<${node.localName} class="${node.classList}"> ${label}`;
      if (sideways) return void findings.add(`${name} scrolls sideways`);
      if (isCut(node.getBoundingClientRect(), around)) findings.add(`${name} is out of reach`);
      if (node.matches('button')) checkApart(node, name, around);
      if (node.matches('button, [type=radio], [type=checkbox], [type=file], [type=range]')) return;
      ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
      const sample = /numeric|decimal/.test(node.inputMode) ? node.value : 'Uncle Wei';
      const needed =
        node.selectedOptions?.[0]?.label ?? (node.value ? sample : node.placeholder || sample);
      const room =
        node.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
      if (ruler.measureText(needed).width > room + 1)
        findings.add(`${name} is too narrow for "${needed}"`);
    }

    for (const { node, around } of shown)
      (node instanceof Text ? checkText : checkElement)(node, around);
    if (written.length === 0) findings.add('The page shows no text');
    if (document.documentElement.scrollWidth > innerWidth)
      findings.add('The page scrolls sideways');
    for (const element of inView) {
      const around = shown.find(({ node }) => node === element)?.around;
      if (!around || isCut(element.getBoundingClientRect(), around, false))
        findings.add(`<${element.localName}> is out of view`);
    }
    return [...findings];
  }, inView);
}

/** Turns our elements to a language, and waits until all that is inside them has been drawn in it. */
const speak = (page: Page, lang: string) =>
  page.evaluate(async (lang) => {
    const drawn = async (root) => {
      for (const element of root.querySelectorAll('*')) {
        await element.updateComplete;
        if (element.shadowRoot) await drawn(element.shadowRoot);
      }
    };
    for (const element of document.querySelectorAll('*')) {
      if (element.localName.startsWith('dicebowl-')) element.lang = lang;
    }
    await drawn(document);
  }, lang);

const textOn = async (page: Page) =>
  (await shownOn(page)).evaluate((shown) => shown.map(({ node }) => node.data).join(''));

/**
 * Expects no `layoutFindings` on two small phones, in Chinese and English, with the browser's text at
 * 100, 150 and 200 %. Each element in `inView` must also show without scrolling. The page is
 * left as it was, in English. With SCREENSHOTS=FOLDER, each view is saved there.
 */
export async function expectFitsPhones(page: Page, screen: string, inView: Locator[] = []) {
  const before = page.viewportSize()!;
  const wanted = await Promise.all(inView.map((locator) => locator.elementHandle()));
  const session = await page.context().newCDPSession(page);
  const setText = (percent: number) =>
    session.send('Page.setFontSizes', { fontSizes: { standard: (16 * percent) / 100 } });
  const folder = process.env.SCREENSHOTS;
  const findings = [];
  const texts = new Set();
  for (const lang of ['zh-Hans', 'en']) {
    await speak(page, lang);
    for (const { viewport, percents } of PHONES) {
      await page.setViewportSize(viewport);
      for (const percent of percents) {
        await setText(percent);
        const view = `${screen} ${lang} ${viewport.width} ${percent}`;
        findings.push(
          ...(await layoutFindings(page, wanted)).map((finding) => `${view}: ${finding}`),
        );
        if (folder) await page.screenshot({ path: `${folder}/${view}.png` });
      }
    }
    texts.add(await textOn(page));
  }
  if (texts.size === 1) findings.push(`${screen}: the language did not change`);
  await setText(100);
  await page.setViewportSize(before);
  expect.soft(findings).toEqual([]);
}
