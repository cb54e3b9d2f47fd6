import type { PigLevel } from '../../../games/pig/rules/settings.js';
import type { OwnDefinition } from '../storage.js';

/** What a strategy's function is given. */
export const FIELDS = ['pool', 'score', 'opponentScore', 'goal', 'rollNumber', 'turnNumber'];

/** All that decides how a strategy plays. */
export type Definition = OwnDefinition | { kind: 'level'; level: PigLevel };

/** Why a strategy's code cannot play. `detail` is the JavaScript engine's or the code's own words. */
export interface Fault {
  kind:
    | 'syntax'
    | 'no-function'
    | 'arguments'
    | 'field'
    | 'threw'
    | 'answer'
    | 'endless'
    | 'slow'
    | 'memory';
  line?: number;
  detail?: string;
}

export class CodeError extends Error {
  constructor(readonly fault: Fault) {
    super(fault.kind);
  }
}

/** A slider's strategy as code that plays the same. */
export function sourceOf(definition: OwnDefinition): string {
  if (definition.kind === 'code') return definition.source;
  const [field, test] =
    definition.kind === 'hold' ? ['pool', 'pool'] : ['rollNumber, pool', 'rollNumber'];
  return `function strategy({ ${field}, score, goal }) {
  if (score + pool >= goal) return false;
  return ${test} < ${definition.limit};
}
`;
}
