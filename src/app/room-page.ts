import { html, nothing, type TemplateResult } from 'lit';
import type { GameInfo } from '../table/board/info.js';
import type { RoomConfig } from '../client/config.js';
import { GameClient } from '../client/game-client.js';
import { rememberedSetup } from '../client/remembered.js';
import { isEqual } from '../common/equal.js';
import { isLoadFailing, load, preload } from '../common/loader.js';
import { outlines } from '../games/outlines.js';
import { DEFAULT_CAPACITY, SCREEN_NAME } from '../room/roster.js';
import { needsPass } from '../table/room/invitation/links.js';
import { roomProps } from '../table/room/props.js';
import '../table/room/stage/stage.js';
import { nickname } from '../storage/preferences.js';
import { clock } from '../ui/clock.js';
import { browser } from '../table/element/browser.js';
import type { GameElement } from '../table/element/game-element.js';
import { findGameInfo, gameInfos } from '../games/infos.js';
import { createGame } from './create-game.js';
import './join-screen.js';
import type { AppServices, Page, RoomPlace } from './place.js';

function setupFor(info: GameInfo | undefined): RoomConfig['setup'] {
  const {
    settings = {},
    aids,
    capacity,
  } = (info && rememberedSetup(outlines[info.id], 'room')) ?? {};
  // Version 1 noted the default as well, and a room that was never given a capacity grows.
  return {
    game: info?.id ?? '',
    settings,
    aids,
    capacity: capacity === DEFAULT_CAPACITY ? undefined : capacity,
  };
}

/** The lobby shows without any of this. */
async function loadTable(info: GameInfo): Promise<GameElement> {
  const [element] = await Promise.all([createGame(info), import('../table/room/screens.js')]);
  return element;
}

/** A room in the app. Its client outlives the game's element when the host switches game. */
export class RoomPage implements Page {
  element: GameElement | undefined;
  readonly #client = new GameClient(browser);
  readonly #setup: RoomConfig['setup'];
  #closed = false;
  #info?: GameInfo;
  #asking = false;
  #config?: RoomConfig;

  constructor(
    private readonly place: RoomPlace,
    private readonly app: AppServices,
  ) {
    const { preset } = place;
    this.#setup = {
      ...setupFor(place.creating ?? gameInfos[0]),
      ...(preset && {
        settings: preset.settings,
        aids: preset.aids,
        evening: { title: preset.title },
      }),
    };
    // Whoever opens a room knows its game, and so can fetch it while connecting.
    const { creating } = place;
    if (creating) void preload(() => loadTable(creating));
    this.#client.changed.subscribe(() => this.#showGame());
    this.update();
  }

  draw(menu: TemplateResult) {
    const stay = () => this.#ask(false);
    const exit = () => {
      this.exit();
      nickname.write(undefined);
      this.app.go({ at: 'menu', signedOut: true });
    };
    return html`
      ${this.element ? nothing : html`<dicebowl-join-screen>${menu}<dicebowl-room-stage .room=${roomProps(this.#client, gameInfos)}></dicebowl-room-stage></dicebowl-join-screen>`}
      ${
        this.#asking
          ? html`<dicebowl-leaving
              @close=${stay}
              @menu=${() => this.app.go({ at: 'menu' })}
              @exit=${exit}
            ></dicebowl-leaving>`
          : nothing
      }
    `;
  }

  askToLeave(): void {
    const { status } = this.#client.snapshot;
    // The question comes with the table. Without it, the seat is kept.
    if (status === 'connecting' || status === 'failed' || isLoadFailing())
      this.app.go({ at: 'menu' });
    else this.#ask(true);
  }

  close(away: boolean): void {
    this.#closed = true;
    this.#client.close(away ? 'stepAway' : 'close');
  }

  exit(): void {
    this.#client.room?.leave();
    this.close(true);
  }

  #ask(asking: boolean): void {
    this.#asking = asking;
    this.app.redraw();
  }

  update(): void {
    if (this.#closed) return;
    const { route, inviteUrl } = this.app.roomAttributes();
    const { code, screen, pass, creating, nickname, occasion } = this.place;
    const who = { screen, pass, nickname: screen ? SCREEN_NAME : nickname, invited: !creating };
    const where = route && { code, route, inviteUrl };
    const config = where && {
      ...where,
      ...who,
      occasion,
      setup: this.#setup,
      grows: true,
      gated: needsPass(where),
    };
    if (isEqual(config, this.#config)) return;
    this.#client.open((this.#config = config));
  }

  #showGame(): void {
    const { room } = this.#client.snapshot;
    const info = findGameInfo(room?.match?.game.id ?? room?.roster?.game ?? '');
    if (!this.element) this.app.redraw();
    if (!info || info === this.#info) return;
    this.#info = info;
    void this.#fetchGame(info);
  }

  async #fetchGame(info: GameInfo): Promise<void> {
    const element = await load(clock, () => loadTable(info), {
      wanted: () => info === this.#info && !this.#closed,
    });
    if (!element) return;
    element.sharedClient = this.#client;
    this.element = element;
    this.app.redraw();
  }
}
