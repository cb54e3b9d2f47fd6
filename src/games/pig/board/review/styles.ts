import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
  }
  .stack {
    gap: 0.6em;
  }
  h2 {
    font-size: max(1em, 1.25 * var(--db-em));
  }
  figure,
  ol {
    margin: 0;
    padding: 0;
  }
  figcaption {
    display: flex;
    align-items: baseline;
    flex-wrap: wrap;
    gap: 0 0.6em;
    margin-bottom: 0.6em;
  }
  .chart {
    display: flex;
    gap: 0.5em;
    height: 6.5em;
    margin: 0 0.6em 0.4em 0;
  }
  .chart.pinned {
    margin-top: 2.4em;
  }
  .axis {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    margin: -0.6em 0;
    color: var(--db-muted);
    font-size: 0.7em;
    text-align: right;
  }
  .plot {
    position: relative;
    flex: 1;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  polygon {
    opacity: 0.3;
  }
  .first {
    fill: var(--first);
  }
  .second {
    fill: var(--second);
    opacity: 0.14;
  }
  path,
  polyline {
    fill: none;
    stroke: var(--db-text);
    stroke-width: 2;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .even {
    stroke: var(--db-edge);
    stroke-width: 1;
    stroke-dasharray: 3 4;
  }
  .pins {
    stroke: var(--db-gold-text);
    stroke-width: 1;
  }
  .points {
    stroke: var(--db-gold-text);
    stroke-width: 7;
    stroke-linecap: round;
  }
  .dot {
    flex: none;
    width: 1.6em;
    border: 1px solid var(--db-on-gold);
    border-radius: 50%;
    background: var(--db-gold);
    color: var(--db-on-gold);
    font-size: 0.75em;
    line-height: 1.45;
    text-align: center;
  }
  .plot .dot {
    position: absolute;
    bottom: 112%;
    translate: -50%;
  }
  li {
    display: flex;
    align-items: baseline;
    gap: 0.6em;
    padding: 0.45em 0;
    border-top: 1px solid var(--db-line);
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }
  li .hint {
    display: block;
  }
  .cost {
    flex: none;
    margin-left: auto;
    color: var(--db-red-text);
    font-weight: 700;
    text-align: right;
  }
  @container (max-width: 17em) {
    li {
      flex-wrap: wrap;
    }
    li > :nth-child(2) {
      flex: 1 1 70%;
    }
  }
`;
