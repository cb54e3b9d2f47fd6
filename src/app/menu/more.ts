import { html, nothing, type ReactiveController } from 'lit';
import { features } from '../../features/index.js';
import { info as bobing } from '../../games/bobing/info.js';
import { gameInfos } from '../../games/infos.js';
import type { GameInfo, MenuCard } from '../../table/board/info.js';
import { Lazy } from '../../ui/lazy.js';
import type { Localized } from '../../ui/localized.js';
import { baseMessages } from '../../ui/messages/index.js';
import { PACES } from '../../ui/preferences.js';
import { soundButton } from '../../ui/sound/button.js';
import { checkIcon } from '../../ui/theme/icons.js';
import { nightButton } from '../../ui/theme/night-button.js';
import { appMessages } from '../messages/index.js';
import type { Feature, Go } from '../place.js';
import { listSwitch } from '../switches.js';

interface MoreProps {
  go: Go;
  /** Goes there once the reader has a nickname. */
  enter: Go;
  exit(): void;
  card(info: GameInfo, card: MenuCard | undefined): unknown;
  /** The site's page about embedding. */
  embedding?: string;
}

/** All of the menu that is folded under More. */
export class More implements ReactiveController {
  #game?: { info: GameInfo; card: Lazy<MenuCard | undefined> };
  #shownCard?: Element | null;

  constructor(private readonly host: Localized) {
    host.addController(this);
  }

  /** A card that has just unfolded may lie below the edge of the screen. */
  hostUpdated(): void {
    const card = this.host.renderRoot.querySelector('.unfolded');
    if (card !== this.#shownCard) card?.scrollIntoView({ block: 'nearest' });
    this.#shownCard = card;
  }

  render({ go, enter, exit, card, embedding }: MoreProps) {
    const { preferences } = this.host;
    const { language } = preferences;
    const messages = appMessages.in(language);
    const game = this.#game;
    const realBowl = () => enter({ at: 'setup', info: bobing, settings: { dice: 'real' } });
    return html`
      <details class="more" @toggle=${showWhole}>
        <summary class="button">${messages.more}</summary>
        <div class="stack">
          <div class="entries">
            <button class="button" @click=${realBowl}>${messages.realBowl}</button>
            ${gameInfos.map((info) => (info.foldedCard ? this.#gameButton(info) : nothing))}
            ${features.map(({ entry }) => this.#entry(entry, go))}
            <button class="button" @click=${() => go({ at: 'check' })}>${messages.check}</button>
            <button class="button" @click=${exit}>${messages.exit}</button>
          </div>
          ${game?.card.render(language, (art) => html`<div class="unfolded">${card(game.info, art)}</div>`)}
          <div class="row">
            ${listSwitch({
              label: baseMessages.in(language).pace,
              value: preferences.pace,
              values: PACES,
              nameOf: (pace) => messages.paces[pace],
              choose: (pace) => preferences.choose('pace', pace),
            })}
            ${nightButton(preferences)}${soundButton(preferences)}
          </div>
          ${embedding && html`<a class="hint" href=${embedding} target=${window.top === window ? '_self' : '_blank'}>${messages.embedding}</a>`}
        </div>
      </details>
    `;
  }

  #entry(entry: Feature['entry'], go: Go) {
    const { language } = this.host.preferences;
    const done = appMessages.in(language).doneToday;
    return html`<button class="button" @click=${() => go(entry.place)}>
      ${entry.label(language)}
      ${entry.isDone?.() ? html`<span class="done" role="img" aria-label=${done}>${checkIcon()}</span>` : nothing}
    </button>`;
  }

  #gameButton(info: GameInfo) {
    const { host } = this;
    const open = this.#game?.info === info;
    const toggle = () => {
      this.#game = open
        ? undefined
        : { info, card: new Lazy(host, async () => info.foldedCard?.()) };
      host.requestUpdate();
    };
    return html`<button class="button" aria-expanded=${open} @click=${toggle}>
      ${info.text.in(host.preferences.language).name}
    </button>`;
  }
}

function showWhole({ target }: Event): void {
  if (target instanceof HTMLDetailsElement && target.open)
    target.scrollIntoView({ block: 'nearest' });
}
