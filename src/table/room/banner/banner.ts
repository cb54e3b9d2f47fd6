import { css, html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { after } from '../../../common/clock.js';
import type { Header } from '../../../match/entries.js';
import type { Step } from '../../../match/step.js';
import { isAbsent } from '../../../room/hold-ups.js';
import type { Roster } from '../../../room/roster.js';
import { IDLE_MS } from '../../../room/timing.js';
import { clock } from '../../../ui/clock.js';
import { define } from '../../../ui/define.js';
import { controls } from '../../../ui/theme/controls.js';
import { closeIcon } from '../../../ui/theme/icons.js';
import { checkButton } from '../check/button.js';
import { RoomPart } from '../part.js';
import type { RoomProps } from '../props.js';
import { notices } from './notices.js';
import type { Notice, Situation, Wait } from './situation.js';
import { bannerMessages } from '../messages/index.js';

const styles = css`
  :host {
    display: block;
  }
  .notice {
    margin-bottom: 0.3em;
    gap: 0.2em;
    box-shadow: var(--db-shadow);
  }
  .row {
    flex: 1;
    gap: 0.3em 0.5em;
    min-width: 0;
  }
  .row p {
    flex: 99 1 auto;
  }
  .row .button {
    min-height: calc(2.4 * var(--db-em));
    flex: 1 1 auto;
    padding-inline: calc(0.6 * var(--db-em));
  }
  .icon-button {
    margin: -0.4em -0.7em -0.4em 0;
  }
`;

/** Long enough for the last dice to have landed, so that naming the next seat gives nothing away. */
const NOTICED_MS = 2500;
const NEWS_MS = 6000;

const newsKey = ({ attempt }: RoomProps, number: number) => `news ${attempt} ${number}`;

const freshNews = (room: RoomProps) =>
  room.news.filter(({ number }) => !room.dismissed.has(newsKey(room, number)));

/** Says why play waits, or what else the reader should know, one thing at a time. */
export class RoomBanner extends RoomPart {
  static override styles = [controls, styles];

  @property({ attribute: false }) header?: Header;
  @property({ attribute: false }) step?: Step;
  @property({ attribute: false }) play?: Situation['play'];

  readonly #messages = this.translator(bannerMessages);
  #wait: Wait = 'brief';
  /** The play after which the wait began. */
  #since?: string;
  #cancel?: () => void;
  #cancelNews?: () => void;
  #listening?: AbortController;
  /** Our latest request for a seat. The roster forgets it once it is answered. */
  #asked?: Roster['asks'][number];

  /** Any touch of the table shows that its players are back, if none of them was playing. */
  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#listening = new AbortController());
    const touched = () => {
      const { room } = this;
      if (room?.live && room.match?.finished === false && isAbsent(room.match.seats, room.me))
        room.request({ type: 'take-back' });
    };
    for (const type of ['click', 'keydown'])
      this.getRootNode().addEventListener(type, touched, { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    this.#cancelNews?.();
    this.#cancelNews = undefined;
    this.#time(undefined);
  }

  protected override willUpdate(): void {
    const { room } = this;
    if (!room) return;
    const { live, match } = room;
    this.#time(live && this.isConnected && match ? `${match.id} ${this.step?.plays}` : undefined);
    if (!room.inside) return;
    this.#timeNews(room);
    if (room.roster) this.#trackAsk(room, room.roster);
  }

  protected draw(room: RoomProps) {
    const { inside } = room;
    const notice = inside ? this.#first(room) : undefined;
    return html`
      <div role="status">${inside ? this.#news(room) : nothing}</div>
      <div role="status">${notice ? this.#notice(room, notice) : nothing}</div>
      ${this.refusal(room)}
    `;
  }

  /** Who has gone and who has the controls now, for a few seconds. */
  #news(room: RoomProps) {
    const fresh = freshNews(room);
    if (fresh.length === 0) return nothing;
    const { news } = this.#messages();
    const owner = room.roster?.members.find(({ id }) => id === room.roster?.owner)?.name;
    const latest = fresh.findLast(({ type }) => type === 'runs' || type === 'stands-in');
    const lines = fresh.map((item) => {
      const name = item.member === room.me ? undefined : item.name;
      if (item.type === 'exited' || item.type === 'removed') return news[item.type](item.name);
      if (item !== latest) return '';
      return item.type === 'stands-in' && owner ? news.standsIn(name, owner) : news.runs(name);
    });
    return html`<p class="notice">${lines.join(' ')}</p>`;
  }

  #first(room: RoomProps): Notice | undefined {
    const { dismissed } = room;
    if (!room.roster) return undefined;
    const unanswered = room.roster.asks.some(({ member }) => member === room.me);
    const seen = {
      declined: unanswered ? undefined : this.#asked?.name,
      header: this.header,
      step: this.step,
      play: this.play,
      wait: this.#wait,
      language: this.language,
      messages: { ...this.messages(), ...this.#messages() },
    };
    for (const notice of notices({ room, roster: room.roster, ...seen })) {
      if (!notice.key || !dismissed.has(notice.key)) return notice;
    }
    return undefined;
  }

  /** Keeps our request for a seat until it is granted, so that one which was not can be told. */
  #trackAsk({ me, match, dismissed }: RoomProps, { asks, seats }: Roster): void {
    const open = asks.findLast(({ member }) => member === me);
    if (open) {
      this.#asked = open;
      dismissed.delete('declined');
      return;
    }
    const { name: asked, seat } = this.#asked ?? {};
    const granted =
      seat === undefined
        ? seats.some(({ member, name }) => member === me && name === asked)
        : match?.seats[seat]?.member === me;
    if (granted) this.#asked = undefined;
  }

  #notice(room: RoomProps, { text, key, actions = [], alike, check }: Notice) {
    const dismiss = (key: string) => {
      room.dismissed.add(key);
      this.requestUpdate();
    };
    return html`
      <div class="notice">
        <div class="row">
          <p>${text}</p>
          ${actions.map(
            ([label, request], index) =>
              html`<button
                class="button ${index === 0 || alike ? 'gold' : ''}"
                @click=${() => (typeof request === 'function' ? request() : room.request(request))}
              >
                ${label}
              </button>`,
          )}
          ${check ? checkButton(room) : nothing}
        </div>
        ${
          key
            ? html`<button
                class="icon-button"
                aria-label=${this.#messages().dismiss}
                @click=${() => dismiss(key)}
              >
                ${closeIcon()}
              </button>`
            : nothing
        }
      </div>
    `;
  }

  #timeNews(room: RoomProps): void {
    const fresh = freshNews(room);
    if (fresh.length === 0) return;
    this.#cancelNews ??= after(clock, NEWS_MS, () => {
      for (const { number } of fresh) room.dismissed.add(newsKey(room, number));
      this.#cancelNews = undefined;
      this.requestUpdate();
    });
  }

  #time(since: string | undefined): void {
    if (since === this.#since) return;
    this.#since = since;
    this.#wait = 'brief';
    this.#cancel?.();
    const reach = (wait: Wait, ms: number, then?: () => void) => {
      this.#cancel = after(clock, ms, () => {
        this.#wait = wait;
        this.requestUpdate();
        then?.();
      });
    };
    if (since) reach('noticed', NOTICED_MS, () => reach('long', IDLE_MS - NOTICED_MS));
  }
}

define('dicebowl-room-banner', RoomBanner);
