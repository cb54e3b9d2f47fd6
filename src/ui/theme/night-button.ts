import { html } from 'lit';
import type { Preferences } from '../preferences.js';
import { baseMessages } from '../messages/index.js';

const MOON = 'M20 14.5A8.5 8.5 0 119.5 4 7 7 0 0020 14.5z';

/** Switches the night theme. Its moon is lit while that is on. */
export function nightButton(preferences: Preferences) {
  const { night } = baseMessages.in(preferences.language);
  const on = preferences.scheme === 'dark';
  return html`
    <button
      class="icon-button"
      aria-label=${night}
      title=${night}
      aria-pressed=${on}
      @click=${() => preferences.chooseNight(!on)}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d=${MOON} fill=${on ? 'currentColor' : 'none'} />
      </svg>
    </button>
  `;
}
