import { Deadlock } from '../../../games/pig/rules/checks.js';
import { exactChances } from '../../../games/pig/rules/exact.js';
import { playGames } from '../../../games/pig/rules/simulate.js';
import { pigStrategies, type PigStrategy } from '../../../games/pig/rules/strategies.js';
import type { Turns } from '../../../games/pig/rules/turns.js';
import { CodeError, type Definition, type Fault } from './definition.js';
import { holdsOf, type Holds } from './holds.js';
import { goal, load, PATIENCE, tabulate, tryOut, type Engine } from './player.js';

export interface Contest {
  entrants: readonly { id: string; definition: Definition }[];
  /** For each pair. It is even, so that each starts half of them. */
  games: number;
  seed: string;
}

/** The games of two entrants. `exact` is the chance that the first wins one, the start shared. */
export interface Pairing {
  ids: [string, string];
  wins: [number, number];
  turnScores: [number[], number[]];
  exact?: number;
}

export type Report =
  /** `ids` are those whose code is about to run. `done` goes from 0 to 1. */
  | { type: 'working'; done: number; ids: string[] }
  | { type: 'optimal'; holds: Holds }
  | { type: 'holds'; id: string; holds: Holds }
  | { type: 'fault'; id: string; fault: Fault }
  | { type: 'pairing'; pairing: Pairing }
  | { type: 'deadlock'; ids: [string, string] };

interface Contender {
  id: string;
  /** Seeds its games, so that they depend neither on its name nor on who else takes part. */
  key: string;
  strategy: PigStrategy;
  turns?: Turns;
}

function pair(a: Contender, b: Contender, { games, seed }: Contest): Report {
  const ids: [string, string] = [a.id, b.id];
  try {
    const chances = a.turns && b.turns && exactChances(a.turns, b.turns);
    const options = { games, goal, seed: JSON.stringify([seed, a.key, b.key]) };
    const played = playGames(a.strategy, b.strategy, options, PATIENCE);
    const exact = chances && (chances[0] + chances[1]) / 2;
    return { type: 'pairing', pairing: { ids, ...played, exact } };
  } catch (error) {
    if (error instanceof Deadlock) return { type: 'deadlock', ids };
    throw error;
  }
}

/**
 * Plays every entrant against every other. One whose code fails is reported and left out from then
 * on. `onAsk` is called at each question to a strategy, as a sign of life.
 */
export async function roundRobin(
  contest: Contest,
  engine: Engine,
  report: (report: Report) => void,
  onAsk: () => void = () => undefined,
): Promise<void> {
  const { entrants, seed } = contest;
  const failed = new Set<string>();
  const fail = (id: string, error: unknown) => {
    if (!(error instanceof CodeError) || failed.has(id)) return;
    failed.add(id);
    report({ type: 'fault', id, fault: error.fault });
  };
  const watched =
    (id: string, strategy: PigStrategy): PigStrategy =>
    (situation) => {
      onAsk();
      try {
        return strategy(situation);
      } catch (error) {
        fail(id, error);
        throw error;
      }
    };

  report({ type: 'optimal', holds: holdsOf(pigStrategies.optimal) });
  const contenders: Contender[] = [];
  const copies = new Map<string, number>();
  for (const [index, { id, definition }] of entrants.entries()) {
    const done = index / entrants.length / 2;
    // Fetching the engine may take long, and is no fault of anyone's code.
    report({ type: 'working', done, ids: [] });
    const text = JSON.stringify(definition);
    copies.set(text, (copies.get(text) ?? 0) + 1);
    const key = `${text} ${copies.get(text)}`;
    try {
      const player = await load(definition, engine, seed + key);
      report({ type: 'working', done, ids: definition.kind === 'code' ? [id] : [] });
      const strategy = watched(id, player.strategy);
      if (player.varies) tryOut(strategy);
      const turns = tabulate({ ...player, strategy });
      report({ type: 'holds', id, holds: holdsOf(strategy) });
      contenders.push({ id, key, turns, strategy: turns?.lookUp ?? strategy });
    } catch (error) {
      if (!(error instanceof CodeError)) throw error;
      fail(id, error);
    }
  }

  contenders.sort((a, b) => (a.key < b.key ? -1 : 1));
  // Neighbours first, then those two apart: a run that is stopped has given everyone some games.
  const pairs = contenders.flatMap((_, gap) =>
    contenders.flatMap((a, index) => {
      const b = contenders[index + gap + 1];
      return b ? [[a, b] as const] : [];
    }),
  );
  for (const [index, [a, b]] of pairs.entries()) {
    if (failed.has(a.id) || failed.has(b.id)) continue;
    const ids = [a, b].flatMap(({ id, turns }) => (turns ? [] : id));
    report({ type: 'working', done: (1 + index / pairs.length) / 2, ids });
    try {
      report(pair(a, b, contest));
    } catch (error) {
      if (!(error instanceof CodeError)) throw error;
    }
  }
}
