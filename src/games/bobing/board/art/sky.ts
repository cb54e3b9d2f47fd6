import { css, html } from 'lit';

const stars = (count: number, seed: number) =>
  Array.from({ length: count }, (_, star) => {
    const x = (star * star * 97 + star * seed) % 1200;
    return `M${x} ${(star * star * 31 + star * 7 * seed) % 260}h0`;
  }).join('');

const FAINT_STARS = stars(70, 211);
const BRIGHT_STARS = stars(16, 389);

/** Stars, and hills across the water. It covers any box, and fades out towards the bottom. */
export const skyArt = () => html`
  <svg
    class="sky-art"
    viewBox="0 0 1200 600"
    preserveAspectRatio="xMidYMid slice"
    aria-hidden="true"
  >
    <linearGradient id="mist" x2="0" y2="1">
      <stop stop-color="currentColor" stop-opacity=".3" />
      <stop offset=".75" stop-color="currentColor" stop-opacity="0" />
    </linearGradient>
    <g class="stars" stroke="#ffefc4" stroke-linecap="round">
      <path d=${FAINT_STARS} stroke-width="1.6" opacity=".55" />
      <path d=${BRIGHT_STARS} stroke-width="2.8" />
    </g>
    <g fill="url(#mist)">
      <path
        d="M0 330c50-10 70-80 120-80s60 70 110 70 50-36 90-36 70 76 130 70 100 10 160 10 110-64 170-64 50 30 90 24 70-96 130-96 70 84 120 84 50-20 80-24v250H0z"
      />
      <path
        d="M0 380c60-50 110-10 170 10s90-40 160-30 110 70 270 70 200-50 270-50 80 30 140 10 120-60 190-20v230H0z"
      />
    </g>
  </svg>
`;

/** A silk lantern on its cord, 1 wide by 2 high. */
export const lanternArt = () => html`
  <svg class="lantern-art" viewBox="-30 -60 60 120" aria-hidden="true">
    <radialGradient id="silk">
      <stop stop-color="#ffcf6b" />
      <stop offset=".45" stop-color="#f2602f" />
      <stop offset="1" stop-color="#bd1a1f" />
    </radialGradient>
    <path d="M0-60V34" stroke="#d9a441" />
    <path d="M-10-26h20v52h-20z" fill="#e9b44c" />
    <ellipse rx="28" ry="22" fill="url(#silk)" />
    <path
      d="M-5-22C-27-14-27 14-5 22M5-22c22 8 22 36 0 44M-2-22C-11-12-11 12-2 22M2-22c9 10 9 34 0 44"
      fill="none"
      stroke="#ffd98a"
      stroke-width=".7"
      opacity=".7"
    />
    <path d="M-2 35h4l3 22H-5z" fill="#d8352b" />
    <circle cy="34" r="3" fill="#e9b44c" />
  </svg>
`;

export const skyStyles = css`
  .sky-art {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    mask-image: linear-gradient(90deg, #0000, #000 8% 92%, #0000);
    color: hsl(calc(18 + 212 * var(--db-night)) 55% 60%);
  }
  .lantern-art {
    mask-image: linear-gradient(#0000, #000 25%);
  }
  .stars {
    opacity: var(--db-night);
  }
`;
