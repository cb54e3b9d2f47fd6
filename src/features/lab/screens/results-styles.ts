import { css } from 'lit';

export const resultsStyles = css`
  :host {
    display: block;
    container-type: inline-size;
  }
  .stack {
    gap: 0.6em;
  }
  h3 {
    color: var(--db-gold-text);
    font: 700 1.3em var(--db-serif);
    outline: none !important;
  }
  h4,
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  p {
    overflow-wrap: anywhere;
  }
  li {
    border-top: 1px solid var(--db-line);
  }
  .notice bdi {
    font-weight: 700;
  }
  .standing {
    position: relative;
    display: grid;
    grid-template:
      'place name rate more'
      'place track track more'
      'place figures figures more' / 1.7em minmax(0, 1fr) auto 0.9em;
    align-items: center;
    gap: 0.15em 0.5em;
    width: 100%;
    padding: 0.5em 0;
    border: 0;
    background: none;
    font-variant-numeric: tabular-nums;
    text-align: start;
  }
  .standing::after {
    content: '';
    grid-area: more;
    width: 0.5em;
    height: 0.5em;
    border: solid var(--db-muted);
    border-width: 0 2px 2px 0;
    transform: rotate(45deg);
  }
  .standing[aria-expanded='true']::after {
    transform: rotate(225deg);
  }
  .place {
    grid-area: place;
    color: var(--db-gold-text);
    font-weight: 700;
    text-align: center;
  }
  .place .icon {
    fill: var(--db-gold);
  }
  .name {
    grid-area: name;
    font-weight: 600;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .rate {
    grid-area: rate;
    font-size: 1.15em;
    text-align: end;
  }
  .figures {
    grid-area: figures;
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.8em;
  }
  /* The line across the track is at one half. */
  .track {
    grid-area: track;
    position: relative;
    height: 1em;
    border-radius: 0.3em;
    background:
      linear-gradient(var(--db-edge) 0 0) center / 1px 100% no-repeat,
      var(--db-wash);
  }
  .bar {
    height: 1em;
    border-radius: 0.3em;
    background: #e5a93cc4;
  }
  .whisker {
    height: 0.7em;
    border-inline: 1.5px solid var(--db-text);
    background: linear-gradient(var(--db-text) 0 0) center / 100% 1.5px no-repeat;
  }
  .diamond {
    width: 0.5em;
    height: 0.5em;
    background: var(--db-accent);
    box-shadow: 0 0 0 1px var(--db-surface);
    rotate: 45deg;
  }
  .track i {
    position: absolute;
    top: 50%;
    translate: 0 -50%;
  }
  .track .bar {
    width: calc(100% * var(--rate));
  }
  .track .whisker {
    left: calc(100% * var(--low));
    width: calc(100% * (var(--high) - var(--low)));
  }
  .track .diamond {
    top: 100%;
    left: calc(100% * var(--exact) - 0.25em);
  }
  .key,
  .key span {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 0.9em;
  }
  .key span {
    gap: 0.35em;
  }
  .key :is(.bar, .whisker) {
    width: 1.1em;
  }

  .details {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1em 1.4em;
    padding: 0.4em 0 1em;
  }
  .opponents {
    overflow-x: auto;
  }
  .details > :is(.opponents, .button) {
    grid-column: 1 / -1;
  }
  .button {
    justify-self: center;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.85em;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.3em 0 0.3em 0.4em;
    border-bottom: 1px solid var(--db-line);
    text-align: end;
  }
  th:first-child {
    padding-left: 0;
    text-align: start;
  }
  tbody bdi {
    display: block;
    max-width: max(6em, 36cqw);
    overflow-wrap: break-word;
  }
  thead th {
    color: var(--db-muted);
    font-weight: 400;
  }
  /* Large text on a phone. */
  @container (max-width: 15em) {
    .standing {
      grid-template-areas: 'place rate more' 'name name name' 'track track track' 'figures figures figures';
      grid-template-columns: 1.7em minmax(0, 1fr) 0.9em;
    }
    .maps {
      grid-template-columns: minmax(0, 1fr);
    }
    .details :is(.axis, .legend) {
      font-size: 0.55em;
    }
  }
  @container (min-width: 36em) {
    .standing {
      grid-template:
        'place name track rate figures more' / 1.7em 9em minmax(0, 1fr)
        4.8em 11.2em 0.9em;
      column-gap: 0.6em;
      min-height: 2.75em;
      padding-block: 0.3em;
    }
    .details {
      grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
    }
  }
`;
