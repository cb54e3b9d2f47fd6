import { css } from 'lit';

export const rulesStyles = css`
  .step {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: calc(0.3 * var(--db-em)) calc(0.8 * var(--db-em));
  }
  .pig {
    width: calc(4.5 * var(--db-em));
  }
  .step p {
    flex: 1 1 10em;
    min-width: 0;
  }
  b {
    display: block;
    color: var(--db-gold-text);
  }
`;

export const figureStyles = css`
  section.card {
    padding: calc(0.7 * var(--db-em)) calc(0.8 * var(--db-em));
    font-variant-numeric: tabular-nums;
  }
  h3,
  .won > :first-child {
    color: var(--db-gold-text);
    font-weight: 700;
  }
  h4 {
    margin: 0.6em 0 0.2em;
  }
  ul,
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  small {
    display: block;
    font-size: 0.75em;
  }

  .plot {
    display: block;
    margin-top: 0.5em;
    fill: var(--db-muted);
    font-size: 12px;
    text-anchor: middle;
  }
  .plot path {
    stroke: var(--db-edge);
  }
  .plot .won {
    fill: var(--db-gold);
    stroke: var(--db-gold-text);
  }
  .plot .mine {
    fill: var(--db-accent);
    stroke: var(--db-text);
  }

  .rules li {
    display: flex;
    justify-content: space-between;
    gap: 0.6em;
    margin-block: 0.3em;
    padding-bottom: 0.4em;
    background:
      linear-gradient(#d9a63c 0 0) 0 100% / calc(var(--share) * 100%) 0.3em no-repeat,
      linear-gradient(var(--db-wash) 0 0) 0 100% / 100% 0.3em no-repeat;
  }
  .rules .hint {
    display: inline-block;
    margin-left: 0.3em;
  }
  .rules b {
    flex: none;
  }

  .strip {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
  }
  .strip li {
    min-width: 2.4em;
    padding: 0.3em;
    border-radius: 0.5em;
    background: var(--db-wash);
    line-height: 1.2;
    text-align: center;
  }
  .strip li > span {
    display: flex;
    justify-content: center;
    gap: 0.2em;
    margin-bottom: 0.2em;
    font-size: 0.85em;
  }
  .bust,
  .caught {
    color: var(--db-red-text);
  }

  .pupils li {
    padding-block: 0.3em;
    border-top: 1px solid var(--db-line);
  }
  .pupils li:first-child {
    margin-top: 0.4em;
  }
  .pupils p {
    display: flex;
    gap: 0.5em;
    font-weight: 600;
  }
  .pupils p > :not(.clip) {
    flex: none;
  }
  .pupils b {
    margin-left: auto;
  }
  .pupils .cells {
    position: relative;
    flex-wrap: wrap;
    gap: 0.2em 0;
    font-weight: 400;
    line-height: 1.1;
    text-align: center;
  }
  .cells > span {
    min-width: max(20%, 3em);
  }
  @container (max-width: 17em) {
    .pupils p {
      flex-wrap: wrap;
      row-gap: 0;
    }
  }
`;

export const resultsStyles = css`
  .hero {
    display: grid;
    justify-items: center;
    gap: 0.2em;
    padding-top: 0.4em;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .hero .pig {
    width: calc(6 * var(--db-em));
  }
  h2 {
    font-size: max(0.9em, 1.5 * var(--db-em));
  }
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19em), 1fr));
    align-items: start;
    gap: 0.9em;
  }
  .row {
    justify-content: center;
  }
  .big {
    max-width: 50em;
    margin-inline: auto;
    font-size: min(2.5cqw, 3.7cqh);
    --db-em: 1em;
  }
  .big .hero {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1em;
    padding: 0 0 0.5em;
  }
  .big .pig {
    flex: none;
    width: 4.5em;
  }
  .big .plot {
    width: 100%;
    max-height: 15em;
  }
`;
