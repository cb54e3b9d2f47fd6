import { css, html } from 'lit';
import { define } from '../base/define.js';
import { Localized } from '../base/localized.js';
import { controls } from '../theme/controls.js';
import { scenery, sceneryStyles } from '../theme/scenery.js';
import { languageSwitch, switchStyles } from './switches.js';
import { appWords } from './words/index.js';

const styles = css`
  :host {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    --moon: 8em;
  }
  .bar {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.1em 0.6em 0.1em 0.25em;
  }
`;

/**
 * What surrounds the way into a room, until there is a game whose frame can.
 *
 * @internal
 */
export class Porch extends Localized {
  static override styles = [controls, switchStyles, sceneryStyles, styles];

  readonly #words = this.speak(appWords);

  override focus(options?: FocusOptions): void {
    void this.updateComplete.then(() => this.querySelector('button')?.focus(options));
  }

  protected override render() {
    return html`
      ${scenery({ moon: true })}
      <div class="bar">
        <slot name="menu"></slot>${languageSwitch(this.reader, this.#words().language)}
      </div>
      <slot></slot>
    `;
  }
}

define('dicebowl-porch', Porch);
