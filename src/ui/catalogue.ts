import { RETRY_MS } from '../common/retry.js';
import { Signal } from '../common/emitter.js';
import type { Language } from '../common/language.js';

type Translations<Words> = Record<Exclude<Language, 'en'>, () => Promise<{ default: Words }>>;

/** Fires when a translation that had failed to load is there after all. */
export const translated = new Signal();

/** What an element must have in its language before it draws. Undefined where there is nothing to wait for. */
export interface Loadable {
  load(language: Language): Promise<void> | undefined;
}

/**
 * One area's messages. English comes with the area's code and gives the type, so a message that a
 * translation lacks is a type error. Translations are fetched on first use.
 */
export class Catalogue<Words> {
  readonly #loaded: Partial<Record<Language, Words>>;

  constructor(
    private readonly english: Words,
    private readonly translations: Translations<NoInfer<Words>>,
  ) {
    this.#loaded = { en: english };
  }

  /** The messages in a language; English until it is loaded. */
  in(language: Language): Words {
    return this.#loaded[language] ?? this.english;
  }

  /** Undefined where there is nothing to wait for. English stands in while fetching fails. */
  load(language: Language): Promise<void> | undefined {
    if (language === 'en' || this.#loaded[language]) return undefined;
    return this.#fetch(language);
  }

  async #fetch(language: keyof Translations<Words>): Promise<void> {
    const standIn = this.#loaded[language];
    try {
      this.#loaded[language] = (await this.translations[language]()).default;
      if (standIn === this.english) translated.emit();
    } catch {
      if (this.#loaded[language] !== standIn) return;
      this.#loaded[language] = this.english;
      setTimeout(() => void this.#fetch(language), RETRY_MS);
    }
  }
}
