import { css, html } from 'lit';
import { define } from '../../ui/define.js';
import { Localized } from '../../ui/localized.js';
import '../../ui/sheet/sheet.js';
import { controls } from '../../ui/theme/controls.js';
import { roomMessages } from './messages/index.js';

const styles = css`
  :host {
    display: contents;
  }
  .choice {
    display: grid;
    gap: 0.3em;
    text-align: center;
  }
`;

/** Asks which way the reader means to leave a room. It fires `menu`, `exit` or `close`. */
export class Leaving extends Localized {
  static override styles = [controls, styles];

  readonly #messages = this.translator(roomMessages);

  protected override render() {
    const { leaving } = this.#messages();
    const fire = (type: string) => () => this.dispatchEvent(new Event(type));
    return html`
      <dicebowl-sheet heading=${leaving.title} @close=${fire('close')}>
        <div class="stack">
          <div class="choice">
            <button class="button gold" @click=${fire('menu')}>${leaving.menu}</button>
            <p class="hint">${leaving.menuHint}</p>
          </div>
          <div class="choice">
            <button class="button danger" @click=${fire('exit')}>${leaving.exit}</button>
            <p class="hint">${leaving.exitHint}</p>
          </div>
        </div>
      </dicebowl-sheet>
    `;
  }
}

define('dicebowl-leaving', Leaving);
