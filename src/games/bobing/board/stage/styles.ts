import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
    height: 100%;
  }
  .stage {
    position: relative;
    display: grid;
    grid-template: 'arena' minmax(0, 1fr) 'holder' auto 'tray' auto / minmax(0, 1fr);
    height: 100%;
    font-size: clamp(0.8em, 3.7cqh, max(1em, 2.8cqmin));
    isolation: isolate;
    line-height: 1.2;
  }
  .lanterns {
    display: none;
  }

  .arena {
    grid-area: arena;
    container: arena / size;
  }
  /* All is measured from the bowl's width. The moon takes the height that the bowl leaves. */
  .table {
    /* A name is lettered at this size, and its seat widens for a long word. */
    --lettering: max(0.875em, 14px);
    --narrowest: max(4.9em, min(var(--widest) * var(--lettering), 7.2 * var(--lettering), 27cqw));
    --beside: calc(var(--narrowest) - 0.3em);
    --bowl: min(100cqw - 2 * var(--beside), 76cqh);
    --moon: min(var(--bowl) * 0.78, (100cqh - var(--bowl) * 0.9) * 1.12);
    --floor: max(0px, (100cqh - var(--bowl) * 0.9 - var(--moon) * 0.9) * 0.4);
    --rim: calc(var(--floor) + var(--bowl) * 0.9);
    position: relative;
    height: 100%;
  }
  .table:is([data-rows='1'], [data-rows='2']) {
    --beside: 2.6em;
  }
  .table > :not(.seats) {
    position: absolute;
    left: 50%;
    translate: -50%;
  }
  dicebowl-bobing-bowl {
    bottom: var(--floor);
    width: var(--bowl);
  }

  .moon {
    bottom: calc(var(--rim) - var(--moon) * 0.14);
    width: var(--moon);
  }
  /*
   * What these hold changes at every throw. They are measured once, and on layers of their own they
   * leave the art beneath unpainted.
   */
  .inscription,
  .caption,
  .rabbit {
    will-change: transform, opacity;
  }
  .rabbit {
    transition: opacity calc(var(--tempo) * 0.3s);
  }
  .moon:has(.brush) .rabbit {
    opacity: 0;
  }
  .inscription {
    position: absolute;
    inset: 22% 0 auto;
    color: #b3181d;
    font: 900 calc(var(--moon) * 0.3) / 1.1 var(--db-serif);
    text-align: center;
  }
  .brush {
    animation: stamp calc(var(--tempo) * 0.35s) ease-out;
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 1.5;
    }
  }

  .caption {
    bottom: calc(var(--rim) - var(--bowl) * 0.15);
    width: max-content;
    min-width: calc(var(--bowl) * 0.5);
    max-width: min(100cqw - max(12em, 2 * var(--narrowest)), var(--bowl) * 1.1);
    font-size: max(0.85em, var(--bowl) * 0.042);
  }
  .plaque {
    padding: 0.3em 0.8em 0.35em;
    border: 1px solid #d9a441;
    border-radius: 0.7em;
    background: #fffaf0;
    box-shadow: 0 0.2em 0.7em #2a040a59;
    color: #4a2a1c;
    text-align: center;
    overflow-wrap: anywhere;
    animation: rise calc(var(--tempo) * 0.25s) ease-out;
  }
  .welcome {
    margin-bottom: 0.9em;
  }
  .plaque strong {
    font: 700 1.2em / 1.2 var(--db-serif);
  }
  .plaque p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 5;
  }
  [data-cheer='small'] .plaque strong {
    color: #a5141b;
  }
  [data-cheer='good'] .plaque {
    background: #8f1016;
    color: #fff3d6;
  }
  [data-cheer='grand'] .plaque {
    background: linear-gradient(#ffefb8, #f2c35e);
    box-shadow: 0 0 1.5em 0.2em #ffd98a;
    color: #6d0a10;
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(0.6em) scale(0.9);
    }
  }

  .countdown {
    bottom: calc(var(--floor) + var(--bowl) * 0.01);
    padding: 0.25em 0.9em;
    border: 1px solid #d9a441;
    border-radius: 1em;
    background: var(--db-surface);
    font-size: max(0.8em, var(--bowl) * 0.04);
    font-weight: 700;
    white-space: nowrap;
  }
  .countdown.lastLap {
    background: var(--db-gold);
    color: var(--db-on-gold);
    animation: stamp calc(var(--tempo) * 0.6s) ease-out;
  }

  @container (min-aspect-ratio: 8 / 5) and (min-width: 32em) {
    .stage {
      grid-template: 'holder arena tray' minmax(0, 1fr) / auto minmax(0, 1fr) auto;
      font-size: clamp(0.8em, 4.2cqh, 1em);
    }
    .stage:has(.holder) {
      --wing: clamp(9em, 15cqw, 13em);
      grid-template-columns: var(--wing) minmax(0, 1fr) var(--wing);
    }
  }
  @container (min-aspect-ratio: 8 / 5) and (min-width: 50em) {
    .lanterns {
      position: absolute;
      inset: 0 3cqw auto;
      display: flex;
      align-items: start;
      gap: 1cqw;
    }
    .lantern-art {
      width: 9cqh;
    }
    .lantern-art:is(:nth-child(2), :nth-child(3)) {
      width: 6cqh;
    }
    .lantern-art:nth-child(3) {
      margin-left: auto;
    }
  }
`;
