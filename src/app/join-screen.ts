import { css, html } from 'lit';
import { define } from '../ui/define.js';
import { Localized } from '../ui/localized.js';
import { controls } from '../ui/theme/controls.js';
import { scenery, sceneryStyles } from '../ui/theme/scenery.js';
import { languageSwitch, largeTextSwitch, switchStyles } from './switches.js';

const styles = css`
  :host {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    --moon: calc(8 * var(--db-em));
  }
  .bar {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    justify-content: end;
    gap: calc(0.3 * var(--db-em));
    padding: 0.1em 0.6em 0.1em 0.25em;
  }
  .bar ::slotted(*) {
    margin-right: auto;
  }
`;

/** What surrounds the way into a room, until there is a game whose frame can. */
export class JoinScreen extends Localized {
  static override styles = [controls, switchStyles, sceneryStyles, styles];

  override focus(options?: FocusOptions): void {
    void this.updateComplete.then(() => this.querySelector('button')?.focus(options));
  }

  protected override render() {
    return html`
      ${scenery({ moon: true })}
      <div class="bar">
        <slot name="menu"></slot
        >${languageSwitch(this.preferences)}${largeTextSwitch(this.preferences)}
      </div>
      <slot></slot>
    `;
  }
}

define('dicebowl-join-screen', JoinScreen);
