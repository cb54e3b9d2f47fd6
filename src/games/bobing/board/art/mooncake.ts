import { html } from 'lit';
import { rosette } from './shapes.js';

const FLUTING = rosette(14, 43, 11);
const FLOWER = rosette(8, 26, 10.5);

/**
 * A mooncake stamped with one character, as a baker's mould would. Without `geometricPrecision`, a
 * browser prepares that character's font anew for each size that it passes through in flight.
 */
export const mooncake = (stamp = '') => html`
  <svg
    class="mooncake"
    text-rendering="geometricPrecision"
    viewBox="-50 -39 100 92"
    aria-hidden="true"
  >
    <ellipse cy="24" rx="49" ry="29" fill="#2a0d00" opacity=".22" />
    <g transform="scale(1 .76)" stroke-linejoin="round">
      <path d=${FLUTING} fill="#8f4a12" transform="translate(0 22)" />
      <path d=${FLUTING} fill="#d6953c" transform="translate(0 19)" />
      <path d=${FLUTING} fill="#e2a84e" transform="translate(0 13)" />
      <path d=${FLUTING} fill="#ecbb66" transform="translate(0 7)" />
      <path d=${FLUTING} fill="#a3541a" transform="translate(0 1)" />
      <g transform="translate(0 -3)">
        <path d=${FLUTING} fill="#c9772a" stroke="#f4c06a" stroke-width="1.6" />
        <circle
          r="38"
          fill="none"
          stroke="#ffd98c"
          stroke-width="3.4"
          stroke-dasharray="0 8.53"
          stroke-linecap="round"
        />
        <path
          d=${FLOWER}
          fill="#9f4d17"
          stroke="#7e3a0e"
          stroke-width="3"
          transform="translate(0 1.5)"
        />
        <path d=${FLOWER} fill="none" stroke="#ffd98c" stroke-width="2.4" />
        <text y="13" font-size="37" font-weight="700" text-anchor="middle" fill="#ffe7ad">
          ${stamp}
        </text>
        <path
          d="M-38-12A40 40 0 0 1-8-39"
          fill="none"
          stroke="#fff"
          stroke-width="5"
          stroke-linecap="round"
          opacity=".25"
        />
      </g>
    </g>
  </svg>
`;
