import { GOAL } from '../../../games/pig/rules/settings.js';
import type { Seed } from '../../../games/pig/rules/seeded.js';
import { playGames } from '../../../games/pig/rules/simulate.js';
import { pigStrategies, type PigStrategy } from '../../../games/pig/rules/strategies.js';
import { Turns } from '../../../games/pig/rules/turns.js';
import type { Definition } from './definition.js';
import { prepare } from './program.js';
import { Sandbox } from './sandbox.js';

export const goal = GOAL.usual;

/** One turn in a hundred reaches the goal, so so many with no score mean that none will come. */
export const PATIENCE = 20_000;

const TRIAL_GAMES = 100;

/** A strategy that is ready to be asked. */
export interface Player {
  strategy: PigStrategy;
  countsRolls: boolean;
  /** Whether it is known to go by the turn's number or by chance. */
  varies: boolean;
}

/** Gives the compiled JavaScript engine, which only code needs. */
export type Engine = () => Promise<WebAssembly.Module>;

export async function load(definition: Definition, engine: Engine, seed: Seed): Promise<Player> {
  if (definition.kind === 'level') {
    return { strategy: pigStrategies[definition.level], countsRolls: false, varies: false };
  }
  if (definition.kind === 'code') {
    const program = prepare(definition.source);
    const { strategy } = await Sandbox.open(await engine(), program, seed);
    const varies = program.uses('turnNumber') || program.uses('random');
    return { strategy, countsRolls: program.uses('rollNumber'), varies };
  }
  const countsRolls = definition.kind === 'rolls';
  const strategy: PigStrategy = ({ rollNumber, pool, score, goal }) =>
    score + pool < goal && (countsRolls ? rollNumber : pool) < definition.limit;
  return { strategy, countsRolls, varies: false };
}

/** Plays a few games, which bring most faults to light. */
export function tryOut(strategy: PigStrategy): void {
  playGames(strategy, pigStrategies.normal, { games: TRIAL_GAMES, goal, seed: 0 }, PATIENCE);
}

/**
 * Every turn that a player can come to, where its choices follow from the position alone. Code can
 * also go by what it remembers, which shows as an answer in play that the turns do not have.
 */
export function tabulate({ strategy, countsRolls, varies }: Player): Turns | undefined {
  if (varies) return undefined;
  const turns = new Turns(strategy, goal, countsRolls);
  let steady = true;
  tryOut((situation) => {
    const answer = strategy(situation);
    steady &&= answer === turns.lookUp(situation);
    return answer;
  });
  if (!steady) return undefined;
  const scores = new Set([0]);
  for (const score of scores) {
    for (let opponentScore = 0; opponentScore < goal; opponentScore++) {
      for (const { points } of turns.at(score, opponentScore).banks) {
        if (score + points < goal) scores.add(score + points);
      }
    }
  }
  return turns;
}
