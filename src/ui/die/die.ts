import { html, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { asNumber, Attributes, type Fault } from '../attributes.js';
import { define } from '../define.js';
import { emit } from '../events.js';
import { nearestLanguage, type Language } from '../../common/language.js';
import { Localized } from '../localized.js';
import { baseMessages } from '../messages/index.js';
import { dieStyles } from './styles.js';

/** Front, top, right, left, bottom, back. Opposite faces add up to seven. */
const SIDES = html`${[1, 2, 3, 4, 5, 6].map((pips) => html`<div class="side" data-pips=${pips}></div>`)}`;

/**
 * A die in the Chinese style, as a 3D cube. It is square: give it a CSS `width`.
 *
 * @event dicebowl-error - With the code `bad-attribute`, where `value` is not from 1 to 6.
 * @cssproperty --dicebowl-die-tilt - The transform through which it is seen at rest.
 * @cssproperty --dicebowl-die-spin - How long one tumble takes.
 * @cssproperty --dicebowl-die-phase - A negative delay, so that several do not tumble in step.
 * @cssproperty --dicebowl-die-settle - How long it takes to land once `rolling` is cleared.
 */
export class DicebowlDie extends Localized {
  static override styles = dieStyles;

  /** The face shown, from 1 to 6. */
  @property({ converter: asNumber }) value?: number;
  /** Tumbles until this is cleared, and then settles on `value`. */
  @property({ type: Boolean, reflect: true }) rolling = false;
  /** Glows. */
  @property({ type: Boolean, reflect: true }) lit = false;
  /** The language of its label. By default the browser's. */
  @property() override lang = '';

  #face = 1;
  #fault?: Fault;
  #thrown = false;

  /** @internal What a recorded throw turns. */
  get cube(): HTMLElement | null {
    return this.renderRoot.querySelector('.cube');
  }

  protected override get language(): Language {
    return this.lang ? nearestLanguage([this.lang]) : super.language;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    this.#thrown ||= this.rolling;
    if (!changed.has('value')) return;
    const attributes = new Attributes();
    this.#face = attributes.integer('value', this.value, 1, 6) ?? 1;
    [this.#fault] = attributes.faults;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (!this.#fault || !changed.has('value')) return;
    emit(this, 'dicebowl-error', { code: 'bad-attribute', message: this.#describe(this.#fault) });
  }

  protected override render() {
    if (this.#fault) return html`<p class="fault" role="alert">${this.#describe(this.#fault)}</p>`;
    const { face, rolling, lit } = baseMessages.in(this.language).die;
    const label = this.rolling ? rolling : face(this.#face) + (this.lit ? lit : '');
    const die = html`
      <div class="props" role="img" lang=${this.language} aria-label=${label}>
        <div class="tumbler">
          <div class="cube ${this.#thrown ? 'thrown' : ''}">
            <div class="body" data-front=${this.#face}>${SIDES}</div>
          </div>
        </div>
      </div>
    `;
    return this.nested ? die : html`<div class="boxed">${die}</div>`;
  }

  #describe({ name, value, allowed }: Fault): string {
    return baseMessages.in(this.language).badAttribute(name, value, allowed);
  }
}

define('dicebowl-die', DicebowlDie);

declare global {
  interface HTMLElementTagNameMap {
    'dicebowl-die': DicebowlDie;
  }
}
