import { css } from 'lit';

/** A list that scrolls on a phone. In a hall all is sized by the screen, and names by their width. */
export const styles = css`
  :host {
    display: block;
  }
  :host([hall]) {
    container: hall / size;
    overflow: auto;
  }
  .all {
    display: flex;
    flex-direction: column;
    gap: var(--db-em);
    text-align: center;
  }
  :host([hall]) .all {
    min-height: 100%;
    padding: var(--db-em);
  }
  .name {
    max-width: 100%;
    font-size: 1.2em;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  h3,
  .label,
  .number {
    color: var(--db-gold-text);
    font-weight: 700;
  }
  .waiting,
  .invitation,
  .winner {
    margin: auto;
  }
  .headline,
  .label,
  .tables li,
  .throw,
  .winner,
  .invitation {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
  }
  .headline,
  .tables li,
  .throw,
  .finalists li {
    padding: calc(0.5 * var(--db-em));
    border: 1px solid var(--db-line);
    border-radius: var(--db-em);
    background: var(--db-surface);
  }
  .dice {
    justify-content: center;
  }
  .quiet,
  .none {
    color: var(--db-muted);
  }
  .headline.fresh,
  .throw.leader,
  [aria-current='true'] {
    --db-surface: var(--db-gold);
    --db-gold-text: var(--db-on-gold);
    color: var(--db-on-gold);
  }
  .headline.fresh,
  .latest .dice,
  .winner .name {
    animation: arrive 0.5s ease-out;
  }
  .tables li.fresh {
    outline: 0.2em solid var(--db-gold);
  }
  .icon {
    margin-inline: 0.15em;
  }
  .done {
    color: var(--db-good);
  }
  .invitation svg {
    width: min(14em, 100%);
    border-radius: 0.5em;
  }
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 12em), 1fr));
    gap: calc(0.5 * var(--db-em));
  }
  .throws {
    display: grid;
    gap: calc(0.7 * var(--db-em));
  }
  .finalists {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em;
  }
  .finalists li {
    padding: 0.15em 0.6em;
    overflow-wrap: anywhere;
  }
  small {
    margin-right: 0.4em;
    color: var(--db-gold-text);
  }
  .winner {
    gap: var(--db-em);
  }
  .winner .name {
    color: var(--db-gold-text);
    font-family: var(--db-serif);
    font-size: calc(2.6 * var(--db-em));
  }
  @keyframes arrive {
    from {
      transform: scale(0.85);
    }
  }

  @container hall (min-width: 36em) and (min-aspect-ratio: 1) {
    :host([hall]) .all {
      height: 100%;
      gap: 1.8cqh;
      padding: 2.2cqh 2cqw;
      font-size: min(3.6cqh, 2.2cqw);
      --db-em: 1em;
    }
    :host([hall]) h2 {
      font-size: min(7cqh, 88cqw / var(--width));
    }
    :host([hall]) .headline {
      flex-direction: row;
      justify-content: space-evenly;
      gap: 1em;
      height: 15cqh;
      padding-block: 0;
      border-radius: 0.6em;
    }
    :host([hall]) .headline > :not(.name) {
      flex: none;
    }
    :host([hall]) .label {
      gap: 0;
    }
    :host([hall]) .fresh strong {
      font-size: 1.5em;
      line-height: 1.1;
    }
    :host([hall]) .headline .name {
      font-size: clamp(2.2cqw, 36cqw / var(--width), 10cqh);
    }
    :host([hall]) .headline .dice {
      font-size: 1.25em;
    }
    :host([hall]) .tables {
      flex: 1;
      grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
      grid-auto-rows: minmax(0, 1fr);
      gap: 1.2cqh;
    }
    :host([hall]) .tables li {
      container-type: size;
      justify-content: space-evenly;
      gap: 0;
      padding: 0.1em 0.2em;
      border-radius: 0.45em;
    }
    :host([hall]) :is(.number, .none) {
      font-size: min(19cqh, 12cqw);
      line-height: 1.1;
    }
    :host([hall]) .number .icon {
      font-size: 0.75em;
    }
    :host([hall]) .tables .name {
      font-size: clamp(min(16cqh, 7.5cqw), 94cqw / var(--width), 34cqh);
      line-height: 1.05;
    }
    :host([hall]) .tables .dice {
      font-size: min(17cqh, 9cqw);
    }
    :host([hall]) .invitation {
      font-size: 1.6em;
    }
    :host([hall]) .invitation svg {
      width: 68cqh;
    }
    :host([hall]) h3 {
      font-size: 1.5em;
    }
    :host([hall]) .throws {
      flex: 1;
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
    }
    :host([hall]) .throw {
      height: 100%;
      gap: 0.5em;
      font-size: 1.3em;
    }
    :host([hall]) .throw .label:only-child {
      font-size: 1.5em;
    }
    :host([hall]) .throw .name {
      font-size: clamp(3cqw, 42cqw / var(--width), 12cqh);
    }
    :host([hall]) .throw .dice {
      font-size: 3.8cqw;
    }
    :host([hall]) .many {
      font-size: 0.7em;
    }
    :host([hall]) .winner {
      gap: 3cqh;
      font-size: 1.2em;
    }
    :host([hall]) .winner .name {
      font-size: clamp(max(6cqw, 9cqh), 90cqw / var(--width), 28cqh);
      text-shadow: 0 0 0.5em #ffc96655;
    }
    :host([hall]) .winner .dice {
      font-size: 1.5em;
    }
  }
`;
