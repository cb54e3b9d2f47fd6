// `dicebowl/core`: the rules, with no DOM.
export { compareThrows, judgeThrow } from './games/bobing/rules/index.js';
export type { HouseRules, Judgement, Rank, RuleSet, Tier } from './games/bobing/rules/index.js';
export { pigWinChance } from './games/pig/rules/exact.js';
export type { PigLevel } from './games/pig/rules/settings.js';
export {
  simulatePig,
  type PigSimulation,
  type PigSimulationOptions,
} from './games/pig/rules/simulate.js';
export { solvePig, type PigSolution } from './games/pig/rules/solver.js';
export {
  pigStrategies,
  type PigSituation,
  type PigStrategy,
} from './games/pig/rules/strategies.js';
export { verifyRecord, type Verdict } from './match/record-reader.js';
