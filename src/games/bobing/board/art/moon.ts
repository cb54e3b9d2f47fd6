import { css, html } from 'lit';
import { CLOUD, CURLS } from './shapes.js';

/** The full moon with the jade rabbit in it. Its halo and clouds spill out of its square. */
export const moonArt = () => html`
  <svg class="moon-art" viewBox="-100 -100 200 200" aria-hidden="true">
    <radialGradient id="halo">
      <stop offset=".5" stop-color="currentColor" stop-opacity=".62" />
      <stop offset=".68" stop-color="currentColor" stop-opacity=".2" />
      <stop offset="1" stop-color="currentColor" stop-opacity="0" />
    </radialGradient>
    <radialGradient id="disc" cx=".4" cy=".36" r=".7">
      <stop stop-color="#fffdf0" />
      <stop offset=".6" stop-color="#ffefbc" />
      <stop offset="1" stop-color="#fbd178" />
    </radialGradient>
    <radialGradient id="sea">
      <stop offset=".4" stop-color="#e3ad55" stop-opacity=".26" />
      <stop offset="1" stop-color="#e3ad55" stop-opacity="0" />
    </radialGradient>
    <circle class="halo" r="175" fill="url(#halo)" />
    <circle r="100" fill="url(#disc)" />
    <g fill="url(#sea)">
      <circle cx="48" cy="-42" r="34" />
      <circle cx="-58" cy="-18" r="24" />
      <circle cx="-22" cy="-68" r="15" />
      <circle cx="56" cy="30" r="30" />
      <circle cx="-30" cy="54" r="36" />
    </g>
    <path
      class="rabbit"
      fill="#e2a548"
      fill-rule="evenodd"
      d="M-22 26c-6 0-6-7 0-8-5-6-7-13-5-21-9-1-15-6-14-12 2-9 9-15 18-15-1-15 4-31 12-35 5 8 2 24-4 35 5-12 16-23 26-23-1 11-11 24-21 29l2 7c20-6 38 7 38 25 11-5 16 11 3 13-2 3-5 5-10 5zM-28-20a2.2 2.2 0 1 0 0 4.4 2.2 2.2 0 0 0 0-4.4"
    />
    <g class="clouds">
      <g transform="translate(-112 34) scale(.95)">
        <path d=${CLOUD} />
        <path d=${CURLS} />
      </g>
      <g transform="translate(110 -34) scale(-.7 .7)">
        <path d=${CLOUD} />
        <path d=${CURLS} />
      </g>
    </g>
  </svg>
`;

export const moonStyles = css`
  .moon-art {
    display: block;
    overflow: visible;
    pointer-events: none;
    color: hsl(calc(18 + 22 * var(--db-night)) 92% calc(62% + 15% * var(--db-night)));
  }
  .rabbit {
    opacity: 0.5;
  }
  .clouds {
    fill: hsl(calc(40 + 190 * var(--db-night)) 42% calc(98% - 63% * var(--db-night)));
    stroke: #e7b254;
    stroke-width: 1.3;
    stroke-linecap: round;
  }
  .clouds path + path {
    fill: none;
  }
`;
