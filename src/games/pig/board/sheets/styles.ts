import { css } from 'lit';

export const rulesStyles = css`
  .rule {
    display: grid;
    grid-template-columns: calc(4.5 * var(--db-em)) minmax(0, 1fr);
    align-items: center;
    gap: calc(0.8 * var(--db-em));
    padding: calc(0.6 * var(--db-em));
    border-radius: 1em;
    background: var(--db-wash);
  }
  h3,
  h3 span {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25em 0.4em;
  }
  h3 {
    margin-bottom: 0.2em;
    color: var(--db-gold-text);
  }
  h3 span {
    font-size: calc(0.85 * var(--db-em));
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.3em 0.8em;
    margin: 0;
  }
  dt {
    font-weight: 600;
  }
  dd {
    margin: 0;
  }
  @container (max-width: 17em) {
    .rule {
      grid-template-columns: minmax(0, 1fr);
    }
    .rule > :first-child {
      width: calc(4.5 * var(--db-em));
    }
    dl {
      display: block;
    }
  }
`;

export const tallyStyles = css`
  table,
  thead,
  tbody {
    display: block;
    font: inherit;
    font-variant-numeric: tabular-nums;
  }
  tr {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding: calc(0.3 * var(--db-em)) 0;
  }
  tbody tr {
    border-top: 1px solid var(--db-line);
  }
  th,
  td {
    width: 2.9em;
    padding: 0.05em 0;
    text-align: center;
  }
  /* Where one line cannot hold the row, the name and total fill it, and the rounds wrap below. */
  th:first-child {
    --lacking: calc(8.4em + (var(--rounds) + 1) * 2.9em - 100%);
    flex: 1 0 clamp(0%, var(--lacking) * 999, 100% - 3em);
    min-width: 0;
    text-align: left;
  }
  thead span {
    display: block;
    color: var(--db-muted);
    font-size: 0.75em;
    font-weight: 500;
    line-height: 1.15;
  }
  td {
    white-space: nowrap;
  }
  .name {
    display: flex;
    align-items: center;
    gap: calc(0.5 * var(--db-em));
    font-size: 0.9em;
    line-height: 1.15;
  }
  .total {
    font-size: 1.3em;
    font-weight: 800;
  }
  .winner {
    color: var(--db-gold-text);
    font-weight: 700;
  }
  .winner .icon {
    width: calc(0.85 * var(--db-em));
    margin-top: -0.2em;
    fill: var(--db-gold);
  }
  dicebowl-pig-log {
    max-height: 20em;
  }
  @container (max-width: 17em) {
    .name .avatar {
      display: none;
    }
  }
`;

export const resultsStyles = css`
  .results {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19em), 1fr));
    align-items: start;
    gap: 0.9em;
    padding-top: 0.4em;
  }
  .hero {
    display: grid;
    justify-items: center;
    gap: 0.3em;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .portrait {
    position: relative;
    width: 11em;
    font-size: clamp(calc(0.6 * var(--db-em)), 3cqh, 1.3em);
  }
  .portrait::before {
    content: '';
    position: absolute;
    inset: 0 1.1em;
    border-radius: 50%;
    background: radial-gradient(#fff9e2, #ffe9ad);
    box-shadow: 0 0 1.6em #ffd77a77;
  }
  .pig {
    position: relative;
    display: block;
  }
  .portrait b {
    position: absolute;
    top: 33%;
    left: 47%;
    width: 41%;
    color: #fff6df;
    font-size: 1.45em;
  }
  h2 {
    font-size: max(0.9em, 1.5 * var(--db-em));
  }
  .card {
    padding: calc(0.6 * var(--db-em)) calc(0.8 * var(--db-em));
  }
`;
