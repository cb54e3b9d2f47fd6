import { css } from 'lit';

export const styles = css`
  :host {
    position: relative;
    isolation: isolate;
    display: flex;
    flex-direction: column;
    height: 100%;
    --moon: calc(10 * var(--db-em));
    --sunset: 0;
  }
  .scroll {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
    overflow: auto;
    outline-offset: -0.2em;
    mask: linear-gradient(#000 calc(100% - 0.7em), #0000);
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: calc(0.7 * var(--db-em));
    width: 30em;
    max-width: 100%;
    height: fit-content;
    margin: 0 auto;
    padding: calc(0.3 * var(--db-em)) calc(0.7 * var(--db-em)) calc(0.7 * var(--db-em));
  }
  .card {
    gap: calc(0.6 * var(--db-em));
    padding: calc(0.7 * var(--db-em)) calc(0.9 * var(--db-em));
  }
  header {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.5em;
  }
  h2 {
    color: var(--db-gold-text);
    font-size: max(1em, 1.2 * var(--db-em));
  }
  .count {
    display: flex;
    align-items: center;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .count .small {
    min-height: calc(2.4 * var(--db-em));
    margin-left: 0.7em;
    white-space: normal;
  }
  .count .icon-button[aria-disabled='true'] {
    border-color: transparent;
    background: none;
    opacity: 0.4;
  }
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15em), 1fr));
    column-gap: 1em;
    margin-bottom: 0.4em;
  }
  .vacant {
    display: grid;
    flex: none;
    place-items: center;
    width: 2em;
    height: 2em;
    border: 1px dashed var(--db-edge);
    border-radius: 50%;
    font-size: var(--db-em);
    color: var(--db-muted);
  }
  .evening {
    margin-bottom: calc(-0.5 * var(--db-em));
    overflow-wrap: anywhere;
  }
  .evening .hint {
    display: block;
  }
  /* Open, it would move the field that is being typed in. */
  .evening[open] .hint {
    display: none;
  }
  .evening[open] {
    margin-bottom: 0;
  }
  .choices details {
    border: 0;
  }
  .foot {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.3em;
    padding: calc(0.5 * var(--db-em)) calc(0.7 * var(--db-em)) calc(0.7 * var(--db-em));
    text-align: center;
  }
  .foot .button {
    width: min(100%, 18em);
    font-size: max(1em, 1.2 * var(--db-em));
  }
  .foot :is(.notice, .row) {
    justify-content: center;
    width: min(100%, 28.6em);
  }
  .foot .row .button {
    flex: auto;
    width: auto;
    font-size: max(1em, var(--db-em));
  }
  .waiting {
    padding: calc(0.6 * var(--db-em)) 0;
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  /* Of the scenery's lanterns, only the outer two would not hang behind the cards. */
  .cord:nth-of-type(-n + 2),
  .cloud {
    display: none;
  }
  .cord:nth-of-type(n + 3) {
    --out: calc(25cqw + 9.4em);
  }

  @container (min-width: 42em) {
    .columns {
      width: 36em;
      margin-block: auto;
    }
    .wide {
      grid-template: auto auto 1fr / minmax(0, 2fr) minmax(0, 3fr);
      width: 60em;
    }
    .invite {
      grid-area: 1 / 1 / 4;
    }
  }
  @container (max-width: 17em) {
    .foot p {
      font-size: 0.75em;
      line-height: 1.2;
    }
  }
  @container (max-width: 69em) {
    .cord {
      display: none;
    }
  }
  @container (max-height: 24em) {
    .foot {
      padding-block: 0.3em;
    }
    .foot .button {
      font-size: 1em;
    }
  }
`;
