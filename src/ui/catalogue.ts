import { Emitter } from '../common/emitter.js';
import type { Language } from '../common/language.js';
import { load } from '../common/loader.js';
import { clock } from './clock.js';

/** Some text in every language: a whole catalogue, or one section of it. */
export interface Messages<Shape> {
  /** English until `loadLanguage` has brought the language. */
  in(language: Language): Shape;
}

/** `./LANGUAGE.ts` beside `en.ts`, as `import.meta.glob` lists them. */
type Translations = Record<string, () => Promise<unknown>>;

const catalogues = new Set<Catalogue<unknown>>();

/** Fires when a translation that had failed to load is there after all. */
export const translated = new Emitter();

/** Fetches a language for all the code that the page has. Undefined where there is nothing to wait for. */
export function loadLanguage(language: Language): Promise<unknown> | undefined {
  const loading = [...catalogues].flatMap((catalogue) => catalogue.load(language) ?? []);
  return loading.length > 0 ? Promise.all(loading) : undefined;
}

/**
 * The text of one game or feature. English comes with its code and gives the type. A translation is
 * fetched on first use, and English stands in for whatever it lacks.
 */
export class Catalogue<Shape> implements Messages<Shape> {
  readonly #loaded = new Map<Language, Shape>();
  readonly #loading = new Map<Language, Promise<void>>();

  constructor(
    private readonly english: Shape,
    private readonly translations: Translations,
  ) {
    catalogues.add(this);
  }

  in(language: Language): Shape {
    return this.#loaded.get(language) ?? this.english;
  }

  section<Key extends keyof Shape>(key: Key): Messages<Shape[Key]> {
    return { in: (language) => this.in(language)[key] };
  }

  /** Undefined where there is nothing to wait for. English stands in while fetching fails. */
  load(language: Language): Promise<void> | undefined {
    const fetch = this.translations[`./${language}.ts`];
    if (!fetch || this.#loaded.has(language)) return undefined;
    if (!this.#loading.has(language)) this.#loading.set(language, this.#fetch(language, fetch));
    return this.#loading.get(language);
  }

  /** Resolves after the first try, so that nothing waits for a later one. */
  #fetch(language: Language, fetch: () => Promise<unknown>): Promise<void> {
    return new Promise((resolve) => {
      const take = (translation: unknown) => {
        const late = this.#loaded.has(language);
        this.#loaded.set(language, overlay(this.english, translation) as Shape);
        resolve();
        return late;
      };
      void load(clock, fetch, { failed: () => take(undefined) }).then((module) => {
        if (take((module as { default: unknown }).default)) translated.emit();
      });
    });
  }
}

const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A list or a function is one message, and is taken whole. */
function overlay(english: unknown, translation: unknown): unknown {
  if (!isGroup(english) || !isGroup(translation)) return translation ?? english;
  const keys = Object.keys({ ...english, ...translation });
  return Object.fromEntries(keys.map((key) => [key, overlay(english[key], translation[key])]));
}
