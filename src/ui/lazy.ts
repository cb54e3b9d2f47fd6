import { html, type ReactiveElement } from 'lit';
import type { Language } from '../common/language.js';
import { load, preload, retryLoads } from '../common/loader.js';
import { clock } from './clock.js';
import { baseMessages } from './messages/index.js';

/** Says that a part could not be fetched, with a button that tries again. */
export function loadFailure(language: Language) {
  const { loadFailed, tryAgain } = baseMessages.in(language);
  return html`<p class="notice bad fault" role="alert">
    ${loadFailed} <button class="button" @click=${retryLoads}>${tryAgain}</button>
  </p>`;
}

/** Code that an element loads when it first draws with it. The element is drawn again when it comes. */
export class Lazy<Module> {
  #module?: Module;
  #loading = false;
  #preloaded = false;
  #failed = false;
  #hasPlace = false;

  constructor(
    private readonly host: ReactiveElement,
    private readonly fetch: () => Promise<Module>,
  ) {}

  /** Undefined until it is there. The public element around the host says if it cannot be fetched. */
  get(): Module | undefined {
    if (this.#module === undefined && !this.#loading && this.host.isConnected) void this.#load();
    return this.#module;
  }

  /** What `draw` makes of it, or nothing yet, or word that it could not be fetched. */
  render(language: Language, draw: (module: Module) => unknown): unknown {
    this.#hasPlace = true;
    const module = this.get();
    if (module !== undefined) return draw(module);
    return this.#failed ? loadFailure(language) : undefined;
  }

  /** Fetches it ahead of need. A failure is reported only once it is needed. */
  preload(): void {
    if (this.#preloaded) return;
    this.#preloaded = true;
    void preload(this.fetch).then((module) => {
      if (module === undefined || this.#module !== undefined) return;
      this.#module = module;
      this.host.requestUpdate();
    });
  }

  async #load(): Promise<void> {
    const { host } = this;
    this.#loading = true;
    const module = await load(clock, this.fetch, {
      wanted: () => host.isConnected,
      shownInPlace: () => this.#hasPlace,
      failed: () => {
        this.#failed = true;
        host.requestUpdate();
      },
    });
    this.#module ??= module;
    // A part may have nothing to give, and is then not asked again.
    this.#loading = host.isConnected;
    host.requestUpdate();
  }
}
