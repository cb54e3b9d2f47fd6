import { html } from 'lit';
import type { Preferences } from '../preferences.js';
import { mutedIcon, soundIcon } from '../theme/icons.js';
import { baseMessages } from '../messages/index.js';

export function soundButton(preferences: Preferences) {
  const { muted, language } = preferences;
  const { sound } = baseMessages.in(language);
  return html`
    <button
      class="icon-button sound"
      aria-label=${sound}
      title=${sound}
      aria-pressed=${!muted}
      @click=${() => preferences.choose('muted', !muted)}
    >
      ${muted ? mutedIcon() : soundIcon()}
    </button>
  `;
}
