import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { define } from '../../../ui/define.js';
import { onValue } from '../../../ui/input.js';
import { Localized } from '../../../ui/localized.js';
import '../../../ui/sheet/sheet.js';
import { controls } from '../../../ui/theme/controls.js';
import { fields } from '../../../ui/theme/fields.js';
import { classPicker } from '../../class/picker.js';
import { classes } from '../../class/store/classes.js';
import type { Draft } from '../../class/store/strategies.js';
import { describe, nameOf } from '../entrants.js';
import { fromPaste, type HandIn } from '../hand-in.js';
import { library, MAX_STRATEGIES } from '../library.js';
import { labMessages } from '../messages/index.js';
import { sheetStyles } from './sheet-styles.js';

const keyOf = ({ name, definition }: Draft) => JSON.stringify([name, definition]);

/** A sheet that shows what a link or a paste hands in, and adds it when asked. It fires `close`. */
export class Inbox extends Localized {
  static override styles = [controls, fields, sheetStyles];

  /** From a link. With none, the sheet takes a paste. */
  @property({ attribute: false }) received?: HandIn;

  @state() private pasted: HandIn[] = [];

  readonly #messages = this.translator(labMessages);

  protected override render() {
    const messages = this.#messages();
    const { received } = this;
    const { strategies } = library;
    const found = received ? [received] : this.pasted;
    const known = new Set(strategies.map(keyOf));
    const fresh = found.filter(
      (one): one is Draft =>
        'definition' in one && !known.has(keyOf(one)) && Boolean(known.add(keyOf(one))),
    );
    const full = strategies.length + fresh.length > MAX_STRATEGIES;
    const take = () => {
      for (const draft of fresh.splice(0)) library.add(draft);
      this.#close();
    };
    return html`
      <dicebowl-sheet
        heading=${received ? messages.received : messages.paste}
        wide
        @close=${this.#close}
      >
        <div class="stack">
          ${
            received
              ? nothing
              : html`<label class="field">
                  ${messages.pasteLabel}
                  <textarea
                    rows="5"
                    spellcheck="false"
                    autocapitalize="off"
                    @input=${onValue((text) => (this.pasted = text.trim() ? fromPaste(text) : []))}
                  ></textarea>
                </label>`
          }
          ${classes.all.length > 1 ? classPicker(messages.addTo, classes.all, classes.currentId, this.#choose) : nothing}
          <ul>
            ${found.slice(0, MAX_STRATEGIES).map((one) => this.#item(one, fresh.includes(one as Draft), found.length === 1))}
          </ul>
          ${full ? html`<p class="notice bad" role="alert">${messages.full(MAX_STRATEGIES)}</p>` : nothing}
          <p class="hint">${messages.notRun}</p>
          <button class="button primary" ?disabled=${full || fresh.length === 0} @click=${take}>
            ${messages.take(fresh.length)}
          </button>
        </div>
      </dicebowl-sheet>
    `;
  }

  #item(one: HandIn, fresh: boolean, alone: boolean) {
    const messages = this.#messages();
    if ('fault' in one) {
      return html`<li class="notice bad">
        <span role="alert"><bdi>${one.name}</bdi> ${messages.refused[one.fault]}</span>
      </li>`;
    }
    const { definition } = one;
    const title = html`<bdi>${nameOf(one, messages)}</bdi>
      <span class="hint">${fresh ? describe(definition, messages) : messages.already}</span>`;
    return definition.kind === 'code'
      ? html`<li>
          <details ?open=${alone}>
            <summary>${title}</summary>
            <pre>${definition.source}</pre>
          </details>
        </li>`
      : html`<li class="row">${title}</li>`;
  }

  readonly #choose = (id: string) => {
    classes.choose(id);
    this.requestUpdate();
  };

  readonly #close = () => this.dispatchEvent(new Event('close'));
}

define('dicebowl-lab-inbox', Inbox);
