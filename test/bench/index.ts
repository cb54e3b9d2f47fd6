// `npm run bench [-- NAMES runs=N]`: the built site in real browsers, each figure beside its baseline.
import { cpus } from 'node:os';
import { launchBrowser, startServer } from '../support/index.js';
import { closeAll, openCount } from '../support/lifetime.js';
import { classroom } from './classroom.js';
import { crowd } from './crowd.js';
import { medianRun, type Bench, type Figure } from './figure.js';
import { joining } from './joining.js';
import { loading } from './loading.js';
import { memory } from './memory.js';
import { networks } from './networks.js';
import { party } from './party.js';
import { recovery } from './recovery.js';
import { rolling } from './rolling.js';
import { simulator } from './simulator.js';
import { sizes } from './sizes.js';
import { smoothness } from './smoothness.js';

import { takeover } from './takeover.js';

const PARTS = {
  sizes,
  loading,
  rolling,
  joining,
  networks,
  recovery,
  takeover,
  crowd,
  classroom,
  party,
  smoothness,
  memory,
  simulator,
};

const RUNS = /^runs=([1-9]\d*)$/;
const given = process.argv.slice(3);
const runs = Number(given.map((word) => RUNS.exec(word)?.[1]).find(Boolean) ?? 5);
const named = given.filter((word) => !RUNS.test(word));
const chosen = named.length > 0 ? named : Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown)
  throw new Error(`"${unknown}" is not runs=N or one of: ${Object.keys(PARTS).join(', ')}.`);

const bench: Bench = { browser: await launchBrowser(), server: await startServer() };
const row = ({ what, measured, target = '', baseline = '', met }: Figure) =>
  `| ${what} | ${measured} | ${target} | ${baseline} | ${met === undefined ? '' : met ? 'yes' : 'NO'} |`;

console.log(`Chromium ${bench.browser.version()}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log(`The median of ${runs} runs, with the lowest and highest where they differ.\n`);
console.log('| What | Measured | Target | Baseline | Met |\n| --- | --- | --- | --- | --- |');
for (const name of chosen) {
  const results = [];
  // Bytes are the same every time.
  for (let run = 0; run < (name === 'sizes' ? 1 : runs); run++) {
    const shared = openCount();
    results.push(await PARTS[name](bench));
    await closeAll(shared);
  }
  for (const figure of medianRun(results)) console.log(row(figure));
}
