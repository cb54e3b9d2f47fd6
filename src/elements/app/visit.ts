import { html, nothing, type TemplateResult } from 'lit';
import { games } from '../../games/index.js';
import type { GameElement } from '../game/game-element.js';
import type { Listing } from '../game/kit.js';
import { findListing, listings } from '../listings.js';
import '../room/leaving.js';
import { RoomSession, type SessionOptions } from '../room/session.js';
import { createGame } from './create-game.js';
import { nickname } from '../base/nickname.js';
import type { RoomPlace, Shell, Venue } from './place.js';
import './porch.js';
import { rememberedSetup } from '../game/remembered.js';

/** Others see a big screen as that, in their own language, beside this name. */
const SCREEN_NAME = 'TV';

function setupFor(listing: Listing | undefined): SessionOptions['setup'] {
  const {
    settings = {},
    aids,
    capacity,
  } = (listing && rememberedSetup(games[listing.id], 'room')) ?? {};
  return { game: listing?.id ?? '', settings, aids, capacity };
}

/** The app's stay in a room. The session outlives the game's element when the host switches game. */
export class Visit implements Venue {
  element: GameElement | undefined;
  #session?: RoomSession;
  #listing?: Listing;
  #asking = false;
  #route = '';

  constructor(
    private readonly place: RoomPlace,
    private readonly shell: Shell,
  ) {
    this.#follow();
  }

  draw(menu: TemplateResult) {
    this.#follow();
    const stay = () => this.#ask(false);
    const exit = () => {
      this.exit();
      nickname.write(undefined);
      this.shell.go({ at: 'menu' });
    };
    return html`
      ${this.element ? nothing : html`<dicebowl-porch>${menu}${this.#session?.stage()}</dicebowl-porch>`}
      ${
        this.#asking
          ? html`<dicebowl-leaving
              @close=${stay}
              @menu=${() => this.shell.go({ at: 'menu' })}
              @exit=${exit}
            ></dicebowl-leaving>`
          : nothing
      }
    `;
  }

  askToLeave(): void {
    const status = this.#session?.status ?? 'failed';
    if (status === 'connecting' || status === 'failed') this.shell.go({ at: 'menu' });
    else this.#ask(true);
  }

  close(away: boolean): void {
    this.#session?.close(away ? 'stepAway' : 'close');
  }

  exit(): void {
    this.#session?.leave();
    this.#session = undefined;
  }

  #ask(asking: boolean): void {
    this.#asking = asking;
    this.shell.redraw();
  }

  /** Follows the app's attributes. Another way to the room means another session. */
  #follow(): void {
    const { route, inviteUrl } = this.shell.reach();
    const key = JSON.stringify(route ?? null);
    if (key === this.#route) {
      if (inviteUrl !== this.#session?.options.inviteUrl) this.#session?.update({ inviteUrl });
      return;
    }
    const { code, screen, creating, nickname } = this.place;
    this.#route = key;
    this.#session?.close();
    this.element = this.#listing = undefined;
    this.#session =
      route &&
      new RoomSession({
        code,
        route,
        inviteUrl,
        screen,
        nickname: screen ? SCREEN_NAME : nickname,
        invited: !creating,
        setup: setupFor(creating ?? listings[0]),
      });
    this.#session?.changed.subscribe(() => this.#showGame());
    // A game's element passes errors on itself, but there is none until we are in.
    this.#session?.errors.subscribe((error) => this.element ?? this.shell.report(error));
  }

  #showGame(): void {
    const session = this.#session;
    const room = session?.room;
    const listing = findListing(room?.match?.game.id ?? room?.roster?.game ?? '');
    if (!listing || listing === this.#listing) return;
    this.#listing = listing;
    createGame(listing).then(
      (element) => {
        if (listing !== this.#listing || session !== this.#session) return;
        element.session = session;
        this.element = element;
        this.shell.redraw();
      },
      () => this.shell.fail(),
    );
  }
}
