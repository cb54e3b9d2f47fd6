import { css } from 'lit';
import { pigSceneStyles } from '../../../../ui/theme/pig-art.js';

export const arenaStyles = css`
  ${pigSceneStyles}
  .coin {
    position: absolute;
  }
  .moon {
    inset: 0.9em 5.2em 1.5em;
    background:
      radial-gradient(circle at 62% 20%, #e8b95626 9%, #0000 10%),
      radial-gradient(circle at 36% 30%, #e8b95620 14%, #0000 15%),
      radial-gradient(#fff9e2, #ffe9ad);
  }
  .garland {
    top: 0;
    width: 100%;
    filter: drop-shadow(0 0 0.4em #ff8a3c99);
  }
  .drum {
    background:
      radial-gradient(4.6em 0.6em at 68% 62%, #0007, #0000), radial-gradient(#c93a2e, #951a1c);
  }

  .spot {
    top: 4.5em;
    left: 1.9em;
    width: 5.4em;
  }
  .shadow {
    position: absolute;
    inset: 0 -0.9em -0.7em;
    background: radial-gradient(3.6em 0.6em at 50% 88%, #0007, #0000);
  }

  dicebowl-die {
    display: block;
    width: 100%;
  }
  .tumbling .spot:not([data-recorded]) {
    animation: toss 300ms ease-out infinite alternate;
  }
  .settling .spot:not([data-recorded]) {
    animation: land var(--dicebowl-die-settle) ease-in;
  }
  @keyframes toss {
    to {
      transform: translateY(-2.8em) scale(0.9);
    }
  }
  @keyframes land {
    0% {
      transform: translateY(-2.4em) scale(0.9);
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
    right: 0.5em;
    bottom: 1.5em;
    width: 11em;
    transform: scale(calc(0.82 + 0.26 * var(--fullness)));
    transform-origin: 50% 100%;
    transition: transform calc(var(--tempo) * 450ms) cubic-bezier(0.3, 2.2, 0.5, 0.9);
  }
  .body {
    position: relative;
  }
  .pig {
    display: block;
  }
  .pool {
    top: 25%;
    left: 51%;
    width: 31%;
    color: #fff6df;
    font-size: 0.85em;
    line-height: 1.1;
    text-align: center;
  }
  .pool b {
    display: block;
    margin: 0 -1em;
    font-size: 2.5em;
    line-height: 1;
    letter-spacing: -0.04em;
  }
  .long b {
    font-size: 1.9em;
  }
  [data-fresh].sad :is(.body, dicebowl-die),
  .nervous:not(.still) .body {
    animation: shudder calc(var(--tempo) * 500ms);
  }
  [data-fresh]:is(.glad, .crowned) .body {
    animation: hop calc(var(--tempo) * 220ms) ease-out 2 alternate;
  }
  [data-fresh].crowned .body {
    animation-iteration-count: 8;
  }
  @keyframes hop {
    to {
      transform: translateY(-1em) rotate(4deg);
    }
  }

  .stamp {
    top: 0.7em;
    left: 0.7em;
    padding: 0.1em 0.5em;
    border: 0.1em solid #fff6df;
    border-radius: 0.4em;
    background: #b8211f;
    color: #fff6df;
    font-size: 1.5em;
    font-weight: 800;
    transform: rotate(-8deg);
    animation: stamp calc(var(--tempo) * 200ms) ease-in;
  }
  @keyframes stamp {
    from {
      transform: scale(2.2) rotate(-20deg);
    }
  }

  .flourish {
    inset: 0;
  }
  .reach {
    inset: 1em 11.5em 0 0;
    cursor: pointer;
    touch-action: var(--db-flick);
    -webkit-tap-highlight-color: transparent;
  }
  .coin {
    top: 0.4em;
    left: 11.4em;
    width: 2em;
    border-radius: 50%;
    background: var(--db-gold);
    box-shadow: inset 0 0 0 0.12em #c8912a;
    color: var(--db-on-gold);
    font-size: 1.25em;
    line-height: 2;
    text-align: center;
    opacity: 0;
    animation: deposit calc(var(--tempo) * 750ms) ease-in-out;
  }
  .banked-coin {
    animation-name: withdraw;
  }
  @keyframes deposit {
    0% {
      transform: translate(-8em, 3em) scale(0.5);
    }
    30%,
    70% {
      opacity: 1;
      transform: none;
    }
    100% {
      transform: translateY(2em) scale(0.5);
    }
  }
  @keyframes withdraw {
    0% {
      transform: translateY(2em) scale(0.5);
    }
    30%,
    60% {
      opacity: 1;
      transform: scale(1.3);
    }
    100% {
      transform: translate(var(--to-tracks));
    }
  }
`;
