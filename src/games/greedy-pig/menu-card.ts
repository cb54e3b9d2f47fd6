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
  blurb: {
    en: 'For a class, with phones or without. One roll counts for all: who sits down in time? Also SKUNK.',
    'zh-Hans': '全班一起玩，有没有手机都行。一掷算大家的，看谁及时坐下。也可玩 SKUNK。',
    'zh-Hant': '全班一起玩，有沒有手機都行。一擲算大家的，看誰及時坐下。也可玩 SKUNK。',
  },
  art: () => html`
    <svg viewBox="0 0 280 210" aria-hidden="true">
      <g transform="translate(58 0) scale(.82)">${pigShapes('nervous')}</g>
      ${pupil(32, 118, '#f2c35e')}${pupil(86, 160, '#8089b8')}${pupil(140, 160, '#8089b8')}
      ${pupil(194, 160, '#8089b8')}${pupil(248, 118, '#f2c35e')}
    </svg>
  `,
};
