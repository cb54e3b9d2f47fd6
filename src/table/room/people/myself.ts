import { css, html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { tidy } from '../../../common/text.js';
import { nickname } from '../../../storage/preferences.js';
import { define } from '../../../ui/define.js';
import { onEnter, onValue } from '../../../ui/input.js';
import { isBadName, nameFault } from '../../../ui/name-field.js';
import { controls } from '../../../ui/theme/controls.js';
import { fields } from '../../../ui/theme/fields.js';
import { gateMessages } from '../messages/index.js';
import { RoomPart } from '../part.js';
import type { RoomProps } from '../props.js';

const styles = css`
  .row {
    align-items: end;
    padding-bottom: 0.7em;
  }
  .other {
    align-items: center;
  }
  .field,
  .other .hint {
    flex: 1 1 8em;
  }
  .row p {
    width: 100%;
  }
`;

/** What readers can do about themselves: change their name, give way to another person, or leave. */
export class Myself extends RoomPart {
  static override styles = [controls, fields, styles];

  @state() private draft?: string;
  @state() private leaving = false;

  readonly #gate = this.translator(gateMessages);

  protected draw(room: RoomProps) {
    const { people } = this.messages();
    const name = room.name ?? '';
    const draft = this.draft ?? name;
    const rename = () => {
      if (isBadName(draft) || !tidy(draft)) return;
      room.rename(draft);
      nickname.write(tidy(draft));
      this.draft = undefined;
    };
    return html`
      <details>
        <summary>${people.rename}</summary>
        <div class="row">
          <label class="field">
            ${this.#gate().name}
            <input
              autocomplete="nickname"
              aria-invalid=${isBadName(draft)}
              .value=${draft}
              @input=${onValue((value) => (this.draft = value))}
              @keydown=${onEnter(rename)}
            />
          </label>
          <button class="button gold" @click=${rename}>${people.save}</button>
          ${nameFault(draft, this.language)}
        </div>
        <div class="row other" ?hidden=${room.options.name !== undefined}>
          <button class="button small" @click=${() => room.signOut()}>${people.notMe(name)}</button>
          <span class="hint">${people.notMeHint}</span>
        </div>
      </details>
      ${room.options.only ? this.#leave(room) : nothing}
    `;
  }

  /** The app has its own way out, in its menu. */
  #leave(room: RoomProps) {
    const { people, cancel } = this.messages();
    const { leaving } = this;
    const leave = () => (leaving ? room.leave() : (this.leaving = true));
    return html`
      <div class="row">
        ${leaving ? html`<p role="alert">${people.confirmLeave}</p>` : nothing}
        <button class="button small ${leaving ? 'primary' : 'danger'}" @click=${leave}>
          ${people.leave}
        </button>
        ${leaving ? html`<button class="button small" @click=${() => (this.leaving = false)}>${cancel}</button>` : nothing}
      </div>
    `;
  }
}

define('dicebowl-myself', Myself);
