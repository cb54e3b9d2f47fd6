import { html, nothing, type ReactiveElement } from 'lit';
import { tidy } from '../../../common/text.js';
import type { Occasion } from '../../../room/evening.js';
import { nickname, savedPreferences } from '../../../storage/preferences.js';
import { onEnter, onValue, selectAll } from '../../../ui/input.js';
import type { Language } from '../../../common/language.js';
import { isBadName, nameFault } from '../../../ui/name-field.js';
import { lantern } from '../../../ui/theme/lantern.js';
import { occasionLines } from '../invitation/wording.js';
import { gateMessages } from '../messages/index.js';

interface Question {
  language: Language;
  /** The room's name, in words. */
  room: string;
  occasion?: Occasion;
  /** Whether the name is that of a further player at this device. */
  adding?: boolean;
  join(name: string): void;
}

/** Asks for a name. Its host has the styles `fields` and `cardStyles`. */
export class Gate {
  /** The name as typed so far. */
  #draft?: string;
  /** Whether Join was pressed with no name. */
  #missing = false;

  constructor(private readonly host: ReactiveElement) {}

  render({ language, room, occasion, adding, join }: Question) {
    const messages = gateMessages.in(language);
    const usual = adding ? undefined : nickname.read();
    // A name that the menu made up would tell the family nothing.
    const typed = usual === savedPreferences.suggested.read() ? undefined : usual;
    const draft = this.#draft ?? typed ?? '';
    const answer = () => {
      const name = tidy(draft);
      if (!name || isBadName(draft)) return this.#askAgain();
      if (!adding) {
        nickname.write(name);
        savedPreferences.suggested.clear();
      }
      this.type(undefined);
      join(name);
    };
    const missing = this.#missing && !isBadName(draft);
    return html`
      ${lantern()}
      <div>
        <h2>${adding ? messages.another : occasion?.title || messages.title}</h2>
        ${occasion && !adding ? occasionLines(occasion, language) : html`<p class="hint">${room}</p>`}
      </div>
      <label class="field">
        ${messages.name}
        <input
          autocomplete="nickname"
          enterkeyhint="go"
          aria-invalid=${missing || isBadName(draft)}
          .value=${draft}
          @focus=${selectAll}
          @input=${onValue((value) => this.type(value))}
          @keydown=${onEnter(answer)}
        />
      </label>
      ${missing ? html`<p class="notice" role="alert">${messages.missing}</p>` : nothing}
      ${nameFault(draft, language)}
      <button class="button primary" @click=${answer}>${messages.join}</button>
      <p class="hint">${messages.privacy}</p>
    `;
  }

  #askAgain(): void {
    this.#missing = true;
    this.host.renderRoot.querySelector('input')?.focus();
    this.host.requestUpdate();
  }

  type(draft: string | undefined): void {
    this.#draft = draft;
    this.#missing = false;
    this.host.requestUpdate();
  }
}
