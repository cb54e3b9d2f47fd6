import { features } from './support.js';

const { properties, selectors, types, 'at-rules': atRules } = features.css;

const unit = (name) =>
  /^[dls]v/.test(name) ? types.length.viewport_percentage_units_dynamic : types.length[name];
const fn = (name) =>
  [types, types.color, types.image, types.gradient, types['basic-shape'], types['easing-function']]
    .map((group) => group[name])
    .find(Boolean);

/** What stands under `@supports` has been asked about. */
const GUARDED = /@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*[^{}]*\}/g;

/** Each feature that a style sheet uses, as its name and its entry in MDN's table. */
export function* cssFeatures(source) {
  const css = source.replace(/\/\*[^]*?\*\/|'[^']*'/g, '').replace(GUARDED, '');
  const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

  for (const head of all(css, /([^{};]*)\{/g)) {
    const [, rule] = /@([\w-]+)/.exec(head) ?? [];
    if (rule) yield [`@${rule}`, atRules[rule]];
    else for (const name of all(head, /:([\w-]+)/g)) yield [`:${name}`, selectors[name]];
    if (rule === 'media' && /[<>]/.test(head)) yield ['@media (a < b)', atRules.media.range_syntax];
    if (rule === 'container' && head.includes('style(')) {
      yield ['@container style()', atRules.container.style_queries_for_custom_properties];
    }
  }
  if (/&|\{\s*[\w-]+:[^{}]*;[^{};]*\{/.test(css)) yield ['nesting', selectors.nesting];

  for (const { 1: name, 2: value, index } of css.matchAll(
    /(?<![\w-])([\w-]+)\s*:([^{};]*)(?=[;}])/g,
  )) {
    yield [name, properties[name]];
    for (const word of all(value, /(?<![\w#-])([a-z][a-z-]*)(?![\w(-])/g)) {
      yield [`${name}: ${word}`, properties[name]?.[word]];
    }
    for (const called of all(value, /([\w-]+)\(/g)) yield [`${called}()`, fn(called)];
    // A declaration that a browser does not understand leaves the one before it in force.
    if (new RegExp(`${name}\\s*:[^;{}]*;\\s*$`).test(css.slice(0, index))) continue;
    for (const suffix of all(value, /(?<![\w#])\d+([a-z]+)\b/g)) yield [suffix, unit(suffix)];
  }
}
