import { expect, test } from 'vitest';
import { squeezeTemplates } from '../../tools/minify-templates.js';

const squeeze = (code: string) => squeezeTemplates('element.ts', code);

test('CSS loses comments and space, but not the spaces that mean something', () => {
  const source = `css\`
    /* Why. */
    .a :focus,
    .b > .c {
      margin: \${x}em calc(1px + 2px);
      content: ', ; ';
    }
  \``;
  expect(squeeze(source)).toBe(
    "css` .a :focus,.b > .c{margin:${x}em calc(1px + 2px);content:', ; '}`",
  );
});

test('markup keeps one space for each line break, in nested templates and after Chinese too', () => {
  const source = 'f("博饼🎲", html`<b>\n  ${a ? html`<i>\n    x</i>` : `\n`}\n</b>`)';
  expect(squeeze(source)).toBe('f("博饼🎲", html`<b> ${a ? html`<i> x</i>` : `\n`} </b>`)');
});

test('preformatted text is left alone', () => {
  const source = 'html`<pre>\n  a\n</pre>`';
  expect(squeeze(source)).toBe(source);
});

test('CSS gets the prefixes that iOS 16 and Chrome 105 need, and no others', () => {
  const source = 'css`.mask:hover { user-select: none; color: red; mask: url(a); }`';
  expect(squeeze(source)).toBe(
    'css`.mask:hover{-webkit-user-select:none;user-select:none;color:red;-webkit-mask:url(a);mask:url(a)}`',
  );
});
