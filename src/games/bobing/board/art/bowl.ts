import { html } from 'lit';
import { CLOUD, CURLS, fret, rosette } from './shapes.js';

const FRET = fret(34, 187, 128);
const MEDALLION = `${rosette(16, 112, 30)}${rosette(8, 62, 26)}${rosette(8, 26, 11)}`;
const BODY = 'M-197 0C-195 112-112 196 0 196S195 112 197 0z';

/** A red porcelain bowl seen from above and in front, 10 wide by 9 high. */
export const bowlArt = () => html`
  <svg class="bowl-art" viewBox="-200 -140 400 360" aria-hidden="true">
    <linearGradient id="glaze">
      <stop stop-color="#6d0a10" />
      <stop offset=".22" stop-color="#d8352b" />
      <stop offset=".55" stop-color="#b3181d" />
      <stop offset="1" stop-color="#56060c" />
    </linearGradient>
    <radialGradient id="well" cy=".64" r=".66">
      <stop stop-color="#e5442f" />
      <stop offset=".48" stop-color="#c7231f" />
      <stop offset=".66" stop-color="#96101a" />
      <stop offset=".84" stop-color="#b81d1f" />
      <stop offset="1" stop-color="#7a0a13" />
    </radialGradient>
    <linearGradient id="gilt">
      <stop stop-color="#c48a2c" />
      <stop offset=".3" stop-color="#ffefb8" />
      <stop offset=".62" stop-color="#e9b44c" />
      <stop offset=".8" stop-color="#ffe6a0" />
      <stop offset="1" stop-color="#b57a22" />
    </linearGradient>
    <radialGradient id="shade">
      <stop offset=".35" stop-color="#1c0410" stop-opacity=".5" />
      <stop offset="1" stop-color="#1c0410" stop-opacity="0" />
    </radialGradient>
    <radialGradient id="gleam">
      <stop stop-color="#fff" stop-opacity=".75" />
      <stop offset="1" stop-color="#fff" stop-opacity="0" />
    </radialGradient>

    <ellipse cy="186" rx="178" ry="34" fill="url(#shade)" />
    <path d="M-82 170v16c22 30 142 30 164 0v-16z" fill="url(#gilt)" />
    <path d="M-82 168v13c22 30 142 30 164 0v-13z" fill="#6d0a10" />
    <path d=${BODY} fill="url(#glaze)" />
    <g fill="none" stroke="#f7cf74" stroke-width="2.4" stroke-linecap="round">
      <path d="${CLOUD}${CURLS}" transform="translate(2 167) scale(.72)" />
      <path d="${CLOUD}${CURLS}" transform="translate(-84 148) rotate(27) scale(.58)" />
      <path d="${CLOUD}${CURLS}" transform="translate(84 148) rotate(-27) scale(-.58 .58)" />
      <path d="${CLOUD}${CURLS}" transform="translate(-144 105) rotate(48) scale(.42 .36)" />
      <path d="${CLOUD}${CURLS}" transform="translate(144 105) rotate(-48) scale(-.42 .36)" />
    </g>
    <ellipse
      rx="44"
      ry="9"
      fill="url(#gleam)"
      opacity=".5"
      transform="translate(-108 135) rotate(36)"
    />

    <ellipse cy="5" rx="196" ry="137" fill="#3d0409" opacity=".45" />
    <ellipse rx="198" ry="138" fill="url(#gilt)" />
    <ellipse cy="-.5" rx="195" ry="135" fill="#fff8ea" />
    <ellipse rx="188" ry="129" fill="url(#well)" stroke="url(#gilt)" stroke-width="2.5" />
    <g fill="none" stroke="#f7cf74" stroke-linejoin="round">
      <path d=${FRET} stroke-width="1.5" opacity=".85" />
      <ellipse cy="9.5" rx="158" ry="108" opacity=".6" />
      <path
        d=${MEDALLION}
        transform="translate(0 26) scale(1 .68)"
        stroke-width="1.6"
        opacity=".3"
      />
    </g>
    <ellipse
      rx="62"
      ry="11"
      fill="url(#gleam)"
      opacity=".6"
      transform="translate(96 -72) rotate(27)"
    />
    <ellipse
      rx="40"
      ry="6"
      fill="url(#gleam)"
      opacity=".4"
      transform="translate(-146 -16) rotate(-68)"
    />
  </svg>
`;
