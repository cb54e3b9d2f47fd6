import { GAME_IDS } from '../../games/index.js';
import { NEW_ENOUGH, TOO_OLD } from '../../ui/too-old.js';

/*
 * In a browser that is too old, the games' tags show a notice. This must run before any other
 * module: it takes the tags first, and works even if the rest then throws.
 */

const paragraph = ([lang, textContent]: [string, string]) =>
  Object.assign(document.createElement('p'), { lang, textContent });

if (globalThis.CSS?.supports?.(NEW_ENOUGH) === false) {
  for (const name of ['app', 'party', ...GAME_IDS]) {
    const tag = `dicebowl-${name}`;
    if (customElements.get(tag)) continue;
    class Notice extends HTMLElement {
      constructor() {
        super();
        this.attachShadow({ mode: 'open' }).append(...Object.entries(TOO_OLD).map(paragraph));
      }
    }
    customElements.define(tag, Notice);
  }
}
