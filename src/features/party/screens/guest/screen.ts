import { css, html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { define } from '../../../../ui/define.js';
import { Lazy } from '../../../../ui/lazy.js';
import '../../../../ui/sheet/sheet.js';
import type { PartyGuest } from '../../client/guest.js';
import { FINAL } from '../../logic/code.js';
import { isBrief } from '../../logic/standings.js';
import { cardPage, cardPageStyles } from '../card-page.js';
import { button, partStyles, PartyPart, warning } from '../part.js';
import '../stage/standings.js';
import './all-tables.js';
import './bowl.js';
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
`;

/** What a guest is shown in the game's place, if anything. */
export function coverFor(guest: PartyGuest, ownTable: boolean) {
  const { table, bowl, news, seating } = guest;
  const { plan } = news;
  if (seating.offered !== undefined) return 'elsewhere';
  const asking = guest.needsName ? 'name' : undefined;
  const scoring = bowl?.state === 'keeping' || bowl?.state === 'opening';
  if (!plan) return asking;
  if (table > plan.tables) return 'no-table';
  const called = plan.finalists.length > 0;
  if (table === FINAL && !called) return 'not-called';
  if (guest.inFinal && table !== FINAL) return undefined;
  const playing = ['playing', 'paused'].includes(guest.client?.snapshot.status ?? '');
  if (called && table !== FINAL && !ownTable && !playing) return 'final';
  return (bowl ?? plan.real.includes(table)) && !scoring ? 'bowl' : asking;
}

/** The party around a guest's game, which is its child. It fires `toggle` between table and final. */
export class GuestScreen extends PartyPart {
  static override styles = [partStyles, cardPageStyles, styles];

  @property({ attribute: false, hasChanged: () => true }) guest?: PartyGuest;
  @property({ attribute: false }) cover?: ReturnType<typeof coverFor>;
  /** Gives the table up, where the reader may choose another. */
  @property({ attribute: false }) leave?: () => void;
  @state() private sheet?: 'standings' | 'all' | 'name';

  readonly #ahead = new Lazy(this, async () => (await import('./ahead.js')).fetchAhead());

  protected override updated(): void {
    if (this.guest?.bowl) this.#ahead.preload();
  }

  protected override render() {
    const { guest, sheet } = this;
    if (!guest) return undefined;
    const close = () => (this.sheet = undefined);
    const rename = (name: string) => {
      guest.client?.room?.rename(name);
      close();
    };
    return html`
      ${this.#bar(guest)} ${guest.news.otherVersion ? this.otherVersion() : undefined}
      ${this.cover ? cardPage(this.preferences, this.#cover(guest)) : html`<slot></slot>`}
      ${
        sheet &&
        html`<dicebowl-sheet
          ?wide=${sheet !== 'name'}
          heading=${sheet === 'name' ? this.messages().guest.rename : this.titleOf(guest.news.plan)}
          @close=${close}
        >
          ${sheet === 'name' ? this.#nameForm(guest, rename, true) : this.#standings(guest, sheet === 'all')}
        </dicebowl-sheet>`
      }
    `;
  }

  #standings({ news, config: { code, route } }: PartyGuest, all = false) {
    if (all)
      return html`<dicebowl-party-all-tables
        .code=${code}
        .route=${route}
        .news=${news}
      ></dicebowl-party-all-tables>`;
    return html`<dicebowl-party-standings
      .plan=${news.plan}
      .standings=${news.heard.standings}
    ></dicebowl-party-standings>`;
  }

  #nameForm({ news, takenNames }: PartyGuest, join: (name: string) => void, renames = false) {
    return html`<dicebowl-party-name-form
      ?renames=${renames}
      .listed=${news.heard.guests ?? []}
      .taken=${takenNames}
      .join=${join}
    ></dicebowl-party-name-form>`;
  }

  #bar(guest: PartyGuest) {
    return html`
      <div class="bar">
        <p>
          <b>${this.messages().table(guest.inFinal ? FINAL : guest.table)}</b>
          <span role="status">${this.#status(guest) ?? this.titleOf(guest.news.plan)}</span>
        </p>
        ${this.#action(guest)}
      </div>
    `;
  }

  #action(guest: PartyGuest) {
    const { guest: messages, table: nameOf } = this.messages();
    const { bowl, news } = guest;
    const { plan } = news;
    if (bowl?.state === 'keeping' && bowl.canAsk)
      return button(messages.takeOver, () => bowl.ask());
    if (guest.inFinal || this.cover === 'elsewhere') return undefined;
    if (guest.hasNamesake) return button(messages.rename, () => (this.sheet = 'name'));
    if (plan?.finalists.length) {
      const label = this.cover === 'final' ? messages.ourTable : nameOf(FINAL);
      return button(label, () => this.dispatchEvent(new Event('toggle')));
    }
    const waiting = ['connecting', 'lobby'].includes(guest.client?.snapshot.status ?? '');
    if (this.leave && waiting && (bowl?.state ?? 'idle') === 'idle')
      return button(messages.otherTable, this.leave);
    const tables = news.heard.standings?.tables ?? [];
    if (!plan || !tables.some(({ leader }) => leader)) return undefined;
    const brief = isBrief(plan, tables);
    if (brief && guest.client?.snapshot.status === 'finished')
      return button(messages.standings, () => (this.sheet = 'all'));
    return button(brief ? messages.best : messages.standings, () => (this.sheet = 'standings'));
  }

  #status(guest: PartyGuest): string | undefined {
    const { guest: messages, faults, stage } = this.messages();
    const { reporter, inFinal, seating, news, bowl } = guest;
    const { instruction, fault, away } = reporter ?? {};
    const status = guest.client?.snapshot.status;
    if (fault) return messages.refused(faults[fault]);
    if (this.cover) return this.cover === 'name' ? messages.ownName : undefined;
    if (instruction?.type === 'play' && !instruction.counts) return messages.undecided;
    if (bowl?.canAsk) return messages.kept;
    if (guest.hasNamesake && !inFinal) return messages.namesake;
    if (away && status !== 'playing') return messages.away;
    if (status === 'lobby' && inFinal)
      return guest.table === FINAL ? messages.gathering : messages.inFinal;
    if (status === 'lobby')
      return seating.moved ? `${messages.moved} ${messages.waiting}` : messages.waiting;
    if (status !== 'finished' || !news.plan)
      return seating.moved && !inFinal ? messages.moved : undefined;
    if (news.plan.finalists.length === 0) return messages.awaitFinal;
    const { finished, leader } = news.heard.standings?.final ?? {};
    const winner = finished ? news.plan.finalists[leader?.seat ?? -1] : undefined;
    return winner && inFinal ? `${stage.winner} · ${winner.name}` : undefined;
  }

  #cover(guest: PartyGuest) {
    const { guest: messages, table: nameOf } = this.messages();
    const { plan } = guest.news;
    const title = html`<h2>${this.titleOf(plan)}</h2>`;
    switch (this.cover) {
      case 'elsewhere':
        return html`${title}
          <p role="alert">${messages.elsewhere(nameOf(guest.table))}</p>
          ${button(messages.stayAt(nameOf(guest.table)), () => guest.answerOffer(false), 'gold')}
          ${button(messages.moveTo(nameOf(guest.seating.offered ?? 0)), () => guest.answerOffer(true))}
          <p class="hint">${messages.aboutMoving}</p>`;
      case 'no-table':
        return [title, warning(messages.noTable(plan?.tables ?? 0))];
      case 'not-called':
        return [title, html`<p role="status">${messages.notCalled}</p>`];
      case 'final':
        return this.#standings(guest);
      case 'bowl':
        return [title, html`<dicebowl-party-bowl .guest=${guest}></dicebowl-party-bowl>`];
      default:
        return [title, this.#nameForm(guest, (name) => guest.client?.room?.join(name))];
    }
  }
}

define('dicebowl-party-guest', GuestScreen);
