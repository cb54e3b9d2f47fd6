import { html, type ReactiveControllerHost } from 'lit';
import { tidy } from '../../../../common/text.js';
import type { BobingSettings } from '../../rules/settings.js';

/** A text field. `read` gives the change that a text asks for, or says what is wrong with it. */
export interface Field {
  label: string;
  value: string | number;
  placeholder?: string;
  keys?: 'text' | 'numeric' | 'decimal';
  read?: (text: string) => BobingSettings | string;
  /** Says how a typed text was read. `type` puts another text in its place. */
  explain?: (text: string, type: (text: string) => void) => unknown;
}

/** What was typed, and where. */
interface Typed {
  label: string;
  text: string;
  input: HTMLInputElement;
}

interface Fault extends Typed {
  message: string;
  /** The field's value meanwhile. */
  value: Field['value'];
}

/** Draws a form's text fields and what is wrong with each. A wrong field keeps its text and is not used. */
export class TextFields {
  readonly #faults = new Map<string, Fault>();
  #latest?: Typed;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly onChange: (change: BobingSettings) => void,
  ) {}

  input(field: Field, locked = false) {
    const { label, value, placeholder = '', keys = 'text', read } = field;
    const edit = ({ type, target }: Event & { target: HTMLInputElement }) => {
      const change = read?.(tidy(target.value));
      const typed = (this.#latest = { label, text: target.value, input: target });
      if (typeof change === 'string') this.#faults.set(label, { ...typed, message: change, value });
      else this.#faults.delete(label);
      this.host.requestUpdate();
      if (type === 'change' && typeof change === 'object') this.onChange(change);
    };
    return html`
      <input
        aria-label=${label}
        aria-invalid=${Boolean(this.#faultIn(field))}
        inputmode=${keys}
        autocomplete="off"
        placeholder=${placeholder}
        .value=${String(value)}
        ?disabled=${!read || locked}
        @input=${edit}
        @change=${edit}
      />
    `;
  }

  /** What is wrong with a field, and how it was read. */
  fault(field: Field) {
    const fault = this.#faultIn(field);
    const typed = fault ?? (this.#latest?.label === field.label ? this.#latest : undefined);
    const type = (input: HTMLInputElement) => (text: string) => {
      input.value = text;
      input.dispatchEvent(new Event('change'));
      input.focus();
    };
    return [
      fault && html`<p class="fault" role="alert">${fault.message}</p>`,
      typed && field.explain?.(typed.text, type(typed.input)),
    ];
  }

  forgetFaults(): void {
    this.#faults.clear();
    this.host.requestUpdate();
  }

  /** A fault lapses when the field is given another value, as by choosing a pool. */
  #faultIn({ label, value }: Field): Fault | undefined {
    const fault = this.#faults.get(label);
    return fault?.value === value ? fault : undefined;
  }
}
