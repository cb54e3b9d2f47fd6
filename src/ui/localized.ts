import { LitElement } from 'lit';
import { loadLanguage, translated, type Messages } from './catalogue.js';
import type { Language } from '../common/language.js';
import { Preferences } from './preferences.js';

/**
 * An element with text. It follows the reader of the Dicebowl element that it is drawn in, and
 * draws only once the catalogues are there in that language, so that English never flashes.
 */
export class Localized extends LitElement {
  #own?: Preferences;
  #outer?: Preferences;
  #subscriptions: (() => void)[] = [];

  /** @internal */
  get preferences(): Preferences {
    return this.#outer ?? (this.#own ??= new Preferences());
  }

  protected get language(): Language {
    return this.preferences.language;
  }

  /** Whether this element is drawn inside another of ours, whose reader it shares. */
  protected get nested(): boolean {
    return this.#outer !== undefined;
  }

  /** What reads some messages in this element's language, whichever that is at the time. */
  protected translator<Shape>(messages: Messages<Shape>): () => Shape {
    return () => messages.in(this.language);
  }

  override connectedCallback(): void {
    this.#outer = outerOf(this)?.preferences;
    this.#subscriptions = [this.preferences.changed, translated].map((emitter) =>
      emitter.subscribe(() => this.requestUpdate()),
    );
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const unsubscribe of this.#subscriptions) unsubscribe();
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    const loading = loadLanguage(this.language);
    return loading ? loading.then(() => this.scheduleUpdate()) : super.scheduleUpdate();
  }
}

function outerOf(element: Element): Localized | undefined {
  const root = element.getRootNode();
  if (!(root instanceof ShadowRoot)) return undefined;
  return root.host instanceof Localized ? root.host : outerOf(root.host);
}
