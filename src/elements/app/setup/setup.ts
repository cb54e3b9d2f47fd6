import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import type { Game } from '../../../games/game.js';
import { games } from '../../../games/index.js';
import { preferences, type SavedSetup } from '../../../storage/preferences.js';
import { tidy } from '../../../table/text.js';
import { define } from '../../base/define.js';
import { Lazy } from '../../base/lazy.js';
import { Localized } from '../../base/localized.js';
import { isTooLong, nameFault } from '../../base/name-field.js';
import { seatNames } from '../../base/names.js';
import type { Listing } from '../../game/kit.js';
import '../../sheet/sheet.js';
import { avatar } from '../../theme/avatar.js';
import { controls } from '../../theme/controls.js';
import { fields } from '../../theme/fields.js';
import { closeIcon, computerIcon, personIcon } from '../../theme/icons.js';
import { onValue } from '../../base/input.js';
import { nickname } from '../../base/nickname.js';
import type { Go } from '../place.js';
import { appWords } from '../words/index.js';
import { levelName } from '../../game/levels.js';
import { rememberedSetup, withReader } from '../../game/remembered.js';
import { styles } from './styles.js';
import { setupWords } from './words/index.js';

type Seats = NonNullable<SavedSetup['seats']>;
type Draft = SavedSetup & { seats: Seats };

const usual = ({ seats, defaultLevel }: Game): Draft => ({
  settings: {},
  aids: [],
  seats: Array.from({ length: seats.local }, (_, seat) => ({
    name: '',
    level: seat === 0 ? undefined : defaultLevel,
  })),
});

/**
 * A sheet that sets up play on this device, and remembers it. It fires `close`.
 *
 * @internal
 */
export class LocalSetup extends Localized {
  static override styles = [controls, fields, styles];

  @property({ attribute: false }) listing?: Listing;
  @property({ attribute: false }) go?: Go;

  @state() private draft?: Draft;

  readonly #words = this.speak(setupWords);
  readonly #form = new Lazy(this, async () => this.listing?.form());

  protected override render() {
    const { listing, language } = this;
    if (!listing) return nothing;
    const game = games[listing.id];
    const words = this.#words();
    const draft = this.draft ?? { ...usual(game), ...rememberedSetup(game, 'here') };
    const { seats } = draft;
    const change = (changes: Partial<Draft>) => (this.draft = { ...draft, ...changes });
    const add = (label: string, icon: unknown, level?: string) => {
      const full = seats.length >= game.seats.max;
      const seat = () => full || change({ seats: [...seats, { name: '', level }] });
      return html`<button class="button" aria-disabled=${full} @click=${seat}>
        ${icon}${label}
      </button>`;
    };
    const form = {
      ...draft,
      seats: seats.length,
      computers: seats.filter(({ level }) => level).length,
      readonly: false,
      onChange: change,
    };
    return html`
      <dicebowl-sheet
        heading=${appWords.in(language).setUp(listing.text[language].name)}
        @close=${() => this.dispatchEvent(new Event('close'))}
      >
        <div class="stack">
          <ul aria-label=${words.players}>
            ${this.#seats(listing, seats, (seats) => change({ seats }))}
          </ul>
          ${nameFault(seats.find(({ name }) => isTooLong(name))?.name ?? '', language)}
          <div class="row add">
            ${add(words.addPerson, personIcon())}
            ${add(words.addComputer, computerIcon(), game.defaultLevel)}
          </div>
          <details>
            <summary>${words.settings}</summary>
            ${this.#form.render(language, (draw) => draw?.(form))}
          </details>
          <div class="row foot">
            <button class="button" @click=${() => change(usual(game))}>${words.reset}</button>
            <button class="button primary" @click=${() => this.#start(listing, draft)}>
              ${words.start}
            </button>
          </div>
        </div>
      </dicebowl-sheet>
    `;
  }

  #seats(listing: Listing, seats: Seats, change: (seats: Seats) => void) {
    const { language } = this;
    const words = this.#words();
    const { levels } = games[listing.id];
    const names = seatNames(withReader(seats, nickname.read()), language, ({ level }) => !level);
    const kinds = [undefined, ...levels].map((level) => {
      if (!level) return ['', words.person];
      const named = levels.length > 1;
      return [level, named ? levelName(listing, language, level, seats.length) : words.computer];
    });
    return seats.map((seat, index) => {
      const edit = (changes: Partial<Seats[number]>) =>
        change(seats.map((other) => (other === seat ? { ...seat, ...changes } : other)));
      const name = names[index] ?? '';
      return html`<li>
        ${avatar({ seat: index, name, computer: Boolean(seat.level) })}
        <input
          aria-label=${words.name(index + 1)}
          aria-invalid=${isTooLong(seat.name)}
          autocomplete="off"
          placeholder=${name}
          .value=${live(seat.name)}
          @input=${onValue((name) => edit({ name }))}
        />
        <select
          aria-label=${words.kind(index + 1)}
          @change=${onValue((level) => edit({ level: level || undefined }))}
        >
          ${kinds.map(
            ([level, label]) =>
              html`<option value=${level} .selected=${live(level === (seat.level ?? ''))}>
                ${label}
              </option>`,
          )}
        </select>
        <button
          class="icon-button"
          aria-label=${words.remove(index + 1)}
          ?hidden=${seats.length <= games[listing.id].seats.min}
          @click=${() => change(seats.filter((other) => other !== seat))}
        >
          ${closeIcon()}
        </button>
      </li>`;
    });
  }

  #start(listing: Listing, draft: Draft): void {
    if (draft.seats.some(({ name }) => isTooLong(name))) {
      this.renderRoot.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
      return;
    }
    const setup = {
      ...draft,
      seats: draft.seats.map((seat) => ({ ...seat, name: tidy(seat.name) })),
    };
    preferences.setup(listing.id, 'here').write(setup);
    this.go?.({ at: 'game', listing, setup, opening: 'new' });
  }
}

define('dicebowl-local-setup', LocalSetup);

export const setup = (listing: Listing, go: Go, close: () => void) =>
  keyed(
    listing,
    html`<dicebowl-local-setup
      .listing=${listing}
      .go=${go}
      @close=${close}
    ></dicebowl-local-setup>`,
  );
