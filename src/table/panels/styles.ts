import { css } from 'lit';

export const styles = css`
  :host {
    display: contents;
  }
  kbd {
    padding: 0.05em 0.45em;
    border: 1px solid var(--db-edge);
    border-radius: 0.35em;
    font: inherit;
    text-transform: uppercase;
  }
  .keys {
    justify-content: center;
    column-gap: 1.2em;
  }
  @media (hover: none) {
    .keys {
      display: none;
    }
  }

  .verdict {
    display: flex;
    align-items: center;
    gap: calc(0.7 * var(--db-em));
    padding: calc(0.7 * var(--db-em)) calc(0.9 * var(--db-em));
    border-radius: 0.9em;
    background: var(--db-wash);
    color: var(--db-good);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .verdict .icon {
    font-size: 1.5em;
  }
  .verdict.marked {
    color: var(--db-gold-text);
  }
  .verdict.failed {
    color: var(--db-red-text);
  }
  ol,
  dl,
  dd {
    margin: 0;
  }
  ol {
    padding-left: 1.5em;
  }
  li + li,
  dd + dt {
    margin-top: 0.5em;
  }
  dt,
  ::marker {
    color: var(--db-gold-text);
    font-weight: 700;
  }
`;

export const resultStyles = css`
  .seal {
    text-align: center;
  }
  :host {
    position: absolute;
    inset: 0;
    display: grid;
    padding: calc(0.25 * var(--db-em)) calc(0.75 * var(--db-em)) calc(0.75 * var(--db-em));
    grid-template-columns: minmax(0, 1fr);
    overflow: auto;
    outline-offset: -0.2em !important;
    mask: linear-gradient(#000 calc(100% - 0.75em), #0000);
  }
  .stack {
    container-type: inline-size;
    width: min(100%, 44em);
    margin: auto;
    animation: appear 0.35s ease-out;
  }
  .row {
    justify-content: center;
    font-size: 0.9em;
  }
  @keyframes appear {
    from {
      transform: translateY(1em);
    }
  }
`;
