import { css, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { define } from '../../../ui/define.js';
import { Localized } from '../../../ui/localized.js';
import { controls } from '../../../ui/theme/controls.js';
import { fields } from '../../../ui/theme/fields.js';
import { classPicker } from '../../class/picker.js';
import { classes } from '../../class/store/classes.js';
import { strategiesOf, type SavedStrategy } from '../../class/store/strategies.js';
import { library, MAX_STRATEGIES } from '../library.js';
import { labMessages } from '../messages/index.js';

const styles = css`
  .stack {
    padding-bottom: 0.5em;
  }
`;

/** A fold that moves the ticked strategies to another class, or deletes them. */
export class Tidying extends Localized {
  static override styles = [controls, fields, styles];

  @property({ attribute: false }) ticked: SavedStrategy[] = [];

  @state() private target?: string;
  @state() private deleting = false;

  readonly #messages = this.translator(labMessages);

  protected override render() {
    const messages = this.#messages().tidying;
    const { ticked, deleting } = this;
    const remove = () => {
      this.deleting = false;
      for (const { id } of ticked) library.remove(id);
    };
    const actions = html`
      ${this.#moving()}
      <button
        class="button ${deleting ? '' : 'danger'}"
        @click=${() => (this.deleting = !deleting)}
      >
        ${deleting ? messages.cancel : messages.delete(ticked.length)}
      </button>
      ${deleting ? html`<button class="button primary" @click=${remove}>${messages.confirm(ticked.length)}</button>` : nothing}
    `;
    return html`
      <details>
        <summary>${messages.title}</summary>
        <div class="stack">
          ${ticked.length > 0 ? actions : html`<p class="hint">${messages.none}</p>`}
        </div>
      </details>
    `;
  }

  #moving() {
    const messages = this.#messages();
    const { ticked } = this;
    const others = classes.all.filter(({ id }) => id !== classes.currentId);
    const classId = (others.find(({ id }) => id === this.target) ?? others[0])?.id;
    if (!classId) return nothing;
    const full = strategiesOf(classId).length + ticked.length > MAX_STRATEGIES;
    const move = () => {
      for (const strategy of ticked) library.put({ ...strategy, classId });
    };
    return html`
      <div class="entry">
        ${classPicker(messages.tidying.target, others, classId, (id) => (this.target = id))}
        <button class="button" ?disabled=${full} @click=${move}>
          ${messages.tidying.move(ticked.length)}
        </button>
      </div>
      ${full ? html`<p class="notice">${messages.full(MAX_STRATEGIES)}</p>` : nothing}
    `;
  }
}

define('dicebowl-lab-tidying', Tidying);
