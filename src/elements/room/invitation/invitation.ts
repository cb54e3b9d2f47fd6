import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { selectAll } from '../../base/input.js';
import { copyText } from '../../base/copy.js';
import { define } from '../../base/define.js';
import { controls } from '../../theme/controls.js';
import { fields } from '../../theme/fields.js';
import { checkIcon, copyIcon, shareIcon } from '../../theme/icons.js';
import { RoomPart } from '../part.js';
import type { RoomSession } from '../session.js';
import { invitationLink, rangeOf, screenLink } from './links.js';
import { qrCode } from './qr.js';
import { styles } from './styles.js';

/** The most bytes that a QR code holds. */
const QR_CAPACITY = 2953;

/**
 * The room's code, link and QR code.
 *
 * @internal
 */
export class Invitation extends RoomPart {
  static override styles = [controls, fields, styles];

  /** For a big screen: nothing to press, and large enough to scan from across a room. */
  @property({ type: Boolean, reflect: true }) poster = false;
  /** For taking the link to another browser. */
  @property({ type: Boolean, attribute: 'link-only' }) linkOnly = false;

  @state() private copied?: boolean;

  protected draw({ options }: RoomSession) {
    const { invite } = this.words();
    const link = invitationLink(options);
    if (this.linkOnly) return html`<div class="stack">${this.#link(link)}${this.#copy(link)}</div>`;
    const range = rangeOf(link);
    const screen = screenLink(options);
    const toScreen =
      screen && html`<a href=${screen} target="_blank" rel="noopener">${invite.screen}</a>`;
    const qr = () => (link.length <= QR_CAPACITY ? qrCode(link, invite.qr) : nothing);
    return html`
      <div class="invitation">
        <div class="qr">${guard([link, invite], qr)}</div>
        <p class="code">
          <span class="hint">${this.poster ? invite.scan : invite.code}</span>
          <b translate="no">${options.code}</b>
        </p>
        ${
          this.poster
            ? nothing
            : html`<div class="actions">${this.#copy(link)}${this.#share(link)}${toScreen}</div>
                ${this.#link(link)}`
        }
        ${range ? html`<p class="hint">${invite[range]}</p>` : nothing}
      </div>
    `;
  }

  #link(link: string) {
    const { invite } = this.words();
    return html`
      <input readonly aria-label=${invite.link} .value=${link} @focus=${selectAll} />
      <p class=${this.copied === false ? 'hint' : 'unseen'} role="status">
        ${this.copied === undefined ? '' : this.copied ? invite.copied : invite.notCopied}
      </p>
    `;
  }

  #copy(link: string) {
    const copy = async ({ currentTarget }: Event) => {
      this.copied = currentTarget instanceof HTMLElement && (await copyText(link, currentTarget));
    };
    return html`
      <button class="button gold" @click=${copy}>
        ${this.copied ? checkIcon() : copyIcon()}${this.words().invite.copy}
      </button>
    `;
  }

  #share(url: string) {
    if (!('share' in navigator)) return nothing;
    const { share, message } = this.words().invite;
    // It rejects when the reader closes the sheet, and in a frame that may not share.
    const open = () => navigator.share({ title: 'Dicebowl', text: message, url }).catch(() => null);
    return html`<button class="button" @click=${open}>${shareIcon()}${share}</button>`;
  }
}

define('dicebowl-invitation', Invitation);
