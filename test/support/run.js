// `npm test [-- FILES AND VITEST OPTIONS]` runs tests, and `npm run script FILE` runs one script
// that uses the same helpers. Either way a browser is at hand and the network is the tests' own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { findProgram, getChromium } from './chromium.js';
import { testNetwork } from './network.js';

const VITEST = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'test/vitest.config.ts'];
const args = process.argv.slice(2);

/** Resolves when it ends, with what it printed if `stdio` is 'pipe'. */
async function node(network, nodeArgs, stdio = 'inherit') {
  const [command, ...rest] = [...network, process.execPath, ...nodeArgs];
  const child = spawn(command, rest, { stdio });
  const printed = [child.stdout, child.stderr].map((stream) => (stream ? text(stream) : ''));
  const [status] = await once(child, 'close');
  if (status !== 0) process.exitCode = status ?? 1;
  return (await Promise.all(printed)).join('');
}

// Chromium with no window around it runs the tests a quarter faster. Benchmarks need all of it.
if (args[0] !== '--script')
  process.env.CHROME_PATH ||= findProgram('chromium-headless-shell') ?? '';

try {
  process.env.CHROME_PATH = await getChromium();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

// The package's tests install it, so they need the registry. They open no room.
const installing = [...VITEST, '--project', 'package', ...args];
if (args[0] === '--script') await node(testNetwork(), ['test/support/script.js', ...args.slice(1)]);
else if (args.some((arg) => arg.includes('test/package'))) await node([], installing);
else {
  // They run beside the others, and report after them.
  const installed = args.length === 0 ? node([], installing, 'pipe') : '';
  await node(testNetwork(), [...VITEST, '--project', '!package', ...args]);
  process.stdout.write(await installed);
}
