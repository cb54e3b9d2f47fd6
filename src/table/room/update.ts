import { css, html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { define } from '../../ui/define.js';
import { Localized } from '../../ui/localized.js';
import { controls } from '../../ui/theme/controls.js';
import { updates, type UpdateOutcome } from '../../ui/updates.js';
import { updateMessages } from './messages/index.js';

const styles = css`
  :host {
    display: grid;
  }
  p:not(:empty) {
    margin-top: 0.5em;
  }
`;

/** For a page that has met another version: fetches the newest, and comes back to the same address. */
export class UpdateButton extends Localized {
  static override styles = [controls, styles];

  @state() private outcome?: UpdateOutcome;

  readonly #messages = this.translator(updateMessages);

  protected override render() {
    const { outcome } = this;
    const messages = this.#messages();
    const busy = outcome === 'reloading';
    const press = async () => {
      if (busy) return;
      this.outcome = 'reloading';
      this.outcome = await updates.apply();
    };
    return html`
      <button class="button gold" aria-disabled=${busy} @click=${press}>
        ${busy ? messages.reloading : messages.button}
      </button>
      <p role="status">${outcome && !busy ? messages[outcome] : nothing}</p>
    `;
  }
}

define('dicebowl-update-button', UpdateButton);

export const updateButton = () => html`<dicebowl-update-button></dicebowl-update-button>`;
