import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { AppServices } from '../../../app/place.js';
import { isResumable, playersOf } from '../../../app/summary.js';
import { info } from '../../../games/greedy-pig/info.js';
import type { Summary } from '../../../storage/formats.js';
import { define } from '../../../ui/define.js';
import { Localized } from '../../../ui/localized.js';
import { controls } from '../../../ui/theme/controls.js';
import { listOf } from '../../../ui/messages/index.js';
import type { Contents } from '../contents.js';
import { gameName } from '../export.js';
import { classMessages } from '../messages/index.js';
import type { Ranking } from '../store/rankings.js';
import { classStyles } from './styles.js';

const FIRST_SHOWN = 5;
/** More winners than this are counted, and not named. */
const NAMED = 3;

interface Result {
  at: number;
  name: string;
  /** Undefined while a game is unfinished. */
  winners?: string[];
  action: string;
  open: () => void;
}

/** A class's games and round robins by date, each of which opens where it was played. */
export class Results extends Localized {
  static override styles = [controls, classStyles];

  @property({ attribute: false }) contents?: Contents;
  @property({ attribute: false }) app?: AppServices;

  @state() private whole = false;

  readonly #messages = this.translator(classMessages);

  protected override render() {
    if (!this.contents) return nothing;
    const messages = this.#messages();
    const { games, rankings } = this.contents;
    const all = [...games.map(this.#game), ...rankings.map(this.#ranking)].sort(
      (a, b) => b.at - a.at,
    );
    const shown = this.whole ? all : all.slice(0, FIRST_SHOWN);
    return html`
      <section class="stack">
        <h3>${messages.results}</h3>
        ${
          all.length > 0
            ? html`<ul class="results">
                ${shown.map(this.#row)}
              </ul>`
            : html`<p class="hint">${messages.noResults}</p>`
        }
        ${shown.length < all.length ? html`<button class="button quiet" @click=${() => (this.whole = true)}>${messages.showAll(all.length)}</button>` : nothing}
      </section>
    `;
  }

  readonly #row = ({ at, name, winners, action, open }: Result, index: number) => {
    const { language } = this;
    const messages = this.#messages();
    const date = new Date(at).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
    const outcome = !winners
      ? messages.unfinished
      : winners.length > NAMED
        ? messages.tie(winners.length)
        : winners.length > 0 && messages.first(listOf(winners, language));
    return html`<li>
      <div id="result-${index}">
        <p><b>${name}</b>${outcome ? ` · ${outcome}` : ''}</p>
        <p class="hint">${date}</p>
      </div>
      <button class="button" aria-describedby="result-${index}" @click=${open}>${action}</button>
    </li>`;
  };

  readonly #game = (summary: Summary): Result => {
    const { app, language } = this;
    const players = playersOf(summary, language);
    return {
      at: summary.header.startedAt,
      name: gameName(summary, language),
      winners: summary.winners?.map((seat) => players[seat] ?? ''),
      action: isResumable(summary) ? this.#messages().resume : this.#messages().open,
      open: () => app?.go(app.placeOfMatch(summary, info)),
    };
  };

  readonly #ranking = ({ id, at, standings }: Ranking): Result => {
    const rates = standings.map(({ wins, games }) => wins / games);
    return {
      at,
      name: this.#messages().roundRobin,
      winners: standings.filter((_, index) => rates[index] === rates[0]).map(({ name }) => name),
      action: this.#messages().open,
      open: () => this.app?.go({ at: 'lab', query: `ranking=${id}` }),
    };
  };
}

define('dicebowl-class-results', Results);
