import { html, type ReactiveElement } from 'lit';
import { RETRY_MS } from '../common/retry.js';
import type { Language } from '../common/language.js';
import { baseMessages } from './messages/index.js';

/** Code that is fetched when a render first needs it, and after a failure for as long as one does. */
export class Lazy<Module> {
  #module?: Module;
  #asked = false;
  #failed = false;

  constructor(
    private readonly host: ReactiveElement,
    private readonly load: () => Promise<Module>,
  ) {}

  /** Undefined until it is there, when the host is drawn again. */
  get(): Module | undefined {
    if (!this.#asked) void this.#fetch();
    return this.#module;
  }

  /** What `draw` makes of it, or nothing yet, or word that it could not be fetched. */
  render(language: Language, draw: (module: Module) => unknown): unknown {
    const module = this.get();
    if (module !== undefined) return draw(module);
    if (!this.#failed) return undefined;
    return html`<p class="notice bad" role="alert">${baseMessages.in(language).loadFailed}</p>`;
  }

  async #fetch(): Promise<void> {
    const { host } = this;
    this.#asked = true;
    try {
      this.#module = await this.load();
    } catch {
      this.#failed = true;
      setTimeout(() => {
        this.#asked = false;
        if (host.isConnected) host.requestUpdate();
      }, RETRY_MS);
    }
    host.requestUpdate();
  }
}
