import { css } from 'lit';

/** In a dock, whose first row is the turn's. The tray opens over the stage, so that nothing shifts. */
export const styles = css`
  :host {
    display: contents;
    --tray: calc(4.4 * var(--db-em));
  }
  .anchor {
    position: relative;
    z-index: 1;
    grid-area: 1 / 1;
    display: flex;
    align-items: center;
    pointer-events: none;
  }
  .opener {
    margin-left: -0.3em;
    color: var(--db-gold-text);
    pointer-events: auto;
  }
  .opener.button {
    margin: auto;
  }
  .opener[aria-expanded='true'] {
    border-color: var(--db-edge);
  }

  .tray {
    position: absolute;
    overflow: auto;
    inset: auto calc(0.5 * var(--db-em)) 100%;
    padding: calc(0.3 * var(--db-em));
    border: 1px solid var(--db-line);
    border-radius: var(--db-em);
    background: var(--db-surface);
    box-shadow: var(--db-shadow);
    display: flex;
    gap: calc(0.3 * var(--db-em));
    height: var(--tray);
  }
  .tray .button {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0;
    min-width: 0;
    padding: 0;
    border-radius: calc(0.8 * var(--db-em));
    white-space: nowrap;
  }
  .tray span {
    font-size: calc(0.78 * var(--db-em));
  }
  .art {
    flex: none;
    width: calc(1.9 * var(--db-em));
  }
  [aria-disabled='true'] .art {
    opacity: 0.4;
  }

  .bubbles {
    position: absolute;
    bottom: 100%;
    left: 0;
    display: grid;
    justify-items: start;
    gap: 0.25em;
    width: 100%;
    padding-bottom: 0.3em;
  }
  .open .bubbles {
    margin-bottom: calc(var(--tray) + 0.4em);
  }
  /* It ends hidden also where motion is reduced. */
  .bubble {
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding: 0.15em 0.8em 0.15em 0.4em;
    border: 1px solid var(--db-gold-text);
    border-radius: 1.1em 1.1em 1.1em 0.3em;
    background: var(--db-surface);
    box-shadow: var(--db-shadow);
    line-height: 1.15;
    overflow-wrap: anywhere;
    transform-origin: bottom left;
    animation:
      arrive 0.35s cubic-bezier(0.2, 1.4, 0.5, 1),
      leave 0.4s 4s forwards;
  }
  .bubble b {
    flex: none;
    color: var(--db-gold-text);
  }
  .bubble bdi {
    font-size: 0.85em;
  }
  @keyframes arrive {
    from {
      scale: 0.3;
    }
  }
  @keyframes leave {
    to {
      visibility: hidden;
      opacity: 0;
    }
  }

  /* A phone on its side has a narrow dock, with the turn at the foot of its row. */
  @container (min-aspect-ratio: 3/2) and (max-height: 31em) {
    :host {
      --tray: calc(3.4 * var(--db-em));
    }
    .anchor {
      align-items: start;
    }
    .tray span {
      display: none;
    }
    .bubble {
      flex-wrap: wrap;
      gap: 0 0.4em;
    }
  }
  /* With large text the turn needs its whole row. */
  @container (max-width: 17em) {
    .opener.icon-button {
      position: absolute;
      right: 0;
      bottom: calc(100% + 0.4em);
      border-color: var(--db-edge);
      background: var(--db-surface);
    }
    .open .opener.icon-button {
      margin-bottom: calc(var(--tray) + 0.3em);
    }
    .bubbles {
      font-size: 0.75em;
    }
  }
`;
