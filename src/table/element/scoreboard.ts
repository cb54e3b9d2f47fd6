import { css, html } from 'lit';
import { property } from 'lit/decorators.js';
import * as v from 'valibot';
import type { Sheets } from '../board/board.js';
import { frameMessages } from '../messages/index.js';
import type { Attributes } from '../../ui/attributes.js';
import { define } from '../../ui/define.js';
import { Lazy } from '../../ui/lazy.js';
import { baseMessages } from '../../ui/messages/index.js';
import { DicebowlElement } from './element.js';
import { GameElement } from './game-element.js';

/** Unlike a game, a scoreboard is as high as its content unless the page says otherwise. */
const styles = css`
  :host {
    height: auto;
  }
  .root {
    container-type: inline-size;
    min-height: 0;
    background: var(--db-surface);
  }
  .scale {
    font-size: 1em;
  }
  .scale > .board {
    flex: auto;
    padding: 1em;
    overflow: auto;
    outline-offset: -0.2em;
  }
`;

/**
 * The scoreboard of a game element elsewhere on the page, in that game's language and scheme unless
 * it has its own.
 *
 * @tag dicebowl-scoreboard
 */
export class DicebowlScoreboard extends DicebowlElement {
  static override styles = [DicebowlElement.styles, styles];

  /** The id of a game element in the same document or shadow root. */
  @property() for?: string;

  readonly #messages = this.translator(frameMessages);
  #game?: { element: GameElement; sheets: Lazy<Sheets>; unsubscribe: () => void };
  #root?: Node;
  #observer?: MutationObserver;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#root = this.getRootNode();
    // The game may come later, be removed or replaced, or lose its id.
    this.#observer = new MutationObserver(this.#find);
    this.#observer.observe(this.#root, { subtree: true, childList: true, attributeFilter: ['id'] });
    // One that is in the page but not yet defined makes itself known by this event.
    this.#root.addEventListener('dicebowl-change', this.#find, true);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer?.disconnect();
    this.#root?.removeEventListener('dicebowl-change', this.#find, true);
    this.#find();
  }

  protected override check(attributes: Attributes): void {
    super.check(attributes);
    if (!this.isConnected) return;
    // An element that is not upgraded yet may still turn out to be a game.
    const target = this.#target;
    const named = v.custom(
      () => target instanceof GameElement || target?.matches(':not(:defined)') === true,
    );
    attributes.read('for', this.for?.length ? this.for : ' ', named, '<dicebowl-… id>');
  }

  /** A page may well take its game away, and its readers then see only that none is being played. */
  protected override showsFaultIn(attribute: string): boolean {
    return attribute !== 'for';
  }

  protected override defaultScheme() {
    return this.#game?.element.preferences.scheme;
  }

  protected override applyPreferences(): void {
    this.#find();
    super.applyPreferences();
    if (!this.lang) this.preferences.set('lang', this.#game?.element.preferences.language);
  }

  protected content() {
    const { language } = this;
    const props = this.#game?.element.props;
    return html`
      <div class="board" tabindex="0" role="group" aria-label=${this.#messages().scoreboard}>
        ${
          props
            ? this.#game?.sheets.render(language, (sheets) =>
                sheets.scoreboard({ ...props, language }),
              )
            : html`<p class="hint">${baseMessages.in(language).refusals['not-playing']}</p>`
        }
      </div>
    `;
  }

  get #target(): Element | null {
    const root = this.getRootNode();
    const searchable = root instanceof Document || root instanceof ShadowRoot;
    return searchable && this.isConnected && this.for ? root.getElementById(this.for) : null;
  }

  readonly #find = () => {
    const target = this.#target;
    const element = target instanceof GameElement ? (target as GameElement) : undefined;
    if (element === this.#game?.element) return;
    this.#game?.unsubscribe();
    this.#game = element && {
      element,
      sheets: new Lazy(this, () => element.board.sheets()),
      unsubscribe: element.presented.subscribe(() => this.requestUpdate()),
    };
    this.requestUpdate('for', null);
  };
}

define('dicebowl-scoreboard', DicebowlScoreboard);

declare global {
  interface HTMLElementTagNameMap {
    'dicebowl-scoreboard': DicebowlScoreboard;
  }
}
