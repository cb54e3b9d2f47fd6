import { html } from 'lit';
import type { PigState } from '../../rules/machine.js';
import type { PigRules } from '../../rules/settings.js';
import type { BigBoard } from '../../../../table/board/board.js';
import './results.js';
import './stage.js';

export const bigBoard: BigBoard<PigRules, PigState> = {
  stage: (props) => html`<dicebowl-pig-big-stage .props=${props}></dicebowl-pig-big-stage>`,
  results: (props) => html`<dicebowl-pig-big-results .props=${props}></dicebowl-pig-big-results>`,
};
