import { css, html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { tidy } from '../../../../common/text.js';
import { gateMessages } from '../../../../table/room/messages/index.js';
import { nickname, savedPreferences } from '../../../../storage/preferences.js';
import { define } from '../../../../ui/define.js';
import { onEnter, onValue } from '../../../../ui/input.js';
import { isBadName, nameFault } from '../../../../ui/name-field.js';
import { isSameName, takenOf } from '../../logic/setup.js';
import { partStyles, PartyPart, warning } from '../part.js';

const styles = css`
  .row {
    gap: calc(0.4 * var(--db-em));
  }
  .row .button {
    max-width: 100%;
    padding-inline: calc(0.7 * var(--db-em));
    overflow-wrap: anywhere;
  }
`;

/** The nickname, unless it was our suggestion. */
function ownName(): string {
  const name = nickname.read() ?? '';
  return name === savedPreferences.suggested.read() ? '' : name;
}

/** Asks for the name that goes into the accounts. Unlike a room's gate, it makes none up. */
export class NameForm extends PartyPart {
  static override styles = [partStyles, styles];

  /** The names that the guest list has for this table. */
  @property({ attribute: false }) listed: readonly string[] = [];
  /** The names of those who are at the table already. */
  @property({ attribute: false }) taken: readonly string[] = [];
  @property({ type: Boolean }) renames = false;
  @property({ attribute: false }) join?: (name: string) => void;
  @state() private draft = ownName();
  @state() private tried = false;
  /** The name that the reader has been told is another's. Given again, it is theirs too. */
  @state() private warned?: string;

  readonly #gateMessages = this.translator(gateMessages);

  protected override render() {
    const { draft, listed } = this;
    const messages = this.messages().guest;
    const gate = this.#gateMessages();
    const missing = this.tried && !tidy(draft);
    const taken = takenOf(listed, this.taken);
    const picked = listed.findIndex((name, index) => name === draft && !taken.includes(index));
    const choice = (name: string, index: number) =>
      html`<button
        class="button ${index === picked ? 'gold' : ''}"
        aria-pressed=${index === picked}
        ?disabled=${taken.includes(index)}
        @click=${() => (this.draft = name)}
      >
        <bdi>${name}</bdi>
      </button>`;
    return html`<div class="stack">
      ${listed.length > 0 ? html`<div class="row" role="group" aria-label=${messages.listed}>${listed.map(choice)}</div>` : undefined}
      ${taken.length > 0 ? html`<p class="hint">${messages.taken}</p>` : undefined}
      <label class="field">
        ${gate.name}
        <input
          autocomplete="name"
          enterkeyhint="go"
          aria-invalid=${missing || isBadName(draft)}
          .value=${live(draft)}
          @input=${onValue((typed) => (this.draft = typed))}
          @keydown=${onEnter(this.#answer)}
        />
      </label>
      ${missing ? warning(messages.noName) : nameFault(draft, this.language)}
      ${warning(this.warned === tidy(draft) && messages.nameTaken)}
      <button class="button primary" @click=${this.#answer}>
        ${this.renames ? messages.rename : gate.join}
      </button>
      <p class="hint">${gate.privacy}</p>
    </div>`;
  }

  readonly #answer = () => {
    const name = tidy(this.draft);
    this.tried = true;
    if (!name || isBadName(name)) return this.renderRoot.querySelector('input')?.focus();
    const bearers = (names: readonly string[]) =>
      names.filter((other) => isSameName(other, name)).length;
    if (name !== this.warned && bearers(this.taken) >= (bearers(this.listed) || 1)) {
      this.warned = name;
      return;
    }
    nickname.write(name);
    savedPreferences.suggested.clear();
    this.join?.(name);
  };
}

define('dicebowl-party-name-form', NameForm);
