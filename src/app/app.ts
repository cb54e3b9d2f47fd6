import { css, html, nothing, render, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { after } from '../common/clock.js';
import { keepTrying } from '../common/retry.js';
import { Emitter } from '../common/emitter.js';
import { hasWebRtc } from '../net/route.js';
import { readCode } from '../room/code.js';
import { isNewRoom } from '../storage/first-visit.js';
import { clock } from '../ui/clock.js';
import { define } from '../ui/define.js';
import { Lazy } from '../ui/lazy.js';
import { backIcon } from '../ui/theme/icons.js';
import { baseMessages } from '../ui/messages/index.js';
import { DicebowlElement } from '../table/element/element.js';
import { createGame } from './create-game.js';
import {
  partyIn,
  type AppServices,
  type OpenLab,
  type Page,
  type Place,
  type RoomPlace,
} from './place.js';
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

/** An invitation may lead to the page that embeds the app. The address is only ever read. */
function firstPlace(): Place {
  const hash = typeof location === 'undefined' ? '' : location.hash;
  if (hash.startsWith('#/party/')) return { at: 'party', path: hash.slice(8) };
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
  /** @internal The strategy lab, which only the site has. */
  @property({ attribute: false }) openLab?: OpenLab;
  /** @internal Fires when the reader goes somewhere, and not when `place` is set. */
  readonly moved = new Emitter<Place>();

  @state() private page?: Page;
  @state() private broken = false;

  readonly #messages = this.translator(appMessages);
  readonly #menu = new Lazy(this, () => import('./menu/menu.js'));
  readonly #kept = new Lazy(this, () => import('../features/history/kept.js'));
  readonly #puzzles = new Lazy(this, () => import('../features/puzzles/puzzles.js'));
  readonly #setup = new Lazy(this, () => import('./setup/setup.js'));
  readonly #check = new Lazy(this, () => import('../table/room/check/check.js'));
  #entered?: Place;
  /** The room that the reader last stepped away from, which Exit leaves. */
  #lastRoom?: Page;
  /** Set once the reader has used the app: only then may it pick up a focus that was dropped. */
  #active = false;
  #focused?: Element | null;
  #cancelClosing?: () => void;

  readonly #services: AppServices = {
    go: (place) => {
      this.#active = true;
      this.place = place;
      this.moved.emit(place);
    },
    roomAttributes: () => this.roomAttributes(),
    redraw: () => this.requestUpdate(),

    setBroken: (broken) => (this.broken = broken),
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.#cancelClosing?.();
  }

  /** A move in the DOM is a removal and an insertion within one task, and changes nothing. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#cancelClosing = after(clock, 0, () => {
      this.page?.close?.(false);
      this.page = this.#entered = undefined;
      if (this.place.at === 'game') this.place = { ...this.place, opening: undefined };
    });
  }

  protected override defaultScheme() {
    const { place } = this;
    const screen =
      place.at === 'party' ? place.path.includes('/screen') : place.at === 'room' && place.screen;
    return screen ? 'dark' : undefined;
  }

  protected override willUpdate(): void {
    if (this.isConnected && this.place !== this.#entered) void this.#enter(this.place);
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
    if (!['game', 'room', 'party', 'lab'].includes(place.at)) return this.#atMenu(place);
    const over = page?.draw?.(this.#menuButton());
    const { loading, loadFailed } = baseMessages.in(language);
    return html`
      <div class="page" @focusin=${() => (this.#active = true)}>
        <h1 class="unseen">Dicebowl</h1>
        ${this.broken ? html`<p class="notice bad" role="alert">${loadFailed}</p>` : nothing}
        ${page ? [page.element, over] : this.#menuButton()}
        ${page || this.broken ? nothing : html`<p class="hint loading">${loading}</p>`}
      </div>
    `;
  }

  #atMenu(place: Place) {
    const { language } = this;
    const { go } = this.#services;
    const back = () => go({ at: 'menu' });
    const sheet = () => {
      if (place.at === 'kept')
        return this.#kept.render(
          language,
          () => html`<dicebowl-kept .go=${go} @close=${back}></dicebowl-kept>`,
        );
      if (place.at === 'puzzles')
        return this.#puzzles.render(
          language,
          () => html`<dicebowl-puzzles @close=${back}></dicebowl-puzzles>`,
        );
      if (place.at === 'setup') {
        const form = html`<dicebowl-local-setup
          .info=${place.info}
          .settings=${place.settings}
          .go=${go}
          @close=${back}
        ></dicebowl-local-setup>`;
        return this.#setup.render(language, () => keyed(place.info, form));
      }
      // A bad attribute leaves nothing to check, and its own notice says why.
      const { route, inviteUrl } = this.roomAttributes();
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
        .hasLab=${Boolean(this.openLab)}
        @exit=${exit}
      ></dicebowl-menu>
    `;
    return html`<div class="page">${this.#menu.render(language, menu)}</div>`;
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
    this.broken = false;
    const open = await keepTrying(
      clock,
      () => this.#load(place),
      () => this.#entered === place,
      () => (this.broken = true),
    );
    if (!open) return;
    this.broken = false;
    this.page = open();
  }

  /** Whether the first thing that the room would do is to ask for one. */
  #needsName({ code, nickname, screen }: RoomPlace): boolean {
    const canJoin = hasWebRtc() && this.roomAttributes().route !== undefined;
    return canJoin && !nickname && !screen && isNewRoom(code);
  }

  /** Fetches what a place needs, and answers with what opens its page. The menu has none. */
  async #load(place: Place): Promise<(() => Page) | undefined> {
    const party = place.at === 'room' ? partyIn(place.code) : place;
    if (party?.at === 'party') {
      const { openParty } = await import('../features/party/screens/page.js');
      return openParty(party, this.#services);
    }
    if (place.at === 'room' && this.#needsName(place)) {
      const { InvitedPage } = await import('./invited-page.js');
      return () => new InvitedPage(place, this.#services);
    }
    if (place.at === 'room') {
      const { RoomPage } = await import('./room-page.js');
      return () => new RoomPage(place, this.#services);
    }
    if (place.at === 'lab') {
      const page = await this.openLab?.(place, this.#services.go, this.language);
      if (!page) this.#services.go({ at: 'menu' });
      return page && (() => page);
    }
    if (place.at !== 'game') return undefined;
    // Asked for first, so that the game and its saving arrive side by side.
    const game = createGame(place.info);
    game.catch(() => undefined);
    const { playHere } = await import('./local-page.js');
    const page = await playHere(place, this.#services.go, game);
    return () => page;
  }
}

define('dicebowl-app', DicebowlApp);

declare global {
  interface HTMLElementTagNameMap {
    'dicebowl-app': DicebowlApp;
  }
}
