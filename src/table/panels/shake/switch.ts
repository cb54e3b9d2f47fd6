import { html } from 'lit';
import { state } from 'lit/decorators.js';
import { define } from '../../../ui/define.js';
import { Localized } from '../../../ui/localized.js';
import { controls } from '../../../ui/theme/controls.js';
import { fields, toggle } from '../../../ui/theme/fields.js';
import { mayShake } from '../../frame/shake.js';
import { shakeMessages } from '../../messages/index.js';

/** Turns shaking on, if the device allows its motion to be read. */
class ShakeSwitch extends Localized {
  static override styles = [controls, fields];

  @state() private refused = false;

  readonly #messages = this.translator(shakeMessages);

  protected override render() {
    const messages = this.#messages();
    const onChange = (on: boolean) => void this.#turn(on);
    return html`
      ${toggle({ label: messages.shake, on: this.preferences.shake, onChange })}
      ${this.refused ? html`<p class="notice bad" role="alert">${messages.refused}</p>` : undefined}
    `;
  }

  async #turn(on: boolean): Promise<void> {
    this.refused = on && !(await mayShake());
    this.preferences.choose('shake', on && !this.refused);
    this.requestUpdate();
  }
}

define('dicebowl-shake-switch', ShakeSwitch);
