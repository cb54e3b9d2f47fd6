import { html } from 'lit';
import type { MenuCard } from '../../table/board/info.js';
import { pigShapes } from '../../ui/theme/pig-art.js';

export const card: MenuCard = {
  art: () => html`
    <svg viewBox="0 0 280 210" aria-hidden="true">
      <ellipse cx="144" cy="186" rx="124" ry="11" fill="#0002" />
      <g transform="translate(74 26)">
        ${pigShapes('keen')}
        <circle cx="134" cy="72" r="19" fill="#f2c35e" />
        <path d="M128 66h12v12h-12z" fill="#b8211f" />
      </g>
      <g transform="rotate(-14 50 150)">
        <rect
          x="14"
          y="122"
          width="62"
          height="62"
          rx="13"
          fill="#fffaee"
          stroke="#cdb583"
          stroke-width="2"
        />
        <path
          d="M29 137h0m32 0h0m-16 16h0m-16 16h0m32 0h0"
          stroke="#1b2f6b"
          stroke-width="12"
          stroke-linecap="round"
        />
      </g>
    </svg>
  `,
};
