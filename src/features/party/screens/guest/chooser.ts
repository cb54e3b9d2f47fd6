import { css, html } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Route } from '../../../../net/route.js';
import { MAX_TABLES } from '../../logic/code.js';
import { numbersOf } from '../../logic/setup.js';
import { define } from '../../../../ui/define.js';
import { onEnter, onValue } from '../../../../ui/input.js';
import { cardPage, cardPageStyles } from '../card-page.js';
import { partStyles, PartyPart, warning } from '../part.js';
import { Watcher } from '../watcher.js';

const styles = css`
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(3.6em, 1fr));
    gap: calc(0.5 * var(--db-em));
  }
  .tables .button {
    min-height: 3em;
    padding: 0;
    border-radius: 0.8em;
  }
  h3,
  .hint {
    text-align: center;
  }
`;

/** Asks for a guest's table. Until the organiser has said how many there are, its number is typed. */
export class TableChooser extends PartyPart {
  static override styles = [partStyles, cardPageStyles, styles];

  @property({ attribute: false }) code = '';
  @property({ attribute: false }) route?: Route;
  @property({ attribute: false }) choose?: (table: number) => void;
  @state() private typed = '';
  @state() private wrong = false;

  readonly #watcher = new Watcher(this);

  protected override render() {
    const messages = this.messages();
    const { plan, otherVersion } = this.#watcher.news ?? {};
    const tables =
      plan &&
      !this.typed &&
      html`<div class="tables" role="group" aria-labelledby="which">
        ${numbersOf(plan).map(
          (number) =>
            html`<button
              class="button gold"
              aria-label=${messages.table(number)}
              @click=${() => this.choose?.(number)}
            >
              ${number}
            </button>`,
        )}
      </div>`;
    return cardPage(
      this.preferences,
      html`<h2>${this.titleOf(plan)}</h2>
        ${otherVersion ? this.otherVersion() : undefined}
        <h3 id="which">${messages.guest.choose}</h3>
        ${tables || this.#field(plan?.tables ?? MAX_TABLES)}`,
    );
  }

  #field(max: number) {
    const messages = this.messages().guest;
    const sit = () => {
      const table = Number(/^\d+$/.exec(this.typed.normalize('NFKC').trim())?.[0]);
      this.wrong = !table || table > max;
      if (table && !this.wrong) this.choose?.(table);
    };
    return html`
      <div class="entry">
        <label class="field">
          ${messages.number}
          <input
            inputmode="numeric"
            autocomplete="off"
            aria-invalid=${this.wrong}
            @input=${onValue((typed) => (this.typed = typed))}
            @keydown=${onEnter(sit)}
          />
        </label>
        <button class="button primary" @click=${sit}>${messages.go}</button>
      </div>
      ${warning(this.wrong && messages.badNumber(max))}
    `;
  }
}

define('dicebowl-table-chooser', TableChooser);
