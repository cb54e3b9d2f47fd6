import { LitElement } from 'lit';
import { translated, type Catalogue, type Loadable } from './catalogue.js';
import type { Language } from '../common/language.js';
import { Preferences } from './preferences.js';
import { baseWords } from './messages/index.js';

/**
 * An element with text. It follows the reader of the Dicebowl element that it is drawn in, and
 * draws only once its catalogues are there in that language, so that English never flashes.
 */
export class Localized extends LitElement {
  readonly #catalogues = new Set<Loadable>([baseWords]);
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

  /** Declares a catalogue, and returns what reads it: `readonly #words = this.speak(pigWords)`. */
  protected speak<Words>(catalogue: Catalogue<Words>): () => Words {
    this.waitFor(catalogue);
    return () => catalogue.in(this.language);
  }

  protected waitFor(words: Loadable): void {
    this.#catalogues.add(words);
  }

  override connectedCallback(): void {
    this.#outer = outerOf(this)?.preferences;
    this.#subscriptions = [this.preferences.changed, translated].map((signal) =>
      signal.subscribe(() => this.requestUpdate()),
    );
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const unsubscribe of this.#subscriptions) unsubscribe();
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    const loading = [...this.#catalogues].flatMap((words) => words.load(this.language) ?? []);
    if (loading.length === 0) return super.scheduleUpdate();
    return Promise.all(loading).then(() => this.scheduleUpdate());
  }
}

function outerOf(element: Element): Localized | undefined {
  const root = element.getRootNode();
  if (!(root instanceof ShadowRoot)) return undefined;
  return root.host instanceof Localized ? root.host : outerOf(root.host);
}
