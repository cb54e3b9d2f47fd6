import type { PigState } from '../rules/machine.js';
import type { PigRules } from '../rules/settings.js';
import type { BoardProps } from '../../../table/board/props.js';

export type PigProps = BoardProps<PigRules, PigState>;

export const COACH = 'coach';
