import { Emitter } from '../common/emitter.js';
import { nearestLanguage, type Language } from '../common/language.js';

export const PACES = ['normal', 'fast', 'instant'] as const;
export type Pace = (typeof PACES)[number];

export const SCHEMES = ['light', 'dark'] as const;
export type Scheme = (typeof SCHEMES)[number];

/** Whether the device is in dark mode. There is none where a server imports the elements. */
export const darkMode =
  'matchMedia' in globalThis ? matchMedia('(prefers-color-scheme: dark)') : undefined;
const deviceScheme = (): Scheme => (darkMode?.matches ? 'dark' : 'light');

interface Values {
  lang: Language;
  pace: Pace;
  muted: boolean;
  /** Whether text is at least half as large again as usual. */
  large: boolean;
  /** Whether turns and wins are said aloud. */
  spoken: boolean;
  /** Whether shaking the phone rolls. */
  shake: boolean;
  /** Whether prizes are called 1st, 2nd and so on. */
  ordinals: boolean;
  /** Undefined follows the device. */
  scheme: Scheme | undefined;
}

/** Where each choice is remembered. */
type Store = {
  [Key in keyof Values]: { read(): Values[Key] | undefined; write(value: Values[Key]): unknown };
};

/**
 * How the person at one element likes things. Their choice on this page comes first, then the
 * page's attributes, then what they chose before, then their browser's language and scheme.
 */
export class Preferences {
  /** Set by the layer that knows storage. */
  static store?: Store;

  readonly changed = new Emitter();
  readonly #usual: Values = {
    lang: Preferences.store?.lang.read() ?? nearestLanguage(globalThis.navigator?.languages ?? []),
    pace: Preferences.store?.pace.read() ?? 'normal',
    muted: Preferences.store?.muted.read() ?? false,
    large: Preferences.store?.large.read() ?? false,
    spoken: Preferences.store?.spoken.read() ?? false,
    shake: Preferences.store?.shake.read() ?? false,
    ordinals: Preferences.store?.ordinals.read() ?? false,
    scheme: Preferences.store?.scheme.read(),
  };
  readonly #set: Partial<Values> = {};

  get language(): Language {
    return this.#set.lang ?? this.#usual.lang;
  }

  get pace(): Pace {
    return this.#set.pace ?? this.#usual.pace;
  }

  get muted(): boolean {
    return this.#set.muted ?? this.#usual.muted;
  }

  get large(): boolean {
    return this.#set.large ?? this.#usual.large;
  }

  get spoken(): boolean {
    return this.#set.spoken ?? this.#usual.spoken;
  }

  get shake(): boolean {
    return this.#set.shake ?? this.#usual.shake;
  }

  get ordinals(): boolean {
    return this.#set.ordinals ?? this.#usual.ordinals;
  }

  get scheme(): Scheme {
    return this.#set.scheme ?? this.#usual.scheme ?? deviceScheme();
  }

  /** Whoever switches back to their device's scheme follows the device again from the next visit. */
  chooseNight(on: boolean): void {
    const scheme = on ? 'dark' : 'light';
    this.choose('scheme', scheme === deviceScheme() ? undefined : scheme);
    this.set('scheme', scheme);
  }

  /** The reader's own choice, which is remembered. */
  choose<Key extends keyof Values>(key: Key, value: Values[Key]): void {
    Preferences.store?.[key].write(value);
    this.#usual[key] = value;
    this.set(key, value);
  }

  /** The page's choice, or undefined where it makes none. */
  set<Key extends keyof Values>(key: Key, value: Values[Key] | undefined): void {
    if (this.#set[key] === value) return;
    this.#set[key] = value;
    this.changed.emit();
  }
}
