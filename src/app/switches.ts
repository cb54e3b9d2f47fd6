import { css, html } from 'lit';
import { onValue } from '../ui/input.js';
import { languageName, LANGUAGES } from '../common/language.js';
import type { Preferences } from '../ui/preferences.js';
import { globeIcon } from '../ui/theme/icons.js';
import { baseMessages } from '../ui/messages/index.js';

interface Switch<Value> {
  label: string;
  value: Value;
  values: readonly Value[];
  nameOf: (value: Value) => string;
  icon?: unknown;
  choose: (value: Value) => void;
}

/** A native list in the shape of a pill. The element that renders it needs `switchStyles`. */
export const listSwitch = <Value extends string>(list: Switch<Value>) => html`
  <span class="switch">
    ${list.icon}
    <select
      aria-label=${list.label}
      @change=${onValue((chosen) => list.choose(list.values.find((one) => one === chosen) ?? list.value))}
    >
      ${list.values.map(
        (value) =>
          html`<option value=${value} .selected=${value === list.value}>
            ${list.nameOf(value)}
          </option>`,
      )}
    </select>
  </span>
`;

export const languageSwitch = (preferences: Preferences) =>
  listSwitch({
    label: baseMessages.in(preferences.language).language,
    value: preferences.language,
    values: LANGUAGES,
    nameOf: languageName,
    icon: globeIcon(),
    choose: (language) => preferences.choose('lang', language),
  });

/** In words, as whoever needs it may not make out an icon. */
export const largeTextSwitch = (preferences: Preferences) => html`
  <button
    class="switch ${preferences.large ? 'gold' : ''}"
    aria-pressed=${preferences.large}
    @click=${() => preferences.choose('large', !preferences.large)}
  >
    ${baseMessages.in(preferences.language).large}
  </button>
`;

export const switchStyles = css`
  .switch {
    display: inline-flex;
    max-width: 100%;
    align-items: center;
    font-size: 0.875em;
  }
  .switch .icon {
    z-index: 1;
    margin: 0 calc(-1.95 * var(--db-em)) 0 calc(0.6 * var(--db-em));
    pointer-events: none;
  }
  .switch select,
  button.switch {
    max-width: 100%;
    height: max(calc(2.6 * var(--db-em)), 1.5em);
    padding: 0 calc(0.8 * var(--db-em));
    appearance: none;
    border: 1px solid var(--db-line);
    border-radius: 2em;
    background: var(--db-surface);
    color: var(--db-text);
    text-align: center;
    cursor: pointer;
  }
  .switch select {
    font: inherit;
  }
  button.switch {
    font-weight: 700;
  }
  button.switch.gold {
    background: var(--db-gold);
    color: var(--db-on-gold);
  }
  .switch .icon + select {
    padding-left: calc(2.2 * var(--db-em));
  }
`;
