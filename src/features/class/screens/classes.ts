import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { appMessages } from '../../../app/messages/index.js';
import type { AppServices } from '../../../app/place.js';
import { clock } from '../../../ui/clock.js';
import { define } from '../../../ui/define.js';
import { download, fileName } from '../../../ui/download.js';
import { Localized } from '../../../ui/localized.js';
import '../../../ui/sheet/sheet.js';
import { controls } from '../../../ui/theme/controls.js';
import { fields } from '../../../ui/theme/fields.js';
import { downloadIcon, plusIcon, warningIcon } from '../../../ui/theme/icons.js';
import { adoptWhatIsThere, contentsOf, deleteClass, type Contents } from '../contents.js';
import { classCsv } from '../export.js';
import { classMessages } from '../messages/index.js';
import { classPicker } from '../picker.js';
import { classes, nameOf, type Class } from '../store/classes.js';
import './name-form.js';
import './pupils.js';
import './results.js';
import { classStyles } from './styles.js';

/** A sheet with a teacher's classes, one at a time. It fires `close`. */
export class Classes extends Localized {
  static override styles = [controls, fields, classStyles];

  @property({ attribute: false }) app?: AppServices;

  /** Whether what was stored before there were classes has been looked for. */
  @state() private ready = false;
  @state() private contents?: Contents & { id: string };
  @state() private adding = false;
  /** The id of the class whose deletion waits to be confirmed. */
  @state() private deleting?: string;
  @state() private failed = false;

  readonly #messages = this.translator(classMessages);
  #unsubscribe?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#unsubscribe = classes.changed.subscribe(this.#refresh);
    addEventListener('storage', this.#refresh);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
    removeEventListener('storage', this.#refresh);
  }

  protected override firstUpdated(): void {
    void this.#attempt(() => adoptWhatIsThere(this.#messages().firstName, clock)).then(() => {
      this.ready = true;
      this.#refresh();
    });
  }

  protected override render() {
    const messages = this.#messages();
    const group = classes.current;
    const first = html`<p>${messages.intro}</p>
      <dicebowl-class-name @done=${this.#focusPicker}></dicebowl-class-name>`;
    return html`
      <dicebowl-sheet
        heading=${appMessages.in(this.language).classes}
        @close=${() => this.dispatchEvent(new Event('close'))}
      >
        <div class="stack">
          ${(classes.fault ?? this.failed) ? html`<p class="notice bad" role="alert">${warningIcon()}${messages.storage}</p>` : nothing}
          ${group ? [this.#chooser(), keyed(group.id, this.#class(group))] : this.ready ? first : nothing}
        </div>
      </dicebowl-sheet>
    `;
  }

  #chooser() {
    const messages = this.#messages();
    const toggle = async () => {
      this.adding = !this.adding;
      await this.updateComplete;
      if (this.adding) this.renderRoot.querySelector<HTMLElement>('dicebowl-class-name')?.focus();
    };
    const done = () => {
      this.adding = false;
      void this.#focusPicker();
    };
    return html`
      <div class="entry">
        ${classPicker(messages.class)}
        <button class="button" aria-expanded=${this.adding} @click=${toggle}>
          ${plusIcon()}${messages.newClass}
        </button>
      </div>
      ${this.adding ? html`<dicebowl-class-name @done=${done}></dicebowl-class-name>` : nothing}
    `;
  }

  #class(group: Class) {
    const { app, language } = this;
    const messages = this.#messages();
    const contents = this.contents?.id === group.id ? this.contents : undefined;
    return html`
      <dicebowl-class-pupils .group=${group} .go=${app?.go}></dicebowl-class-pupils>
      <section class="stack">
        <h3>${appMessages.in(language).lab}</h3>
        <button class="button" @click=${() => app?.go({ at: 'lab' })}>
          ${messages.openLab(contents?.strategies.length ?? 0)}
        </button>
      </section>
      <dicebowl-class-results .contents=${contents} .app=${app}></dicebowl-class-results>
      <button class="button" @click=${() => this.#export(group)}>
        ${downloadIcon()}${messages.export}
      </button>
      <details>
        <summary>${messages.renameOrDelete}</summary>
        <div class="stack">
          <dicebowl-class-name .group=${group}></dicebowl-class-name>
          ${contents && this.#deletion(group, contents)}
        </div>
      </details>
    `;
  }

  #deletion(group: Class, { strategies, games, rankings }: Contents) {
    const messages = this.#messages();
    const asking = this.deleting === group.id;
    const ask = (id?: string) => () => (this.deleting = id);
    const remove = async () => {
      this.deleting = undefined;
      await this.#attempt(() => deleteClass(group.id, clock));
      await this.#focusPicker();
    };
    const counts = {
      pupils: group.pupils.length,
      strategies: strategies.length,
      results: games.length + rankings.length,
    };
    // Cancel takes the place of Delete, so that a second tap deletes nothing.
    return html`
      <button class="button ${asking ? '' : 'danger'}" @click=${asking ? ask() : ask(group.id)}>
        ${asking ? messages.cancel : messages.delete}
      </button>
      ${
        asking
          ? html`<p role="alert">${messages.confirmDelete(nameOf(group), counts)}</p>
              <button class="button primary" @click=${remove}>${messages.deleteForGood}</button>`
          : nothing
      }
    `;
  }

  #export(group: Class): Promise<void> {
    const game = `class-${nameOf(group).replace(/[^\p{L}\p{N}]+/gu, '-')}`;
    return this.#attempt(async () => {
      const text = await classCsv(group, this.language, clock);
      download(`${fileName({ game, startedAt: clock.now() })}.csv`, text, 'text/csv;charset=utf-8');
    });
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch {
      this.failed = true;
    }
  }

  readonly #focusPicker = async () => {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('select, dicebowl-class-name')?.focus();
  };

  readonly #refresh = () => {
    this.requestUpdate();
    const id = classes.currentId;
    void this.#attempt(async () => {
      const contents = await contentsOf(id, clock);
      if (id === classes.currentId) this.contents = { ...contents, id };
    });
  };
}

define('dicebowl-classes', Classes);
