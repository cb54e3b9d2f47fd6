import type { Plugin } from 'vite';
import { NEW_ENOUGH, TOO_OLD } from '../src/ui/too-old.js';
import oldest from './oldest-browsers.json' with { type: 'json' };

export const BUILD_TARGET = Object.entries(oldest.versions).map((browser) => browser.join(''));

const PREFIXED = new RegExp(`(?<=^|[{; ])(?:${oldest.prefixed.join('|')}):[^;{}]*(?=[;}])`, 'g');

/** Gives squeezed CSS the `-webkit-` declarations that one of the oldest browsers needs. */
export const addPrefixes = (css: string): string => css.replace(PREFIXED, '-webkit-$&;$&');

const NOTICE = Object.entries(TOO_OLD).map(([lang, text]) => `<p lang="${lang}">${text}</p>`);
const STYLES = `
.too-old{position:absolute;top:0;box-sizing:border-box;width:100%;min-height:100%;padding:1em 1.5em;font-size:1.3em;line-height:1.5;color:#33201a;background:#fbeed8}
.too-old+main{display:none}
@supports ${NEW_ENOUGH}{.too-old{display:none}.too-old+main{display:block}}`;

/** Gives the app's page a notice for older browsers. It needs no script, as they can parse none. */
export const tooOldNotice = (): Plugin => ({
  name: 'dicebowl:too-old-notice',
  enforce: 'pre',
  transform: { filter: { id: /\/site\/page\.css\b/ }, handler: (css) => css + STYLES },
  transformIndexHtml: (html) =>
    html.replace('<main>', `<div class="too-old">${NOTICE.join('')}</div>$&`),
});
