import { css } from 'lit';

export const styles = css`
  :host {
    display: contents;
  }
  progress {
    width: 100%;
    accent-color: var(--db-gold);
  }
  .stack {
    gap: 0.7em;
  }
  .top {
    justify-content: space-between;
  }
  .steps {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
  }
  .steps button {
    display: grid;
    place-items: center;
    width: 2.1em;
    height: 2.1em;
    padding: 0;
    border: 1px solid currentColor;
    border-radius: 50%;
    background: none;
    color: var(--db-muted);
  }
  .steps :disabled {
    cursor: default;
  }
  .steps [aria-current='true'] {
    box-shadow: 0 0 0 0.18em var(--db-gold);
    font-weight: 700;
  }
  .stack [data-right='true'] {
    color: var(--db-good);
  }
  .stack [data-right='false'] {
    color: var(--db-red-text);
  }
  /* As tall as an explanation, so that the buttons stay where they are. */
  .scene {
    align-content: space-between;
    min-height: min(22.5em, 100vh - 14em);
    outline: none !important;
  }
  .track {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    font-weight: 600;
  }
  .track b {
    font-size: 1.25em;
  }
  .track small {
    color: var(--db-gold-text);
  }
  .track i {
    grid-column: 1 / -1;
    height: 0.7em;
    border-radius: 0.35em;
    background:
      linear-gradient(var(--seat) 0 0) 0 / calc(100% * var(--score)) no-repeat,
      repeating-linear-gradient(-45deg, var(--db-gold) 0 0.25em, #b98a2c 0 0.4em) 0 /
        calc(100% * var(--reach)) no-repeat,
      var(--db-line);
  }
  .question {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1em;
    color: var(--db-gold-text);
    font-weight: 600;
    text-align: center;
  }
  .question .pig {
    width: min(11em, 55%, 30vh);
  }
  .question b {
    display: block;
    font-size: 3.6em;
    line-height: 1;
  }
  .ask {
    text-align: center;
  }
  h3 {
    font: 700 1.3em var(--db-serif);
  }
  dl {
    display: grid;
    gap: 0.4em;
    margin: 0;
    line-height: 1.25;
  }
  dl div {
    padding: 0.4em 0.7em;
    border: 1px solid var(--db-line);
    border-radius: 0.8em;
  }
  dl [data-best] {
    border-color: var(--db-good);
    box-shadow: inset 0.25em 0 var(--db-good);
  }
  dt {
    font-weight: 700;
  }
  dd {
    margin: 0;
  }
  .moves {
    display: flex;
    gap: 0.6em;
    font-size: 1.1em;
  }
  .moves .button {
    flex: 1;
  }
  .end {
    display: grid;
    justify-items: center;
    gap: 0.6em;
    padding-top: 1em;
    text-align: center;
  }
  .portrait {
    display: grid;
    place-items: center;
    width: 10.5em;
    height: 10.5em;
    padding: 0.6em;
    border-radius: 50%;
    background: radial-gradient(#fff9e2, #ffe9ad);
    box-shadow: 0 0 1.6em #ffd77a77;
  }
  .end h3 {
    font-size: 1.6em;
  }
  .streak {
    padding: 0.3em 1em;
    border-radius: 1em;
    background: var(--db-gold);
    color: var(--db-on-gold);
    font-weight: 700;
  }
`;
