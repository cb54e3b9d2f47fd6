import { css, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { levelName, type GameInfo } from '../../table/board/info.js';
import { seatNames } from '../../client/names.js';
import { withReader } from '../../client/remembered.js';
import { takesComputers } from '../../match/game.js';
import { games } from '../../games/rules.js';
import { nickname } from '../../storage/preferences.js';
import { define } from '../../ui/define.js';
import { onValue } from '../../ui/input.js';
import { Lazy } from '../../ui/lazy.js';
import { Localized } from '../../ui/localized.js';
import { isBadName, nameFault } from '../../ui/name-field.js';
import { PasteFold } from '../../ui/paste-box/fold.js';
import '../../ui/sheet/sheet.js';
import { avatar } from '../../ui/theme/avatar.js';
import { controls } from '../../ui/theme/controls.js';
import { fields } from '../../ui/theme/fields.js';
import { closeIcon, computerIcon, personIcon } from '../../ui/theme/icons.js';
import { reportValidity } from '../../ui/validity.js';
import { baseMessages } from '../../ui/messages/index.js';
import type { Go } from '../place.js';
import { appMessages, setupMessages } from '../messages/index.js';
import { hasRealDice, readDraft, seatsOf, usualDraft, writeDraft, type Draft } from './draft.js';

const styles = css`
  :host {
    display: contents;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  li select {
    flex: none;
    width: 7em;
    padding-inline: 0.3em 0;
  }
  li .icon-button {
    width: 2em;
    margin-right: -0.4em;
  }
  .row .button {
    flex: auto;
  }
  .add {
    font-size: 0.875em;
  }
  .add .button {
    padding-inline: 0.6em;
  }
  .foot {
    position: sticky;
    bottom: calc(-1.2 * var(--db-em));
    margin: calc(-0.5 * var(--db-em)) calc(-1.1 * var(--db-em)) calc(-1.2 * var(--db-em));
    padding: calc(0.5 * var(--db-em)) calc(1.1 * var(--db-em)) calc(1.2 * var(--db-em));
    background: var(--db-surface);
  }
  .reset {
    justify-self: start;
    margin-top: calc(-0.6 * var(--db-em));
    font-size: 0.875em;
  }
  .reset.quiet {
    padding-inline: 0;
    color: var(--db-muted);
    text-decoration: underline;
  }
  @container (max-width: 19em) {
    li .avatar {
      display: none;
    }
  }
  @container (max-width: 17em) {
    ul {
      gap: var(--db-em);
    }
    li {
      flex-wrap: wrap;
      gap: calc(0.4 * var(--db-em));
    }
    li select {
      flex: 1;
    }
  }
`;

type Seats = Draft['seats'];

/** A sheet that sets up play on this device, and remembers it, finished or not. It fires `close`. */
export class LocalSetup extends Localized {
  static override styles = [controls, fields, styles];

  @property({ attribute: false }) info?: GameInfo;
  @property({ attribute: false }) go?: Go;
  /** What the reader came here for, laid over the remembered settings. */
  @property({ attribute: false }) settings?: object;

  @state() private draft?: Draft;
  /** Each reset gets a new form, with nothing mistyped left in it. */
  @state() private resets = 0;
  /** What Reset wiped, until the next change. */
  @state() private wiped?: Draft;

  readonly #messages = this.translator(setupMessages);
  readonly #paste = new PasteFold(this);
  readonly #form = new Lazy(this, async () => this.info?.form());

  protected override willUpdate(): void {
    if (this.hasUpdated || !this.info || !this.settings) return;
    const game = games[this.info.id];
    const draft = readDraft(game, hasRealDice(game, this.settings));
    this.draft = { ...draft, settings: Object.assign({}, draft.settings, this.settings) };
  }

  protected override render() {
    const { info, language } = this;
    if (!info) return nothing;
    const game = games[info.id];
    const messages = this.#messages();
    const draft = this.draft ?? readDraft(game);
    const peopleOnly = !takesComputers(game, draft.settings);
    const seats = seatsOf(game, draft);
    // Pasted names take the place of the seats that have none.
    const named = seats.filter(({ name }) => name.trim());
    const after = (kept: Draft['seats']) => (names: string[]) => {
      const all = [...kept, ...names.map((name) => ({ name }))];
      change({ seats: [...all, ...usualDraft(game).seats.slice(all.length, game.seats.min)] });
    };
    const change = (changes: Partial<Draft>) => {
      this.wiped = undefined;
      writeDraft(game, (this.draft = { ...draft, ...changes }));
    };
    const reset = () => {
      const { wiped, settings = {} } = this;
      change(wiped ?? { ...usualDraft(game), settings });
      this.wiped = wiped ? undefined : draft;
      this.resets += 1;
    };
    const add = (label: string, icon: unknown, level?: string) => {
      const full = seats.length >= game.seats.max;
      const seat = () => full || change({ seats: [...seats, { name: '', level }] });
      return html`<button
        class="button"
        aria-disabled=${full}
        data-means=${seats.length}
        @click=${seat}
      >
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
        heading=${appMessages.in(language).setUp(info.text.in(language).name)}
        @close=${() => this.dispatchEvent(new Event('close'))}
      >
        <div class="stack">
          <ul aria-label=${messages.players}>
            ${this.#seats(info, seats, peopleOnly, (seats) => change({ seats }))}
          </ul>
          ${nameFault(seats.find(({ name }) => isBadName(name))?.name ?? '', language)}
          <div class="row add">
            ${add(messages.addPerson, personIcon())}
            ${peopleOnly ? nothing : add(messages.addComputer, computerIcon(), game.defaultLevel)}
          </div>
          <div>
            ${this.#paste.render(language, game.seats.max - named.length, after(named), { count: named.length, replace: after([]) })}
            <details ?open=${Boolean(this.settings)}>
              <summary>${messages.settings}</summary>
              ${this.#form.render(language, (draw) => keyed(this.resets, draw?.(form)))}
            </details>
          </div>
          <button class="button reset ${this.wiped ? 'gold' : 'quiet'}" @click=${reset}>
            ${this.wiped ? messages.undoReset : messages.reset}
          </button>
          <div class="row foot">
            <button class="button primary" @click=${() => this.#start(info)}>
              ${messages.start}
            </button>
          </div>
        </div>
      </dicebowl-sheet>
    `;
  }

  #seats(info: GameInfo, seats: Seats, peopleOnly: boolean, change: (seats: Seats) => void) {
    const { language } = this;
    const messages = this.#messages();
    const { levels } = games[info.id];
    const names = seatNames(
      withReader(seats, nickname.read()),
      baseMessages.in(language),
      ({ level }) => !level,
    );
    const kinds = [undefined, ...levels].map((level) => {
      if (!level) return ['', messages.person];
      const named = levels.length > 1;
      return [level, named ? levelName(info, language, level, seats.length) : messages.computer];
    });
    return seats.map((seat, index) => {
      const edit = (changes: Partial<Seats[number]>) =>
        change(seats.map((other) => (other === seat ? { ...seat, ...changes } : other)));
      const name = names[index] ?? '';
      return html`<li>
        ${avatar({ seat: index, name, computer: Boolean(seat.level) })}
        <input
          aria-label=${messages.name(index + 1)}
          aria-invalid=${isBadName(seat.name)}
          autocomplete="off"
          placeholder=${name}
          .value=${live(seat.name)}
          @input=${onValue((name) => edit({ name }))}
        />
        <select
          aria-label=${messages.kind(index + 1)}
          ?hidden=${peopleOnly}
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
          aria-label=${messages.remove(index + 1)}
          data-means=${seats.length}
          ?hidden=${seats.length <= games[info.id].seats.min}
          @click=${() => change(seats.filter((other) => other !== seat))}
        >
          ${closeIcon()}
        </button>
      </li>`;
    });
  }

  async #start(info: GameInfo): Promise<void> {
    if (!(await reportValidity(this.renderRoot))) return;
    const game = games[info.id];
    const setup = this.draft ?? readDraft(game);
    writeDraft(game, setup);
    this.go?.({ at: 'game', info, setup, opening: 'new' });
  }
}

define('dicebowl-local-setup', LocalSetup);
