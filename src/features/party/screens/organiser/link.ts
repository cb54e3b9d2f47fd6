import { css, html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { qrCode } from '../../../../table/room/invitation/qr.js';
import { copyText } from '../../../../ui/copy.js';
import { define } from '../../../../ui/define.js';
import { selectAll } from '../../../../ui/input.js';
import { Localized } from '../../../../ui/localized.js';
import { controls } from '../../../../ui/theme/controls.js';
import { fields } from '../../../../ui/theme/fields.js';
import { checkIcon, copyIcon } from '../../../../ui/theme/icons.js';
import { deskMessages } from '../../messages/index.js';

const styles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: calc(0.5 * var(--db-em));
  }
  .qr {
    justify-self: center;
    width: min(100%, 12em);
    overflow: hidden;
    border-radius: 0.6em;
    forced-color-adjust: none;
  }
  .qr svg {
    display: block;
  }
  input[readonly] {
    color: var(--db-muted);
    font-size: 0.85em;
    text-overflow: ellipsis;
  }
  .button {
    flex: auto;
  }
`;

/** One of a party's links, to be copied, scanned or opened. */
export class PartyLinkBox extends Localized {
  static override styles = [controls, fields, styles];

  @property() label = '';
  @property({ attribute: false }) link = '';
  @property({ type: Boolean }) qr = false;
  @property({ type: Boolean }) opens = false;
  /** The link that was last copied. */
  @state() private copied?: string;

  readonly #messages = this.translator(deskMessages);

  protected override render() {
    const { link, label } = this;
    const messages = this.#messages().invite;
    const copied = this.copied === link;
    const copy = async ({ currentTarget }: Event) => {
      const done = currentTarget instanceof HTMLElement && (await copyText(link, currentTarget));
      if (done) this.copied = link;
      else this.renderRoot.querySelector('input')?.focus();
    };
    return html`
      <label class="field">${label}<input readonly .value=${link} @focus=${selectAll} /></label>
      ${this.qr ? html`<div class="qr">${guard([link, label], () => qrCode(link, messages.qrOf(label)))}</div>` : undefined}
      <div class="row" role="group" aria-label=${label}>
        <button class="button gold" @click=${copy}>
          ${copied ? checkIcon() : copyIcon()}${messages.copy}
        </button>
        ${this.opens ? html`<a class="button" href=${link} target="_blank" rel="noopener">${messages.open}</a>` : undefined}
      </div>
      <p class="unseen" role="status">${copied ? messages.copied : ''}</p>
    `;
  }
}

define('dicebowl-party-link', PartyLinkBox);
