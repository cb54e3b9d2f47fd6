import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
    container-type: size;
    overflow: hidden auto;
  }
  .menu {
    position: relative;
    isolation: isolate;
    display: flex;
    flex-direction: column;
    align-items: center;
    min-height: 100%;
    padding: calc(0.7 * var(--db-em)) calc(0.7 * var(--db-em)) 0;
    --moon: clamp(calc(7.2 * var(--db-em)), 40cqh - 9em, 13em);
  }
  .corners {
    position: absolute;
    inset: calc(0.4 * var(--db-em)) calc(0.5 * var(--db-em)) auto;
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: calc(0.3 * var(--db-em));
  }
  .moon {
    display: grid;
    place-content: center;
    margin-block: auto 0;
    color: #8f1715;
    text-align: center;
  }
  h1 {
    font-size: 1.9em;
    outline: none !important;
  }
  .moon p {
    width: 10em;
    margin: auto;
    color: #6b4210;
    font-size: 0.86em;
    line-height: 1.15;
    text-wrap: balance;
  }
  .choices {
    gap: calc(0.5 * var(--db-em));
    width: min(100%, 27em);
    margin-block: 0.5em auto;
  }

  .box {
    display: flex;
    align-items: center;
    justify-self: center;
    gap: 0.3em;
    width: min(100%, 27em);
    min-height: calc(2.9 * var(--db-em));
    padding: calc(0.15 * var(--db-em)) calc(0.15 * var(--db-em)) calc(0.15 * var(--db-em))
      var(--db-em);
    border: 1px solid var(--db-edge);
    border-radius: calc(1.6 * var(--db-em));
    background: var(--db-surface);
  }
  .box:has(input:focus-visible) {
    outline: 0.18em solid var(--db-focus);
  }
  .box > * {
    flex: none;
  }
  input {
    flex: 1 !important;
    min-width: 0;
    height: max(calc(2.4 * var(--db-em)), 1.5em);
    padding: 0 0.3em;
    border: 0;
    outline: none !important;
    background: none;
    color: inherit;
    font: inherit;
  }
  #name {
    font-weight: 700;
  }
  ::placeholder {
    color: var(--db-muted);
  }

  .games {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: inherit;
  }
  .game {
    display: grid;
    grid-template:
      'art name setup' auto
      'art blurb blurb' 1fr
      'ways ways ways' auto
      'plan plan plan' auto / 36% minmax(0, 1fr) auto;
    column-gap: calc(0.7 * var(--db-em));
    padding: calc(0.55 * var(--db-em));
  }
  .art {
    grid-area: art;
    position: relative;
    min-height: clamp(calc(5.6 * var(--db-em)), 13cqh, 7.5em);
    border-radius: 0.7em;
    background: radial-gradient(at 60% 20%, #3b4590, #161c4d);
    cursor: pointer;
  }
  .game:nth-child(even) .art {
    background: radial-gradient(at 60% 20%, #2f8f7c, #124a4a);
  }
  .art svg {
    position: absolute;
    inset: 4%;
    width: 92%;
    height: 92%;
  }
  h2 {
    grid-area: name;
    align-self: end;
    color: var(--db-gold-text);
    font-size: max(1em, 1.45 * var(--db-em));
  }
  .game p {
    grid-area: blurb;
    line-height: 1.25;
  }
  .game .plan {
    grid-area: plan;
    min-height: 1.25em;
    margin: 0.3em 0.5em -0.2em;
    overflow-wrap: anywhere;
  }
  .game .icon-button {
    grid-area: setup;
    margin: -0.4em -0.4em -0.2em;
    color: var(--db-muted);
  }
  .ways {
    grid-area: ways;
    display: flex;
    flex-wrap: wrap;
    gap: calc(0.5 * var(--db-em));
    margin-top: calc(0.55 * var(--db-em));
  }
  .ways .button {
    flex: 1;
    padding-inline: 0.4em;
  }

  .more {
    justify-self: center;
    width: min(100%, 27em);
    padding-bottom: calc(0.7 * var(--db-em));
    text-align: center;
  }
  .more .stack {
    gap: calc(0.6 * var(--db-em));
    margin-top: calc(0.6 * var(--db-em));
  }
  .more .row {
    justify-content: center;
  }
  summary {
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary::after {
    content: '';
    width: 0.45em;
    height: 0.45em;
    border: solid;
    border-width: 0 2px 2px 0;
    transform: translateY(-25%) rotate(45deg);
  }
  [open] summary::after {
    transform: translateY(25%) rotate(225deg);
  }
  .entries {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 9em), 1fr));
    gap: calc(0.4 * var(--db-em));
  }
  summary.button,
  .entries .button {
    border-color: var(--db-line);
    background: var(--db-surface);
    font-weight: 400;
  }
  .entries .button {
    padding-inline: 0.5em;
  }
  .done {
    color: var(--db-good);
  }
  .unfolded {
    text-align: start;
  }
  .notice {
    justify-content: space-between;
    justify-self: center;
    width: min(100%, 30em);
  }

  @container (max-width: 21.5em) {
    .moon {
      margin-top: 1.4em;
    }
  }
  @container (max-width: 17em) {
    .corners {
      position: static;
      width: 100%;
    }
    .moon {
      margin-top: 0;
    }
    .box {
      flex-wrap: wrap;
      gap: 0;
      padding: calc(0.4 * var(--db-em));
    }
    .box > * {
      width: 100%;
    }
    .box > .hint {
      padding-left: 0.3em;
    }
    .box input {
      flex: none !important;
    }
    .box:has(.button) input {
      font-size: 0.875em;
    }
    .game {
      grid-template-areas: 'art name setup' 'blurb blurb blurb' 'ways ways ways' 'plan plan plan';
      grid-template-columns: 28% minmax(0, 1fr) auto;
    }
    .art {
      min-height: calc(4 * var(--db-em));
    }
    h2,
    .game .icon-button {
      align-self: center;
    }
    .ways .button {
      flex: auto;
    }
    .notice {
      flex-wrap: wrap;
    }
  }
  @container (min-width: 40em) {
    .choices {
      gap: 0.9em;
      width: min(100%, 46em);
    }
    .games {
      grid-template-columns: 1fr 1fr;
    }
  }
  @container (min-width: 40em) and (min-height: 40em) {
    .game {
      grid-template:
        'art art' min(12em, 22cqh)
        'name setup' 3em
        'blurb blurb' 1fr
        'ways ways' auto
        'plan plan' auto / minmax(0, 1fr) auto;
      padding: 0.7em;
    }
    h2,
    .game .icon-button {
      align-self: center;
    }
  }
  @container (min-width: 40em) and (max-height: 30em) {
    .menu {
      --moon: 6.6em;
    }
    .moon p {
      display: none;
    }
    .choices {
      gap: 0.5em;
    }
  }
`;
