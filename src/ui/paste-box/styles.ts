import { css } from 'lit';

export const pasteStyles = css`
  :host {
    display: block;
  }
  .stack {
    gap: 0.5em;
  }
  :host > .stack {
    padding-bottom: 0.7em;
  }
  p {
    overflow-wrap: anywhere;
  }
  .bad {
    color: var(--db-red-text);
  }
  .found {
    max-height: 9em;
    overflow: auto;
  }
  .found b {
    color: var(--db-text);
  }
  .question {
    padding: calc(0.7 * var(--db-em));
    border: 1px solid var(--db-gold-text);
    border-radius: 0.8em;
  }
  .question p {
    font-weight: 600;
  }
  .question .button {
    flex: 1 1 auto;
  }
  .grid {
    max-height: 15em;
    overflow: auto;
    border: 1px solid var(--db-line);
    border-radius: 0.6em;
    font-size: 0.875em;
  }
  table {
    min-width: 100%;
    border-spacing: 0;
  }
  th,
  td {
    padding: 0.1em 0.5em;
    border-bottom: 1px solid var(--db-line);
    text-align: start;
    white-space: nowrap;
  }
  th {
    padding: 0.15em;
  }
  tbody th {
    width: 0;
  }
  thead tr {
    position: sticky;
    top: 0;
    background: var(--db-surface);
  }
  .grid select {
    width: auto;
    min-height: calc(2.2 * var(--db-em));
    padding: 0 0.2em;
    border-radius: 0.5em;
  }
  td.ignore,
  .ignore td {
    color: var(--db-muted);
  }
  .ignore td {
    text-decoration: line-through;
  }
  .heading td {
    font-weight: 700;
  }
  .asked {
    background: #f2c35e38;
  }
`;
