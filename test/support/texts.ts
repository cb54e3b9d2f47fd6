import type { Page } from 'playwright-core';

/**
 * A handle on what a sighted reader can get to, through shadow roots and slots: each element and
 * each text, with the elements round it from the inside out. An open sheet hides all else.
 */
export const shownOn = (page: Page) =>
  page.evaluateHandle(() => {
    const found = [];
    const visit = (node, around) => {
      if (node instanceof Text && node.data.trim()) found.push({ node, around });
      if (!(node instanceof Element)) return;
      const style = getComputedStyle(node);
      const unseen = style.clipPath === 'inset(50%)' || style.opacity === '0';
      if (unseen || style.display === 'none' || style.visibility === 'hidden') return;
      const outer = node.matches(':modal') ? [] : around;
      const boxes = style.display === 'contents' ? outer : [node, ...outer];
      if (boxes !== outer) found.push({ node, around: outer });
      if (node.matches('svg, select, textarea')) return;
      let children = [...(node.shadowRoot ?? node).childNodes];
      if (node.matches('slot')) children = node.assignedNodes({ flatten: true });
      if (node.matches('details:not([open])')) children = [node.querySelector('summary')];
      for (const child of children) visit(child, boxes);
    };
    visit(document.body, []);
    const sheet = found.findLast(({ node }) => node.matches?.(':modal'))?.node;
    return found.filter(({ around }) => !sheet || around.at(-1) === sheet);
  });

/** Lets the page lay itself out, and ends every animation that has an end. */
export const settle = (page: Page) =>
  page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const finish = (root) => {
      for (const animation of root.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
      }
      for (const { shadowRoot } of root.querySelectorAll('*')) if (shadowRoot) finish(shadowRoot);
    };
    finish(document);
  });
