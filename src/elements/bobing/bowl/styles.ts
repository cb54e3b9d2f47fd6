import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
    aspect-ratio: 10 / 9;
  }
  .bowl-art {
    display: block;
  }
  .spot {
    position: absolute;
    top: 35.5%;
    left: 42.5%;
    width: 15%;
    will-change: transform;
  }
  .spot::before {
    content: '';
    position: absolute;
    inset: 25% -28% -34% -18%;
    background: radial-gradient(closest-side, #3a0208b0 45%, #3a020800);
  }
  dicebowl-die {
    display: block;
    width: 100%;
    --dicebowl-die-tilt: rotateX(14deg) rotateY(-8deg);
    --dicebowl-die-spin: calc(380ms + var(--die) * 45ms);
    --dicebowl-die-phase: calc(var(--die) * -170ms);
  }
  .spot .die-face {
    position: relative;
    display: block;
    width: 100%;
    height: auto;
    aspect-ratio: 1;
    border-radius: 16%;
    box-shadow: 0 calc(var(--bowl) * 0.016) #d9c59c;
  }
  .spot .die-face:not([data-pips='1'], [data-pips='4']) {
    background-size: 23% 23%;
  }
  .spot .die-face[data-lit] {
    outline: calc(var(--bowl) * 0.012) solid #ffc54a;
    box-shadow: none;
  }
  .spare {
    scale: 0.86;
    filter: sepia(0.2) brightness(0.96);
  }
  @media (prefers-reduced-motion: no-preference) {
    .still .spot {
      transition: transform calc(var(--tempo) * 340ms) cubic-bezier(0.3, 0, 0.2, 1);
    }
    .still dicebowl-die {
      transition: scale calc(var(--tempo) * 340ms);
    }
  }
`;
