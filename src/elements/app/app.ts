import { html, nothing, render, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { readCode } from '../../room/code.js';
import { after } from '../../table/clock.js';
import { Signal } from '../../table/signal.js';
import { clock } from '../base/clock.js';
import { define } from '../base/define.js';
import { DicebowlElement } from '../base/element.js';
import { emit } from '../base/events.js';
import { Lazy } from '../base/lazy.js';
import { baseWords } from '../base/words/index.js';
import { backIcon } from '../theme/icons.js';
import type { Place, Shell, Venue } from './place.js';
import { styles } from './styles.js';
import { appWords } from './words/index.js';

/** What takes the focus where no game is shown. */
const FOCUSABLE = 'dicebowl-menu, dicebowl-porch, [slot=menu]';

/** An invitation may lead to the page that embeds the app. The address is only ever read. */
function firstPlace(): Place {
  const hash = typeof location === 'undefined' ? '' : location.hash;
  const reading = readCode(hash.startsWith('#/room/') ? hash : '');
  return reading.ok ? { at: 'room', code: reading.code } : { at: 'menu' };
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
  @property({ attribute: false }) place = firstPlace();
  /** @internal Applies a newer version of the site. The menu offers it. */
  @property({ attribute: false }) upgrade?: () => void;
  /** @internal The site's page about embedding, which the menu links to. */
  @property({ attribute: false }) embedding?: string;
  /** @internal Fires when the reader goes somewhere, and not when `place` is set. */
  readonly moved = new Signal<Place>();

  @state() private venue?: Venue;
  @state() private broken = false;

  readonly #words = this.speak(appWords);
  readonly #menu = new Lazy(this, () => import('./menu/menu.js'));
  readonly #kept = new Lazy(this, () => import('./kept/kept.js'));
  readonly #setup = new Lazy(this, () => import('./setup/setup.js'));
  readonly #check = new Lazy(this, () => import('../room/check/check.js'));
  #entered?: Place;
  /** The room that the reader last stepped away from, which Exit leaves. */
  #lastRoom?: Venue;
  /** Set once the reader has used the app: only then may it pick up a focus that was dropped. */
  #active = false;
  #focused?: Element | null;
  #cancelClosing?: () => void;

  readonly #shell: Shell = {
    go: (place) => {
      this.#active = true;
      this.place = place;
      this.moved.emit(place);
    },
    reach: () => this.reach(),
    redraw: () => this.requestUpdate(),
    report: ({ code, message }) => {
      void message(this.language).then((text) =>
        emit(this, 'dicebowl-error', { code, message: text }),
      );
    },
    fail: () => (this.broken = true),
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.#cancelClosing?.();
  }

  /** A move in the DOM is a removal and an insertion within one task, and changes nothing. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#cancelClosing = after(clock, 0, () => {
      this.venue?.close(false);
      this.venue = this.#entered = undefined;
      if (this.place.at === 'game') this.place = { ...this.place, opening: undefined };
    });
  }

  protected override willUpdate(): void {
    if (this.isConnected && this.place !== this.#entered) void this.#enter(this.place);
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const game = this.venue?.element;
    if (game) render(this.#menuButton(), game);
    const shown = game ?? this.renderRoot.querySelector<HTMLElement>(FOCUSABLE);
    if (shown === this.#focused) return;
    this.#focused = shown;
    if (this.#active && document.activeElement === document.body)
      shown?.focus({ preventScroll: true });
  }

  protected content() {
    const { place, venue, language } = this;
    if (place.at !== 'game' && place.at !== 'room') return this.#atMenu(place);
    const over = venue?.draw?.(this.#menuButton());
    const { loading, loadFailed } = baseWords.in(language);
    return html`
      <div class="venue" @focusin=${() => (this.#active = true)}>
        <h1 class="unseen">Dicebowl</h1>
        ${this.broken ? html`<p class="notice bad" role="alert">${loadFailed}</p>` : nothing}
        ${venue ? [venue.element, over] : this.#menuButton()}
        ${venue || this.broken ? nothing : html`<p class="hint loading">${loading}</p>`}
      </div>
    `;
  }

  #atMenu(place: Place) {
    const { language } = this;
    const { go } = this.#shell;
    const back = () => go({ at: 'menu' });
    const sheet = () => {
      if (place.at === 'kept') return this.#kept.render(language, ({ kept }) => kept(go, back));
      if (place.at === 'setup') {
        return this.#setup.render(language, ({ setup }) => setup(place.listing, go, back));
      }
      // A bad attribute leaves nothing to check, and its own notice says why.
      const { route, inviteUrl } = this.reach();
      if (place.at !== 'check' || !route) return nothing;
      return this.#check.render(language, ({ check }) => check({ route, inviteUrl }, back));
    };
    const exit = () => this.#lastRoom?.exit?.();
    const menu = () => html`
      ${sheet()}
      <dicebowl-menu
        .place=${place}
        .go=${go}
        .upgrade=${this.upgrade}
        .embedding=${this.embedding}
        @exit=${exit}
      ></dicebowl-menu>
    `;
    return html`<div class="venue">${this.#menu.render(language, menu)}</div>`;
  }

  #menuButton() {
    const { menu } = this.#words();
    const { venue } = this;
    const leave = () => (venue?.askToLeave ? venue.askToLeave() : this.#shell.go({ at: 'menu' }));
    return html`
      <button slot="menu" class="icon-button" aria-label=${menu} title=${menu} @click=${leave}>
        ${backIcon()}
      </button>
    `;
  }

  async #enter(place: Place): Promise<void> {
    this.#entered = place;
    this.venue?.close(true);
    if (this.venue?.exit) this.#lastRoom = this.venue;
    this.venue = undefined;
    this.broken = false;
    const current = () => this.#entered === place;
    try {
      if (place.at === 'game') {
        // Asked for first, so that the game and its saving arrive side by side.
        const [{ playHere }] = await Promise.all([import('./local.js'), place.listing.load()]);
        const venue = await playHere(place, this.#shell);
        if (current()) this.venue = venue;
      } else if (place.at === 'room') {
        const { Visit } = await import('./visit.js');
        if (current()) this.venue = new Visit(place, this.#shell);
      }
    } catch {
      if (current()) this.broken = true;
    }
  }
}

define('dicebowl-app', DicebowlApp);

declare global {
  interface HTMLElementTagNameMap {
    'dicebowl-app': DicebowlApp;
  }
}
