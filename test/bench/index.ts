// `npm run bench [-- NAMES runs=N]`: the built site in real browsers. It prints docs/performance.md's figures.
import { cpus } from 'node:os';
import { launchBrowser, startServer } from '../support/index.js';
import { closeAll, openCount } from '../support/lifetime.js';
import { crowd } from './crowd.js';
import { medianRun, type Bench, type Figure } from './figure.js';
import { idling } from './idling.js';
import { invitation } from './invitation.js';
import { joining } from './joining.js';
import { loading } from './loading.js';
import { memory } from './memory.js';
import { networks } from './networks.js';
import { party } from './party.js';
import { pasting } from './pasting.js';
import { paths } from './paths.js';
import { recovery } from './recovery.js';
import { relay } from './relay.js';
import { rolling } from './rolling.js';
import { simulator } from './simulator.js';
import { sizes } from './sizes.js';
import { smoothness } from './smoothness.js';
import { solver } from './solver.js';
import { takeover } from './takeover.js';
import { tapping } from './tapping.js';

/** Each part with the heading of its table. */
const PARTS = {
  loading: [loading, 'Opening a game on bad mobile data'],
  invitation: [invitation, 'Following an invitation on bad mobile data'],
  tapping: [tapping, 'Throwing in a room on bad mobile data'],
  idling: [idling, 'Waiting, as a share of one core'],
  smoothness: [smoothness, 'Smoothness'],
  paths: [paths, 'A relayed room beside a direct one'],
  networks: [networks, 'Across routers and firewalls'],
  relay: [relay, 'The relay under load'],
  sizes: [sizes, 'Bytes'],
  rolling: [rolling, 'Rolling in a long match'],
  joining: [joining, 'Joining a long match'],
  recovery: [recovery, 'Reloading and leaving'],
  takeover: [takeover, 'Takeovers'],
  crowd: [crowd, 'A full room'],
  party: [party, 'A party'],
  pasting: [pasting, 'Pasting a list'],
  solver: [solver, 'The optimal computer'],
  simulator: [simulator, 'The simulator'],
  memory: [memory, 'Memory'],
} as const;

const RUNS = /^runs=([1-9]\d*)$/;
const given = process.argv.slice(3);
const runs = Number(given.map((word) => RUNS.exec(word)?.[1]).find(Boolean) ?? 5);
const named = given.filter((word) => !RUNS.test(word));
const chosen = named.length > 0 ? named : Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown)
  throw new Error(`"${unknown}" is not runs=N or one of: ${Object.keys(PARTS).join(', ')}.`);

/** A Markdown table, without the columns that no figure fills. */
function tableOf(figures: Figure[]): string {
  const columns = Object.entries({
    What: ({ what }) => what,
    Measured: ({ measured }) => measured,
    Target: ({ target }) => target,
    Baseline: ({ baseline }) => baseline,
    Met: ({ met }) => (met === undefined ? undefined : met ? 'yes' : '**no**'),
  }).filter(([, cell]) => figures.some(cell));
  const rows = [
    columns.map(([heading]) => heading),
    columns.map(() => '---'),
    ...figures.map((figure) => columns.map(([, cell]) => cell(figure) ?? '')),
  ];
  return rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

const bench: Bench = {
  browser: await launchBrowser(),
  server: await startServer(),
  path: 'direct',
};
console.log(
  `Each figure is the median of ${runs} runs, with the lowest and highest in brackets where they differ.`,
  `The browser is Chromium ${bench.browser.version()} with no GPU, on ${cpus().length} cores of ${cpus()[0].model}.`,
);
for (const name of chosen) {
  const [measure, heading] = PARTS[name];
  const start = performance.now();
  const results = [];
  // Bytes are the same every time.
  for (let run = 0; run < (name === 'sizes' ? 1 : runs); run++) {
    const shared = openCount();
    results.push(await measure(bench));
    await closeAll(shared);
  }
  console.log(`\n### ${heading} (\`${name}\`)\n\n${tableOf(medianRun(results))}`);
  console.error(`\n${name} took ${Math.round((performance.now() - start) / 1000)} s.`);
}
