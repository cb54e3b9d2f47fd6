import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { shorten } from '../../../common/text.js';
import {
  LIMITS,
  MAX_SOURCE,
  MAX_STRATEGY_NAME,
  toText,
  type OwnDefinition,
  type SavedStrategy,
} from '../../class/store/strategies.js';
import { copyText } from '../../../ui/copy.js';
import { define } from '../../../ui/define.js';
import { onValue } from '../../../ui/input.js';
import { Localized } from '../../../ui/localized.js';
import '../../../ui/sheet/sheet.js';
import { controls } from '../../../ui/theme/controls.js';
import { fields } from '../../../ui/theme/fields.js';
import {
  checkIcon,
  copyIcon,
  minusIcon,
  plusIcon,
  shareIcon,
  trashIcon,
  warningIcon,
} from '../../../ui/theme/icons.js';
import { describe, nameOf } from '../entrants.js';
import { toLink } from '../hand-in.js';
import { library } from '../library.js';
import { Runner, type Ending } from '../runner.js';
import { labMessages } from '../messages/index.js';
import { sheetStyles } from './sheet-styles.js';

const MIN_LINES = 7;

/** A sheet that changes one strategy, and saves as it goes. It fires `close`. */
export class Editor extends Localized {
  static override styles = [controls, fields, sheetStyles];

  @property({ attribute: false }) strategy?: SavedStrategy;
  @property({ attribute: false }) play?: (strategy: SavedStrategy) => void;

  /** The name and the code as typed, which may not be fit to save. */
  @state() private typedName?: string;
  @state() private typedSource?: string;
  @state() private test?: Ending | 'running';
  @state() private copy?: { text: string; done: boolean };
  @state() private deleting = false;

  readonly #messages = this.translator(labMessages);
  readonly #runner = new Runner();

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#runner.stop();
  }

  protected override render() {
    const { strategy } = this;
    if (!strategy) return nothing;
    const messages = this.#messages();
    const { definition } = strategy;
    const name = this.typedName ?? strategy.name;
    const rename = (typed: string) => {
      this.typedName = typed;
      this.#change({ name: shorten(typed, MAX_STRATEGY_NAME) });
    };
    const remove = () => {
      library.remove(strategy.id);
      this.#close();
    };
    return html`
      <dicebowl-sheet
        heading=${messages.strategy}
        ?wide=${definition.kind === 'code'}
        @close=${this.#close}
      >
        <div class="stack">
          <label class="field">
            ${messages.name}
            <input
              autocomplete="off"
              placeholder=${nameOf({ name: '', definition }, messages)}
              maxlength=${MAX_STRATEGY_NAME}
              .value=${live(name)}
              @input=${onValue(rename)}
            />
          </label>
          ${definition.kind === 'code' ? this.#code(definition.source) : this.#slider(definition)}
          ${this.#handIn(strategy)}
          <div class="row foot">
            <button
              class=${this.deleting ? 'button danger' : 'icon-button'}
              aria-label=${this.deleting ? messages.confirmDelete : messages.delete}
              @click=${() => (this.deleting ? remove() : (this.deleting = true))}
            >
              ${this.deleting ? messages.confirmDelete : trashIcon()}
            </button>
            <button class="button" @click=${() => this.play?.(strategy)}>${messages.play}</button>
            <button class="button primary" @click=${this.#close}>${messages.done}</button>
          </div>
        </div>
      </dicebowl-sheet>
    `;
  }

  #slider(definition: Exclude<OwnDefinition, { kind: 'code' }>) {
    const messages = this.#messages();
    const { kind, limit } = definition;
    const set = (limit: number) => this.#change({ definition: { kind, limit } });
    const step = (to: number, icon: unknown) => html`
      <button
        class="icon-button"
        aria-label=${messages[kind](to)}
        ?disabled=${to < 1 || to > LIMITS[kind]}
        @click=${() => set(to)}
      >
        ${icon}
      </button>
    `;
    return html`
      <div class="slider">
        <b>${describe(definition, messages)}</b>
        ${step(limit - 1, minusIcon())}
        <input
          type="range"
          min="1"
          max=${LIMITS[kind]}
          aria-label=${messages.kinds[kind]}
          .value=${live(String(limit))}
          @input=${onValue((text) => set(Number(text)))}
        />
        ${step(limit + 1, plusIcon())}
        <p class="hint">${messages.sliderHints[kind]}</p>
      </div>
    `;
  }

  #code(saved: string) {
    const messages = this.#messages();
    const source = this.typedSource ?? saved;
    const test = this.test === 'running' ? undefined : this.test;
    const lines = source.slice(0, MAX_SOURCE).split('\n').length;
    const problem =
      source.length > MAX_SOURCE
        ? messages.refused['too-long']
        : test?.fault
          ? messages.fault(test.fault)
          : test?.broken && messages.broken;
    const type = (source: string) => {
      this.typedSource = source;
      if (this.test === 'running') this.#runner.stop();
      this.test = undefined;
      if (source.length <= MAX_SOURCE) this.#change({ definition: { kind: 'code', source } });
    };
    return html`
      <div class="field">
        <label for="source">${messages.code}</label>
        <div class="code">
          <div class="lines" aria-hidden="true">
            ${Array.from({ length: lines }, (_, at) => html`<span ?data-wrong=${at + 1 === test?.fault?.line}>${at + 1}</span>`)}
          </div>
          <textarea
            id="source"
            wrap="off"
            spellcheck="false"
            autocapitalize="off"
            autocorrect="off"
            autocomplete="off"
            aria-describedby="code-hint"
            rows=${Math.max(MIN_LINES, lines + 1)}
            .value=${live(source)}
            @input=${onValue(type)}
          ></textarea>
        </div>
        <p class="hint" id="code-hint">${messages.codeHint}</p>
      </div>
      <div class="row">
        <button class="button gold" @click=${() => this.#test(saved)}>${messages.test}</button>
        <p class="verdict" role="status">
          ${this.test === 'running' ? messages.testing : test && !problem ? [checkIcon(), messages.passed] : nothing}
        </p>
      </div>
      ${problem ? html`<p class="notice bad" role="alert">${warningIcon()}${problem}</p>` : nothing}
      <details>
        <summary>${messages.given}</summary>
        <dl>
          ${Object.entries(messages.fields).map(
            ([field, meaning]) =>
              html`<dt><code>${field}</code></dt>
                <dd>${meaning}</dd>`,
          )}
        </dl>
      </details>
    `;
  }

  #handIn(strategy: SavedStrategy) {
    const messages = this.#messages();
    const { copy } = this;
    const button = (icon: unknown, label: string, text: string) => {
      const press = async ({ currentTarget }: Event) => {
        this.copy = { text, done: await copyText(text, currentTarget as HTMLElement) };
      };
      return html`<button class="button" @click=${press}>${icon}${label}</button>`;
    };
    return html`
      <fieldset class="field">
        <legend>${messages.handIn}</legend>
        <div class="row">
          ${button(shareIcon(), messages.copyLink, toLink(strategy, location.origin + location.pathname))}
          ${button(copyIcon(), messages.copyText, toText(strategy))}
          <span class="hint" role="status"
            >${copy && (copy.done ? messages.copied : messages.notCopied)}</span
          >
        </div>
        ${copy?.done === false ? html`<textarea readonly aria-label=${messages.notCopied} .value=${copy.text}></textarea>` : nothing}
      </fieldset>
    `;
  }

  #change(change: Partial<SavedStrategy>): void {
    this.copy = undefined;
    if (this.strategy) library.put((this.strategy = { ...this.strategy, ...change }));
  }

  async #test(source: string): Promise<void> {
    this.test = 'running';
    const ending = await this.#runner.run({ type: 'test', definition: { kind: 'code', source } });
    if (!ending.stopped) this.test = ending;
  }

  readonly #close = () => this.dispatchEvent(new Event('close'));
}

define('dicebowl-lab-editor', Editor);
