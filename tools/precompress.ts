import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';
import type { Plugin } from 'vite';

/** In a smaller file it saves too little. */
const WORTHWHILE = 1500;

/**
 * Writes `NAME.br` beside each large script, for the `dicebowl` command to send. Brotli's best is a
 * fourteenth smaller than what a server has time for while a phone waits.
 */
export const precompress = (): Plugin => ({
  name: 'dicebowl:precompress',
  apply: 'build',
  async writeBundle({ dir = '' }, bundle) {
    const large = Object.values(bundle)
      .filter((file) => file.type === 'chunk' && file.code.length > WORTHWHILE)
      .map(({ fileName }) => join(dir, fileName));
    await Promise.all(
      large.map(async (path) =>
        writeFile(`${path}.br`, await promisify(brotliCompress)(await readFile(path))),
      ),
    );
  },
});
