import { css, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Occasion } from '../../../room/evening.js';
import { nameOf } from '../../../room/state.js';
import { copyText } from '../../../ui/copy.js';
import { define } from '../../../ui/define.js';
import { selectAll } from '../../../ui/input.js';
import '../../../ui/share-button.js';
import { controls } from '../../../ui/theme/controls.js';
import { fields } from '../../../ui/theme/fields.js';
import { checkIcon, copyIcon } from '../../../ui/theme/icons.js';
import { RoomPart } from '../part.js';
import type { RoomProps } from '../props.js';
import { rangeOf, roomLink, screenLink } from './links.js';
import { qrCode } from './qr.js';
import { messageOf } from './wording.js';

const styles = css`
  :host {
    display: block;
    container-type: inline-size;
  }
  .invitation {
    position: relative;
    display: grid;
    grid-template-columns: min(42%, 12em) minmax(0, 1fr);
    gap: 0.5em 0.8em;
  }
  .invitation > * {
    grid-column: 1 / -1;
  }
  .invitation > .qr {
    grid-area: 1 / 1 / 3 / 2;
    align-self: center;
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: 0.6em;
    background: var(--db-wash);
    forced-color-adjust: none;
  }
  .qr svg {
    display: block;
  }
  .invitation > :is(.code, .actions) {
    grid-column: 2;
  }
  .code {
    display: grid;
    align-self: end;
  }
  .code b {
    color: var(--db-gold-text);
    font:
      700 clamp(0.8em, 5.8cqw, 1.5em) / 1.25 ui-monospace,
      monospace;
    overflow-wrap: anywhere;
    user-select: all;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 0.4em;
    font-size: 0.95em;
  }
  .actions > * {
    flex: auto;
  }
  .actions .button {
    padding-inline: 0.7em;
  }
  input[readonly] {
    color: var(--db-muted);
    font-size: 0.85em;
    text-overflow: ellipsis;
  }
  a {
    width: 100%;
    padding-block: 0.2em;
    font-size: 0.875em;
  }

  @container (max-width: 14em) {
    .invitation {
      display: flex;
      flex-direction: column;
    }
    .invitation > .qr {
      width: min(100%, 200px);
    }
    .code {
      align-self: start;
    }
  }
`;

const occasionOf = ({ roster, options }: RoomProps): Occasion | undefined =>
  roster
    ? { ...roster.evening, host: nameOf(roster, roster.owner), game: roster.game }
    : options.occasion;

/** The room's code, link and QR code. */
export class Invitation extends RoomPart {
  static override styles = [controls, fields, styles];

  /** For taking the link to another browser. */
  @property({ type: Boolean, attribute: 'link-only' }) linkOnly = false;

  @state() private copied?: boolean;

  protected draw(room: RoomProps) {
    const { options, screenPass } = room;
    const { invite } = this.messages();
    const occasion = occasionOf(room);
    // Until there is more to say than who invites, the link stays short enough to type.
    const link = roomLink(room, (occasion?.title ?? occasion?.at) ? occasion : undefined);
    if (this.linkOnly) return html`<div class="stack">${this.#link(link)}${this.#copy(link)}</div>`;
    const range = rangeOf(link);
    const screen = screenLink(options, screenPass);
    const toScreen =
      screen && html`<a href=${screen} target="_blank" rel="noopener">${invite.screen}</a>`;
    const qr = () => qrCode(link, invite.qr);
    return html`
      <div class="invitation">
        <div class="qr">${guard([link, invite], qr)}</div>
        <p class="code">
          <span class="hint">${invite.code}</span>
          <b translate="no">${options.code}</b>
        </p>
        <div class="actions">${this.#copy(link)}${this.#share(room, occasion)}${toScreen}</div>
        ${this.#link(link)} ${range ? html`<p class="hint">${invite[range]}</p>` : nothing}
      </div>
    `;
  }

  #link(link: string) {
    const { invite } = this.messages();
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
        ${this.copied ? checkIcon() : copyIcon()}${this.messages().invite.copy}
      </button>
    `;
  }

  #share(room: RoomProps, occasion: Occasion | undefined) {
    if (!occasion) return nothing;
    return html`<dicebowl-share-button
      .label=${this.messages().invite.share}
      .text=${messageOf(occasion, roomLink(room, occasion), this.language)}
    ></dicebowl-share-button>`;
  }
}

define('dicebowl-invitation', Invitation);
