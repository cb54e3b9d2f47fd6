import { html } from 'lit';
import type { Tier } from '../../rules/ranks.js';
import { messagesOf, type BobingProps } from '../narration.js';
import { mooncake } from './mooncake.js';

/** It has a mooncake's box and class, and so fits wherever one does. */
const redPacket = (stamp = '') => html`
  <svg
    class="mooncake"
    text-rendering="geometricPrecision"
    viewBox="-50 -39 100 92"
    aria-hidden="true"
  >
    <g transform="rotate(-6)" stroke="#f4c06a" stroke-width="2">
      <rect x="-31" y="-35" width="62" height="83" rx="7" fill="#cf2a24" />
      <path d="M-31-20Q0 4 31-20V-28a7 7 0 0 0-7-7H-24a7 7 0 0 0-7 7z" fill="#a5141b" />
      <circle cy="-8" r="6" fill="#ffd98c" />
      <text
        y="36"
        font-size="34"
        font-weight="700"
        text-anchor="middle"
        fill="#ffe7ad"
        stroke="none"
      >
        ${stamp}
      </text>
    </g>
  </svg>
`;

/** A tier's prize, stamped with the first character of its name. */
export const prizeArt = (props: BobingProps, tier: Tier) =>
  (props.rules.redPackets ? redPacket : mooncake)(messagesOf(props).hanzi.tiers[tier][0]);
