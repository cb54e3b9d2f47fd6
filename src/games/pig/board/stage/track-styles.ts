import { css } from 'lit';

export const trackStyles = css`
  .tracks {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15em;
    margin: 0;
    padding: 0;
    font-size: clamp(0.75em, 9.5cqh / var(--seats), 1em);
    list-style: none;
  }
  li {
    display: grid;
    grid-template: 'who score' auto 'lane lane' auto / minmax(0, 1fr) auto;
    align-items: center;
    column-gap: 0.5em;
    padding: calc(0.1 * var(--db-em)) calc(0.7 * var(--db-em)) calc(0.35 * var(--db-em));
    border: 2px solid transparent;
    border-radius: 0.9em;
    overflow: hidden;
    line-height: 1.25;
  }
  li[aria-current='true'] {
    border-color: var(--seat);
    background: var(--db-surface);
    box-shadow: var(--db-shadow);
  }
  li[data-out] .lane {
    opacity: 0.25;
  }
  .who {
    grid-area: who;
    display: flex;
    align-items: center;
    gap: 0 0.4em;
    font-weight: 600;
  }
  .level,
  .won,
  .presence {
    flex: none;
    font-size: 0.75em;
  }
  .level {
    color: var(--db-muted);
    font-weight: 400;
  }
  .won,
  .weak {
    color: var(--db-gold-text);
  }
  .won .icon {
    margin-top: -0.25em;
    fill: var(--db-gold);
  }
  .here {
    padding: 0.3em;
    border-radius: 50%;
    background: var(--db-good);
  }
  .away {
    color: var(--db-red-text);
  }
  .score {
    grid-area: score;
    font-size: 1.3em;
    font-weight: 800;
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }
  .score small {
    color: var(--db-gold-text);
    font-size: 0.8em;
  }

  .lane {
    grid-area: lane;
    position: relative;
    height: 1.5em;
    margin-right: 0.6em;
    font-size: var(--db-em);
  }
  .lane *,
  .lane::before {
    position: absolute;
  }
  /* The finishing post. */
  .lane::before {
    content: '';
    inset: 0.15em -0.6em 0.15em 100%;
    background: repeating-conic-gradient(var(--db-muted) 0 25%, #0000 0 50%) 0 0 / 0.6em 0.6em;
  }
  .road {
    inset: 0.45em 0 0.35em;
    overflow: hidden;
    border-radius: 1em 0 0 1em;
    background: var(--db-line);
  }
  .ghost,
  .banked,
  .mover {
    inset: 0 0 0 1.9em;
    transition: transform calc(var(--tempo) * 600ms) ease-out;
  }
  /* Each bar is longer than the road, and slides in from the left as far as it has got. */
  .ghost::before,
  .banked::before {
    content: '';
    position: absolute;
    inset: 0 100% 0 -200%;
    background: var(--seat);
  }
  .ghost {
    transform: translateX(calc(var(--reach) * 100%));
  }
  .ghost::before {
    background: repeating-linear-gradient(-55deg, var(--seat) 0 0.16em, #0000 0 0.36em);
  }
  .banked,
  .mover {
    transform: translateX(calc(var(--score) * 100%));
  }
  .runner {
    right: 100%;
    bottom: 0;
    width: 2.1em;
    overflow: visible;
    fill: #fbb9b4;
    stroke: #53232b;
    stroke-width: 1.4;
    stroke-linejoin: round;
    stroke-linecap: round;
  }
  .runner circle {
    fill: #53232b;
    stroke: none;
  }
  [data-stung] .runner {
    animation: shudder calc(var(--tempo) * 500ms);
  }

  .crowded li {
    grid-template: 'who lane score' auto / minmax(0, 1.2fr) minmax(0, 1fr) 4em;
    padding: 0 0.5em;
    border-width: 1px;
  }
  .crowded .tracks {
    gap: 0;
    font-size: clamp(0.75em, min(25cqh / var(--seats), 4.4cqw), 1.1em);
  }
  .crowded .score {
    font-size: 1.1em;
  }
  @container (width < 48em) {
    .crowded .level {
      display: none;
    }
  }
  @container (max-width: 17em) {
    .who {
      flex-wrap: wrap;
    }
    .crowded li {
      grid-template: 'who score' 'lane lane' / minmax(0, 1fr) auto;
    }
  }
`;
