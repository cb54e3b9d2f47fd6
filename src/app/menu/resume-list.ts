import { css, html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { preload } from '../../common/loader.js';
import { normaliseCode } from '../../room/code.js';
import { faultOf, type StorageFault } from '../../storage/cell.js';
import { Database } from '../../storage/database.js';
import type { Summary } from '../../storage/formats.js';
import {
  belongsTo,
  exits,
  membershipCell,
  memberships,
  type Membership,
} from '../../storage/rooms.js';
import { clock } from '../../ui/clock.js';
import { define } from '../../ui/define.js';
import { Localized } from '../../ui/localized.js';
import { controls } from '../../ui/theme/controls.js';
import { closeIcon, peopleIcon, personIcon } from '../../ui/theme/icons.js';
import { baseMessages, listOf } from '../../ui/messages/index.js';
import { matchName } from '../../table/board/info.js';
import { browser } from '../../table/element/browser.js';
import { findGameInfo } from '../../games/infos.js';
import { features } from '../../features/index.js';
import type { Go, Place } from '../place.js';
import { placeOfMatch } from '../router.js';
import { playersOf, unfinishedOf } from '../summary.js';
import { appMessages } from '../messages/index.js';

const MATCHES_SHOWN = 2;
const ROOMS_SHOWN = 3;

const styles = css`
  :host {
    display: contents;
  }
  .notice {
    justify-self: center;
    width: min(100%, 27em);
    padding: 0;
    font-size: 1em;
  }
  p.notice {
    padding: 0.4em 0.8em;
  }
  .button {
    flex: 1;
    justify-content: start;
    gap: calc(0.7 * var(--db-em));
    min-width: 0;
    padding-inline: calc(0.8 * var(--db-em));
    border-radius: 0.8em;
    color: var(--db-gold-text);
    text-align: start;
  }
  .more {
    justify-self: center;
    margin-block: -0.6em;
  }
  .button > span {
    display: grid;
    line-height: 1.3;
  }
`;

/** Each room once, where this device has been a player in it or has made it. */
const savedRooms = (broker: string | undefined): Membership[] =>
  memberships()
    .filter((membership) => belongsTo({ broker }, membership))
    .filter(({ screen, copy, invited }) => !screen && (copy ?? !invited))
    .filter(({ code }) => !features.some((feature) => feature.hidesRoom?.(code)))
    .filter(({ code }, index, all) => {
      return all.findIndex((other) => normaliseCode(other.code) === normaliseCode(code)) === index;
    });

/** What the reader left unfinished: their matches here, and their rooms. */
export class ResumeList extends Localized {
  static override styles = [controls, styles];

  @property({ attribute: false }) go?: Go;
  @property({ attribute: false }) broker?: string;
  /** It looks again when either changes, since a sheet or Exit may have removed something. */
  @property({ attribute: false }) place?: Place;
  @property({ attribute: false }) signedOut = false;

  @state() private unfinished: Summary[] = [];
  @state() private shown = MATCHES_SHOWN;
  @state() private rooms: Membership[] = [];
  @state() private fault?: StorageFault;

  readonly #messages = this.translator(appMessages);

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('place') && !changed.has('signedOut') && !changed.has('broker')) return;
    this.rooms = savedRooms(this.broker);
    if (exits().length > 0)
      void preload(() => import('../../client/exit.js')).then((code) => code?.finishExits(browser));
    Database.use(clock, (database) => database.list()).then(
      ({ summaries }) => (this.unfinished = unfinishedOf(summaries)),
      (error: unknown) => (this.fault = faultOf(error)),
    );
  }

  protected override render() {
    const { fault, unfinished, shown } = this;
    return [
      fault && html`<p class="notice hint">${baseMessages.in(this.language).storage[fault]}</p>`,
      unfinished.slice(0, shown).map((match) => this.#resume(match)),
      unfinished.length > shown ? this.#more(unfinished.length - shown) : nothing,
      this.rooms.slice(0, ROOMS_SHOWN).map((room) => this.#room(room)),
    ];
  }

  #more(count: number) {
    const unfold = async () => {
      this.shown = Infinity;
      await this.updateComplete;
      this.renderRoot.querySelectorAll('button')[MATCHES_SHOWN]?.focus();
    };
    return html`<button class="button quiet more" @click=${unfold}>
      ${this.#messages().moreUnfinished(count)}
    </button>`;
  }

  #resume(match: Summary) {
    const { language } = this;
    const info = findGameInfo(match.header.game);
    if (!info) return nothing;
    const players = playersOf(match, language).map((name, seat) =>
      this.#messages().score(name, match.scores[seat] ?? 0),
    );
    const title = this.#messages().resume(matchName(info, match.header, language));
    const place = placeOfMatch(match, info);
    return this.#item(personIcon(), title, players.join(' · '), place);
  }

  #room({ code, copy, name }: Membership) {
    const { language } = this;
    const messages = this.#messages();
    const game = findGameInfo(copy?.roster.game ?? '')?.text.in(language).name;
    const members = listOf(copy?.roster.members.map(({ name }) => name) ?? [name], language);
    const forget = () => {
      for (const membership of memberships(code))
        if (belongsTo({ broker: this.broker }, membership)) membershipCell(membership).clear();
      this.rooms = savedRooms(this.broker);
    };
    return this.#item(
      peopleIcon(),
      messages.room(code),
      game ? `${game} · ${members}` : members,
      { at: 'room', code },
      html`<button class="icon-button" aria-label=${messages.forget(code)} @click=${forget}>
        ${closeIcon()}
      </button>`,
    );
  }

  #item(icon: unknown, title: string, detail: string, place: Place, extra?: unknown) {
    return html`
      <div class="notice">
        <button class="button quiet" @click=${() => this.go?.(place)}>
          ${icon}
          <span
            ><span class="clip">${title}</span> <span class="hint excerpt">${detail}</span></span
          >
        </button>
        ${extra}
      </div>
    `;
  }
}

define('dicebowl-resume-list', ResumeList);
