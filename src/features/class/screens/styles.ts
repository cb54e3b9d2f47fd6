import { css } from 'lit';

export const classStyles = css`
  :host {
    display: contents;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  h3 {
    color: var(--db-gold-text);
    font: 700 1.15em var(--db-serif);
  }
  p,
  li {
    overflow-wrap: anywhere;
  }
  section,
  details > .stack {
    gap: 0.6em;
  }
  details > .stack {
    padding-bottom: 0.8em;
  }
  .row > .button {
    flex: 1 1 auto;
  }
  .pupils {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 12em), 1fr));
    column-gap: 1em;
  }
  .pupils li,
  .pupils label,
  .results li {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .pupils label {
    flex: 1;
    min-width: 0;
    min-height: calc(2.75 * var(--db-em));
  }
  .pupils input {
    flex: none;
    width: 1.3em;
    height: 1.3em;
    margin: 0;
    font: inherit;
  }
  .results li {
    flex-wrap: wrap;
    justify-content: end;
    padding: 0.4em 0;
    border-top: 1px solid var(--db-line);
  }
  .results li > :first-child {
    flex: 1 1 9em;
  }
  /* With large text a name needs the whole line. */
  @container (max-width: 17em) {
    .pupils li {
      flex-wrap: wrap;
      justify-content: end;
      gap: 0;
    }
    .pupils label {
      flex-basis: 100%;
      gap: calc(0.4 * var(--db-em));
    }
    .pupils input {
      font-size: var(--db-em);
    }
  }
  .notice {
    flex-wrap: wrap;
    justify-content: space-between;
  }
`;
