import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
    outline: none;
  }
  .pad {
    --key: clamp(calc(2.75 * var(--db-em)), 9.5cqh, calc(5 * var(--db-em)));
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: calc(0.4 * var(--db-em));
  }
  .entered {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .entered p {
    display: flex;
    gap: 0.25em;
    font-size: calc(1.15 * var(--db-em));
  }
  .entered button[aria-disabled='true'] {
    border-color: transparent;
    background: none;
    opacity: 0.6;
  }
  .empty {
    border: 1px dashed var(--db-edge);
    box-shadow: none;
  }
  .keys {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: calc(0.4 * var(--db-em));
  }
  .keys .button {
    height: var(--key);
    padding: 0;
    border-radius: calc(0.9 * var(--db-em));
  }
  .keys .die-face {
    width: calc(var(--key) * 0.84);
    height: calc(var(--key) * 0.84);
    box-shadow:
      0 0 0 1px #5c421c66,
      0 2px 0 1px #d9c59c;
  }
  [aria-disabled='true'] .die-face {
    opacity: 0.4;
  }
`;
