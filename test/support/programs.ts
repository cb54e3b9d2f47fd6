import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { closeLater } from './lifetime.js';

/** Runs a program until the test ends. Resolves once it has printed `ready`, with what it prints. */
export async function startProgram(
  [program, ...args]: string[],
  ready: string,
  options?: SpawnOptions,
) {
  const child = spawn(program, args, { ...options, stdio: 'pipe' });
  const exit = once(child, 'close');
  const stop = async (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    const [code] = await exit;
    return code;
  };
  closeLater(() => stop('SIGKILL'));

  let output = '';
  await new Promise<void>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (output += text).includes(ready) && resolve());
    exit.then(() => reject(new Error(`${program} stopped:\n${output}`)), reject);
  });
  return { pid: child.pid!, output: () => output, stop };
}
