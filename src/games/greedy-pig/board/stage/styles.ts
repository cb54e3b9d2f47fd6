import { css } from 'lit';
import { pigSceneStyles } from '../../../../ui/theme/pig-art.js';

export const styles = css`
  :host {
    display: block;
    height: 100%;
  }
  .stage {
    display: grid;
    grid-template: minmax(calc(11 * var(--db-em)), 1fr) fit-content(55%) / minmax(0, 1fr);
    gap: calc(0.5 * var(--db-em));
    height: 100%;
    padding: 0 calc(0.6 * var(--db-em));
    overflow: hidden auto;
  }
  .stage.own {
    grid-template-rows: minmax(min-content, 1fr) max-content;
  }
  .table {
    display: grid;
    grid-template: auto minmax(calc(5 * var(--db-em)), 1fr) auto / minmax(0, 1fr);
  }
  @container (min-aspect-ratio: 5/4) {
    .stage:not(.alone) {
      grid-template: minmax(0, 1fr) / minmax(0, 9fr) minmax(0, 11fr);
    }
    .pupils {
      align-self: center;
    }
  }
  @container (max-width: 17em) and (max-aspect-ratio: 5/4) {
    .stage {
      grid-template-rows: minmax(min-content, 1fr) max-content;
    }
  }

  .round {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    gap: 0 0.7em;
    font-size: max(1em, 4.5cqmin);
    line-height: 1.25;
    text-align: center;
  }
  .letters {
    display: flex;
    gap: 0.1em;
    color: var(--db-muted);
    font-weight: 700;
  }
  .letters i {
    min-width: 1.3em;
    border-radius: 0.3em;
    font-style: normal;
  }
  .letters .now {
    background: var(--db-gold);
    color: var(--db-on-gold);
  }
  .rolls {
    display: flex;
    justify-content: center;
    gap: 0.7em;
    height: 1.7em;
    font-size: min(2.6cqw, 3.6cqh);
  }
  .stage > .hint {
    text-align: center;
  }
  .rolls span {
    display: flex;
    gap: 0.1em;
  }

  ${pigSceneStyles}
  .set {
    user-select: none;
  }
  .set[data-throws] {
    cursor: pointer;
    touch-action: manipulation;
  }
  .moon {
    inset: 0.7em 5.2em 1.7em;
    background: radial-gradient(#fff9e2, #ffe9ad);
  }
  .drum {
    background: radial-gradient(#c93a2e, #951a1c);
  }
  .dice {
    bottom: 2.1em;
    left: 1.6em;
    display: flex;
    gap: 0.7em;
  }
  dicebowl-die {
    display: block;
    width: 5.2em;
  }
  .dice.skunk {
    left: 0.9em;
  }
  .skunk dicebowl-die {
    width: 3.3em;
  }
  dicebowl-die + dicebowl-die {
    --dicebowl-die-phase: -170ms;
  }
  .tumbling .dice {
    animation: toss 300ms ease-out infinite alternate;
  }
  .settling .dice {
    animation: land var(--dicebowl-die-settle) ease-in;
  }
  @keyframes toss {
    to {
      transform: translateY(-2.8em);
    }
  }
  @keyframes land {
    0% {
      transform: translateY(-2.4em);
    }
    45% {
      transform: none;
      animation-timing-function: ease-out;
    }
    70% {
      transform: translateY(-0.6em);
    }
  }
  .bank {
    right: 0.1em;
    bottom: 1.4em;
    width: 11.6em;
  }
  .pig {
    display: block;
  }
  .pool {
    top: 24%;
    left: 51%;
    width: 31%;
    color: #fff6df;
    font-size: 0.85em;
    line-height: 1.1;
    text-align: center;
    white-space: nowrap;
  }
  .pool b {
    display: block;
    margin: 0 -1em;
    font-size: 2.8em;
    line-height: 1;
  }
  .pool.long b {
    font-size: 2em;
  }
  .stamp {
    top: 0.3em;
    left: 0.3em;
    padding: 0.05em 0.5em;
    border: 0.1em solid #fff6df;
    border-radius: 0.4em;
    background: #b8211f;
    color: #fff6df;
    font-size: 1.4em;
    font-weight: 800;
    white-space: nowrap;
    transform: rotate(-5deg);
  }
`;
