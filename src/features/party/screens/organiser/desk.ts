import { css, html } from 'lit';
import { state } from 'lit/decorators.js';
import { cache } from 'lit/directives/cache.js';
import type { Organiser } from '../../logic/organiser.js';
import { define } from '../../../../ui/define.js';
import { segmented } from '../../../../ui/theme/fields.js';
import { warningIcon } from '../../../../ui/theme/icons.js';
import { reportValidity } from '../../../../ui/validity.js';
import { baseMessages } from '../../../../ui/messages/index.js';
import { languageSwitch, switchStyles } from '../../../../app/switches.js';
import { button, keepAwake, warning } from '../part.js';
import './commands.js';
import { saveCopy } from './history.js';
import './invite.js';
import { DeskPart, deskStyles, type DeskProps } from './part.js';
import './questions.js';
import './results.js';
import './setup.js';
import './tables.js';

const styles = css`
  :host {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    min-height: 0;
  }
  .top {
    display: flex;
    align-items: center;
    gap: calc(0.4 * var(--db-em));
    min-height: calc(3 * var(--db-em));
    padding: 0.1em calc(0.6 * var(--db-em)) 0.1em calc(0.25 * var(--db-em));
  }
  h2 {
    flex: 1;
    padding-left: calc(0.4 * var(--db-em));
    font-size: calc(1.25 * var(--db-em));
  }
  .switch {
    font-size: calc(0.875 * var(--db-em));
  }
  .scroll {
    position: relative;
    padding: calc(0.2 * var(--db-em)) calc(0.7 * var(--db-em)) var(--db-em);
    overflow: auto;
  }
  .scroll > .stack {
    max-width: 72em;
    margin-inline: auto;
  }
  .tabs {
    width: min(100%, 30em);
    margin-inline: auto;
  }
  @container (max-width: 26em) {
    .tabs .segments span {
      padding-inline: calc(0.25 * var(--db-em));
      font-size: 0.875em;
    }
  }
  .tabs legend {
    position: absolute;
    clip-path: inset(50%);
    contain: strict;
    width: 1px;
    height: 1px;
  }
  .notice {
    flex-wrap: wrap;
  }
  .notice > span {
    flex-basis: 9em;
  }
  .foot {
    display: grid;
    grid-template-columns: minmax(0, 26em);
    justify-content: center;
    padding: calc(0.5 * var(--db-em)) calc(0.7 * var(--db-em));
    border-top: 1px solid var(--db-line);
    background: var(--db-surface);
  }
`;

const TABS = ['setup', 'invite', 'tables', 'results', 'history'] as const;
type Tab = (typeof TABS)[number];

const isNew = ({ books: { party }, tables }: Organiser) =>
  party.revision + party.guestsRevision + party.decisions.length === 0 &&
  tables.every(({ connected, result }) => !connected && !result);

/** The organiser's page. */
export class PartyDesk extends DeskPart {
  static override styles = [deskStyles, switchStyles, styles];

  /** Until the reader has done anything, it follows the party. */
  @state() private tab?: Tab;

  constructor() {
    super();
    keepAwake(this);
  }

  protected draw(party: DeskProps) {
    const { organiser } = party;
    const messages = this.deskMessages();
    const tab = this.tab ?? (isNew(organiser) ? 'setup' : 'tables');
    const top = html`<div class="top">
      <slot name="menu"></slot>
      <h2 class="clip" dir="auto">${this.titleOf(organiser.plan)}</h2>
      ${languageSwitch(this.preferences)}
    </div>`;
    if (organiser.reach === 'moved')
      return html`${top}
        <div class="scroll">
          <div class="card stack tabs">
            <p role="alert">${messages.reach.moved}</p>
            ${button(messages.takeBack, party.reopen, 'gold')}
            ${button(messages.keeping.save, () => saveCopy(party))}
          </div>
        </div>`;
    const tabs = segmented<Tab>({
      label: messages.section,
      value: tab,
      options: TABS.map((name) => [name, messages.tabs[name]]),
      onChange: (name) => void this.#turnTo(name),
    });
    // Safari gives no focus to a switch that is tapped.
    const stay = () => (this.tab ??= tab);
    return html`
      ${top}
      <div class="scroll" @focusin=${stay} @input=${stay}>
        <div class="stack">
          <div class="tabs">${tabs}</div>
          ${this.#notices(party)} ${cache(this.#section(tab, party))}
        </div>
      </div>
      <div class="foot">${this.#foot(tab, party)}</div>
    `;
  }

  #section(tab: Tab, party: DeskProps) {
    switch (tab) {
      case 'setup':
        return html`<dicebowl-party-setup .party=${party}></dicebowl-party-setup>`;
      case 'invite':
        return html`<dicebowl-party-invite .party=${party}></dicebowl-party-invite>`;
      case 'tables':
        return html`<dicebowl-party-tables .party=${party}></dicebowl-party-tables>`;
      case 'results':
        return html`<dicebowl-party-results .party=${party}></dicebowl-party-results>`;
      case 'history':
        return html`<dicebowl-party-history .party=${party}></dicebowl-party-history>`;
    }
  }

  #foot(tab: Tab, party: DeskProps) {
    const { status, ledger, plan, latest } = party.organiser;
    const messages = this.deskMessages();
    const next = (name: Tab) =>
      button(messages.next(messages.tabs[name]), () => this.#turnTo(name), 'gold');
    if (tab === 'setup' && !ledger.begun) return next('invite');
    if (tab === 'invite' && !ledger.begun) return next('tables');
    // An ending that has just finished the final must stay in view, to be taken back.
    const settled = status === 'finished' && latest?.type !== 'finish' && !plan.closed;
    if (settled && tab !== 'results') return next('results');
    return html`<dicebowl-party-commands .party=${party}></dicebowl-party-commands>`;
  }

  #notices(party: DeskProps) {
    const { organiser, storageFault, linkCut } = party;
    const messages = this.deskMessages();
    const { table: nameOf, faults } = this.messages();
    const { reach, callers, questions, books } = organiser;
    const asking = questions.length + callers.requests.length + books.amended.length;
    return html`
      ${reach === 'connecting' ? html`<p class="hint" role="status">${messages.reach.connecting}</p>` : warning(reach !== 'open' && messages.reach[reach])}
      ${warning(storageFault && baseMessages.in(this.language).storage[storageFault])}
      ${warning(linkCut && messages.linkCut)}
      ${asking > 0 ? html`<dicebowl-party-questions .party=${party}></dicebowl-party-questions>` : undefined}
      <p class="unseen" role="alert">${asking > 0 ? messages.card.undecided : ''}</p>
      ${callers.refusals.map((refusal) => {
        const from = refusal.table === undefined ? messages.unknownTable : nameOf(refusal.table);
        return html`<div class="notice bad">
          ${warningIcon()}<span role="alert">${messages.refused(from, faults[refusal.fault])}</span>
          ${button(messages.dismiss, () => callers.dismiss(refusal))}
        </div>`;
      })}
    `;
  }

  async #turnTo(tab: Tab): Promise<void> {
    if (!(await reportValidity(this.renderRoot))) return this.requestUpdate();
    this.tab = tab;
    this.renderRoot.querySelector('.scroll')?.scrollTo(0, 0);
  }
}

define('dicebowl-party-desk', PartyDesk);
