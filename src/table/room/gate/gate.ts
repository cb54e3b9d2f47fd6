import { html, type ReactiveControllerHost } from 'lit';
import { tidy } from '../../../common/text.js';
import { nickname, savedPreferences } from '../../../storage/preferences.js';
import { onEnter, onValue, selectAll } from '../../../ui/input.js';
import type { Language } from '../../../common/language.js';
import { isBadName, nameFault, suggestedName } from '../../../ui/name-field.js';
import { lantern } from '../../../ui/theme/lantern.js';
import { gateMessages } from '../messages/index.js';

interface Question {
  language: Language;
  /** The room's name, in words. */
  room: string;
  /** Whether the name is that of a further player at this device. */
  adding?: boolean;
  join(name: string): void;
}

/** Asks for a name. Its host speaks `gateWords`, and has the styles `fields` and `cardStyles`. */
export class Gate {
  /** The name as typed so far. */
  #draft?: string;

  constructor(private readonly host: ReactiveControllerHost) {}

  render({ language, room, adding, join }: Question) {
    const messages = gateMessages.in(language);
    const usual = adding ? undefined : nickname.read();
    // A name that we suggested follows the language.
    const typed = usual === savedPreferences.suggested.read() ? undefined : usual;
    const suggested = suggestedName(language, usual);
    const draft = this.#draft ?? typed ?? suggested;
    const answer = () => {
      if (isBadName(draft)) return;
      const name = tidy(draft) || suggested;
      if (!adding) {
        nickname.write(name);
        savedPreferences.suggested.write(name === suggested ? name : undefined);
      }
      this.type(undefined);
      join(name);
    };
    return html`
      ${lantern()}
      <div>
        <h2>${adding ? messages.another : messages.title}</h2>
        <p class="hint">${room}</p>
      </div>
      <label class="field">
        ${messages.name}
        <input
          autocomplete="nickname"
          enterkeyhint="go"
          aria-invalid=${isBadName(draft)}
          .value=${draft}
          @focus=${selectAll}
          @input=${onValue((value) => this.type(value))}
          @keydown=${onEnter(answer)}
        />
      </label>
      ${nameFault(draft, language)}
      <button class="button primary" @click=${answer}>${messages.join}</button>
      <p class="hint">${messages.privacy}</p>
    `;
  }

  type(draft: string | undefined): void {
    this.#draft = draft;
    this.host.requestUpdate();
  }
}
