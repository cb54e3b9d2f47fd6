import type { PigLevel } from '../../../games/pig/rules/settings.js';
import type { OwnDefinition } from '../../class/store/strategies.js';

/** What a strategy's function is given. */
export const FIELDS = ['pool', 'score', 'opponentScore', 'goal', 'rollNumber', 'turnNumber'];

/** All that decides how a strategy plays. */
export type Definition = OwnDefinition | { kind: 'level'; level: PigLevel };

export const FAULT_KINDS = [
  'syntax',
  'no-function',
  'arguments',
  'field',
  'threw',
  'answer',
  'endless',
  'slow',
  'memory',
] as const;

/** Why a strategy's code cannot play. `detail` is the JavaScript engine's or the code's own words. */
export interface Fault {
  kind: (typeof FAULT_KINDS)[number];
  line?: number;
  detail?: string;
}

export class CodeError extends Error {
  constructor(readonly fault: Fault) {
    super(fault.kind);
  }
}
