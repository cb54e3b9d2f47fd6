import { html } from 'lit';
import type { BobingRules, BobingState } from '../../rules/index.js';
import type { BigBoard } from '../../../../table/board/board.js';
import './results.js';
import './table.js';

export const bigBoard: BigBoard<BobingRules, BobingState> = {
  stage: (props) => html`<dicebowl-bobing-big-table .props=${props}></dicebowl-bobing-big-table>`,
  results: (props) =>
    html`<dicebowl-bobing-big-results .props=${props}></dicebowl-bobing-big-results>`,
};
