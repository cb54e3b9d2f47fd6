import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { versions, prefixed } = require('../oldest-browsers.json');

/** MDN's table of what each browser supports. */
export const features = require('@mdn/browser-compat-data');

const OLDEST = {
  chrome_android: versions.chrome,
  firefox: versions.firefox,
  safari_ios: versions.ios,
};

/** The oldest browsers that lack a feature of that table. `name` is for those that the build prefixes. */
export function lacking(feature, name) {
  const support = feature?.__compat?.support;
  const prefixes = prefixed.includes(name) ? [undefined, '-webkit-'] : [undefined];
  const version = (text) => parseFloat(String(text).replace('≤', ''));
  const has = ([browser, oldest]) =>
    [support[browser]]
      .flat()
      .some(
        (entry) =>
          version(entry.version_added) <= oldest &&
          !(version(entry.version_removed) <= oldest) &&
          !entry.flags &&
          !entry.alternative_name &&
          prefixes.includes(entry.prefix),
      );
  return Object.entries(support ? OLDEST : {})
    .filter((browser) => !has(browser))
    .map((browser) => browser.join(' '));
}
