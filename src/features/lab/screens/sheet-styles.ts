import { css } from 'lit';

export const sheetStyles = css`
  :host {
    display: contents;
  }
  ul,
  dl,
  dd,
  pre {
    margin: 0;
    padding: 0;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    list-style: none;
  }
  li.row {
    min-height: 2.75em;
    border-top: 1px solid var(--db-line);
  }
  bdi {
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.3em 0.9em;
    font-size: 0.875em;
  }
  .code,
  code,
  pre {
    font-family: Menlo, Consolas, monospace;
  }
  pre {
    padding: 0.7em;
    border-radius: 0.75em;
    background: var(--db-wash);
    font-size: 0.875em;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .code {
    display: flex;
    border: 1px solid var(--db-edge);
    border-radius: 0.75em;
    background: var(--db-wash);
    font-weight: 400;
    line-height: 1.5;
    min-width: 0;
  }
  .lines {
    display: flex;
    flex-direction: column;
    padding-top: 0.4em;
    color: var(--db-muted);
    text-align: right;
  }
  .lines span {
    padding-inline: 0.45em;
  }
  .lines [data-wrong] {
    background: var(--db-accent);
    color: var(--db-on-accent);
  }
  .code textarea {
    padding-left: 0.5em;
    overflow: auto hidden;
    border: 0;
    border-radius: 0 0.7em 0.7em 0;
    white-space: pre;
    tab-size: 2;
  }
  .verdict {
    flex: 1;
    color: var(--db-good);
    font-size: 0.9em;
  }
  .slider {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    padding: 0.8em 0.4em;
    border-radius: 1em;
    background: var(--db-wash);
    text-align: center;
  }
  .slider b,
  .slider p {
    grid-column: 1 / -1;
  }
  .slider b {
    color: var(--db-gold-text);
    font: 700 1.7em var(--db-serif);
  }
  .slider input {
    height: 2.75em;
    margin: 0;
    font: inherit;
  }
  fieldset .button {
    padding-inline: 0.8em;
    font-size: 0.9em;
  }
  .foot {
    padding-top: 0.9em;
    border-top: 1px solid var(--db-line);
  }
  .foot :first-child {
    margin-right: auto;
  }
`;
