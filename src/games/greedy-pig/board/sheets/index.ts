import { html } from 'lit';
import type { GreedyState } from '../../rules/machine.js';
import type { GreedyRules } from '../../rules/settings.js';
import type { Sheets } from '../../../../table/board/board.js';
import type { GreedyProps } from '../props.js';
import './options.js';

import './results.js';
import './rules.js';
import './scoreboard.js';

const stage = (props: GreedyProps) =>
  html`<dicebowl-greedy-stage .props=${props}></dicebowl-greedy-stage>`;

const results = (props: GreedyProps) =>
  html`<dicebowl-greedy-results .props=${props}></dicebowl-greedy-results>`;

export const greedySheets: Sheets<GreedyRules, GreedyState> = {
  rules: (props) => html`<dicebowl-greedy-rules .props=${props}></dicebowl-greedy-rules>`,
  scoreboard: (props) => html`<dicebowl-greedy-scores .props=${props}></dicebowl-greedy-scores>`,
  results,

  options: (props) => html`<dicebowl-greedy-options .props=${props}></dicebowl-greedy-options>`,
  // The stage is made for a projector already.
  bigBoard: () => Promise.resolve({ stage, results }),
};
