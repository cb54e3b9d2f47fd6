import { html } from 'lit';
import type { BobingRules, BobingState } from '../../rules/index.js';
import type { Sheets } from '../../../../table/board/board.js';
import './offer.js';
import './options.js';
import './results.js';
import './rules.js';
import './scoreboard.js';

export const sheets: Sheets<BobingRules, BobingState> = {
  rules: (props) => html`<dicebowl-bobing-rules .props=${props}></dicebowl-bobing-rules>`,
  scoreboard: (props) =>
    html`<dicebowl-bobing-scoreboard .props=${props}></dicebowl-bobing-scoreboard>`,
  results: (props) => html`<dicebowl-bobing-results .props=${props}></dicebowl-bobing-results>`,
  options: (props) => html`<dicebowl-bobing-options .props=${props}></dicebowl-bobing-options>`,
  offer: (props) => html`<dicebowl-bobing-offer .props=${props}></dicebowl-bobing-offer>`,
  bigBoard: async () => (await import('../big-board/index.js')).bigBoard,
};
