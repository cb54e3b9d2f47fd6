import { css, html, nothing, render, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { isLoadFailing, load } from '../common/loader.js';
import { Emitter } from '../common/emitter.js';
import { clock } from '../ui/clock.js';
import { define } from '../ui/define.js';
import { Lazy } from '../ui/lazy.js';
import { onRemoval } from '../ui/removal.js';
import { backIcon } from '../ui/theme/icons.js';
import { baseMessages } from '../ui/messages/index.js';
import { DicebowlElement } from '../table/element/element.js';
import type { AppServices, Page, Place } from './place.js';
import { placeOfMatch, readPlace, routeOf, shownPlace, writePlace } from './router.js';
import { appMessages } from './messages/index.js';

const styles = css`
  .page {
    position: relative;
    isolation: isolate;
    display: flex;
    flex-direction: column;
  }
  .page > :not(.icon-button, .notice, .unseen) {
    flex: 1;
    height: auto;
    min-height: 0;
  }
  .page > .icon-button {
    margin: 0.1em 0.25em;
  }
  .notice {
    margin: 0.5em;
  }
  .loading {
    display: grid;
    place-items: center;
  }
`;

/** What takes the focus where no game is shown. */
const FOCUSABLE = 'dicebowl-menu, dicebowl-join-screen, [slot=menu]';

/** The place that the page's address names, if it is one of Dicebowl's links. It is only ever read. */
function linkedPlace(): Place | undefined {
  const hash = typeof location === 'undefined' ? '' : location.hash;
  const place = readPlace(hash);
  return hash.startsWith('#/') && routeOf(place).linked ? place : undefined;
}

/**
 * The whole game: the menu, both games, rooms and kept matches.
 *
 * @tag dicebowl-app
 * @event {CustomEvent<View>} dicebowl-change - The view of the game being shown has changed.
 * @event {CustomEvent<{seat: number, dice: number[]}>} dicebowl-roll - Dice have landed.
 * @event {CustomEvent<{winners: number[]}>} dicebowl-end - A match is over.
 * @event {CustomEvent<Problem>} dicebowl-error - Something went wrong; see its `code`.
 * @csspart root - The box in which everything is drawn.
 */
export class DicebowlApp extends DicebowlElement {
  static override styles = [DicebowlElement.styles, styles];

  /** @internal Where the reader is. The site keeps it in step with the address. */
  @property({ attribute: false }) place: Place = linkedPlace() ?? { at: 'menu' };
  /** @internal Applies a newer version of the site. The menu offers it. */
  @property({ attribute: false }) upgrade?: () => void;
  /** @internal The site's page about embedding, which the menu links to. */
  @property({ attribute: false }) embedding?: string;
  /** @internal Cleared by the site, which reads and writes every address for the app. */
  followsLinks = true;
  /** @internal Fires when the reader goes somewhere, and not when `place` is set. */
  readonly moved = new Emitter<Place>();

  @state() private page?: Page;

  readonly #messages = this.translator(appMessages);
  readonly #menu = new Lazy(this, () => import('./menu/menu.js'));
  #entered?: Place;
  /** The room that the reader last stepped away from, which Exit leaves. */
  #lastRoom?: Page;
  /** Set once the reader has used the app: only then may it pick up a focus that was dropped. */
  #active = false;
  #focused?: Element | null;

  readonly #services: AppServices = {
    go: (place) => {
      this.#active = true;
      this.place = place;
      this.moved.emit(place);
    },
    placeOfMatch,
    language: () => this.language,
    roomAttributes: () => this.roomAttributes(),
    redraw: () => this.requestUpdate(),
  };

  constructor() {
    super();
    onRemoval(this, () => {
      this.page?.close?.(false);
      this.page = this.#entered = undefined;
      if (this.place.at === 'game') this.place = { ...this.place, opening: undefined };
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Unlike `hashchange`, this also fires for a link to the address that the page has already.
    addEventListener('popstate', this.#followLink);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('popstate', this.#followLink);
  }

  protected override defaultScheme() {
    return routeOf(this.place).scheme?.(this.place);
  }

  protected override willUpdate(): void {
    if (this.isConnected && this.place !== this.#entered) void this.#enter(this.place);
    this.page?.update?.();
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const game = this.page?.element;
    if (game) render(this.#menuButton(), game);
    const shown = game ?? this.renderRoot.querySelector<HTMLElement>(FOCUSABLE);
    if (shown === this.#focused) return;
    this.#focused = shown;
    if (this.#active && document.activeElement === document.body)
      shown?.focus({ preventScroll: true });
  }

  protected content() {
    const { place, page, language } = this;
    const drawn = page?.draw?.(this.#menuButton());
    if (routeOf(place).overMenu) return this.#atMenu(drawn);
    const waiting = !page && !isLoadFailing();
    return html`
      <div class="page" @focusin=${() => (this.#active = true)}>
        <h1 class="unseen">Dicebowl</h1>
        ${page ? [page.element, drawn] : this.#menuButton()}
        ${waiting ? html`<p class="hint loading">${baseMessages.in(language).loading}</p>` : nothing}
      </div>
    `;
  }

  #atMenu(sheet: unknown) {
    const menu = () => html`
      ${sheet}
      <dicebowl-menu
        .place=${this.place}
        .go=${this.#services.go}
        .broker=${this.roomAttributes().route?.broker}
        .upgrade=${this.upgrade}
        .embedding=${this.embedding}
        @exit=${() => this.#lastRoom?.exit?.()}
      ></dicebowl-menu>
    `;
    return html`<div class="page">${this.#menu.render(this.language, menu)}</div>`;
  }

  #menuButton() {
    const { menu } = this.#messages();
    const { page } = this;
    const leave = () => (page?.askToLeave ? page.askToLeave() : this.#services.go({ at: 'menu' }));
    return html`
      <button slot="menu" class="icon-button" aria-label=${menu} title=${menu} @click=${leave}>
        ${backIcon()}
      </button>
    `;
  }

  async #enter(place: Place): Promise<void> {
    this.#entered = place;
    this.page?.close?.(true);
    if (this.page?.exit) this.#lastRoom = this.page;
    this.page = undefined;
    const shown = shownPlace(place);
    const open = await load(clock, async () => routeOf(shown).load?.(shown, this.#services), {
      wanted: () => this.#entered === place,
    });
    if (open) this.page = open();
  }

  /** An invitation may lead to the page that embeds the app, and that page may be open already. */
  readonly #followLink = () => {
    const place = this.followsLinks ? linkedPlace() : undefined;
    if (place && writePlace(place) !== writePlace(this.place)) this.place = place;
  };
}

define('dicebowl-app', DicebowlApp);

declare global {
  interface HTMLElementTagNameMap {
    'dicebowl-app': DicebowlApp;
  }
}
