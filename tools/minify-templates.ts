import { parseSync, Visitor, type Plugin } from 'vite';
import { addPrefixes } from './browsers.js';

const squeezeCss = (css: string): string =>
  css
    .replace(/\/\*[^]*?\*\//g, '')
    .replace(/('[^'\n]*'|"[^"\n]*")|\s*([{};,])\s*|(:)\s+|\s+/g, (_, ...kept: unknown[]) =>
      String(kept.slice(0, 3).find(Boolean) ?? ' '),
    )
    .replace(/;(?=\})|(?<=[\s:(,-])0(?=\.\d)/g, '');

/** A line break with its indentation renders as one space, so one space is what stays. */
const squeezeMarkup = (markup: string): string => markup.replace(/\s*\n\s*/g, ' ');

const SQUEEZERS: Record<string, (text: string) => string> = {
  css: (css) => addPrefixes(squeezeCss(css)),
  html: squeezeMarkup,
  svg: squeezeMarkup,
};

/** Takes comments and indentation out of Lit's templates, which Vite sees as strings, and adds prefixes. */
export function squeezeTemplates(file: string, code: string): string {
  const edits: { start: number; end: number; text: string }[] = [];
  new Visitor({
    TaggedTemplateExpression({ tag, quasi }) {
      const squeeze = tag.type === 'Identifier' ? SQUEEZERS[tag.name] : undefined;
      if (!squeeze || /<(pre|textarea)\b/.test(code.slice(quasi.start, quasi.end))) return;
      for (const { start, end } of quasi.quasis) {
        // In TypeScript a part's span takes in the "`", "${" or "}" on either side of it.
        const last = end - (code[end - 1] === '`' ? 1 : 2);
        edits.push({ start: start + 1, end: last, text: squeeze(code.slice(start + 1, last)) });
      }
    },
  }).visit(parseSync(file, code).program);
  return edits
    .sort((a, b) => b.start - a.start)
    .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), code);
}

export const minifyTemplates = (): Plugin => ({
  name: 'dicebowl:minify-templates',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { id: /\.ts$/, code: /\b(css|html|svg)`/ },
    handler: (code, file) => ({ code: squeezeTemplates(file, code), map: null }),
  },
});
