import { css, html } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { PartyGuest } from '../../client/guest.js';
import { MAX_SEATS } from '../../../../games/bobing/rules/settings.js';
import { FINAL } from '../../logic/code.js';
import { hasTable, namesAt, type Plan } from '../../logic/plan.js';
import { isBrief } from '../../logic/standings.js';
import { define } from '../../../../ui/define.js';
import { Lazy } from '../../../../ui/lazy.js';
import '../../../../ui/paste-box/paste-box.js';
import '../../../../ui/sheet/sheet.js';
import { cardPage, cardPageStyles } from '../card-page.js';
import { partStyles, PartyPart, warning } from '../part.js';
import '../stage/standings.js';
import './name-form.js';

const styles = css`
  .bar {
    display: flex;
    align-items: center;
    gap: calc(0.5 * var(--db-em));
    max-height: 25%;
    padding: 0.15em calc(0.4 * var(--db-em)) 0.15em calc(0.8 * var(--db-em));
    overflow: auto;
    flex: none;
    border-bottom: 1px solid var(--db-line);
    background: var(--db-surface);
    font-size: calc(0.875 * var(--db-em));
    line-height: 1.25;
  }
  .bar p {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .bar b {
    color: var(--db-gold-text);
  }
  .bar .button {
    flex: none;
    min-height: 2.2em;
    padding: 0 0.8em;
  }
  ::slotted(:not([slot])) {
    flex: 1;
    height: auto;
    min-height: 0;
  }
  details > div {
    padding-bottom: 0.3em;
  }
`;

/** What a guest is shown in the game's place, if anything. */
export function coverFor(guest: PartyGuest, ownTable: boolean) {
  const { plan } = guest.news;
  const { table } = guest;
  const asking = guest.needsName ? 'name' : undefined;
  if (!plan) return asking;
  if (!hasTable(plan, table)) return 'no-table';
  const called = plan.finalists.length > 0;
  if (table === FINAL && !called) return 'not-called';
  if (guest.inFinal && table !== FINAL) return undefined;
  const playing = ['playing', 'paused'].includes(guest.client.snapshot.status);
  if (called && table !== FINAL && !ownTable && !playing) return 'final';
  return plan.real.includes(table) && !guest.keepsBowl ? 'bowl' : asking;
}

/** The party around a guest's game, which is its child. It fires `toggle` between table and final. */
export class GuestScreen extends PartyPart {
  static override styles = [partStyles, cardPageStyles, styles];

  @property({ attribute: false, hasChanged: () => true }) guest?: PartyGuest;
  @property({ attribute: false }) cover?: ReturnType<typeof coverFor>;
  /** Gives the table up, where the reader may choose another. */
  @property({ attribute: false }) leave?: () => void;
  @state() private showingAll = false;

  readonly #ahead = new Lazy(this, async () => (await import('./ahead.js')).fetchAhead());

  protected override render() {
    const { guest } = this;
    if (!guest) return undefined;
    if (guest.keepsBowl) this.#ahead.get();
    const { plan } = guest.news;
    return html`
      ${this.#bar(guest)}
      ${this.cover ? cardPage(this.preferences, this.#cover(guest, plan)) : html`<slot></slot>`}
      ${
        this.showingAll
          ? html`<dicebowl-sheet
              wide
              heading=${this.titleOf(plan)}
              @close=${() => (this.showingAll = false)}
            >
              ${this.#standings(guest)}
            </dicebowl-sheet>`
          : undefined
      }
    `;
  }

  #standings({ news }: PartyGuest) {
    return html`<dicebowl-party-standings
      .plan=${news.plan}
      .standings=${news.standings}
    ></dicebowl-party-standings>`;
  }

  #bar(guest: PartyGuest) {
    const messages = this.messages();
    const { plan, standings } = guest.news;
    const button = (label: string, run: () => unknown) =>
      html`<button class="button" @click=${run}>${label}</button>`;
    const action = () => {
      if (guest.inFinal) return undefined;
      const { status } = guest.client.snapshot;
      const settled = guest.keepsBowl || guest.opening || !['connecting', 'lobby'].includes(status);
      if (this.leave && !settled && !plan?.finalists.length)
        return button(messages.guest.otherTable, this.leave);
      if (!plan) return undefined;
      if (plan.finalists.length > 0) {
        const label = this.cover === 'final' ? messages.guest.ourTable : messages.table(FINAL);
        return button(label, () => this.dispatchEvent(new Event('toggle')));
      }
      if (!standings?.tables.some(({ leader }) => leader)) return undefined;
      const label = isBrief(plan, standings.tables)
        ? messages.guest.best
        : messages.guest.standings;
      return button(label, () => (this.showingAll = true));
    };
    return html`
      <div class="bar">
        <p>
          <b>${messages.table(guest.inFinal ? FINAL : guest.table)}</b>
          <span role="status">${this.#status(guest) ?? this.titleOf(plan)}</span>
        </p>
        ${action()}
      </div>
    `;
  }

  #status(guest: PartyGuest): string | undefined {
    const { guest: messages, faults, stage } = this.messages();
    const { reporter, inFinal, moved, news } = guest;
    const { status } = guest.client.snapshot;
    if (reporter?.fault) return messages.refused(faults[reporter.fault]);
    if (this.cover) return this.cover === 'name' ? messages.ownName : undefined;
    if (reporter?.away && status !== 'playing') return messages.away;
    if (status === 'lobby' && inFinal)
      return guest.table === FINAL ? messages.gathering : messages.inFinal;
    if (status === 'lobby')
      return moved ? `${messages.moved} ${messages.waiting}` : messages.waiting;
    if (status !== 'finished' || !news.plan) return undefined;
    if (news.plan.finalists.length === 0) return messages.awaitFinal;
    const { finished, leader } = news.standings?.final ?? {};
    const winner = finished ? news.plan.finalists[leader?.seat ?? -1] : undefined;
    return winner && inFinal ? `${stage.winner} · ${winner.name}` : undefined;
  }

  #cover(guest: PartyGuest, plan: Plan | undefined) {
    const messages = this.messages().guest;
    const title = html`<h2>${this.titleOf(plan)}</h2>`;
    if (!plan || this.cover === 'name')
      return html`${title}
        <dicebowl-party-name-form
          .listed=${plan ? namesAt(plan, guest.table) : []}
          .join=${(name: string) => guest.client.room?.join(name)}
        ></dicebowl-party-name-form>`;
    switch (this.cover) {
      case 'no-table':
        return [title, warning(messages.noTable(plan.tables))];
      case 'not-called':
        return [title, html`<p role="status">${messages.notCalled}</p>`];
      case 'final':
        return this.#standings(guest);
      default:
        return guest.opening ? title : [title, this.#bowl(guest, plan)];
    }
  }

  #bowl(guest: PartyGuest, plan: Plan) {
    const messages = this.messages().guest;
    const { table, news } = guest;
    const listed = namesAt(plan, table);
    const status = news.standings?.tables.find(({ number }) => number === table)?.status ?? 'lobby';
    const kept = table === FINAL ? news.standings?.final !== undefined : status !== 'lobby';
    const begin = (names: readonly string[]) => void guest.keepBowl(names);
    return html`
      <p>${messages.real} ${kept ? messages.kept : undefined}</p>
      <details>
        <summary>${messages.keep}</summary>
        <div class="stack">
          ${
            listed.length > 0
              ? html`<p class="names">${this.listOf(listed)}</p>
                  <button class="button primary" @click=${() => begin(listed)}>
                    ${messages.begin}
                  </button>`
              : undefined
          }
          <p class="hint" ?hidden=${table === FINAL}>
            ${listed.length > 0 ? messages.otherNames : messages.names}
          </p>
          <dicebowl-paste-box
            ?hidden=${table === FINAL}
            .vacancies=${MAX_SEATS}
            .seat=${begin}
          ></dicebowl-paste-box>
        </div>
      </details>
      ${kept ? this.#standings(guest) : undefined}
    `;
  }
}

define('dicebowl-party-guest', GuestScreen);
