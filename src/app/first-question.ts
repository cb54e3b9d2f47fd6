import { html } from 'lit';
import { property } from 'lit/decorators.js';
import type { Occasion } from '../room/evening.js';
import { Gate } from '../table/room/gate/gate.js';
import { cardStyles } from '../table/room/gate/styles.js';
import { define } from '../ui/define.js';
import { Localized } from '../ui/localized.js';
import { controls } from '../ui/theme/controls.js';
import { fields } from '../ui/theme/fields.js';
import { lantern } from '../ui/theme/lantern.js';
import { baseMessages } from '../ui/messages/index.js';
import { appMessages } from './messages/index.js';

/** A room's gate with no room behind it yet. Once it has a name it shows that it is waiting. */
export class FirstQuestion extends Localized {
  static override styles = [controls, fields, cardStyles];

  @property({ attribute: false }) code = '';
  @property({ attribute: false }) occasion?: Occasion;
  @property({ attribute: false }) join?: (name: string) => void;

  readonly #messages = this.translator(appMessages);
  readonly #gate = new Gate(this);

  protected override render() {
    const { language, occasion, join } = this;
    const room = this.#messages().room(this.code);
    const waiting = () => html`
      ${lantern(true)}
      <div role="status">
        <h2>${baseMessages.in(language).loading}</h2>
        <p class="hint">${room}</p>
      </div>
    `;
    return html`
      <div class="middle">
        <div class="card stack">
          ${join ? this.#gate.render({ language, room, occasion, join }) : waiting()}
        </div>
      </div>
    `;
  }
}

define('dicebowl-first-question', FirstQuestion);
