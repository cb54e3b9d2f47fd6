import { css } from 'lit';

/** The card in the middle of the screen, on the way into a room. */
export const cardStyles = css`
  :host {
    display: block;
    height: 100%;
    min-height: 0;
    container-type: size;
  }
  .middle {
    display: flex;
    height: 100%;
    padding: calc(0.8 * var(--db-em));
    overflow: auto;
  }
  .card {
    width: 24em;
    max-width: 100%;
    margin: auto;
    padding: calc(1.3 * var(--db-em));
    outline: none;
    text-align: center;
    text-wrap: pretty;
    overflow-wrap: anywhere;
  }
  h2 {
    color: var(--db-gold-text);
    font-size: max(1em, 1.45 * var(--db-em));
  }
  .field {
    text-align: start;
  }
  .lantern {
    height: 5.6em;
    margin: calc(-1.3 * var(--db-em)) auto 0;
    transform-origin: top;
  }
  .swinging {
    animation: swing 1.6s ease-in-out infinite alternate;
  }
  .sign {
    color: var(--db-gold-text);
    font-size: 2em;
    line-height: 1;
  }
  @keyframes swing {
    from {
      transform: rotate(-7deg);
    }
    to {
      transform: rotate(7deg);
    }
  }
  @container (max-height: 26em) {
    .lantern,
    .sign {
      display: none;
    }
    .card {
      width: 32em;
      gap: 0.6em;
    }
  }
`;
