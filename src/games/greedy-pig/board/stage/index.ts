import { html } from 'lit';
import type { GreedyProps } from '../props.js';
import './stage.js';

export { sitDown, teacherMoves } from './moves.js';
export { announce, cue, headline } from './narration.js';
export { stageWords } from '../../messages/index.js';

export const draw = (props: GreedyProps) =>
  html`<dicebowl-greedy-stage .props=${props}></dicebowl-greedy-stage>`;
