import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Language } from '../../../common/language.js';
import { onValue } from '../../../ui/input.js';
import { segmented } from '../../../ui/theme/fields.js';
import { library } from '../library.js';
import { labMessages } from '../messages/index.js';
import { GAME_COUNTS, MAX_SEED } from '../storage.js';

/** How many games a round robin plays, and with which seed. */
export function settingsForm(language: Language) {
  const messages = labMessages.in(language);
  const { games, seed } = library.settings;
  const reseed = () => library.configure({ seed: String(Math.floor(1e6 * Math.random())) });
  return html`
    ${segmented({
      label: messages.games,
      value: games,
      options: GAME_COUNTS.map((count) => [count, count.toLocaleString(language)]),
      onChange: (games) => library.configure({ games }),
    })}
    <div class="field">
      <label for="seed">${messages.seed}</label>
      <div class="seed">
        <input
          id="seed"
          autocomplete="off"
          maxlength=${MAX_SEED}
          aria-describedby="seed-hint"
          .value=${live(seed)}
          @input=${onValue((seed) => library.configure({ seed: seed.slice(0, MAX_SEED) }))}
        />
        <button class="button" @click=${reseed}>${messages.newSeed}</button>
      </div>
      <p class="hint" id="seed-hint">${messages.seedHint}</p>
    </div>
  `;
}
