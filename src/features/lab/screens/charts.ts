import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { percent } from '../../../games/pig/board/percent.js';
import { styled } from '../../../ui/styled.js';
import { SCORE_STEP, type Holds } from '../engine/holds.js';
import type { LabMessages } from '../messages/index.js';

/** The histogram ends where fewer than this share of the turns score more. */
const TAIL = 0.001;

/** How often a turn banks each number of points. The empty turns have a scale of their own. */
export function histogram(counts: readonly number[], messages: LabMessages): TemplateResult {
  const turns = counts.reduce((sum, count) => sum + count, 0);
  const shares = counts.map((count) => count / turns);
  const mean = shares.reduce((sum, share, points) => sum + share * points, 0);
  let last = shares.length - 1;
  for (let tail = 0; last > 0 && (tail += shares[last] ?? 0) < TAIL;) last--;
  const end = Math.max(30, 10 * Math.ceil(last / 10));
  const [empty = 0, ...scoring] = shares.slice(0, end + 1);
  const top = Math.max(0.01, ...scoring);
  // A bar many times the others' height would flatten them, so it is drawn broken.
  const heightOf = (share: number) => Math.min(1, (0.72 * share) / top);
  const label = (points: number) => `${points}${points === shares.length - 1 ? '+' : ''}`;
  const told = [empty, ...scoring].flatMap((share, points) =>
    share >= 0.01 ? messages.share(label(points), percent(share)) : [],
  );
  const peak = scoring.indexOf(top) + 1;
  return html`
    <div class="histogram" role="img" aria-label=${told.join('; ')}>
      ${[empty, ...scoring].map(
        (share, points) => html`
          <span
            class=${heightOf(share) === 1 ? 'broken' : ''}
            title=${messages.share(label(points), percent(share))}
            ${styled({ '--height': heightOf(share) })}
          >
            ${points === 0 || points === peak ? html`<b>${Math.round(100 * share)}%</b>` : nothing}
            ${points % (end > 60 ? 20 : 10) === 0 ? html`<small>${label(points)}</small>` : nothing}
          </span>
        `,
      )}
    </div>
    <p class="hint">${messages.turnSummary(mean.toFixed(1), percent(empty))}</p>
  `;
}

/** From cautious to bold: the least pool of each band, and its colour, ever darker. */
const BANDS = [
  [0, '#fff6d9'],
  [10, '#fbe099'],
  [15, '#f6bd57'],
  [20, '#ec8d3c'],
  [25, '#d4502f'],
  [30, '#a02243'],
  [40, '#6e1f68'],
  [60, '#2e0733'],
] as const;

const SAMPLES = [
  [0, 0],
  [50, 0],
  [0, 50],
  [50, 80],
] as const;

/** The pool at which a strategy holds, by its own score across and its opponent's up. */
export function holdsMap(name: string, holds: Holds, messages: LabMessages): TemplateResult {
  const size = holds.length;
  const bands = BANDS.map(([least, colour], band) => {
    const next = BANDS[band + 1]?.[0] ?? Infinity;
    const cells = holds.flatMap((column, x) =>
      column.flatMap((pool, y) =>
        pool >= least && pool < next ? `M${x} ${size - y}h1v-1h-1z` : [],
      ),
    );
    return svg`<path fill=${colour} d=${cells.join('')}/>`;
  });
  const told = SAMPLES.map(([score, opponentScore]) => {
    const pool = holds[score / SCORE_STEP]?.[opponentScore / SCORE_STEP] ?? 0;
    return messages.sample(score, opponentScore, pool < 100 ? String(pool) : '100+');
  });
  const axis = (side: string, title: string) =>
    html`<span class="axis ${side}" aria-hidden="true"
      ><span>0</span><span class="clip">${title}</span><span>100</span></span
    >`;
  return html`
    <figure class="map">
      <figcaption class="clip"><bdi>${name}</bdi></figcaption>
      ${axis('up', messages.opponent)}
      <svg viewBox="0 0 ${size} ${size}" role="img" aria-label=${told.join(' ')}>${bands}</svg>
      ${axis('across', messages.ownScore)}
    </figure>
  `;
}

export const holdsLegend = (messages: LabMessages): TemplateResult => html`
  <div class="legend hint" aria-hidden="true">
    ${messages.holdsAt}
    <div>
      ${BANDS.map(([least, colour]) => html`<span ${styled({ '--band': colour })}>${least}</span>`)}
    </div>
  </div>
`;

export const chartStyles = css`
  .histogram {
    display: flex;
    align-items: end;
    height: 8em;
    margin: 1.1em 0.8em 1.1em 0.6em;
    border-bottom: 1px solid var(--db-edge);
  }
  .histogram span {
    position: relative;
    flex: 1;
    height: calc(100% * var(--height));
    border-radius: 0.2em 0.2em 0 0;
    background: var(--db-gold);
    box-shadow: inset 0 0 0 1px #7d4e0088;
  }
  .histogram span:first-child {
    background: var(--db-accent);
  }
  .broken::after {
    content: '';
    position: absolute;
    inset: 12% -1px auto;
    height: 0.3em;
    background: var(--db-surface);
    transform: skewY(-25deg);
  }
  .histogram b,
  .histogram small {
    position: absolute;
    left: 50%;
    translate: -50%;
    font-size: 0.75em;
  }
  .histogram b {
    bottom: 100%;
  }
  .histogram small {
    top: 100%;
    color: var(--db-muted);
  }

  .maps {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5em;
  }
  .map {
    display: grid;
    grid-template:
      '. name'
      'up map'
      '. across' / 1em minmax(0, 1fr);
    margin: 0;
  }
  .map figcaption {
    grid-area: name;
    font-size: 0.875em;
    text-align: center;
  }
  .map svg {
    grid-area: map;
    width: 100%;
    border: 1px solid var(--db-edge);
    border-radius: 0.35em;
    shape-rendering: crispEdges;
  }
  .axis {
    display: flex;
    justify-content: space-between;
    gap: 0.3em;
    color: var(--db-muted);
    font-size: 0.7em;
  }
  .across {
    grid-area: across;
  }
  .up {
    grid-area: up;
    flex-direction: row-reverse;
    height: 0;
    min-height: 100%;
    writing-mode: vertical-rl;
  }
  .legend div {
    display: flex;
    margin-top: 0.2em;
  }
  .legend span {
    flex: 1;
    border-top: 0.7em solid var(--band);
    box-shadow: inset 1px 0 var(--db-edge);
    padding-left: 0.25em;
    font-size: 0.85em;
  }
`;
