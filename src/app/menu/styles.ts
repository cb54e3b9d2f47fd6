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
    --moon: clamp(calc(8.4 * var(--db-em)), 25cqh - 1.5em, 13em);
  }
  .corners {
    position: absolute;
    inset: calc(0.3 * var(--db-em)) calc(0.3 * var(--db-em)) auto calc(0.5 * var(--db-em));
    display: flex;
    align-items: center;
  }
  .corners .switch {
    margin-right: auto;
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
    gap: calc(0.6 * var(--db-em));
    width: min(100%, 27em);
    margin-block: 0.7em auto;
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
  .unfolded {
    justify-self: center;
    width: min(100%, 27em);
  }
  .game {
    display: grid;
    grid-template:
      'art name setup' auto
      'art blurb blurb' 1fr
      'ways ways ways' auto / 36% minmax(0, 1fr) auto;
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

  .more,
  .choices > .hint {
    justify-content: center;
    gap: 0.4em;
    text-align: center;
  }
  .more .button {
    min-height: calc(2.6 * var(--db-em));
    padding-inline: 0.8em;
    border-color: var(--db-line);
    background: var(--db-surface);
    font-size: 0.875em;
    font-weight: 400;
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
    .moon {
      margin-top: 3.4em;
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
      grid-template-areas: 'art name setup' 'blurb blurb blurb' 'ways ways ways';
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
        'ways ways' auto / minmax(0, 1fr) auto;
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
