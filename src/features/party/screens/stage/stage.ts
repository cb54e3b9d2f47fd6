import { css, html } from 'lit';
import { property } from 'lit/decorators.js';
import type { Route } from '../../../../net/route.js';
import { define } from '../../../../ui/define.js';
import { offlineIcon } from '../../../../ui/theme/icons.js';
import { scenery, sceneryStyles } from '../../../../ui/theme/scenery.js';
import { keepAwake, partStyles, PartyPart } from '../part.js';
import { Watcher } from '../watcher.js';
import './standings.js';

const styles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    --moon: 0px;
  }
  ::slotted(*) {
    position: absolute !important;
    z-index: 1;
    margin: 0.1em 0.25em !important;
  }
  /* These two lanterns would hang behind the title. */
  .cord:nth-of-type(-n + 2) {
    display: none;
  }
  .notice {
    position: absolute;
    top: 0.5em;
    right: 0.5em;
  }
`;

/** What the hall sees. */
export class PartyStage extends PartyPart {
  static override styles = [partStyles, sceneryStyles, styles];

  @property({ attribute: false }) code = '';
  @property({ attribute: false }) route?: Route;
  @property({ attribute: false }) link?: string;

  readonly #watcher = new Watcher(this);

  constructor() {
    super();
    keepAwake(this);
  }

  protected override render() {
    const { news, listener } = this.#watcher;
    return html`
      ${scenery()} <slot name="menu"></slot>
      <dicebowl-party-standings
        hall
        tabindex="0"
        .plan=${news?.plan}
        .standings=${news?.heard.standings}
        .link=${this.link}
      ></dicebowl-party-standings>
      ${news?.otherVersion ? html`<div class="notice">${this.otherVersion()}</div>` : undefined}
      ${listener?.away && !news?.otherVersion && news?.heard.standings ? html`<p class="notice" role="status">${offlineIcon()}${this.messages().stage.connecting}</p>` : undefined}
    `;
  }
}

define('dicebowl-party-stage', PartyStage);
