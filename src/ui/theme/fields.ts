import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export interface Choice<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  /** A second, smaller line of an option, for the eye alone. */
  detail?: (value: Value) => string | undefined;
  disabled?: boolean;
  onChange: (value: Value) => void;
}

/** A few options side by side. Its label must be the only one of its wording in the element. */
export const segmented = <Value>(choice: Choice<Value>): TemplateResult => html`
  <fieldset class="field" ?disabled=${choice.disabled}>
    <legend>${choice.label}</legend>
    <div class="segments">
      ${choice.options.map(
        ([value, label]) => html`
          <label>
            <input
              type="radio"
              name=${choice.label}
              .checked=${live(value === choice.value)}
              @change=${() => choice.onChange(value)}
            />
            <span
              >${label}${choice.detail && html`<small aria-hidden="true">${choice.detail(value)}</small>`}</span
            >
          </label>
        `,
      )}
    </div>
  </fieldset>
`;

export interface Toggle {
  label: string;
  hint?: string;
  on: boolean;
  disabled?: boolean;
  onChange: (on: boolean) => void;
}

export const toggle = ({ label, hint, on, disabled, onChange }: Toggle): TemplateResult => html`
  <label class="toggle">
    <span>${label} ${hint && html`<span class="hint">${hint}</span>`}</span>
    <input
      type="checkbox"
      role="switch"
      .checked=${live(on)}
      ?disabled=${disabled}
      @change=${() => onChange(!on)}
    />
  </label>
`;

/** Styles for the above, for `<label class="field">` round an input, and for `<details>`. */
export const fields = css`
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
    font-weight: 600;
  }
  legend {
    padding: 0 0 0.3em;
  }
  input:not([type='radio'], [type='checkbox'], [type='range']),
  select,
  textarea {
    width: 100%;
    min-width: 0;
    min-height: calc(2.75 * var(--db-em));
    padding: calc(0.4 * var(--db-em)) calc(0.8 * var(--db-em));
    border: 1px solid var(--db-edge);
    border-radius: calc(0.75 * var(--db-em));
    background: var(--db-surface);
    color: var(--db-text);
    font: inherit;
    font-weight: 400;
  }
  input {
    accent-color: var(--db-accent);
  }
  input[aria-invalid='true'] {
    border-color: var(--db-red-text);
  }
  ::placeholder {
    color: var(--db-muted);
  }

  /* A box with its button or list, which goes below when the box would be too narrow for a name. */
  .entry {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: calc(0.5 * var(--db-em));
  }
  .entry > :first-child {
    flex: 1 1 8em;
    width: 8em;
  }

  .segments {
    display: flex;
    flex-wrap: wrap;
    padding: 0.2em;
    border: 1px solid var(--db-line);
    border-radius: 0.95em;
    background: var(--db-wash);
  }
  .segments label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
  }
  .segments input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    appearance: none;
    font: inherit;
    border-radius: 0.75em;
    cursor: pointer;
  }
  .segments span {
    display: grid;
    place-items: center;
    min-height: calc(2.4 * var(--db-em));
    padding: 0.2em calc(0.55 * var(--db-em));
    border: 1px solid transparent;
    border-radius: 0.75em;
    font-weight: 500;
    line-height: 1.15;
    text-align: center;
  }
  .segments small {
    font-weight: 400;
  }
  .segments small:empty {
    display: none;
  }
  .segments :checked + span {
    border-color: var(--db-gold-text);
    background: var(--db-gold);
    color: var(--db-on-gold);
    font-weight: 700;
  }
  .segments :disabled,
  .toggle :disabled {
    cursor: default;
  }
  .segments :disabled:not(:checked) + span,
  .toggle :disabled {
    opacity: 0.6;
  }

  .toggle {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--db-em);
    min-height: calc(2.75 * var(--db-em));
    font-weight: 600;
    cursor: pointer;
  }
  .toggle .hint {
    display: block;
  }
  .toggle input {
    flex: none;
    width: 3em;
    height: 1.75em;
    margin: 0;
    padding: 0.2em;
    appearance: none;
    border: 1px solid var(--db-edge);
    border-radius: 1em;
    background: var(--db-wash);
    font-size: var(--db-em);
    cursor: inherit;
  }
  .toggle input::before {
    content: '';
    display: block;
    height: 100%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--db-edge);
    transition: transform 0.15s;
  }
  .toggle :checked {
    border-color: var(--db-gold-text);
    background: var(--db-gold);
  }
  .toggle :checked::before {
    background: var(--db-on-gold);
    transform: translateX(1.25em);
  }

  details {
    border-top: 1px solid var(--db-line);
  }
  summary {
    display: flex;
    align-items: center;
    gap: calc(0.5 * var(--db-em));
    min-height: calc(2.75 * var(--db-em));
    padding-block: 0.2em;
    font-weight: 600;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary::after {
    content: '';
    flex: none;
    width: 0.5em;
    height: 0.5em;
    margin: 0 0.4em 0 auto;
    border: solid var(--db-muted);
    border-width: 0 2px 2px 0;
    font-size: var(--db-em);
    transform: rotate(45deg);
    transition: transform 0.15s;
  }
  [open] > summary::after {
    transform: rotate(225deg);
  }
  progress {
    width: 100%;
    accent-color: var(--db-gold);
  }
`;
