// Everything that takes time, and all of pupils' code, runs here and not in the page.
import wasmUrl from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import type { PigSituation } from '../../../games/pig/rules/strategies.js';
import { CodeError, type Definition, type Fault } from './definition.js';
import { load, tryOut, type Player } from './player.js';
import { roundRobin, type Contest, type Report } from './round-robin.js';

export type Job =
  | { type: 'contest'; contest: Contest }
  | { type: 'test'; definition: Definition }
  /** A worker plays for one strategy only. */
  | { type: 'decide'; definition: Definition; situation: PigSituation };

/** How a job ended. `broken` is no fault of the code's: the engine could not be had. */
export interface Outcome {
  rolls?: boolean;
  fault?: Fault;
  broken?: boolean;
}

export type Message = Report | { type: 'alive' } | { type: 'end'; outcome: Outcome };

const ALIVE_MS = 500;

let compiled: Promise<WebAssembly.Module> | undefined;
const engine = () =>
  (compiled ??= fetch(wasmUrl).then(async (file) => WebAssembly.compile(await file.arrayBuffer())));

const send = (message: Message) => postMessage(message);

let toldAt = 0;
function stayAlive(): void {
  if (Date.now() - toldAt < ALIVE_MS) return;
  toldAt = Date.now();
  send({ type: 'alive' });
}

let opponent: Player | undefined;

async function work(job: Job): Promise<Outcome> {
  if (job.type === 'contest') {
    await roundRobin(job.contest, engine, send, stayAlive);
    return {};
  }
  const player = opponent ?? (await load(job.definition, engine, Math.random()));
  send({ type: 'working', done: 0, ids: ['only'] });
  if (job.type === 'test') {
    tryOut((situation) => (stayAlive(), player.strategy(situation)));
    return {};
  }
  // One that fails begins afresh at its next decision.
  opponent = undefined;
  const rolls = player.strategy(job.situation);
  opponent = player;
  return { rolls };
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  void work(data)
    .catch((error: unknown) =>
      error instanceof CodeError ? { fault: error.fault } : { broken: true },
    )
    .then((outcome) => send({ type: 'end', outcome }));
});
