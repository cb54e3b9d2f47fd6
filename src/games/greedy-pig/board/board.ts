import { html } from 'lit';
import greedyPig from '../rules/index.js';
import type { GreedyState } from '../rules/machine.js';
import type { GreedyRules } from '../rules/settings.js';
import type { Board } from '../../../table/board/board.js';
import { info } from '../info.js';
import { greedyMessages } from '../messages/index.js';
import { sitDown, teacherMoves } from './stage/moves.js';
import { announce, cue, headline } from './stage/narration.js';
import './stage/stage.js';

/** Time for a class to groan, or cheer, and stand up again. */
const BETWEEN_ROUNDS_MS = 4000;
const TIMING = { tumble: 600, settle: 500 };

export const greedyBoard: Board<GreedyRules, GreedyState> = {
  game: greedyPig,
  info,
  timing: () => TIMING,
  pause: () => BETWEEN_ROUNDS_MS,
  stage: (props) => html`<dicebowl-greedy-stage .props=${props}></dicebowl-greedy-stage>`,
  rollLabel: ({ language }) => greedyMessages.in(language).roll,
  main: sitDown,
  moves: teacherMoves,
  headline,
  announce,
  cue,
  sheets: async () => (await import('./sheets/index.js')).greedySheets,
};
