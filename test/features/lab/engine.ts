import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { roundRobin } from '../../../src/features/lab/engine/round-robin.js';

const wasm = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');
const compiled = WebAssembly.compile(readFileSync(wasm));

export const engine = () => compiled;

export const code = (source) => ({ kind: 'code', source });

/** Runs a round robin of definitions by id, and gives its reports by type. */
export async function contest(definitions, { games = 200, seed = '1' } = {}) {
  const entrants = Object.entries(definitions).map(([id, definition]) => ({ id, definition }));
  const reports = { working: [], optimal: [], holds: [], fault: [], pairing: [], deadlock: [] };
  await roundRobin({ entrants, games, seed }, engine, (report) =>
    reports[report.type].push(report),
  );
  return { ...reports, entrants, pairings: reports.pairing.map(({ pairing }) => pairing) };
}
