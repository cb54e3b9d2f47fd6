import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const FILE = 'licenses.txt';

/**
 * Ships the notices of the bundled libraries, and of `others` that Vite does not see: PeerJS has
 * EventEmitter3 built in, and the service worker is made apart.
 */
export const licences = (...others: string[]): Plugin => ({
  name: 'dicebowl:licences',
  apply: 'build',
  config: () => ({ build: { license: { fileName: FILE } } }),
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const file = bundle[FILE];
      if (file?.type !== 'asset') throw new Error(`The build has no ${FILE}`);
      const notices = [
        ['dicebowl', '.'],
        ...others.map((name) => [name, `node_modules/${name}`]),
      ].map(([name, folder]) => `\n## ${name}\n\n${readFileSync(`${folder}/LICENSE`, 'utf8')}`);
      file.source = [file.source, ...notices].join('');
    },
  },
});
