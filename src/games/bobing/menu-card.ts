import { html } from 'lit';
import type { MenuCard } from '../../table/board/info.js';

/** The bowl under the moon in a few strokes, since the menu loads before the table's artwork. */
const art = () => html`
  <svg viewBox="0 0 160 120" aria-hidden="true">
    <circle cx="104" cy="38" r="37" fill="#ffd98a" opacity=".25" />
    <circle cx="104" cy="38" r="30" fill="#ffe29a" />
    <path d="M56 106v6c8 7 40 7 48 0v-6z" fill="#e9b44c" />
    <path d="M20 66c1 26 26 46 60 46s59-20 60-46z" fill="#a5141b" />
    <path
      d="M31 90c22 21 76 21 98 0"
      fill="none"
      stroke="#f7cf74"
      stroke-width="2"
      stroke-dasharray="0 5"
      stroke-linecap="round"
    />
    <ellipse cx="80" cy="66" rx="59" ry="29" fill="#a5141b" stroke="#fff3d6" stroke-width="3" />
    <ellipse cx="80" cy="72" rx="44" ry="20" fill="#d8352b" />
    <g stroke-linecap="round" stroke="#cf1f25" stroke-width="5">
      <g transform="translate(54 68) rotate(-14)">
        <rect x="-10" y="-10" width="20" height="20" rx="4" fill="#fffaee" stroke="none" />
        <path d="M-4-4h0M4-4h0M-4 4h0M4 4h0" />
      </g>
      <g transform="translate(82 74) rotate(9)">
        <rect x="-10" y="-10" width="20" height="20" rx="4" fill="#fffaee" stroke="none" />
        <path d="M-4-4h0M4-4h0M-4 4h0M4 4h0" />
      </g>
      <g transform="translate(106 62) rotate(28)">
        <rect x="-10" y="-10" width="20" height="20" rx="4" fill="#fffaee" stroke="none" />
        <path d="M0 0h0" stroke-width="9" />
      </g>
    </g>
  </svg>
`;

export const card: MenuCard = {
  art,
};
