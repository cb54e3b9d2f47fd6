import { html, svg } from 'lit';
import type { MenuCard } from '../../table/board/info.js';
import { pigShapes } from '../../ui/theme/pig-art.js';

/** A pupil seen from behind, standing or sitting. */
const pupil = (x: number, top: number, colour: string) => svg`
  <g fill=${colour}>
    <circle cx=${x} cy=${top} r="14" />
    <path d="M${x - 21} 210V${top + 36}q0-18 21-18t21 18V210z" />
  </g>
`;

export const card: MenuCard = {
  art: () => html`
    <svg viewBox="0 0 280 210" aria-hidden="true">
      <g transform="translate(58 0) scale(.82)">${pigShapes('nervous')}</g>
      ${pupil(32, 118, '#f2c35e')}${pupil(86, 160, '#8089b8')}${pupil(140, 160, '#8089b8')}
      ${pupil(194, 160, '#8089b8')}${pupil(248, 118, '#f2c35e')}
    </svg>
  `,
};
