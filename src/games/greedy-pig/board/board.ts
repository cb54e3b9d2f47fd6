import { keepTrying } from '../../../common/retry.js';
import { greedyPig } from '../rules/index.js';
import type { GreedyState } from '../rules/machine.js';
import type { GreedyRules } from '../rules/settings.js';
import { clock } from '../../../ui/clock.js';
import type { Board } from '../../../table/board/board.js';
import { info } from '../info.js';
import type * as Stage from './stage/index.js';

/** Time for a class to groan, or cheer, and stand up again. */
const BETWEEN_ROUNDS_MS = 4000;
const TIMING = { tumble: 600, settle: 500 };

let stage: typeof Stage;
let fetched = false;

const fetchStage = () =>
  keepTrying(
    clock,
    async () => {
      stage = await import('./stage/index.js');
      fetched = true;
    },
    () => true,
  );

/**
 * A page that embeds any game gets this file, so all that can be seen or read is fetched apart.
 * The frame asks for none of it until `words` have loaded, which they do together with it.
 */
export const greedyBoard: Board<GreedyRules, GreedyState> = {
  game: greedyPig,
  info,
  words: {
    load: (language) => (fetched ? stage.stageWords.load(language) : fetchStage()),
  },
  timing: () => TIMING,
  pause: () => BETWEEN_ROUNDS_MS,
  stage: (props) => stage.draw(props),
  rollLabel: ({ language }) => stage.stageWords.in(language).roll,
  main: (props) => stage.sitDown(props),
  moves: (props) => stage.teacherMoves(props),
  headline: (props) => stage.headline(props),
  announce: (props) => stage.announce(props),
  cue: (props) => stage.cue(props),
  view: ({ state: { pool, round } }) => ({ pool, round }),
  sheets: async () => (await import('./sheets/index.js')).greedySheets,
};
