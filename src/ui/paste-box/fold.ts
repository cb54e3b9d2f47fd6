import { html, type ReactiveElement } from 'lit';
import { Lazy } from '../lazy.js';
import type { Language } from '../../common/language.js';
import { baseMessages } from '../messages/index.js';
import type { Seated } from './paste-box.js';

/** A fold with a box for a pasted list of names. Its code is fetched when it is first opened. */
export class PasteFold {
  readonly #box: Lazy<unknown>;
  /** Set once it has been opened. */
  #fold?: HTMLDetailsElement;

  constructor(private readonly host: ReactiveElement) {
    this.#box = new Lazy(host, () => import('./paste-box.js'));
  }

  render(language: Language, vacancies: number, seat: (names: string[]) => void, seated?: Seated) {
    const closing = (take: typeof seat) => (names: string[]) => {
      take(names);
      this.#close();
    };
    const box = () =>
      html`<dicebowl-paste-box
        .vacancies=${vacancies}
        .seat=${closing(seat)}
        .seated=${seated && { ...seated, replace: closing(seated.replace) }}
      ></dicebowl-paste-box>`;
    return html`
      <details @toggle=${this.#open}>
        <summary>${baseMessages.in(language).pasteNames}</summary>
        ${this.#fold ? this.#box.render(language, box) : undefined}
      </details>
    `;
  }

  #close(): void {
    if (this.#fold) this.#fold.open = false;
    this.#fold?.querySelector('summary')?.focus();
  }

  readonly #open = ({ target }: Event & { target: HTMLDetailsElement }) => {
    this.#fold = target;
    this.host.requestUpdate();
  };
}
