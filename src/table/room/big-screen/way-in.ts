import { css, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { define } from '../../../ui/define.js';
import { controls } from '../../../ui/theme/controls.js';
import { rangeOf, roomLink } from '../invitation/links.js';
import { qrCode } from '../invitation/qr.js';
import { RoomPart } from '../part.js';
import type { RoomProps } from '../props.js';
import { siteAddress } from './address.js';
import { screenMessages } from '../messages/index.js';

const styles = css`
  :host {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 0.8em;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .qr,
  .lock {
    flex: none;
    width: 6.6em;
    overflow: hidden;
    border-radius: 0.4em;
    forced-color-adjust: none;
  }
  .qr svg {
    display: block;
  }
  .lock {
    width: 4em;
    fill: none;
    stroke: var(--db-gold-text);
    stroke-width: 1.6;
    stroke-linecap: round;
  }
  .words {
    display: grid;
    gap: 0.15em;
    font-size: 1.15em;
  }
  .how {
    color: var(--db-muted);
  }
  .address {
    font-size: 1.15em;
    font-weight: 700;
  }
  .code {
    display: inline-block;
    color: var(--db-gold-text);
    font:
      700 1.4em / 1.15 ui-monospace,
      monospace;
  }
  .range {
    display: none;
  }

  :host([large]) {
    flex-direction: column;
    justify-content: center;
    text-align: center;
    text-wrap: balance;
  }
  :host([large]) .qr {
    width: 20em;
  }
  :host([large]) .lock {
    width: 12em;
  }
  :host([large]) .words {
    font-size: 1.8em;
  }
  :host([large]) .range {
    display: block;
    color: var(--db-muted);
    font-size: 0.64em;
  }
`;

const LOCK = 'M5 11h14v10H5zM8 11V7a4 4 0 018 0v4M12 15v2';

/** How to join, for a hall to read: `large` in the lobby, and in a corner once play has begun. */
export class WayIn extends RoomPart {
  static override styles = [controls, styles];

  readonly #messages = this.translator(screenMessages);

  protected draw(room: RoomProps) {
    const { options, roster } = room;
    const messages = this.#messages();
    const { invite } = this.messages();
    if (roster?.locked) {
      return html`
        <svg class="lock" viewBox="0 0 24 24" aria-hidden="true"><path d=${LOCK} /></svg>
        <div class="words">
          <p class="address">${messages.locked}</p>
          <p class="how">${messages.lockedHint}</p>
        </div>
      `;
    }
    const link = roomLink(room);
    const address = siteAddress(link);
    const range = rangeOf(link);
    return html`
      <div class="qr">${guard([link, invite], () => qrCode(link, invite.qr))}</div>
      <div class="words">
        <p class="how">${messages.scan}</p>
        ${address && html`<p class="address" translate="no">${address}</p>`}
        <p class="how">${invite.code} <b class="code" translate="no">${options.code}</b></p>
        ${range ? html`<p class="range">${invite[range]}</p>` : nothing}
      </div>
    `;
  }
}

define('dicebowl-way-in', WayIn);
