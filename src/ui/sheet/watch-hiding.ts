/** No event tells of a change of `visibility`, `inert` or `content-visibility`, so we look. */
const LOOK_MS = 150;

/** An element and all that it is drawn within, through slots and shadow roots. */
function* lineage(element: Element | null): Generator<Element> {
  while (element) {
    yield element;
    const parent: Node | null = element.assignedSlot ?? element.parentNode;
    element =
      parent instanceof ShadowRoot ? parent.host : parent instanceof Element ? parent : null;
  }
}

/** A page that fades out as a whole takes the dialog with it, and has nothing to block. */
const isFadedOut = (element: Element) =>
  element !== document.documentElement && getComputedStyle(element).opacity === '0';

/** Whether the page has hidden or disabled what is around a modal dialog, most of which it escapes. */
function isHidden(dialog: HTMLDialogElement, owner: Element): boolean {
  const drawn = 'checkVisibility' in Element.prototype ? dialog.checkVisibility() : true;
  if (!drawn || dialog.getClientRects().length === 0) return true;
  if (getComputedStyle(owner).visibility !== 'visible') return true;
  return [...lineage(owner)].some((outer) => outer.hasAttribute('inert') || isFadedOut(outer));
}

/**
 * A modal dialog blocks its whole page, even once the page has hidden the game that opened it. This
 * calls `onHidden` when that happens to `owner`, the element around the dialog. Returns what stops it.
 */
export function watchHiding(dialog: HTMLDialogElement, owner: Element, onHidden: () => void) {
  const timer = setInterval(() => isHidden(dialog, owner) && onHidden(), LOOK_MS);
  // A folded panel or a carousel clips the game away. Scrolling past it does not count.
  const clipping = new IntersectionObserver(
    (entries) => entries.at(-1)?.intersectionRatio === 0 && onHidden(),
    { root: document, rootMargin: '1000000px', threshold: [0, Number.EPSILON] },
  );
  const box = [...lineage(owner)].findLast((outer) => outer.matches('[part~=root]'));
  if (box) clipping.observe(box);
  return () => {
    clearInterval(timer);
    clipping.disconnect();
  };
}
