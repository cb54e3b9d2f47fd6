import { html, svg } from 'lit';

const lantern = (x: number, y: number) => svg`
  <g transform="translate(${x} ${y})">
    <path d="M0 0v22M-2 3v14M2 3v14M-1 3v14M1 3v14" stroke="#dfa22f"/>
    <ellipse cy="10" rx="7.5" ry="5.8" fill="#d9302a"/>
    <ellipse cy="10" rx="3.4" ry="5.4" fill="#f4693c"/>
  </g>
`;

/** Two strings of lanterns, whose inner ends go behind the moon. */
export const garland = html`
  <svg class="garland" viewBox="0 0 200 44" aria-hidden="true">
    <path d="M2 3q36 22 80 16M198 3q-36 22-80 16" fill="none" stroke="#dfa22f" stroke-width=".7" />
    ${[lantern(15, 10), lantern(40, 17), lantern(160, 17), lantern(185, 10)]}
  </svg>
`;
