import { css, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { until } from 'lit/directives/until.js';
import type { GameInfo } from '../../table/board/info.js';
import { readRecordFile } from '../../table/record-file.js';
import type { Match } from '../../match/match.js';
import { recordFile } from '../../match/record.js';
import { faultOf } from '../../storage/cell.js';
import { Database, type Listing } from '../../storage/database.js';
import { findMatch } from '../../storage/find.js';
import type { Summary } from '../../storage/formats.js';
import { clock } from '../../ui/clock.js';
import { define } from '../../ui/define.js';
import { downloadRecord } from '../../ui/download.js';
import { Localized } from '../../ui/localized.js';
import '../../ui/sheet/sheet.js';
import { controls } from '../../ui/theme/controls.js';
import { fields } from '../../ui/theme/fields.js';
import { downloadIcon, trashIcon, warningIcon } from '../../ui/theme/icons.js';
import { baseMessages } from '../../ui/messages/index.js';
import { findGameInfo } from '../../games/infos.js';
import type { AppServices } from '../../app/place.js';
import { isResumable } from '../../app/summary.js';
import { headingOf, scoresOf } from './describe.js';
import { restoreCopy } from './kept-copy.js';
import { roundScores } from './pig-history.js';
import './pig-record.js';
import { keptMessages } from './messages/index.js';

const styles = css`
  :host {
    display: contents;
  }
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em 0.8em;
    padding: 0.7em 0;
    border-top: 1px solid var(--db-line);
  }
  li > :first-child {
    flex: 1 1 14em;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  /* The bin and Undo share the far end, so that a late second tap erases nothing. */
  .row {
    gap: 0.2em;
    margin-left: auto;
  }
  .standings {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 14em), 1fr));
    column-gap: 1.5em;
  }
  .standings span {
    display: flex;
    justify-content: space-between;
    gap: 0.5em;
  }
  .standings b {
    flex: none;
    color: var(--db-text);
  }
  .file {
    position: relative;
  }
  .file input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: pointer;
  }
  .file:has(:focus-visible) {
    outline: 0.18em solid var(--db-focus);
  }
  progress {
    width: 100%;
    accent-color: var(--db-gold);
  }
`;

const PAGE = 20;
const UNDO_DAYS = 7;
const DAY_MS = 24 * 60 * 60_000;

/** A sheet of the matches on this device, which also opens record files. It fires `close`. */
export class Kept extends Localized {
  static override styles = [controls, fields, styles];

  @property({ attribute: false }) app?: AppServices;

  @state() private list?: Listing;
  @state() private shown = PAGE;
  @state() private problem?: string;
  @state() private progress?: number;

  readonly #messages = this.translator(keptMessages);
  readonly #openedAt = clock.now();

  protected override firstUpdated(): void {
    void this.#refresh((database) => database.eraseDeleted(this.#openedAt - UNDO_DAYS * DAY_MS));
  }

  protected override render() {
    const messages = this.#messages();
    const { list, problem, progress } = this;
    // What is deleted here keeps its place, so that Undo is under the finger.
    const earlier = list?.deleted.filter(({ deletedAt = 0 }) => deletedAt < this.#openedAt) ?? [];
    const summaries = [...(list?.summaries ?? []), ...(list?.deleted ?? [])]
      .filter((summary) => summary.rolls > 0 && !earlier.includes(summary))
      .sort((a, b) => b.savedAt - a.savedAt);
    return html`
      <dicebowl-sheet
        heading=${messages.title}
        @close=${() => this.dispatchEvent(new Event('close'))}
      >
        <div class="stack">
          <dicebowl-pig-record .summaries=${list?.summaries}></dicebowl-pig-record>
          <label class="button file">
            ${messages.openRecord}<input type="file" @change=${this.#onFile} />
          </label>
          ${
            progress === undefined
              ? nothing
              : html`<progress aria-label=${messages.checking} value=${progress}></progress>`
          }
          ${problem && html`<p class="notice bad" role="alert">${warningIcon()}${problem}</p>`}
          ${list?.unreadable ? html`<p class="notice">${messages.unreadable(list.unreadable)}</p>` : ''}
          ${list && summaries.length === 0 ? html`<p class="hint">${messages.none}</p>` : nothing}
          <ul>
            ${repeat(
              summaries.slice(0, this.shown),
              ({ key }) => key,
              (summary) => this.#row(summary),
            )}
          </ul>
          ${
            summaries.length > this.shown
              ? html`<button class="button" @click=${() => (this.shown += PAGE)}>
                  ${messages.more}
                </button>`
              : nothing
          }
          ${
            earlier.length > 0
              ? html`<details>
                  <summary>${messages.recentlyDeleted}</summary>
                  <ul>
                    ${earlier.map((summary) => this.#row(summary))}
                  </ul>
                </details>`
              : nothing
          }
        </div>
      </dicebowl-sheet>
    `;
  }

  #row(summary: Summary) {
    const { language } = this;
    const messages = this.#messages();
    const { key, header } = summary;
    const info = findGameInfo(header.game);
    if (!info) return nothing;
    const format = { dateStyle: 'medium', timeStyle: 'short' } as const;
    const date = new Date(header.startedAt).toLocaleString(language, format);
    const deleted = summary.deletedAt !== undefined;
    const scores = (rounds: (readonly number[])[]) => {
      const { lines, standings } = scoresOf(summary, rounds, info, language);
      return html`
        ${lines.map((line) => html`<p class="hint clip">${line}</p>`)}
        <p class="hint standings">
          ${standings?.map(({ name, figure }) => html`<span><bdi class="clip">${name}</bdi> <b>${figure}</b></span> `)}
        </p>
      `;
    };
    return html`
      <li>
        <div id=${key}>
          <h3>${headingOf(summary, info, language)}</h3>
          ${guard([summary, messages], () => until(roundScores(summary).then(scores), scores([summary.scores])))}
          <p class="hint">${date}${header.shared ? ` · ${messages.inRoom}` : ''}</p>
          <p class="hint" role="status">${deleted ? messages.deleted(UNDO_DAYS) : nothing}</p>
        </div>
        <div class="row" role="group" aria-labelledby=${key}>
          ${
            deleted
              ? html`<button class="button danger" @click=${() => this.#erase(key)}>
                  ${messages.erase}
                </button>`
              : this.#uses(summary, info)
          }
          <button
            class=${deleted ? 'button gold' : 'icon-button'}
            aria-label=${deleted ? messages.undo : messages.delete}
            @click=${() => this.#refresh((database) => database.markDeleted(key, deleted ? undefined : clock.now()))}
          >
            ${deleted ? messages.undo : trashIcon()}
          </button>
        </div>
      </li>
    `;
  }

  #uses(summary: Summary, info: GameInfo) {
    const messages = this.#messages();
    const { key } = summary;
    return html`
      <button
        class="button gold"
        @click=${() => this.app?.go(this.app.placeOfMatch(summary, info))}
      >
        ${isResumable(summary) ? messages.resume : messages.open}
      </button>
      <button
        class="icon-button"
        aria-label=${messages.download}
        @click=${() => this.#download(key)}
      >
        ${downloadIcon()}
      </button>
    `;
  }

  async #refresh(change?: (database: Database) => Promise<void>): Promise<void> {
    try {
      this.list = await Database.use(clock, async (database) => {
        await change?.(database);
        return database.list();
      });
    } catch (error) {
      this.problem = baseMessages.in(this.language).storage[faultOf(error)];
    }
  }

  async #erase(key: string): Promise<void> {
    await this.#refresh((database) => database.delete(key));
    this.renderRoot.querySelector('input')?.focus({ preventScroll: true });
  }

  async #download(key: string): Promise<void> {
    const { match } = await findMatch(clock, () => [key]);
    if (match) downloadRecord(recordFile(match));
    else this.problem = this.#messages().damaged;
  }

  readonly #onFile = async ({ target }: Event) => {
    const file = target instanceof HTMLInputElement ? target.files?.[0] : undefined;
    if (!file || !(target instanceof HTMLInputElement)) return;
    this.problem = undefined;
    this.progress = 0;
    const match = await readRecordFile(file, this.language, (done) => (this.progress = done));
    // Emptied, so that choosing the same file again is a change too.
    target.value = '';
    this.progress = undefined;
    if (typeof match === 'string') this.problem = match;
    else await this.#open(match);
  };

  /** A record of a match that is kept already opens that, and makes no second copy. */
  async #open(match: Match): Promise<void> {
    const { app } = this;
    const info = findGameInfo(match.game.id);
    const kept = await restoreCopy(clock, match);
    if (!info || !this.isConnected) return;
    app?.go(kept ? app.placeOfMatch(kept, info) : { at: 'game', info, opening: { match } });
  }
}

define('dicebowl-kept', Kept);
