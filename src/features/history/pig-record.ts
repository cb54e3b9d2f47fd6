import { css, html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { levelName } from '../../table/board/info.js';
import { info } from '../../games/pig/info.js';
import { accuracyOf } from '../../games/pig/rules/assessment.js';
import { PIG_LEVELS } from '../../games/pig/rules/settings.js';
import type { Summary } from '../../storage/formats.js';
import { define } from '../../ui/define.js';
import { Localized } from '../../ui/localized.js';
import { controls } from '../../ui/theme/controls.js';
import { assessDuel, duelsIn, type Duel } from './pig-history.js';
import { keptMessages } from './messages/index.js';

const styles = css`
  :host {
    display: contents;
  }
  section.stack {
    gap: 0.5em;
    padding: 0.7em 0.9em;
    border-radius: 1em;
    background: var(--db-wash);
  }
  h3 {
    color: var(--db-gold-text);
  }
  table {
    border-collapse: collapse;
    font: inherit;
    /* Four columns fit a phone also with large text. */
    font-size: min(1em, 6.5cqw);
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  th {
    font-weight: 600;
  }
  th:first-child {
    text-align: start;
  }
  tbody tr {
    border-top: 1px solid var(--db-line);
  }
  .chart {
    display: flex;
    gap: 0.7em;
    height: 4.5em;
    margin: 0.4em 0.3em 0.3em 0;
  }
  .axis {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    margin-block: -0.7em;
    color: var(--db-muted);
    font-size: 0.7em;
    text-align: end;
  }
  svg {
    flex: 1;
    min-width: 0;
    height: 100%;
    overflow: visible;
    border-block: 1px solid var(--db-line);
  }
  path {
    fill: none;
    stroke: var(--db-good);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .points {
    stroke-width: 7;
  }
`;

/** How many of the latest matches are replayed for their accuracy. */
const CHARTED = 30;

const OUTCOMES = ['won', 'drawn', 'lost'] as const;

/** The reader's record against each of Pig's levels, and their accuracy from match to match. */
export class PigRecord extends Localized {
  static override styles = [controls, styles];

  @property({ attribute: false }) summaries?: readonly Summary[];

  @state() private accuracies: number[] = [];

  readonly #messages = this.translator(keptMessages);
  #duels: Duel[] = [];

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('summaries')) return;
    this.#duels = duelsIn(this.summaries ?? []);
    void this.#assess(this.#duels);
  }

  protected override render() {
    if (this.#duels.length === 0) return nothing;
    const messages = this.#messages().record;
    const count = (level: string, outcome: string) =>
      this.#duels.filter((duel) => duel.level === level && duel.outcome === outcome).length;
    return html`
      <section class="stack" aria-labelledby="title">
        <h3 id="title">${messages.title}</h3>
        <table>
          <thead>
            <tr>
              ${(['level', ...OUTCOMES] as const).map((column) => html`<th class="hint" scope="col">${messages[column]}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${PIG_LEVELS.map(
              (level) => html`
                <tr>
                  <th scope="row">${levelName(info, this.language, level, 2)}</th>
                  ${OUTCOMES.map((outcome) => html`<td>${count(level, outcome)}</td>`)}
                </tr>
              `,
            )}
          </tbody>
        </table>
        ${this.#chart()}
      </section>
    `;
  }

  #chart() {
    const { accuracies } = this;
    const messages = this.#messages().record;
    const latest = accuracies.at(-1);
    if (latest === undefined) return nothing;
    const caption = html`<p class="hint">${messages.accuracy(accuracies.length, latest)}</p>`;
    if (accuracies.length === 1) return caption;
    const floor = Math.min(80, 10 * Math.floor(Math.min(...accuracies) / 10));
    const points = accuracies.map(
      (accuracy, index) =>
        `${(100 * index) / (accuracies.length - 1)} ${(100 * (100 - accuracy)) / (100 - floor)}`,
    );
    return html`
      ${caption}
      <div class="chart" role="img" aria-label=${accuracies.map((one) => `${one}%`).join(', ')}>
        <span class="axis"><span>100%</span><span>${floor}%</span></span>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path d="M${points.join('L')}" />
          <path class="points" d="M${points.join('h0M')}h0" />
        </svg>
      </div>
    `;
  }

  async #assess(duels: Duel[]): Promise<void> {
    const accuracies = [];
    for (const duel of duels.slice(-CHARTED)) {
      const assessment = await assessDuel(duel);
      if (duels !== this.#duels) return;
      accuracies.push(assessment && accuracyOf(assessment));
    }
    this.accuracies = accuracies.filter((accuracy) => accuracy !== undefined);
  }
}

define('dicebowl-pig-record', PigRecord);
