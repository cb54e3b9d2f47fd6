import { css, html } from 'lit';
import { state } from 'lit/decorators.js';
import { total } from '../../../../games/bobing/rules/prizes.js';
import { FINAL } from '../../logic/code.js';
import type { TableOverview } from '../../logic/overview.js';
import { leaderOf } from '../../logic/result.js';
import { define } from '../../../../ui/define.js';
import '../../../../ui/sheet/sheet.js';
import { checkIcon, crownIcon, warningIcon } from '../../../../ui/theme/icons.js';
import { DeskPart, deskStyles, type DeskProps } from './part.js';
import './table.js';

const styles = css`
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 9.6em), 1fr));
    gap: calc(0.6 * var(--db-em));
  }
  @container (min-width: 50em) {
    ul {
      grid-template-columns: repeat(auto-fill, minmax(13em, 1fr));
    }
  }
  .final {
    grid-column: 1 / -1;
  }
  button.card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.15em;
    width: 100%;
    height: 100%;
    padding: calc(0.55 * var(--db-em)) calc(0.7 * var(--db-em));
    border-radius: calc(0.8 * var(--db-em));
    text-align: start;
  }
  button.troubled {
    border-color: var(--db-red-text);
  }
  b {
    color: var(--db-gold-text);
    font-size: 1.1em;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  .done {
    color: var(--db-good);
  }
  .bad-text {
    font-size: 0.875em;
  }
  progress {
    height: 0.45em;
    margin-block: 0.2em;
    overflow: hidden;
    appearance: none;
    border: 0;
    border-radius: 1em;
    background: var(--db-line);
  }
  ::-webkit-progress-bar {
    background: none;
  }
  ::-webkit-progress-value {
    background: var(--db-gold-text);
  }
  ::-moz-progress-bar {
    background: var(--db-gold-text);
  }
`;

/** Every table at a glance. Each opens its own sheet. */
export class PartyTables extends DeskPart {
  static override styles = [deskStyles, styles];

  @state() private opened?: number;

  protected draw(party: DeskProps) {
    const { organiser } = party;
    const { plan, tables } = organiser;
    const { opened } = this;
    const all = plan.finalists.length > 0 ? [organiser.table(FINAL), ...tables] : tables;
    return html`
      <ul aria-label=${this.deskMessages().tabs.tables}>
        ${all.map((table) => html`<li class=${table.number === FINAL ? 'final' : ''}>${this.#card(party, table)}</li>`)}
      </ul>
      ${
        opened === undefined
          ? undefined
          : html`<dicebowl-sheet
              heading=${this.messages().table(opened)}
              @close=${() => (this.opened = undefined)}
            >
              <dicebowl-party-table .party=${party} .number=${opened}></dicebowl-party-table>
            </dicebowl-sheet>`
      }
    `;
  }

  #card(party: DeskProps, table: TableOverview) {
    const { plan, ledger } = party.organiser;
    const messages = this.deskMessages().card;
    const { table: nameOf, statuses, stage } = this.messages();
    const { number, real, status, players, result } = table;
    const troubles = [...this.#troubles(party, table)];
    // With no word from a table, nobody can say that it has not started.
    const unknown =
      party.linked || (ledger.begun && number !== FINAL) || plan.started.includes(number);
    const unreported = unknown && !result && !table.connected;
    const leader = leaderOf(result)?.name ?? table.finalist?.name;
    const won = players.reduce((sum, { score }) => sum + score, 0);
    const left = result ? total(result.unclaimed) : 0;
    const seats = number === FINAL ? plan.finalists.length : Math.max(plan.seats, players.length);
    const detail = () => {
      if (result)
        return status === 'finished'
          ? messages.throws(result.rolls)
          : messages.progress(result.rolls, left);
      if (unreported) return undefined;
      if (real) return messages.noKeeper;
      return players.length > 0 ? messages.seats(players.length, seats) : messages.empty;
    };
    return html`
      <button
        class="card ${troubles.length > 0 ? 'troubled' : ''}"
        aria-haspopup="dialog"
        @click=${() => (this.opened = number)}
      >
        <b>${nameOf(number)}</b>
        <span class="line ${status === 'finished' ? 'done' : ''}">
          ${status === 'finished' ? checkIcon() : undefined}${unreported ? this.deskMessages().results.noReport : statuses[status]}</span
        >
        ${real ? html`<span class="hint">${messages.real}</span>` : undefined}
        ${result && status !== 'finished' ? html`<progress aria-hidden="true" max=${won + left} value=${won}></progress>` : undefined}
        <span class="hint">${detail()}</span>
        ${leader && html`<span class="line">${crownIcon()}<span class="clip" dir="auto">${leader}</span></span>`}
        ${status === 'finished' && !leader ? html`<span class="hint">${stage.noChampion}</span>` : undefined}
        ${troubles.map((trouble) => html`<span class="line bad-text">${warningIcon()}${trouble}</span>`)}
      </button>
    `;
  }

  *#troubles({ organiser: { plan, ledger } }: DeskProps, table: TableOverview): Generator<string> {
    const messages = this.deskMessages().card;
    const { number, status, connected, players, standing, result } = table;
    if (ledger.questionsAt(number).length > 0) yield messages.undecided;
    if (status === 'finished') return;
    const away = players.filter(({ here, left }) => !here && !left).length;
    const started = plan.started.includes(number);
    if (!connected && (result ?? (started && !table.real))) yield messages.outOfReach;
    if (away > 0) yield messages.away(away);
    if (standing.length > 0) yield messages.noSeat(standing.length);
    const late = plan.started.length > 0 && plan.finalists.length === 0 && !started;
    if (late && status === 'lobby' && players.length > 0) yield messages.waitsForStart;
  }
}

define('dicebowl-party-tables', PartyTables);
