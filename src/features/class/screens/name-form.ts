import { html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { MAX_TITLE, shorten } from '../../../common/text.js';
import { define } from '../../../ui/define.js';
import { onEnter, onValue } from '../../../ui/input.js';
import { Localized } from '../../../ui/localized.js';
import { controls } from '../../../ui/theme/controls.js';
import { fields } from '../../../ui/theme/fields.js';
import { classMessages } from '../messages/index.js';
import { classes, nameOf, type Class } from '../store/classes.js';

/** Names a new class, or renames one. It fires `done` when it has. */
export class NameForm extends Localized {
  static override styles = [controls, fields];

  /** The class to rename. */
  @property({ attribute: false }) group?: Class;

  @state() private typed?: string;
  @state() private fault?: 'unnamed' | 'taken';

  readonly #messages = this.translator(classMessages);

  override focus(): void {
    void this.updateComplete.then(() => this.renderRoot.querySelector('input')?.focus());
  }

  protected override render() {
    const { group, fault } = this;
    const messages = this.#messages();
    const typed = this.typed ?? (group ? nameOf(group) : '');
    const submit = () => this.#submit(shorten(typed, MAX_TITLE));
    return html`
      <div class="stack">
        <div class="entry">
          <label class="field">
            ${group ? messages.name : messages.newName}
            <input
              autocomplete="off"
              maxlength=${MAX_TITLE}
              aria-invalid=${fault !== undefined}
              .value=${live(typed)}
              @input=${onValue((text) => ([this.typed, this.fault] = [text, undefined]))}
              @keydown=${onEnter(submit)}
            />
          </label>
          <button class="button gold" @click=${submit}>
            ${group ? messages.rename : messages.add}
          </button>
        </div>
        ${fault && html`<p class="notice bad" role="alert">${messages.nameFaults[fault]}</p>`}
      </div>
    `;
  }

  #submit(name: string): void {
    const { group } = this;
    const others = classes.all.filter(({ id }) => id !== group?.id).map(nameOf);
    const taken = others.some((other) => other.toLowerCase() === name.toLowerCase());
    this.fault = name ? (taken ? 'taken' : undefined) : 'unnamed';
    if (this.fault) return;
    if (!group) classes.add(name);
    else if (name !== nameOf(group)) classes.rename(group, name);
    if (classes.fault) return;
    this.typed = undefined;
    this.dispatchEvent(new Event('done'));
  }
}

define('dicebowl-class-name', NameForm);
