import { css, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { copyText } from './copy.js';
import { define } from './define.js';
import { Localized } from './localized.js';
import { fileMessages } from './messages/index.js';
import { controls } from './theme/controls.js';
import { checkIcon, shareIcon } from './theme/icons.js';

const styles = css`
  :host {
    display: grid;
    gap: 0.3em;
  }
  textarea {
    font: inherit;
  }
`;

/** Passes a message to the device's share sheet, or copies it where there is none. */
class ShareButton extends Localized {
  static override styles = [controls, styles];

  @property() label = '';
  @property() text = '';
  @state() private outcome?: 'copied' | 'notCopied';

  readonly #messages = this.translator(fileMessages);

  protected override render() {
    const { label, outcome } = this;
    return html`
      <button class="button" @click=${this.#share}>
        ${outcome === 'copied' ? checkIcon() : shareIcon()}${label}
      </button>
      <p class=${outcome ? 'hint' : 'unseen'} role="status">
        ${outcome && this.#messages()[outcome]}
      </p>
      ${outcome === 'notCopied' ? html`<textarea readonly rows="4" aria-label=${label} .value=${this.text}></textarea>` : nothing}
    `;
  }

  readonly #share = async ({ currentTarget }: Event & { currentTarget: HTMLElement }) => {
    try {
      await navigator.share({ text: this.text });
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return;
      this.outcome = (await copyText(this.text, currentTarget)) ? 'copied' : 'notCopied';
    }
  };
}

define('dicebowl-share-button', ShareButton);
