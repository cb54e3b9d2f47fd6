import { css, html } from 'lit';
import type { Preferences } from '../../../ui/preferences.js';
import { scenery, sceneryStyles } from '../../../ui/theme/scenery.js';
import { languageSwitch, switchStyles } from '../../../app/switches.js';

/** A page of one card under the lanterns. The element that renders it needs `cardPageStyles`. */
export const cardPage = (preferences: Preferences, content: unknown) => html`
  <div class="card-page">
    ${scenery()}
    <div class="top"><slot name="menu"></slot>${languageSwitch(preferences)}</div>
    <div class="middle"><div class="card stack">${content}</div></div>
  </div>
`;

export const cardPageStyles = [
  sceneryStyles,
  switchStyles,
  css`
    :host {
      display: flex;
      flex-direction: column;
      min-height: 0;
    }
    .card-page {
      position: relative;
      isolation: isolate;
      display: grid;
      flex: 1;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      min-height: 0;
      --moon: 0px;
    }
    .top {
      display: flex;
      align-items: center;
      min-height: calc(3 * var(--db-em));
      padding: 0.1em 0.6em 0.1em 0.25em;
    }
    .top .switch {
      margin-left: auto;
    }
    .middle {
      display: flex;
      padding: calc(0.8 * var(--db-em));
      overflow: auto;
    }
    .middle > .card {
      width: 28em;
      max-width: 100%;
      margin: auto;
    }
    h2 {
      font-size: max(1em, 1.45 * var(--db-em));
      text-align: center;
    }
  `,
];
