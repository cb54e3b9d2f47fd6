import { html, svg } from 'lit';
import type { CheerKind } from '../../../room/types.js';

const DRAWINGS = {
  // A drum and its sticks.
  bravo: svg`<path d="M5 15q-3 6 0 11 11 6 22 0 3-5 0-11z" fill="#d8322b" />
    <ellipse cx="16" cy="15" rx="11" ry="4" fill="#fff3d6" />
    <path d="M4 3l9 10M28 3l-9 10" stroke="#c9852a" stroke-width="2.4" />
    <path d="M7 22h0M13 24h0M19 24h0M25 22h0" stroke="#ffd45e" stroke-width="2.2" />`,
  // A lantern.
  luck: svg`<path d="M16 1v4M16 25v6M13 27v3M19 27v3" stroke="#d9962f" stroke-width="1.6" />
    <ellipse cx="16" cy="14.5" rx="12" ry="9" fill="#d8322b" />
    <ellipse cx="16" cy="14.5" rx="5.5" ry="9" fill="#f0583c" stroke="#ffd45e" />
    <path d="M11 4h10v3H11zM11 22h10v3H11z" fill="#f2c35e" />`,
  // A firework.
  wow: svg`<path d="M16 2v7M16 23v7M2 16h7M23 16h7" stroke="#ee4b3a" stroke-width="2.6" />
    <path d="M7 7l3.5 3.5M25 7l-3.5 3.5M7 25l3.5-3.5M25 25l-3.5-3.5" stroke="#e0a030" stroke-width="2.6" />
    <circle cx="16" cy="16" r="3.5" fill="#f2c35e" />`,
  // A mooncake, short of one bite.
  close: svg`<path d="M19 3.4A13 13 0 1028.8 14a4 4 0 01-5.3-4.5A4.5 4.5 0 0119 3.4z" fill="#e5a445" />
    <circle cx="15" cy="17" r="6.5" fill="none" />
    <path d="M15 13.5v7M11.5 17h7" />`,
} satisfies Record<CheerKind, unknown>;

export const cheerArt = (cheer: CheerKind) => html`
  <svg class="art" viewBox="0 0 32 32" stroke="#8a4310" stroke-linecap="round" aria-hidden="true">
    ${DRAWINGS[cheer]}
  </svg>
`;
