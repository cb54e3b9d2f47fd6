import { html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { define } from '../../../ui/define.js';
import { Lazy } from '../../../ui/lazy.js';
import { controls } from '../../../ui/theme/controls.js';
import { RoomPart } from '../part.js';
import type { RoomProps } from '../props.js';

/** Opens the connection check over whatever went wrong. */
export class CheckButton extends RoomPart {
  static override styles = controls;

  @state() private open = false;

  readonly #sheet = new Lazy(this, () => import('./check.js'));

  protected draw({ options }: RoomProps) {
    const close = () => (this.open = false);
    return html`
      <button class="button" @click=${() => (this.open = true)}>${this.messages().check}</button>
      ${this.open ? this.#sheet.render(this.language, ({ check }) => check(options, close)) : nothing}
    `;
  }
}

define('dicebowl-check-button', CheckButton);

export const checkButton = (room: RoomProps) =>
  html`<dicebowl-check-button .room=${room}></dicebowl-check-button>`;
