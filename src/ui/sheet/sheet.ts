import { css, html } from 'lit';
import { property } from 'lit/decorators.js';
import { define } from '../define.js';
import { focused } from '../focus.js';
import { Localized } from '../localized.js';
import { controls } from '../theme/controls.js';
import { closeIcon } from '../theme/icons.js';
import { baseMessages } from '../messages/index.js';
import { openSheets, sheetOpened } from './open-sheets.js';
import { watchHiding } from './watch-hiding.js';

/** A modal dialog lies in the top layer, so here alone the viewport decides the layout. */
const styles = css`
  :host {
    display: contents;
  }
  dialog {
    width: 30em;
    max-width: calc(100% - 2em);
    max-height: calc(100% - 2 * var(--db-em));
    padding: 0;
    overflow: hidden;
    border: 1px solid var(--db-line);
    border-radius: 1.3em;
    background: var(--db-surface);
    color: var(--db-text);
    box-shadow: 0 1em 4em #0007;
  }
  dialog.wide {
    width: 44em;
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
    animation: rise 0.22s ease-out;
  }
  dialog::backdrop {
    background: #080c24a8;
  }
  header {
    display: flex;
    align-items: center;
    padding: calc(0.5 * var(--db-em)) calc(0.5 * var(--db-em)) calc(0.4 * var(--db-em))
      calc(1.1 * var(--db-em));
    border-bottom: 1px solid var(--db-line);
  }
  h2 {
    flex: 1;
    min-width: 0;
    color: var(--db-gold-text);
    font-size: max(1em, 1.3 * var(--db-em));
    overflow-wrap: anywhere;
  }
  .body {
    container-type: inline-size;
    padding: var(--db-em) calc(1.1 * var(--db-em))
      max(calc(1.2 * var(--db-em)), env(safe-area-inset-bottom));
    overflow: auto;
    overscroll-behavior: contain;
    /* What takes the focus stays clear of a foot that sticks. */
    scroll-padding-bottom: 5em;
  }
  .body:focus-visible {
    outline-offset: -0.3em;
    border-radius: 1.2em;
  }
  @media (max-width: 520px) {
    dialog,
    dialog.wide {
      width: 100%;
      max-width: none;
      margin-bottom: 0;
      border-width: 1px 0 0;
      border-radius: calc(1.3 * var(--db-em)) calc(1.3 * var(--db-em)) 0 0;
    }
  }
  @keyframes rise {
    from {
      transform: translateY(1.5em);
    }
  }
`;

/**
 * A modal sheet, open for as long as it is in the DOM. Remove it on its `close` event, which does
 * not bubble. Focus then returns to where it was.
 */
export class Sheet extends Localized {
  static override styles = [controls, styles];

  @property() heading = '';
  /** For tables and charts. */
  @property({ type: Boolean }) wide = false;

  readonly #messages = this.translator(baseMessages);
  #opener?: Element;
  #stopWatching?: () => void;

  get #dialog() {
    return this.renderRoot.querySelector('dialog');
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopWatching?.();
    if (this.#dialog) openSheets.delete(this.#dialog);
    if (!this.#dialog?.open) return;
    this.#dialog.close();
    if (this.#opener instanceof HTMLElement) this.#opener.focus({ preventScroll: true });
  }

  protected override updated(): void {
    const dialog = this.#dialog;
    if (!dialog || dialog.open || !this.isConnected) return;
    this.#opener = focused();
    dialog.showModal();
    if (dialog.getClientRects().length === 0) return dialog.close();
    this.#stopWatching?.();
    this.#stopWatching = watchHiding(dialog, this, () => dialog.close());
    openSheets.add(dialog);
    sheetOpened.emit();
  }

  protected override render() {
    return html`
      <dialog
        class=${this.wide ? 'wide' : ''}
        aria-labelledby="heading"
        @close=${this.#onClose}
        @click=${this.#onClick}
      >
        <header>
          <h2 id="heading">${this.heading}</h2>
          <button
            class="icon-button"
            aria-label=${this.#messages().close}
            @click=${() => this.#dialog?.close()}
          >
            ${closeIcon()}
          </button>
        </header>
        <div class="body" tabindex="0" role="group" aria-labelledby="heading"><slot></slot></div>
      </dialog>
    `;
  }

  readonly #onClose = () => {
    if (this.isConnected && !this.#dialog?.open) this.dispatchEvent(new Event('close'));
  };

  /** The dialog has no padding, so a click on it and not on a child is on the backdrop. */
  readonly #onClick = (event: Event) => {
    if (event.target === this.#dialog) this.#dialog?.close();
  };
}

define('dicebowl-sheet', Sheet);
