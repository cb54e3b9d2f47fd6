import { html } from 'lit';
import type { PigState } from '../../rules/machine.js';
import type { PigRules } from '../../rules/settings.js';
import type { Sheets } from '../../../../table/board/board.js';
import './options.js';
import './results.js';
import './rules.js';
import './scoreboard.js';

export const pigSheets: Sheets<PigRules, PigState> = {
  rules: (props) => html`<dicebowl-pig-rules .props=${props}></dicebowl-pig-rules>`,
  scoreboard: (props) => html`<dicebowl-pig-scores .props=${props}></dicebowl-pig-scores>`,
  results: (props) => html`<dicebowl-pig-results .props=${props}></dicebowl-pig-results>`,
  options: (props) => html`<dicebowl-pig-options .props=${props}></dicebowl-pig-options>`,
  bigBoard: async () => (await import('../big-board/index.js')).bigBoard,
};
