import { css } from 'lit';

export const styles = css`
  :host {
    display: flex;
    height: 100%;
    overflow: hidden auto;
  }
  .stage {
    --to-tracks: -4em, -4em;
    display: grid;
    grid-template:
      'round' auto 'tracks' auto 'arena' minmax(5.5em, 1fr) 'aid' auto 'log' clamp(
        2.6em,
        15cqh,
        9em
      )
      / minmax(0, 1fr);
    width: 100%;
    max-width: 40em;
    height: 100%;
    margin: auto;
    padding: 0 calc(0.6 * var(--db-em));
  }
  .round {
    grid-area: round;
    display: flex;
    justify-content: space-between;
    flex-wrap: wrap;
    gap: 0 1em;
    padding: 0.1em var(--db-em) 0.3em;
    color: var(--db-muted);
    font-size: 0.8125em;
  }
  .round b {
    color: var(--db-gold-text);
  }
  .tracks {
    grid-area: tracks;
  }
  .arena {
    grid-area: arena;
  }
  .aid {
    grid-area: aid;
  }
  dicebowl-pig-log {
    grid-area: log;
  }
  /* It takes no room, so nothing moves when it goes. */
  .solving {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.6em;
    width: fit-content;
    height: 1.6em;
    margin: -1.6em auto 0;
    padding: 0 0.8em;
    border-radius: 1em;
    background: var(--db-surface);
  }
  progress {
    width: 6em;
    accent-color: var(--db-accent);
  }

  /* With large text the table scrolls, and the die comes first. */
  @container (max-width: 17em) {
    .stage {
      --to-tracks: -4em, 8em;
      --db-flick: auto;
      grid-template:
        'arena' minmax(max(42cqh, calc(6 * var(--db-em))), 1fr)
        'tracks' auto 'round' auto 'aid' auto 'log' 6em / minmax(0, 1fr);
      height: max-content;
      min-height: 100%;
    }
  }

  @container (aspect-ratio > 1.3) and (width > 30em) {
    .stage {
      --to-tracks: 6em, 0;
      grid-template:
        'arena round' auto 'arena tracks' auto 'arena aid' auto 'arena log' minmax(2.6em, 1fr)
        / minmax(0, 1fr) minmax(0, 0.9fr);
      column-gap: 1em;
      max-width: 72em;
      max-height: 30em;
      padding: 0 1em 0.5em;
    }
    .tracks {
      margin-bottom: 0.4em;
      font-size: clamp(0.85em, 9cqh / var(--seats), 1.4em);
    }
    .crowded .tracks {
      font-size: clamp(0.75em, min(38cqh / var(--seats), 2cqw), 1.3em);
    }
  }

  @keyframes shudder {
    20%,
    60% {
      transform: translateX(-0.25em) rotate(-2deg);
    }
    40%,
    80% {
      transform: translateX(0.25em) rotate(2deg);
    }
  }
`;
