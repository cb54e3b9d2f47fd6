import { css } from 'lit';
import { pipStyles } from './face.js';

const IVORY = 'radial-gradient(circle at 35% 30%,#ccc8c0,#ccc8c000),linear-gradient(#cfb999 0 0)';

export const dieStyles = css`
  :host {
    display: inline-block;
    width: 3em;
    aspect-ratio: 1;
    vertical-align: middle;
    container-type: inline-size;
    color-scheme: only light;
  }
  :host([hidden]) {
    display: none;
  }
  .props {
    position: relative;
    height: 100cqw;
    perspective: 600cqw;
  }
  .props *,
  .props::before {
    position: absolute;
    inset: 0;
    transform-style: preserve-3d;
  }
  .props::before {
    content: '';
    inset: -48%;
    background: radial-gradient(closest-side, #ffe9a8 55%, #ffc54a99 72%, #ffc54a00);
    opacity: 0;
    transition: opacity calc(var(--dicebowl-die-settle, 450ms) / 2);
  }
  :host([lit]) .props::before {
    opacity: 1;
  }
  /* On another's page it stays within its box however it is turned: a cube's diagonal is the limit. */
  .boxed {
    container-type: inline-size;
    width: 62%;
    padding: 19%;
  }
  .boxed .props::before {
    inset: -30%;
  }

  .tumbler {
    --tilt: var(--dicebowl-die-tilt, rotateX(-14deg) rotateY(-16deg));
    transform: translateZ(-50cqw) var(--tilt);
  }
  .cube.thrown {
    animation: settle var(--dicebowl-die-settle, 450ms) cubic-bezier(0.2, 0.6, 0.35, 1);
  }
  :host([rolling]) .cube {
    animation: tumble var(--dicebowl-die-spin, 600ms) var(--dicebowl-die-phase, 0s) linear infinite;
  }
  @keyframes tumble {
    from {
      transform: rotateX(0) rotateY(0) rotateZ(0);
    }
    to {
      transform: rotateX(-1turn) rotateY(1turn) rotateZ(1turn);
    }
  }
  /* It comes over an edge, rocks once and lies still. */
  @keyframes settle {
    from {
      transform: rotateX(230deg) rotateY(-140deg) rotateZ(-70deg);
    }
    70% {
      transform: rotateX(-12deg) rotateY(7deg) rotateZ(4deg);
    }
  }

  ${pipStyles(23, 93, IVORY)}

  .side {
    background-color: #cfb999;
    border-radius: 12%;
    box-shadow: inset 0 0 9cqw #a8874f66;
    backface-visibility: hidden;
    transform: translateZ(50cqw);
  }
  /* Fills the gaps at the rounded corners that face the reader when it lies still. */
  .cube::before {
    content: '';
    position: absolute;
    inset: 0.5%;
    border-radius: 3%;
    background: #d8c8a3;
    transform: translateZ(37cqw);
  }
  [data-pips='2'] {
    transform: rotateX(90deg) translateZ(50cqw);
  }
  [data-pips='3'] {
    transform: rotateY(90deg) translateZ(50cqw);
  }
  [data-pips='4'] {
    transform: rotateY(-90deg) translateZ(50cqw);
  }
  [data-pips='5'] {
    transform: rotateX(-90deg) translateZ(50cqw);
  }
  [data-pips='6'] {
    transform: rotateY(180deg) translateZ(50cqw);
  }

  /* A value turns the whole body, which is far cheaper than painting six sides anew. */
  [data-front='2'] {
    transform: rotateX(-90deg);
  }
  [data-front='3'] {
    transform: rotateY(-90deg);
  }
  [data-front='4'] {
    transform: rotateY(90deg);
  }
  [data-front='5'] {
    transform: rotateX(90deg);
  }
  [data-front='6'] {
    transform: rotateY(180deg);
  }
  /* Whichever sides then face left and right are in shade. */
  .body:not([data-front='3'], [data-front='4']) > :is([data-pips='3'], [data-pips='4']),
  .body:is([data-front='3'], [data-front='4']) > :is([data-pips='1'], [data-pips='6']) {
    background-color: #554920;
  }

  .fault {
    margin: 0;
    padding: 0.3em 0.5em;
    font:
      0.8em system-ui,
      sans-serif;
    background: #fffaee;
    color: #ad1f1c;
  }

  @media (prefers-reduced-motion: reduce) {
    :host .cube.thrown,
    :host([rolling]) .cube {
      animation: none;
    }
    :host([rolling]) .side {
      background: #f6ecd6;
    }
  }
`;
