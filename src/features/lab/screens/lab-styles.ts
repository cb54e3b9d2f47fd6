import { css } from 'lit';

export const labStyles = css`
  :host {
    display: flex;
    flex-direction: column;
  }
  .scroll {
    flex: 1;
    min-height: 0;
    container-type: size;
    overflow: hidden auto;
  }
  .lab {
    position: relative;
    isolation: isolate;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.7em;
    min-height: 100%;
    padding: 0.7em;
    --moon: 6.8em;
  }
  .bar {
    position: absolute;
    inset: 0.2em 0.4em auto 0.25em;
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .moon {
    display: grid;
    place-content: center;
    padding: 1em;
    color: #8f1715;
    text-align: center;
  }
  h2 {
    font-size: 1.85em;
    line-height: 1.1;
    text-wrap: balance;
    outline: none !important;
  }
  .intro {
    max-width: min(21em, 62cqw);
    font-size: 0.875em;
    line-height: 1.25;
    text-align: center;
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.9em;
    width: min(100%, 68em);
  }
  .card {
    gap: 0.6em;
    padding: 0.8em;
    scroll-margin-top: 0.7em;
  }
  .heading {
    align-items: baseline;
    justify-content: space-between;
  }
  h3 {
    color: var(--db-gold-text);
    font: 700 1.3em var(--db-serif);
  }
  ul {
    margin: 0;
    padding: 0;
  }
  li,
  li label {
    display: flex;
    align-items: center;
  }
  li {
    flex-wrap: wrap;
    justify-content: end;
    margin-right: -0.4em;
    border-top: 1px solid var(--db-line);
  }
  li label {
    flex: 1 1 8em;
    gap: 0.7em;
    min-width: 0;
    min-height: 3em;
    padding-block: 0.25em;
    font-weight: 600;
    line-height: 1.2;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  li input {
    flex: none;
    width: 1.3em;
    height: 1.3em;
    margin: 0;
    font: inherit;
  }
  li .hint {
    display: block;
  }
  .adders {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(9em, 40%), 1fr));
    gap: 0.5em;
    font-size: 0.9em;
  }
  .adders .button {
    gap: 0.25em;
    min-height: 3em;
    padding-inline: 0.4em;
  }
  .seed {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }
  .seed input {
    flex: 1 1 8em;
  }
  .seed .button {
    flex: none;
  }
  .waiting {
    display: none;
    place-content: center;
    justify-items: center;
    align-self: stretch;
    max-height: 32em;
    text-align: center;
  }
  .pig {
    width: 12em;
  }
  .dock {
    position: relative;
    display: grid;
    justify-items: center;
    padding: 0.55em 0.7em;
    border-top: 1px solid var(--db-line);
    background: var(--db-surface);
    text-align: center;
  }
  .dock .button {
    width: min(100%, 22em);
    font-size: 1.1em;
  }
  .dock progress {
    max-width: 24.2em;
    margin-bottom: 0.3em;
    accent-color: var(--db-accent);
  }
  @container (max-width: 21.5em) {
    .moon {
      margin-top: 3em;
    }
  }
  @container (min-width: 48em) {
    .columns {
      grid-template-columns: 22em minmax(0, 1fr);
    }
    .intro {
      max-width: 24em;
    }
    .waiting {
      display: grid;
    }
  }
`;
