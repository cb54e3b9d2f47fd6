import { css, html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { distinct } from '../../../common/text.js';
import type { Roster } from '../../../room/roster.js';
import { isSameEvening, withResult, type Played, type Tally } from '../../../room/tally.js';
import { clock } from '../../../ui/clock.js';
import { define } from '../../../ui/define.js';
import { Localized } from '../../../ui/localized.js';
import { baseMessages } from '../../../ui/messages/index.js';
import { controls } from '../../../ui/theme/controls.js';
import { roomMessages } from '../messages/index.js';

const styles = css`
  h2 {
    color: var(--db-gold-text);
    font-size: max(1em, 1.2 * var(--db-em));
  }
  table {
    width: 100%;
    margin-top: 0.3em;
    border-collapse: collapse;
    font: inherit;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  tbody tr {
    border-top: 1px solid var(--db-line);
  }
  th,
  td {
    padding: 0.3em 0 0.3em 0.6em;
  }
  th:first-child {
    width: 100%;
    padding-left: 0;
    text-align: start;
    overflow-wrap: anywhere;
  }
  thead th {
    white-space: nowrap;
  }
  /* With large text a name takes a line of its own, above its figures. */
  @container (max-width: 17em) {
    table,
    thead,
    tbody {
      display: block;
    }
    tr {
      display: flex;
      flex-wrap: wrap;
    }
    tr > :not(:first-child) {
      flex: 1;
      padding: 0 0 0.3em;
    }
    th:first-child {
      padding-bottom: 0;
    }
  }
`;

/** What each player has won over the evening's matches. */
class TallyCard extends Localized {
  static override styles = [controls, styles];

  @property({ attribute: false }) tally?: Tally;

  readonly #messages = this.translator(roomMessages.section('tally'));

  protected override render() {
    if (!this.tally) return nothing;
    const { language } = this;
    const { rows, matches, at } = this.tally;
    const messages = this.#messages();
    const base = baseMessages.in(language);
    const names = distinct(
      rows.map(({ name, member }) => name || (member ? messages.player : base.computer)),
    );
    const columns = (['wins', 'prizes', 'worth'] as const).filter(
      (column) => column === 'wins' || rows.some((row) => row[column] > 0),
    );
    const day = isSameEvening(at, clock.now())
      ? ''
      : ` · ${new Date(at).toLocaleDateString(language, { dateStyle: 'long' })}`;
    const money = (hundredths: number) =>
      (hundredths / 100).toLocaleString(language, {
        minimumFractionDigits: rows.some(({ worth }) => worth % 100) ? 2 : 0,
      });
    return html`
      <section class="card" aria-labelledby="title">
        <h2 id="title">${messages.title}</h2>
        <p class="hint">${messages.after(matches)}${day}</p>
        <table aria-labelledby="title">
          <thead>
            <tr>
              ${(['player', ...columns] as const).map((column) => html`<th class="hint" scope="col">${messages[column]}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${rows.map(
              (row, place) => html`
                <tr>
                  <th scope="row"><bdi>${names[place]}</bdi></th>
                  ${columns.map((column) => html`<td>${column === 'worth' ? money(row.worth) : row[column]}</td>`)}
                </tr>
              `,
            )}
          </tbody>
        </table>
      </section>
    `;
  }
}

define('dicebowl-tally', TallyCard);

/** The tally with the match that has just ended, where there was one before it. */
export function tallyAfter(played: Played, roster: Roster) {
  const tally = withResult(roster.tally, played, roster.members);
  if (tally?.last !== played.header.id || tally.matches < 2) return nothing;
  return html`<dicebowl-tally .tally=${tally}></dicebowl-tally>`;
}
