import { css } from 'lit';

export const styles = css`
  /* Until the reader has come to the game, a stroke over the bowl scrolls their page. */
  .frame:focus-within {
    --db-flick: pinch-zoom;
  }
  :host {
    display: block;
    container-type: size;
  }
  .frame {
    position: relative;
    display: grid;
    grid-template:
      'header' auto
      'banners' auto
      'stage' minmax(0, 1fr)
      'dock' auto / minmax(0, 1fr);
    height: 100%;
    outline: none;
  }

  .banners {
    grid-area: banners;
    z-index: 2;
    justify-self: center;
    width: min(100% - var(--db-em), 40em);
    max-height: 45cqh;
    overflow: auto;
  }
  /* In play they lie over the top of the stage, so that none moves the dice. */
  .playing:not(.ended) .banners {
    grid-area: stage;
    align-self: start;
    max-height: min(45cqh, 100%);
  }
  .banners .notice p {
    flex: 1;
  }
  .stage {
    grid-area: stage;
    position: relative;
    isolation: isolate;
    container-type: size;
  }
  .cover {
    grid-area: stage;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    container-type: size;
    overflow: auto;
  }
  .cover > p {
    place-self: center;
  }
  .toast {
    grid-area: stage;
    place-self: end center;
    z-index: 3;
    max-width: min(100% - 2 * var(--db-em), 30em);
    margin-bottom: 0.5em;
    box-shadow: var(--db-shadow);
    pointer-events: none;
  }

  .dock {
    position: relative;
    grid-area: dock;
    justify-self: center;
    z-index: 2;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: calc(0.4 * var(--db-em));
    width: min(100%, 28em);
    padding: calc(0.2 * var(--db-em)) calc(0.75 * var(--db-em))
      max(calc(0.75 * var(--db-em)), env(safe-area-inset-bottom));
    /* Its lettering is large already, and so grows half as fast as the reader's. */
    font-size: calc((1em + var(--db-em)) / 2);
  }
  .status {
    grid-area: 1 / 1;
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    /* A long name must not move the dice. */
    height: 2.75em;
  }
  .turn {
    display: flex;
    align-items: center;
    gap: 0.45em;
    min-width: 0;
    padding: 0.2em 0.8em 0.2em 0.25em;
    border-radius: 1.2em;
    font-size: 1.25em;
    font-weight: 700;
    line-height: 1.1;
  }
  .turn .avatar {
    font-size: min(0.75em, var(--db-em));
  }
  .turn > :last-child {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    overflow-wrap: anywhere;
    padding-block: 0.08em;
    text-wrap: balance;
  }
  .turn.long > :last-child {
    font-size: 0.8em;
  }
  .turn.mine {
    background: linear-gradient(#ffffff55, #fff0), var(--db-gold);
    color: var(--db-on-gold);
    box-shadow: 0 0 1.2em #f2c35e77;
  }
  .turn.mine:not(.instant) {
    animation: beckon 0.45s ease-out;
  }
  .turn.mine .avatar {
    box-shadow: 0 0 0 0.1em var(--db-on-gold);
  }
  .turn.over {
    padding-inline: 0.25em;
    color: var(--db-gold-text);
    text-align: center;
  }
  @keyframes beckon {
    40% {
      transform: scale(1.12);
    }
  }

  .status:has(.fairness) {
    padding-inline: calc(2.4 * var(--db-em));
  }
  .fairness {
    position: absolute;
    right: -0.3em;
    color: var(--db-good);
  }
  .fairness.marked {
    color: var(--db-gold-text);
  }
  .mark {
    position: absolute;
    right: 0.4em;
    bottom: 100%;
    padding: 0.1em 0.6em;
    border: 1px solid;
    border-radius: 1em;
    background: var(--db-surface);
    font-size: 0.8em;
    white-space: nowrap;
  }

  .moves {
    display: flex;
    gap: 0.6em;
  }
  .moves .button {
    flex: 2 1 0;
    flex-direction: column;
    gap: 0;
    min-width: 0;
    min-height: max(calc(3.3 * var(--db-em)), 2.6em);
    padding: 0.1em calc(0.5 * var(--db-em));
    border-radius: 1.65em;
    font-size: 1.125em;
    font-weight: 700;
  }
  .moves small {
    font-size: 0.72em;
    font-weight: 500;
  }
  #main {
    flex-grow: 3;
  }
  #main[data-large] {
    min-height: calc(6.6 * var(--db-em));
  }
  #main span {
    font-size: 1.3em;
    letter-spacing: 0.03em;
  }
  #main[aria-disabled='false'] {
    box-shadow:
      inset 0 0 0 0.16em var(--db-accent),
      inset 0 0 0 0.21em #f7d488aa,
      var(--db-shadow);
  }
  #main.long span {
    font-size: 0.9em;
    letter-spacing: 0;
  }

  @container (max-width: 17em) {
    .banners,
    .playing:not(.ended) .banners {
      max-height: 32cqh;
      font-size: 0.85em;
    }
    .status {
      height: auto;
      min-height: 2.75em;
    }
    .status:has(.fairness) {
      padding-left: 0;
    }
    .turn > :last-child {
      -webkit-line-clamp: 3;
      font-size: 0.8em;
    }
    #main span {
      font-size: 1.1em;
    }
  }

  /* A phone on its side: the buttons go under the right thumb, and the stage keeps its height. */
  @container (min-aspect-ratio: 3/2) and (max-height: 31em) {
    .playing {
      grid-template:
        'header header' auto
        'banners dock' auto
        'stage dock' minmax(0, 1fr) / minmax(0, 1fr) clamp(5em + 5 * var(--db-em), 25cqw, 14em);
    }
    .playing:where(.real) {
      grid-template-columns: minmax(0, 1fr) min(21 * var(--db-em), 56cqw);
    }
    .dock {
      align-content: end;
      padding-right: max(0.75em, env(safe-area-inset-right));
    }
    .status,
    .status:has(.fairness) {
      flex-direction: column-reverse;
      height: auto;
      padding: 0 0 0.3em;
    }
    .turn {
      flex-wrap: wrap;
      justify-content: center;
      max-width: 100%;
    }
    .turn.long {
      flex-direction: column;
      gap: 0.2em;
      padding: 0.3em 0.5em;
      text-align: center;
    }
    .turn > :last-child {
      flex: 1 1 min-content;
      max-width: 100%;
      -webkit-line-clamp: 3;
      overflow-wrap: break-word;
      text-align: center;
    }
    .fairness {
      position: relative;
      right: 0;
      align-self: end;
    }
    .moves {
      flex-direction: column;
    }
    .moves .button,
    #main {
      flex: none;
    }
  }

  .frame.ended .status:not(:has(.fairness)) {
    min-height: 0;
    height: 0;
  }
  /* The shield keeps its colour, and the mark would lie over the results. */
  .ended .mark {
    display: none;
  }
`;
