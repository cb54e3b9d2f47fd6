import { html, type CSSResultGroup } from 'lit';
import { state } from 'lit/decorators.js';
import { face, faceStyles } from '../../../../ui/die/face.js';
import { Localized } from '../../../../ui/localized.js';
import { controls } from '../../../../ui/theme/controls.js';
import { icon } from '../../../../ui/theme/icons.js';

import { styles } from './styles.js';
import { keypadMessages } from '../../messages/index.js';

const FACES = [1, 2, 3, 4, 5, 6];
export const DICE = 6;

/** Six large faces, on which a throw of real dice is tapped or typed. */
export abstract class Keypad extends Localized {
  static override styles: CSSResultGroup = [controls, faceStyles, styles];

  /** The dice so far, in the order in which they were entered. */
  @state() protected faces: readonly number[] = [];

  protected readonly messages = this.translator(keypadMessages);

  protected abstract press(value: number): void;

  /** Does what a key was typed for. */
  protected type(act: () => void): void {
    act();
  }

  /** What each key does. */
  protected shortcuts(): Record<string, (() => void) | undefined> {
    const digits = FACES.map((value) => [value, () => this.type(() => this.press(value))] as const);
    return { ...Object.fromEntries(digits), backspace: this.#erase };
  }

  protected readonly onKey = (event: KeyboardEvent) => {
    const act = this.shortcuts()[event.key.toLowerCase()];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) act();
  };

  /** The dice so far, with a gap for each that is still to come. */
  protected entered(lit: readonly number[] = []) {
    const { faces } = this;
    const messages = this.messages();
    const left = DICE - faces.length;
    return html`
      <p aria-hidden="true">
        ${faces.map((value) => face(value, lit.includes(value)))}
        ${Array.from({ length: left }, () => html`<span class="die-face empty"></span>`)}
      </p>
      <span class="unseen" role="status"
        >${left > 0 && left < DICE ? messages.entered(faces.join(' '), left) : ''}</span
      >
      <button
        class="icon-button erase"
        aria-label=${messages.erase}
        title=${messages.erase}
        aria-disabled=${left === DICE}
        @click=${this.#erase}
      >
        ${icon('M9 5.5h12v13H9L3 12zM12 9.5l5 5m0-5l-5 5')}
      </button>
    `;
  }

  /** `throwing` tells one throw from the next, so that a tap too many does not begin another. */
  protected keys(enabled: boolean, throwing: string) {
    return html`
      <div class="keys">
        ${FACES.map(
          (value) => html`
            <button
              class="button"
              aria-disabled=${!enabled}
              data-means=${throwing}
              @click=${() => this.press(value)}
            >
              ${face(value)}
            </button>
          `,
        )}
      </div>
    `;
  }

  readonly #erase = () => {
    this.faces = this.faces.slice(0, -1);
  };
}
