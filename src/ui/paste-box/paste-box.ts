import { css, html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { faultInName } from '../../common/text.js';
import { define } from '../define.js';
import { onValue } from '../input.js';
import { Localized } from '../localized.js';
import { readNames, type PastedName } from '../pasted-names.js';
import { controls } from '../theme/controls.js';
import { fields } from '../theme/fields.js';
import { baseMessages, pasteMessages } from '../messages/index.js';

const styles = css`
  :host {
    display: block;
  }
  .stack {
    gap: 0.5em;
    padding-bottom: 0.7em;
  }
  p {
    overflow-wrap: anywhere;
  }
  .bad {
    color: var(--db-red-text);
  }
`;

/** Takes a pasted list, shows the names that it reads there, and on a tap hands them to `seat`. */
export class PasteBox extends Localized {
  static override styles = [controls, fields, styles];

  /** How many more can be seated. */
  @property({ attribute: false }) vacancies = 0;
  @property({ attribute: false }) seat?: (names: string[], list: PastedName[]) => void;
  /** Says what else is wrong with a list, if anything. */
  @property({ attribute: false }) check?: (list: PastedName[]) => string | undefined;
  @state() private text = '';

  readonly #messages = this.translator(pasteMessages);

  /** The names, or what is wrong with them. */
  #read(): PastedName[] | string {
    const messages = this.#messages();
    const list = readNames(this.text);
    if (list.fault === 'bad-name') {
      const { refusals } = baseMessages.in(this.language);
      return `“${list.name.slice(0, 60)}” ${refusals[faultInName(list.name) ?? 'bad-name']}`;
    }
    if (list.fault) return messages.faults[list.fault];
    const { names } = list;
    if (names.length > this.vacancies) return messages.tooMany(names.length, this.vacancies);
    return this.check?.(names) ?? names;
  }

  /** What it reads and its button would else be under the foot of a sheet. */
  protected override firstUpdated(): void {
    this.scrollIntoView({ block: 'center' });
  }

  protected override render() {
    const messages = this.#messages();
    const list = this.#read();
    const sound = typeof list !== 'string';
    const names = sound ? list.map(({ name }) => name) : [];
    const seat = () => {
      if (!sound) return;
      this.seat?.(names, list);
      this.text = '';
    };
    return html`
      <div class="stack">
        <label class="field">
          ${messages.label}
          <textarea
            rows="4"
            aria-describedby="reading"
            aria-invalid=${!sound && Boolean(this.text.trim())}
            ?data-unused=${sound}
            .value=${live(this.text)}
            @input=${onValue((text) => (this.text = text))}
          ></textarea>
        </label>
        <p id="reading" class="hint ${sound ? '' : 'bad'}" role="status">
          ${this.text && (sound ? messages.found(names) : list)}
        </p>
        <button class="button gold" aria-disabled=${!sound} @click=${seat}>${messages.seat}</button>
      </div>
    `;
  }
}

define('dicebowl-paste-box', PasteBox);
