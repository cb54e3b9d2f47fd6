import { html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { define } from '../../../../ui/define.js';
import { Localized } from '../../../../ui/localized.js';
import { controls } from '../../../../ui/theme/controls.js';
import { sheetMessages } from '../../messages/index.js';

/** A button that asks, in its own place, before it fires `confirm`. */
export class Confirm extends Localized {
  static override styles = controls;

  @property() label = '';
  @property() question = '';
  @property() answer = '';
  @state() private asking = false;

  readonly #messages = this.translator(sheetMessages);

  protected override render() {
    if (!this.asking) {
      return html`<button class="button danger" @click=${() => this.#ask(true)}>
        ${this.label}
      </button>`;
    }
    return html`
      <div class="notice bad row" role="group" aria-labelledby="question">
        <p id="question">${this.question}</p>
        <div class="row">
          <button class="button" @click=${() => this.#ask(false)}>
            ${this.#messages().cancel}
          </button>
          <button class="button primary" @click=${this.#confirm}>${this.answer}</button>
        </div>
      </div>
    `;
  }

  readonly #confirm = () => {
    this.#ask(false);
    this.dispatchEvent(new Event('confirm'));
  };

  #ask(asking: boolean): void {
    this.asking = asking;
    void this.updateComplete.then(() => this.renderRoot.querySelector('button')?.focus());
  }
}

define('dicebowl-bobing-confirm', Confirm);
