import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { levelName } from '../../../table/board/info.js';
import { info } from '../../../games/pig/info.js';
import { percent } from '../../../games/pig/board/percent.js';
import { define } from '../../../ui/define.js';
import { download, fileName } from '../../../ui/download.js';
import { Localized } from '../../../ui/localized.js';
import { styled } from '../../../ui/styled.js';
import { controls } from '../../../ui/theme/controls.js';
import { crownIcon, downloadIcon, warningIcon } from '../../../ui/theme/icons.js';
import { resultsCsv } from '../csv.js';
import { standingsIn, type Findings } from '../findings.js';
import type { Entrant } from '../run.js';
import type { Rate, Standing } from '../standings.js';
import { labMessages } from '../messages/index.js';
import { chartStyles, histogram, holdsLegend, holdsMap } from './charts.js';
import { resultsStyles } from './results-styles.js';

const DEADLOCKS_SHOWN = 6;

const interval = ({ low, high }: Rate) => `${(100 * low).toFixed(1)}–${(100 * high).toFixed(1)}%`;
const exactOf = ({ exact }: Rate) => (exact === undefined ? '–' : percent(exact));

/** What a round robin found: the standings, each of which opens to its charts and opponents. */
export class Results extends Localized {
  static override styles = [controls, chartStyles, resultsStyles];

  @property({ attribute: false }) run?: Findings;
  @property({ attribute: false }) play?: (entrant: Entrant) => void;

  /** The id of the entrant whose details show. */
  @state() private opened?: string;

  readonly #messages = this.translator(labMessages);
  #standings: Standing<Entrant>[] = [];

  override focus(): void {
    void this.updateComplete.then(() => {
      this.renderRoot.querySelector('h3')?.focus({ preventScroll: true });
      this.scrollIntoView({ block: 'start' });
    });
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { run } = this;
    if (!run || !changed.has('run')) return;
    this.#standings = standingsIn(run);
  }

  protected override render() {
    const { run } = this;
    if (!run) return nothing;
    const messages = this.#messages();
    const standings = this.#standings;
    const save = () =>
      download(
        `${fileName({ game: 'lab', startedAt: run.at })}.csv`,
        resultsCsv(run, messages),
        'text/csv',
      );
    return html`
      <div class="stack">
        <div>
          <h3 tabindex="-1">${messages.results}</h3>
          <p class="hint">
            ${new Date(run.at).toLocaleString(this.language, { dateStyle: 'medium', timeStyle: 'short' })}
            · ${messages.finished(run.games.toLocaleString(this.language), run.seed)}
          </p>
        </div>
        ${this.#notices(run)}
        ${
          standings.length === 0
            ? nothing
            : html`
                <p class="key hint" aria-hidden="true">
                  <span><i class="bar"></i>${messages.winRate}</span>
                  <span><i class="whisker"></i>${messages.interval}</span>
                  <span><i class="diamond"></i>${messages.exact}</span>
                </p>
                <ol>
                  ${standings.map((standing) => this.#row(run, standing))}
                </ol>
                <p class="hint">${messages.open}</p>
                ${standings.some(({ exact }) => exact === undefined) ? html`<p class="hint">${messages.noExact}</p>` : nothing}
                <button class="button" @click=${save}>${downloadIcon()}${messages.csv}</button>
              `
        }
      </div>
    `;
  }

  #notices({ status, entrants, faults, pairings, deadlocks }: Findings) {
    const messages = this.#messages();
    const nameOf = (id: string) => entrants.find((entrant) => entrant.id === id)?.name ?? '';
    const stuck = deadlocks
      .slice(0, DEADLOCKS_SHOWN)
      .map(([a, b]) => messages.pair(nameOf(a), nameOf(b)));
    if (deadlocks.length > DEADLOCKS_SHOWN) stuck.push('…');
    const bad = (text: unknown) =>
      html`<p class="notice bad" role="alert">${warningIcon()}<span>${text}</span></p>`;
    return [
      status === 'broken' ? bad(messages.broken) : nothing,
      status === 'stopped'
        ? html`<p class="notice">${messages.stopped(pairings.length + deadlocks.length)}</p>`
        : nothing,
      Array.from(faults, ([id, fault]) =>
        bad(html`<bdi>${nameOf(id)}</bdi> ${messages.leftOut} ${messages.fault(fault)}`),
      ),
      stuck.length > 0
        ? html`<p class="notice">${messages.deadlock(stuck.join('; '))}</p>`
        : nothing,
    ];
  }

  #row(run: Findings, standing: Standing<Entrant>) {
    const messages = this.#messages();
    const { entrant, rate, low, high, exact } = standing;
    const place = 1 + this.#standings.findIndex((other) => other.rate === rate);
    const open = this.opened === entrant.id;
    return html`
      <li>
        <button
          class="standing"
          aria-expanded=${open}
          @click=${() => (this.opened = open ? undefined : entrant.id)}
          ${styled({ '--rate': rate, '--low': low, '--high': high, '--exact': exact })}
        >
          <span class="place"
            >${place === 1 ? [crownIcon(), html`<span class="unseen">1</span>`] : place}</span
          >
          <bdi class="name">${entrant.name}</bdi>
          <b class="rate"><span class="unseen">${messages.winRate}</span> ${percent(rate)}</b>
          <span class="track">
            <i class="bar"></i
            ><i class="whisker"></i>${exact === undefined ? nothing : html`<i class="diamond"></i>`}
          </span>
          <span class="figures hint">
            <span><span class="unseen">${messages.interval}</span> ${interval(standing)}</span>
            ${exact === undefined ? nothing : html`<span>${messages.exact} ${percent(exact)}</span>`}
          </span>
        </button>
        ${open ? this.#details(run, standing) : nothing}
      </li>
    `;
  }

  #details({ holds, optimal }: Findings, { entrant, against, turnScores }: Standing<Entrant>) {
    const messages = this.#messages();
    return html`
      <div class="details">
        <section class="stack">
          <h4>${messages.turnScores}</h4>
          ${histogram(turnScores, messages)}
        </section>
        <section class="stack">
          <h4>${messages.whereHolds}</h4>
          <div class="maps">
            ${holdsMap(entrant.name, holds.get(entrant.id) ?? [], messages)}
            ${holdsMap(levelName(info, this.language, 'optimal', 2), optimal, messages)}
          </div>
          ${holdsLegend(messages)}
        </section>
        <div class="opponents" role="group" aria-label=${messages.opponent} tabindex="0">
          <table>
            <thead>
              <tr>
                ${[messages.opponent, messages.winRate, messages.interval, messages.exact].map((name) => html`<th scope="col">${name}</th>`)}
              </tr>
            </thead>
            <tbody>
              ${against.map(
                (rate) => html`
                  <tr>
                    <th scope="row"><bdi>${rate.entrant.name}</bdi></th>
                    ${[percent(rate.rate), interval(rate), exactOf(rate)].map((text) => html`<td>${text}</td>`)}
                  </tr>
                `,
              )}
            </tbody>
          </table>
        </div>
        <button class="button gold" @click=${() => this.play?.(entrant)}>${messages.play}</button>
      </div>
    `;
  }
}

define('dicebowl-lab-results', Results);
