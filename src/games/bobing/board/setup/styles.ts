import { css } from 'lit';

export const setupStyles = css`
  :host {
    display: block;
  }
  details > div {
    padding-bottom: 0.9em;
  }
  .stack > p.hint {
    margin-top: -0.5em;
  }
  .prizes {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 3.4em 5.2em;
    align-items: center;
    gap: 0.4em;
  }
  .prizes strong {
    grid-column: 1 / -1;
    margin-bottom: -0.2em;
    font-size: 0.875em;
  }
  .packets {
    grid-template-columns: minmax(0, 1fr) 3.4em 7em;
  }
  .packets strong {
    grid-column: auto;
    margin: 0;
  }
  input:not([inputmode='text']) {
    padding-inline: 0.2em;
    text-align: center;
  }
  input:disabled {
    color: var(--db-muted);
  }
  .limit {
    display: grid;
    grid-template-columns: 1fr 6em;
    align-items: center;
    font-weight: 600;
  }
  .reading {
    grid-column: 1 / -1;
    flex-wrap: wrap;
  }
  .fault {
    grid-column: 1 / -1;
    color: var(--db-red-text);
    font-size: 0.875em;
  }
  @container (max-width: 17em) {
    .prizes {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }
    .packets strong,
    .prizes input[inputmode='text'] {
      grid-column: 1 / -1;
      padding-inline: 0.2em;
    }
    .limit {
      grid-template-columns: minmax(0, 1fr);
    }
  }
`;
